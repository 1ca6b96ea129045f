import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capital } from "../../core/text/capital";
import { formatCount, formatExact } from "../../core/text/numbers";
import { eventsIn, JUMPS } from "../state/jumps";
import { SPEEDS } from "../state/player";
import type { View } from "../state/view";
import { nounsOf } from "../words";
import { Icon, type IconName } from "./icon";
import { Running } from "./running";
import type { PartProps } from "./section";
import { Tools } from "./tools";

export function Controls({ view, frame }: PartProps): VNode {
  // The slider follows the hand at once, even while the day is on its way.
  const { day, overview } = view.selection.value ?? frame;
  const { days } = overview;
  const playing = view.player.playing.value;
  const progress = view.status.value?.progress ?? null;
  const { label } = frame.today;
  const noun = nounsOf(frame.overview, frame.learner).day;
  return (
    <nav class="controls" aria-label="Controls">
      <div class="control-row">
        <div class="buttons">
          <IconButton icon="first" name={`First ${noun}`} keys="Home" act={() => view.goTo(1)} />
          <IconButton icon="previous" name={`Previous ${noun}`} keys="←" act={() => view.step(-1)} />
          <button type="button" class="button primary" title="Space" onClick={() => view.togglePlaying()}>
            <Icon name={playing ? "pause" : "play"} /> {playing ? "Pause" : "Play"}
          </button>
          <IconButton icon="next" name={`Next ${noun}`} keys="→" act={() => view.step(1)} />
          <IconButton icon="last" name={`Last ${noun}`} keys="End" act={() => view.goTo(days)} />
        </div>
        <select
          aria-label="Speed"
          title="Speed of play"
          value={view.player.speed.value}
          onChange={(event) => {
            view.player.speed.value = Number(event.currentTarget.value);
          }}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {formatExact(speed)}×
            </option>
          ))}
        </select>
        <input
          type="range"
          aria-label="Day"
          aria-valuetext={`${day} of ${days}${label === null ? "" : `, ${label}`}`}
          min={1}
          max={days}
          value={day}
          onInput={(event) => view.goTo(event.currentTarget.valueAsNumber)}
        />
        <DayField view={view} day={day} days={days} noun={noun} />
      </div>
      <div class="control-row jumps">
        <Jumps view={view} frame={frame} />
        <span class="day-label">{label}</span>
        <Running view={view} />
      </div>
      <Tools view={view} frame={frame} />
      {progress !== null && <progress aria-label="Run" value={progress} />}
      <p class="notice" role="status" aria-label="Notice">
        {view.notice.value}
      </p>
    </nav>
  );
}

function IconButton({ icon, name, keys, act }: { icon: IconName; name: string; keys: string; act(): void }): VNode {
  return (
    <button type="button" class="button" aria-label={name} title={`${name} (${keys})`} onClick={act}>
      <Icon name={icon} />
    </button>
  );
}

function DayField({ view, day, days, noun }: { view: View; day: number; days: number; noun: string }): VNode {
  // Half-typed digits must outlast the renders that a running trace causes.
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <span class="day-field">
      <strong>{capital(noun)}</strong>
      <input
        type="number"
        aria-label={`Go to ${noun}`}
        min={1}
        max={days}
        value={draft ?? day}
        style={{ "--digits": String(days).length }}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={({ currentTarget: { valueAsNumber } }) => {
          if (!Number.isNaN(valueAsNumber)) view.goTo(valueAsNumber);
          setDraft(null);
        }}
        onBlur={() => setDraft(null)}
      />
      <span class="muted">of {formatCount(days)}</span>
    </span>
  );
}

function Jumps({ view, frame }: PartProps): VNode {
  const { day, expert } = nounsOf(frame.overview, frame.learner);
  const meanings = {
    mistake: frame.overview.mistakeMeans,
    leader: `A ${day} on which another ${expert} becomes the best so far`,
    violation: `A ${day} on which a bound or a claim fails`,
    tightest: `The ${day} that uses most of what the bound allows`,
  };
  return (
    <>
      {eventsIn(frame.overview).map((event) => {
        const { noun, label, key } = JUMPS[event];
        if (event === "tightest") {
          return (
            <button
              key={event}
              type="button"
              class="button"
              title={`${meanings[event]} (${key})`}
              onClick={() => view.jump(event, 1)}
            >
              {label.replace("day", day)}
            </button>
          );
        }
        return (
          <span key={event} class="jump">
            <IconButton
              icon="previous"
              name={`Previous ${noun}`}
              keys={`Shift+${key}`}
              act={() => view.jump(event, -1)}
            />
            <button
              type="button"
              class="button"
              aria-label={`Next ${noun}`}
              title={`Next ${noun} (${key})\n${meanings[event]}`}
              onClick={() => view.jump(event, 1)}
            >
              {label} <Icon name="next" />
            </button>
          </span>
        );
      })}
    </>
  );
}

import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capital } from "../../core/text/capital";
import { formatCount } from "../../core/text/numbers";
import type { BriefDay } from "../../core/trace/source";
import { isEditable } from "../host";
import { toned } from "../tones";
import { nounsOf, scoreNoun } from "../words";
import { Icon } from "./icon";
import { type PartProps, Section } from "./section";
import { useStripLayout } from "./strip-layout";
import { type Row, stripRows } from "./strip-rows";
import { useWidth } from "./use-width";

const SHADES = 6;

export function Strip({ view, frame }: PartProps): VNode {
  const { overview } = frame;
  const nouns = nounsOf(overview, frame.learner);
  const editable = isEditable(view.host);
  const canFlip =
    editable && frame.nearby.some((record) => record.flippable || record.strip.some((advice) => advice.flippable));
  const aside = (
    <>
      <span class="hint">
        {overview.boosting
          ? "Whether each round's stump gets the example right"
          : overview.world === "costs" && `Each day's ${scoreNoun(overview)}s. `}
        {frame.today.chosen !== null && `▸ marks the ${nouns.expert} ${nouns.drawn}. `}
        {overview.learners[frame.learner].bandit && "Hatched cells stay hidden from the learner. "}
        {canFlip && (
          <>
            <Icon name="flip" /> flips {overview.signs ? "+1 and −1" : "rain and dry"} in the file
          </>
        )}
      </span>
      {editable && frame.overview.extendable && <AddDay view={view} frame={frame} />}
    </>
  );
  return (
    <Section view={view} name="Days" heading={`${capital(nouns.day)}s`} aside={aside}>
      <StripTable view={view} frame={frame} canFlip={canFlip} />
    </Section>
  );
}

function StripTable({ view, frame, canFlip }: PartProps & { canFlip: boolean }): VNode {
  const table = useRef<HTMLTableElement>(null);
  const width = useWidth(table);
  const rows = stripRows(frame);
  const { nameWidth, count, characters, days, firstKey } = useStripLayout(frame, rows, width, canFlip);
  view.stripDays = count;
  // The strip is one stop for Tab; the arrows move within it.
  const tabStop = rows.find((row) => row.cell(frame.today).flippable);
  useFocusOnToday(table, frame.day);
  const differsOn = frame.overview.learners[frame.learner].program?.difference?.day;
  return (
    <table class="strip" ref={table} onKeyDown={moveAmongFlips}>
      <thead>
        <tr>
          <td style={{ width: `${nameWidth}px` }} />
          {days.map(({ day, label, printed }, column) => (
            <th
              key={firstKey + column}
              scope="col"
              class={tense(day, frame.day)}
              aria-current={day === frame.day ? "step" : undefined}
            >
              <button
                type="button"
                tabIndex={-1}
                title={`Go to ${nounsOf(frame.overview, frame.learner).day} ${formatCount(day)}`}
                onClick={() => view.goTo(day)}
              >
                {label ?? formatCount(day)}
                {day === differsOn && " ≠"}
                {printed !== null && " ¶"}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} class={`${row.kind}-row`}>
            <th scope="row" title={row.name}>
              {row.tone && <span class="swatch" style={toned(row.tone)} />}
              {row.name}
            </th>
            {days.map((record, column) => (
              <StripCell
                key={firstKey + column}
                characters={characters}
                view={view}
                frame={frame}
                row={row}
                record={record}
                tabStop={row === tabStop}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function StripCell({
  view,
  frame,
  row,
  record,
  tabStop,
  characters,
}: PartProps & { row: Row; record: BriefDay; tabStop: boolean; characters: number }): VNode {
  const { text, meaning, look, shade, flippable, drawn } = row.cell(record);
  const { day } = record;
  const canFlip = flippable && isEditable(view.host);
  const shaded = (look === "loss" || look === "gain") && `shade-${Math.round(shade * SHADES)}`;
  const classes = [look, tense(day, frame.day), shaded, canFlip && "flippable", text.length > characters && "long"];
  const flip = `Flip ${row.expert === null ? "the weather" : `${row.name}'s forecast`} on day ${day}`;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys move the day from anywhere on the page.
    <td class={classes.filter(Boolean).join(" ")} title={meaning} onClick={() => view.goTo(day)}>
      <span role="img" aria-label={meaning}>
        {drawn && "▸ "}
        {text}
        {look === "wrong" && <span class="cross">✕</span>}
      </span>
      {canFlip && (
        <button
          type="button"
          class="flip"
          aria-label={flip}
          title={flip}
          tabIndex={tabStop && day === frame.day ? 0 : -1}
          onClick={(event) => {
            event.stopPropagation();
            view.edit({ kind: "flip", day, expert: row.expert });
          }}
        >
          <Icon name="flip" />
        </button>
      )}
    </td>
  );
}

function AddDay({ view, frame: { overview } }: PartProps): VNode {
  return (
    <span class="buttons">
      {([1, 0] as const).map((outcome) => (
        <button
          key={outcome}
          type="button"
          class="button"
          title={`Add a ${(overview.signs ? ["−1", "+1"] : ["dry", "rainy"])[outcome]} day at the end`}
          onClick={() => view.edit({ kind: "append", outcome })}
        >
          {(overview.signs ? ["Add −1", "Add +1"] : ["+ Dry", "+ Rain"])[outcome]}
        </button>
      ))}
    </span>
  );
}

function tense(day: number, today: number): string {
  return day < today ? "past" : day > today ? "future" : "today";
}

/** A focused flip button hands the focus along its row as the day moves. */
function useFocusOnToday(table: RefObject<HTMLElement | null>, day: number): void {
  // Looked up before this render lands, since a long jump removes the focused cell.
  const row = table.current?.querySelector(".flip:focus")?.closest("tr");
  useLayoutEffect(() => {
    row?.querySelector<HTMLElement>(".today .flip")?.focus();
  }, [day]);
}

function moveAmongFlips(event: KeyboardEvent): void {
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  const flips = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(".today .flip")];
  event.preventDefault();
  flips[flips.indexOf(event.target as HTMLElement) + (event.key === "ArrowUp" ? -1 : 1)]?.focus();
}

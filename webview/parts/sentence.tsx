import type { VNode } from "preact";
import { eventsIn } from "../state/jumps";
import type { PartProps } from "./section";
import { Steady } from "./steady";

export function Sentence({ view, frame }: PartProps): VNode {
  const { today } = frame;
  const playing = view.player.playing.value;
  return (
    <Steady frame={frame}>
      <p
        class={today.mistake && eventsIn(frame.overview).includes("mistake") ? "sentence mistake" : "sentence"}
        role="status"
        aria-label="Today"
        // While playing, days pass faster than they can be spoken.
        aria-live={playing ? "off" : "polite"}
      >
        {/* Only a change is spoken, so the words are put in afresh when play stops. */}
        <span key={playing}>
          {today.sentence.map(({ text, strong }, index) => (strong ? <strong key={index}>{text}</strong> : text))}
        </span>
      </p>
    </Steady>
  );
}

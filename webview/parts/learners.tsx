import type { VNode } from "preact";
import { formatCount } from "../../core/text/numbers";
import type { LearnerOverview } from "../../core/trace/source";
import { learnerTone, toned } from "../tones";
import { claimTitle, nounsOf } from "../words";
import type { OutlineProps, PartProps } from "./section";

/** The picker, the charts' key and the final score in one. */
export function Learners({ view, overview: { learners }, learner: followed }: OutlineProps): VNode {
  return (
    <ul class="learners" aria-label="Learners">
      {learners.map((learner, index) => {
        const { name } = learner;
        const chosen = index === followed;
        return learners.length === 1 ? (
          <li key={index} class="learner">
            <Score learner={learner} />
          </li>
        ) : (
          <li key={index} class="entrant" style={toned(learnerTone(index, followed))}>
            <label class="overlay" title={chosen ? "The chosen learner is always drawn" : "Overlay on the charts"}>
              <input
                type="checkbox"
                aria-label={`Overlay ${name}`}
                checked={chosen || !view.position.value.hidden.includes(name)}
                disabled={chosen}
                onChange={(event) => view.overlay(name, event.currentTarget.checked)}
              />
              <span class="swatch line" />
            </label>
            <button
              type="button"
              class="learner choice"
              aria-pressed={chosen}
              onClick={() => view.pickLearner(name, index)}
            >
              <Score learner={learner} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Score({ learner: { name, algorithm, result } }: { learner: LearnerOverview }): VNode {
  const rest = algorithm.startsWith(`${name}, `) ? algorithm.slice(name.length) : ` ${algorithm}`;
  return (
    <>
      <span>
        <strong>{name}</strong>
        {name !== algorithm && <span class="muted">{rest}</span>}
      </span>{" "}
      <span title="At the end of the run">{result}</span>
    </>
  );
}

/** What the chosen learner's ✓ leaves out, and would otherwise be seen only far down the page. */
export function Caveats({ view, frame }: PartProps): VNode {
  const learner = frame.overview.learners[frame.learner];
  // A bound that lapsed gives its reason only from that day on.
  const explain = (index: number): void => {
    if (frame.today.bounds[index].limit !== null) view.goTo(learner.through);
    view.fold("Bounds", false);
    requestAnimationFrame(() => document.getElementById("bounds")?.scrollIntoView());
  };
  return (
    <p class="caveats">
      {learner.claims.map(
        ({ claim, firstViolation: day }, index) =>
          day !== null && (
            <button key={index} type="button" class="bad" title={claim} onClick={() => view.goTo(day)}>
              ✕{" "}
              <u>
                {claimTitle(learner, index, view.host.graded)} fails on {nounsOf(frame.overview, frame.learner).day}{" "}
                {formatCount(day)}
              </u>
            </button>
          ),
      )}
      {learner.bounds.map(
        ({ name, reason, limit }, index) =>
          reason !== null &&
          limit === null && (
            <button key={name} type="button" class="warning" title={reason} onClick={() => explain(index)}>
              ⊘ <u>{name}: not applicable</u>
            </button>
          ),
      )}
    </p>
  );
}

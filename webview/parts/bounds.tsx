import type { VNode } from "preact";
import { formatNumber } from "../../core/text/numbers";
import type { BoundInfo, BoundState } from "../../core/trace/source";
import { MeanVerdict } from "../experiment/verdicts";
import { boundSubject, scoreNoun } from "../words";
import { FirstFailure } from "./first-failure";
import { type PartProps, Section } from "./section";
import { Tex } from "./tex";

/** Every theorem about the learner, with those that do not apply and why. */
export function Bounds({ view, frame }: PartProps): VNode | null {
  const { today } = frame;
  const learner = frame.overview.learners[frame.learner];
  const { bounds } = learner;
  if (bounds.length === 0) return null;
  const aside = (
    <span class="hint">
      {frame.reference !== null && "The reference's theorems, checked on your learner's cost. "}
      {frame.bound === undefined ? (
        bounds.length > 1 &&
        `Pick one to see ${frame.reference === null ? "its proof and " : ""}its lines on the charts`
      ) : (
        <button type="button" class="link" onClick={() => view.pickBound(null)}>
          Use the first that applies
        </button>
      )}
    </span>
  );
  return (
    <Section view={view} name="Bounds" aside={aside}>
      <ul class="statements">
        {bounds.map((bound, index) => {
          const { name, formula, assumptions, firstViolation, on } = bound;
          // The theorems are about costs, which must be said where the rest of the page has rewards or payoffs.
          const subject = boundSubject(bound, learner) || (scoreNoun(frame.overview) === "cost" ? "" : "cost");
          const state = today.bounds[index];
          const chosen = index === (frame.bound ?? today.provenBound);
          return (
            <li key={index} class="bound">
              <button type="button" class="choice" aria-pressed={chosen} onClick={() => view.pickBound(name)}>
                {name}
              </button>
              <Standing state={state} on={on} subject={subject} />
              <div class="detail sideways">
                <Tex source={formula} />
              </div>
              <p class="detail muted">{assumptions}</p>
              <MeanVerdict view={view} learner={frame.learner} bound={name}>
                {state.reason && <p class={state.limit === null ? "detail reason" : "detail muted"}>{state.reason}</p>}
              </MeanVerdict>
              <FirstFailure view={view} frame={frame} day={firstViolation} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Standing({ state, on, subject }: { state: BoundState; on: BoundInfo["on"]; subject: string }): VNode {
  const { status, value, limit } = state;
  if (limit === null || value === null) return <span class="verdict warning">⊘ not applicable</span>;
  const most = formatNumber(limit, "up");
  if (status === "violated") return <span class="verdict bad">✕ violated; limit {most}</span>;
  return (
    <span class="verdict">
      {subject && <span class="muted">{subject} </span>}
      {on === "meanCost" ? (
        `≤ ${most}`
      ) : (
        <>
          {formatNumber(value)} ≤ {most} <span class="good">✓ holds</span>
        </>
      )}
    </span>
  );
}

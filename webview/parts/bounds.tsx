import type { VNode } from "preact";
import { formatNumber } from "../../core/text/numbers";
import type { BoundState } from "../../core/trace/source";
import { FirstFailure } from "./first-failure";
import { type PartProps, Section } from "./section";
import { Tex } from "./tex";

/** Every theorem about the learner, with those that do not apply and why. */
export function Bounds({ view, frame }: PartProps): VNode | null {
  const { today } = frame;
  const { bounds } = frame.overview.learners[frame.learner];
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
        {bounds.map(({ name, formula, assumptions, firstViolation }, index) => {
          const state = today.bounds[index];
          const chosen = index === (frame.bound ?? today.provenBound);
          return (
            <li key={index} class="bound">
              <button type="button" class="choice" aria-pressed={chosen} onClick={() => view.pickBound(name)}>
                {name}
              </button>
              <Standing state={state} cost={today.cost} />
              <div class="detail theorem">
                <Tex source={formula} /> <span class="muted">{assumptions}</span>
              </div>
              {state.reason && <p class="detail reason">{state.reason}</p>}
              <FirstFailure view={view} day={firstViolation} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Standing({ state: { status, limit }, cost }: { state: BoundState; cost: number }): VNode {
  if (status === "not-applicable" || limit === null) return <span class="verdict warning">⊘ not applicable</span>;
  if (status === "violated") return <span class="verdict bad">✕ violated; limit {formatNumber(limit, "up")}</span>;
  return (
    <span class="verdict">
      {formatNumber(cost)} ≤ {formatNumber(limit, "up")} <span class="good">✓ holds</span>
    </span>
  );
}

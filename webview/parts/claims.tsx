import type { VNode } from "preact";
import { formatApart } from "../../core/text/numbers";
import type { ClaimInfo, ClaimState } from "../../core/trace/source";
import { nounsOf } from "../words";
import { FirstFailure } from "./first-failure";
import { type PartProps, Section } from "./section";

const NEGATIONS: Record<ClaimInfo["relation"], string> = { "≤": ">", "<": "≥", "≥": "<", ">": "≤", "=": "≠" };

export function Claims({ view, frame }: PartProps): VNode | null {
  const { overview, learner, today } = frame;
  const { claims } = overview.learners[learner];
  if (claims.length === 0) return null;
  return (
    <Section view={view} name="Claims" heading={view.host.graded ? "The test's requirement" : "Your claims"}>
      <ul class="statements">
        {claims.map(({ claim, relation, status, firstViolation }, index) => {
          const state = today.claims[index];
          return (
            <li key={index}>
              <span>
                {claims.length > 1 && <span class="muted">#{index + 1} </span>}
                <code>{claim}</code>
              </span>
              <Standing state={state} relation={relation} />
              {state.expert !== null && <p class="detail muted">Closest today: {overview.experts[state.expert]}</p>}
              {state.reason && <p class="detail reason">{state.reason}</p>}
              {status === "holds" && (
                <p class="detail muted">
                  It holds on every {nounsOf(overview, learner).day} of this run, which is no proof.
                </p>
              )}
              <FirstFailure view={view} frame={frame} day={firstViolation} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

function Standing({ state, relation }: { state: ClaimState; relation: ClaimInfo["relation"] }): VNode {
  const { status, left, right, holdsToday } = state;
  if (status === "not-applicable") return <span class="verdict warning">⊘ not applicable</span>;
  const sides = left === null || right === null ? [] : formatApart(left, right);
  return (
    <span class="verdict">
      {sides.join(` ${holdsToday ? relation : NEGATIONS[relation]} `)}{" "}
      <span class={holdsToday ? "good" : "bad"}>{holdsToday ? "✓ holds today" : "✕ fails today"}</span>
    </span>
  );
}

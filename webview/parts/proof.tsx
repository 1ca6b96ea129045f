import type { VNode } from "preact";
import type { ProofLine } from "../../core/trace/source";
import { nounsOf } from "../words";
import { type PartProps, Section } from "./section";
import { Tex } from "./tex";

export function Proof({ view, frame }: PartProps): VNode {
  const { overview, today } = frame;
  if (overview.learners[frame.learner].program) return <ProofElsewhere view={view} frame={frame} />;
  const bound = frame.bound ?? today.provenBound;
  const against = bound !== null && today.bounds[bound].expert !== null ? frame.against : undefined;
  const proven = today.proof.length > 0;

  const aside = bound !== null && (
    <span class="hint">
      {overview.learners[frame.learner].bounds[bound].name}
      {against !== undefined && `, held against ${overview.experts[against]}.`}{" "}
      {against !== undefined && (
        <button type="button" class="link" onClick={() => view.holdAgainst(null)}>
          Use the tightest {nounsOf(overview, frame.learner).expert}
        </button>
      )}
    </span>
  );
  const heading = headingOf(today.proof, overview.boosting ? "in this round" : "today");
  return (
    <Section view={view} name="Proof" heading={heading} aside={aside}>
      {proven ? (
        <ol class="proof">
          {today.proof.map(({ says, formula, numbers, holds, remark }, index) => (
            <li key={index}>
              <span class="says">{says}</span>
              <div class="working sideways">
                <Tex source={formula} />
                <Tex source={numbers} />
              </div>
              <span class={holds === null ? "verdict muted" : holds ? "verdict good" : "verdict bad"}>
                {holds !== null && (
                  <span role="img" aria-label={holds ? "holds" : "fails"}>
                    {holds ? "✓" : "✕"}
                  </span>
                )}{" "}
                {remark}
              </span>
            </li>
          ))}
        </ol>
      ) : (
        <p class="reason">{bound === null ? "No bound applies to this learner today." : today.bounds[bound].reason}</p>
      )}
    </Section>
  );
}

function headingOf(proof: readonly ProofLine[], when: string): string {
  if (proof.length === 0) return `No proof ${when}`;
  if (proof.some(({ holds }) => holds === false)) return `Where the proof fails ${when}`;
  return proof.every(({ holds }) => holds)
    ? `Why the bound holds ${when}`
    : "Why the bound holds on the mean over seeds";
}

/** A proof is about a built-in learner's own weights, so a user's learner has none. */
function ProofElsewhere({ view, frame: { reference, day } }: PartProps): VNode {
  return (
    <Section view={view} name="Proof">
      {reference === null ? (
        <p class="muted">
          Give this learner a <code>"like"</code> in the scenario, to compare it with a built-in one and check that
          one's bounds on it.
        </p>
      ) : (
        <button type="button" class="link" onClick={() => view.show(reference, day)}>
          See today's proof, with the reference's numbers
        </button>
      )}
    </Section>
  );
}

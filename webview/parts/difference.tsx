import type { VNode } from "preact";
import type { Difference } from "../../core/programs/outcome";
import { formatApart, formatCount } from "../../core/text/numbers";
import type { ProgramOverview } from "../../core/trace/source";
import { Card, PlaceLink } from "./card";
import type { OutlineProps } from "./section";

/** Six significant digits of a share or a chance, as in the reference's arithmetic. */
const EXTRA_DIGITS = 3;

interface Props extends OutlineProps {
  readonly program: ProgramOverview;
  readonly difference: Difference;
}

export function DifferenceCard({ view, overview, learner, program, difference }: Props): VNode {
  const { file, diagnosis } = program;
  const place = program.place ?? (file === null ? null : { file });
  const { name } = overview.learners[learner];
  const { day, actual, expected, forecastsDiffer, weight, choice, arithmetic } = difference;
  const heading = `${name} first differs from its reference on day ${formatCount(day)}`;
  return (
    <Card
      view={view}
      name="First difference"
      heading={heading}
      summary={diagnosis && <p class="cause">{diagnosis.message}</p>}
    >
      <table class="sides">
        <thead>
          <tr>
            <th scope="col">Day {formatCount(day)}</th>
            <th scope="col">{place ? <PlaceLink view={view} place={place} /> : "Yours"}</th>
            <th scope="col">Reference</th>
          </tr>
        </thead>
        <tbody>
          {actual !== null && expected !== null && (
            <Sides quantity="Forecast" actual={actual} expected={expected} differ={forecastsDiffer} />
          )}
          {choice && (
            <tr>
              <th scope="row">Choice</th>
              <td>
                <strong class="bad">{overview.experts[choice.expert]} ✕</strong>
              </td>
              <td>{overview.experts[choice.expected]}</td>
            </tr>
          )}
          {weight && <Sides quantity={`Share of ${overview.experts[weight.expert]}`} {...weight} differ />}
        </tbody>
      </table>
      <div>
        <h3>What the reference worked out</h3>
        <pre>{arithmetic.join("\n")}</pre>
      </div>
    </Card>
  );
}

function Sides({
  quantity,
  actual,
  expected,
  differ,
}: {
  quantity: string;
  actual: number;
  expected: number;
  differ: boolean;
}): VNode {
  const [yours, theirs] = formatApart(actual, expected, EXTRA_DIGITS);
  return (
    <tr>
      <th scope="row">{quantity}</th>
      <td>{differ ? <strong class="bad">{yours} ✕</strong> : yours}</td>
      <td>{theirs}</td>
    </tr>
  );
}

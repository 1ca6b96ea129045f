import type { VNode } from "preact";
import type { Final, Summary } from "../../core/analysis/experiment/contract";
import { tellValue } from "../../core/analysis/experiment/wording";
import { capital } from "../../core/text/capital";
import { formatNumber } from "../../core/text/numbers";
import { learnerTone, toned } from "../tones";
import { choose, type ExperimentProps, openRun } from "./actions";
import { cellOf, type Look } from "./pictures";

/** Of these, more is better. */
const GAINS = ["reward", "bestReward", "payoff", "lower"];

/** Each learner's last day at the value on show, with a way into its best and worst runs. */
export function Standings(props: ExperimentProps & Pick<Look, "figure"> & { summary: Summary }): VNode | null {
  const { view, experiment, choices, summary, figure } = props;
  const { value } = experiment.shown;
  const { repeats, learners } = summary;
  const point = summary.points.find((each) => each.value === value);
  if (!point) return null;
  const sides = GAINS.includes(figure.name) ? (["max", "min"] as const) : (["min", "max"] as const);
  const runLink = (final: Final, side: "min" | "max", learner: number): VNode => {
    const seed = final[`${side}Seed`];
    const label = `Open the ${side === sides[0] ? "best" : "worst"} run of ${learners[learner]}`;
    return (
      <button
        type="button"
        class="link"
        title={`${label}: seed ${seed}`}
        aria-label={`${formatNumber(final[side])}. ${label}`}
        onClick={() => openRun(view, { seed, value }, learner, point.days.at(-1))}
      >
        {formatNumber(final[side])}
      </button>
    );
  };
  const overlay = (learner: number, drawn: boolean): void =>
    choose(view, { hidden: [...choices.hidden.filter((other) => other !== learner), ...(drawn ? [] : [learner])] });
  const band = choices.band === "range" ? "95" : choices.band;
  return (
    <table class="standings" aria-label="Last day">
      <thead>
        <tr>
          <th scope="col">Last day{value !== null && `, ${tellValue(summary, value)}`}</th>
          <th scope="col">{repeats > 1 ? `Mean ± ${band === "sd" ? "s.d." : "95%"}` : capital(figure.label)}</th>
          {repeats > 1 && <th scope="col">Best run</th>}
          {repeats > 1 && <th scope="col">Worst run</th>}
        </tr>
      </thead>
      <tbody>
        {point.learners.map(({ final: { [figure.name]: final }, failure }, learner) => (
          <tr key={learner} style={toned(learnerTone(learner, -1))}>
            <th scope="row">
              <label class="overlay">
                <input
                  type="checkbox"
                  hidden={learners.length === 1}
                  title="Draw on the experiment's charts"
                  checked={!choices.hidden.includes(learner)}
                  onChange={(event) => overlay(learner, event.currentTarget.checked)}
                />
                <span class="swatch line" />
                {learners[learner]}
              </label>
            </th>
            <td>{failure ? <span class="bad">failed</span> : cellOf(final, band, repeats)}</td>
            {repeats > 1 && sides.map((side) => <td key={side}>{final && runLink(final, side, learner)}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

// What a table of forecasts tells, beyond each learner's own run: who did best, and what to expect next.
import { type Weights, weightedMean } from "../learners/weights";
import type { Table } from "../scenario/table/table";
import { countSleepers, type Loss, lossOf, type World } from "../worlds/world";
import type { Run } from "./run";
import type { Outlook, Overview, Standing } from "./source";
import { finite } from "./tolerance";

/** Where one learner's run has got to. */
export interface Tally {
  readonly through: number;
  readonly cost: number;
  /** For the pending rows that it has reached. */
  readonly forecasts: readonly number[];
}

type Score = Pick<Standing, "kind" | "index" | "days" | "from" | "to" | "cost"> & { baseline: number };

export function tallyOf({ ledger, lookout }: Run): Tally {
  return { through: ledger.day, cost: ledger.cost, forecasts: lookout?.forecasts ?? [] };
}

/** As of `day`, with a tally for each of the scenario's own learners. The outlook keeps its last `mostRows`. */
export function tableFindings(
  { table, setting }: World,
  tallies: readonly Tally[],
  day: number,
  mostRows: number,
): Pick<Overview, "ranking" | "outlook"> {
  if (!table) return { ranking: null, outlook: null };
  return {
    ranking: rank(scoresOf(table, setting.loss, tallies, day)),
    outlook: outlookOf(table, tallies, day, mostRows),
  };
}

/** `baseline` is what the plain average of the forecasts paid on the same days. */
function scoresOf({ experts, values, outcomes }: Table, loss: Loss, tallies: readonly Tally[], last: number): Score[] {
  const blank = (kind: Score["kind"], index: number) => ({
    kind,
    index,
    days: 0,
    from: 0,
    to: 0,
    cost: 0,
    baseline: 0,
  });
  const panel = experts.map((_, index) => blank("expert", index));
  const learners = tallies.map(({ through, cost }, index) => ({
    ...blank("learner", index),
    days: through,
    from: 1,
    to: through,
    cost,
  }));
  const even: Pick<Weights, "relative" | "sum"> = { relative: new Float64Array(experts.length).fill(1), sum: 0 };
  for (let day = 1; day <= last; day++) {
    const advice = values.subarray((day - 1) * experts.length, day * experts.length);
    even.sum = experts.length - countSleepers(advice);
    const baseline = lossOf(loss, weightedMean(advice, even), outcomes[day - 1]);
    for (const score of learners) if (day <= score.to) score.baseline += baseline;
    for (const score of panel) {
      if (Number.isNaN(advice[score.index])) continue;
      score.days++;
      score.from ||= day;
      score.to = day;
      score.cost += lossOf(loss, advice[score.index], outcomes[day - 1]);
      score.baseline += baseline;
    }
  }
  return [...learners, ...panel].filter(({ days }) => days > 0);
}

function rank(scores: readonly Score[]): Standing[] {
  const standings = scores
    .map(({ baseline, ...score }) => ({
      rank: 0,
      ...score,
      meanCost: score.cost / score.days,
      excess: isNoise(score.cost - baseline, baseline) ? 0 : (score.cost - baseline) / score.days,
    }))
    .sort((a, b) => a.excess - b.excess);
  for (const [place, standing] of standings.entries()) {
    const above = standings[place - 1];
    standing.rank = above && isNoise(standing.excess - above.excess, standing.meanCost) ? above.rank : place + 1;
  }
  return standings;
}

function isNoise(difference: number, size: number): boolean {
  return Math.abs(difference) <= 1e-12 * size;
}

function outlookOf({ pending }: Table, tallies: readonly Tally[], day: number, mostRows: number): Outlook | null {
  const reached = pending.findLastIndex(({ after }) => after <= day) + 1;
  if (reached === 0) return null;
  const omitted = Math.max(0, reached - mostRows);
  const rows = pending.slice(omitted, reached).map(({ label, line, after }, row) => ({
    label,
    line,
    after,
    forecasts: tallies.map(({ forecasts }) => finite(forecasts[omitted + row])),
  }));
  return { rows, omitted };
}

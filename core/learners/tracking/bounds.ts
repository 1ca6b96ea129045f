// Fixed Share's theorems: Hedge's two daily steps, with the weight that flows along a sequence as the floor.
import { texNumber, texSum } from "../../text/tex";
import type { Round } from "../../worlds/world";
import { perRate } from "../hedge/hoeffding";
import type { Bound, Context, Inference } from "../learner";
import type { Prior } from "../prior";
import { convexity, Range } from "../range";
import type { BestSequence } from "./best-sequence";

interface Tracker {
  readonly eta: number;
  readonly alpha: number;
  readonly prior: Prior;
  /** With a prior, its cost includes ln(1/π)/η for its first expert. */
  readonly sequence: BestSequence;
  /** ln W before and after today. */
  readonly log: { readonly before: number; readonly after: number };
}

/** How a proof limits the total weight. */
interface Descent {
  readonly says: string;
  /** TeX for the most that W is multiplied by in a day, and over all of them. */
  readonly dailyTex: string;
  readonly totalTex: string;
  /** ln of that factor over this many days, in which the learner paid `cost`. */
  logFactor(cost: number, days: number): number;
}

/** `floor` is the log of the sequence's weight, where the theorem gives one. */
export function trackingBounds(
  { eta, alpha, prior, sequence, log }: Tracker,
  { setting, ledger }: Context,
): { bounds: Bound[]; floor: (() => number) | undefined } {
  const n = setting.experts;
  const range = new Range(setting);
  const [perSwitch, perStay] = [Math.log((n - 1) / alpha), -Math.log1p(-alpha)];
  /** C: −ln of the share of the weight that flows along a given sequence. */
  const surprise = (): number => {
    if (n === 1) return 0;
    const made = Math.min(sequence.switches, ledger.day - 1);
    const start = prior.uniform ? prior.logExperts : 0;
    return start + made * perSwitch + (ledger.day - 1 - made) * perStay;
  };
  const price = (): number => perRate(surprise(), eta);
  const floor = (): number => prior.logExperts - surprise() - eta * sequence.cost;

  const objection =
    n > 1 && alpha > (n - 1) / n
      ? "With α above (n−1)/n, a switch to any one expert is likelier than staying, and the theorem can fail."
      : undefined;
  const meaning = prior.uniform
    ? `S is the cost of ${sequence.name}, and C = ln n + `
    : `S is the cost of ${sequence.name}, counting ln(1/π)/η for its first expert, and C = `;
  const assumptions =
    `${range.assumption} α ≤ (n−1)/n. ${meaning}k ln((n−1)/α) + (t−1−k) ln(1/(1−α)), ` +
    "where k is that many switches, or t − 1 if less.";
  const argued = ({ says, dailyTex, totalTex, logFactor }: Descent): Omit<Bound, "name" | "formula" | "limit"> => {
    const ceiling = (): number => prior.logExperts + logFactor(ledger.expected, ledger.day);
    const proof = (_expert: number, round: Round): Inference[] => [
      ...convexity(setting, round),
      {
        says,
        formula: `W_t / W_{t-1} \\le ${dailyTex}`,
        sides: [log.after - log.before, logFactor(round.mixed, 1)],
        logs: true,
        origin: log.before,
      },
      {
        says: "The weight that flows along the sequence is a floor, and the daily steps multiply to a ceiling",
        formula: `n\\,e^{-C - \\eta S} \\le W_t \\le n\\,${totalTex}`,
        sides: [floor(), log.after, ceiling()],
        logs: true,
      },
    ];
    const against = prior.uniform ? sequence.name : `${sequence.name}, counting the prior`;
    return { against, assumptions, objection, tightest: () => 0, ceiling, proof };
  };

  const excess = (days: number): number => (eta * range.width * range.width * days) / 8;
  const tracking: Bound = {
    ...argued({
      says: "The weight falls with the learner's cost (Hoeffding's lemma), and sharing loses none",
      dailyTex: `e^{-\\eta h_t + \\eta^2 ${range.texWidthSquared}/8}`,
      totalTex: `e^{-\\eta H + \\eta^2 ${range.texWidthSquared}t/8}`,
      logFactor: (cost, days) => -eta * (cost - excess(days)),
    }),
    name: "Tracking bound",
    formula: `H \\le S + \\dfrac{C}{\\eta} + \\eta\\,${range.texWidthSquared}t/8`,
    limit: () => sequence.cost + price() + excess(ledger.day),
    worked: () => texSum(sequence.cost, price(), excess(ledger.day)),
  };

  const slope = -Math.expm1(-eta);
  const stretch = eta === 0 ? 1 : eta / slope;
  const smallLoss: Bound = {
    ...argued({
      says: "The weight falls with the learner's cost, as the exponential lies under its chord, and sharing loses none",
      dailyTex: "e^{-(1-e^{-\\eta}) h_t}",
      totalTex: "e^{-(1-e^{-\\eta}) H}",
      logFactor: (cost) => -slope * cost,
    }),
    name: "Small loss",
    formula: "H \\le \\dfrac{\\eta S + C}{1 - e^{-\\eta}}",
    objection: objection ?? range.outsideUnit,
    limit: () => stretch * (sequence.cost + price()),
    worked: () => `${texNumber(stretch)} \\cdot (${texSum(sequence.cost, price())})`,
  };
  return { bounds: [tracking, smallLoss], floor: objection ? undefined : floor };
}

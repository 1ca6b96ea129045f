// Fixed Share (Herbster and Warmuth, 1998).
// Rule: update as Hedge does; then each expert gives a part α of its weight to the other n − 1, in equal shares.
// Potential: the total weight, which sharing leaves alone. It holds the weight of every sequence of experts.
// Bound: H ≤ S + C/η + ηB²t/8 for α ≤ (n−1)/n, where S is the cost of the best sequence with at most k switches
// and C = ln n + k ln((n−1)/α) + (t−1−k) ln(1/(1−α)).
// Example: on 200 rainy, 200 dry and 200 rainy days, η = 1 and α = 0.01 pay 18.91 against the best expert's 200.
import * as z from "zod";
import { MAX_EXPERT_DAYS } from "../scenario/limits";
import { counted, formatCount, formatParameter } from "../text/numbers";
import { texNumber, texSum } from "../text/tex";
import type { Round, Setting } from "../worlds/world";
import { BestSequence } from "./best-sequence";
import { perRate } from "./hedge/hoeffding";
import { type Bound, defineLearner, type Inference, Unplayable } from "./learner";
import { Prior, priorParameter } from "./prior";
import { convexity, Range } from "./range";
import { constantOf, formulaSuchAs, rateNumber } from "./rate";
import { Weights } from "./weights";

/** The comparator takes n(k+1) cells, and as many steps a day. By default it is kept to a fraction of the limits. */
const MOST_CELLS = 1e6;
const MOST_SWITCHES_BY_DEFAULT = 32;
const MOST_STEPS_BY_DEFAULT = 1e9;

export const fixedShare = defineLearner({
  type: "fixed-share",
  summary: "Hedge that passes a little weight back to everyone each day, and so tracks a leader who changes.",
  parameters: {
    eta: z
      .union([rateNumber, formulaSuchAs("sqrt(8 * ln(n) / T)")])
      .meta({ description: "The rate η: a number, or a formula in T and n.", examples: [1] }),
    alpha: z.union([rateNumber.lt(1), formulaSuchAs("2 / T")]).meta({
      description: "The part α of its weight that each expert shares among the other n − 1, each day.",
      examples: [0.01],
    }),
    switches: z
      .int()
      .min(0)
      .optional()
      .describe("For the bound alone: the most switches that the best sequence may make. By default αT, up to 32."),
    prior: priorParameter,
  },
  create(given, context) {
    const { setting, ledger } = context;
    const { experts } = setting;
    const [eta, alpha] = [constantOf(given.eta, "eta", setting), constantOf(given.alpha, "alpha", setting)];
    if (alpha >= 1) throw new Unplayable('"alpha" must be below 1.', "alpha");
    const prior = new Prior(given.prior, context);
    const range = new Range(setting);
    const switches = switchesFor(given.switches, alpha, setting);
    const sequence = new BestSequence(
      prior.logStart.map((log) => perRate(-log, eta)),
      switches,
    );
    const weights = new Weights(experts);
    weights.relative.set(prior.logStart);
    weights.exponentiate();
    const log = { before: 0, after: prior.logExperts };

    /** −ln of the chance that sharing leads along a given sequence, from an even start. */
    const surprise = (): number => {
      const made = Math.min(switches, ledger.day - 1);
      if (experts === 1) return 0;
      return prior.logExperts + made * Math.log((experts - 1) / alpha) - (ledger.day - 1 - made) * Math.log1p(-alpha);
    };
    /** C/η, with the prior's handicap for the sequence's first expert. */
    const price = (): number => sequence.handicap + perRate(surprise(), eta);
    const floor = (): number => prior.logExperts - surprise() - eta * sequence.value;
    const tooLarge = experts > 1 && alpha > (experts - 1) / experts;
    const name = `the best sequence with at most ${counted(switches, "switch").replace("switchs", "switches")}`;
    const common = {
      against: name,
      assumptions:
        `${range.assumption} α ≤ (n−1)/n. S is the cost of ${name}, and ` +
        `C = ${prior.uniform ? "ln n" : "ln(1/π) of its first expert"} + k ln((n−1)/α) + (t−1−k) ln(1/(1−α)), with k at most t − 1.`,
      objection: tooLarge
        ? "With α above (n−1)/n, a switch is likelier than staying, and the theorem can fail."
        : undefined,
      tightest: () => 0,
    };
    const proof = (
      round: Round,
      step: Omit<Inference, "sides">,
      logFactor: number,
      ceilingTex: string,
      ceiling: number,
    ): Inference[] => [
      ...convexity(setting, round),
      { ...step, sides: [log.after - log.before, logFactor], logs: true, origin: log.before },
      {
        says: "The weight that flows along the sequence is a floor, and the daily steps multiply to a ceiling",
        formula: `n\\,e^{-C - \\eta S} \\le W_t \\le ${ceilingTex}`,
        sides: [floor(), log.after, ceiling],
        logs: true,
      },
    ];

    const excess = (): number => (eta * range.width * range.width * ledger.day) / 8;
    const ceiling = (): number => prior.logExperts - eta * (ledger.expected - excess());
    const tracking: Bound = {
      ...common,
      name: "Tracking bound",
      formula: `H \\le S + \\dfrac{C}{\\eta} + \\eta\\,${range.texWidthSquared}t/8`,
      limit: () => sequence.cost + price() + excess(),
      worked: () => texSum(sequence.cost, price(), excess()),
      ceiling,
      proof: (_expert, round) =>
        proof(
          round,
          {
            says: "The weight falls with the learner's cost, and sharing loses none",
            formula: `W_t / W_{t-1} \\le e^{-\\eta h_t + \\eta^2 ${range.texWidthSquared}/8}`,
          },
          -eta * round.mixed + (eta * range.width) ** 2 / 8,
          `n\\,e^{-\\eta H + \\eta^2 ${range.texWidthSquared}t/8}`,
          ceiling(),
        ),
    };
    const slope = -Math.expm1(-eta);
    const stretch = eta === 0 ? 1 : eta / slope;
    const chordCeiling = (): number => prior.logExperts - slope * ledger.expected;
    const smallLoss: Bound = {
      ...common,
      name: "Small loss",
      formula: "H \\le \\dfrac{\\eta S + C}{1 - e^{-\\eta}}",
      objection:
        common.objection ??
        (range.low >= 0 && range.high <= 1
          ? undefined
          : `This form is for costs in [0, 1], and these lie in ${range.interval}.`),
      limit: () => stretch * (sequence.cost + price()),
      worked: () => `${texNumber(stretch)} \\cdot (${texSum(sequence.cost, price())})`,
      ceiling: chordCeiling,
      proof: (_expert, round) =>
        proof(
          round,
          {
            says: "The weight falls with the learner's cost, as the exponential lies under its chord",
            formula: "W_t / W_{t-1} \\le e^{-(1-e^{-\\eta}) h_t}",
          },
          -slope * round.mixed,
          "n\\,e^{-(1-e^{-\\eta}) H}",
          chordCeiling(),
        ),
    };

    return {
      algorithm: `Fixed Share, η = ${formatParameter(eta)}, α = ${formatParameter(alpha)}`,
      parameters: { eta, alpha, switches },
      state: [weights, log, sequence],
      weights,
      bounds: [tracking, smallLoss],
      potential: { log: () => log.after, floor: () => (tooLarge ? weights.logHeaviest : floor()) },
      comparator: { name, cost: () => sequence.cost, path: () => sequence.path() },
      logWeight: (expert) => weights.logHeaviest + Math.log(weights.relative[expert]),
      update({ costs, day }) {
        updateAndShare(weights, costs, eta, alpha);
        log.before = log.after;
        log.after = weights.logTotal;
        sequence.add(costs, day);
      },
    };
  },
});

/** Sharing keeps every weight above about α/n of the total, so they can be multiplied in place and none is lost. */
function updateAndShare(weights: Weights, costs: Float64Array, eta: number, alpha: number): void {
  const { relative } = weights;
  const n = relative.length;
  let least = Infinity;
  for (let i = 0; i < n; i++) if (costs[i] < least) least = costs[i];
  let sum = 0;
  for (let i = 0; i < n; i++) {
    relative[i] *= Math.exp(-eta * (costs[i] - least));
    sum += relative[i];
  }
  const [kept, given] = n === 1 ? [1, 0] : [1 - alpha, alpha / (n - 1)];
  let heaviest = 0;
  for (let i = 0; i < n; i++) {
    relative[i] = kept * relative[i] + given * (sum - relative[i]);
    if (relative[i] > heaviest) heaviest = relative[i];
  }
  for (let i = 0; i < n; i++) relative[i] /= heaviest;
  weights.sum = sum / heaviest;
  weights.logHeaviest += Math.log(heaviest) - eta * least;
}

function switchesFor(given: number | undefined, alpha: number, { days, experts }: Setting): number {
  const most = (steps: number): number => Math.max(0, Math.floor(Math.min(MOST_CELLS, steps / days) / experts) - 1);
  if (given === undefined)
    return Math.min(Math.round(alpha * days), days - 1, MOST_SWITCHES_BY_DEFAULT, most(MOST_STEPS_BY_DEFAULT));
  if (Math.min(given, days - 1) <= most(MAX_EXPERT_DAYS)) return Math.min(given, days - 1);
  const size = `${counted(experts, "expert")} and ${counted(days, "day")}`;
  throw new Unplayable(`For ${size}, the limit is ${formatCount(most(MAX_EXPERT_DAYS))} switches.`, "switches");
}

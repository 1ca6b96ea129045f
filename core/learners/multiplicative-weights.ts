// Multiplicative weights (Arora, Hazan and Kale, 2012).
// Rule: multiply each weight by (1−ε)^cost, which is Hedge with η = −ln(1−ε), or by 1 − ε·cost.
// Potential: the total weight W, which each day multiplies by at most 1 − ε·h.
// Bound: H ≤ L_i + εΣ|ℓ_i| + ln(1/π_i)/ε for ε ≤ ½. It holds for the linear rule on [−1, 1], but for the power rule
// only on [0, 1].
// Example: with ε = ½ and costs (0, 1), (0, −1), …, the power rule passes that limit on day 13.
import * as z from "zod";
import { formatDigits, formatNumber, formatParameter } from "../text/numbers";
import { texSum } from "../text/tex";
import { Decay } from "./decay";
import { logOnePlus } from "./exp";
import { Exponential } from "./exponential";
import { fixedRate } from "./hedge/fixed-rate";
import { perRate } from "./hedge/hoeffding";
import { type Bound, type Context, defineLearner, type Learner, Unplayable } from "./learner";
import { followLeast } from "./least";
import { Prior, priorParameter } from "./prior";
import { convexity, Range } from "./range";
import { constantOf, formulaSuchAs, rateNumber } from "./rate";

const FALSE_FOR_GAINS =
  "Costs here can be negative, and then this theorem is false for the rule (1−ε)^cost: with ε = ½ and costs " +
  '(0, 1), (0, −1), … it fails on day 13. It holds for "rule": "linear".';
const NEEDS_SMALL_EPSILON = "The proof needs ε ≤ ½, and the theorem can fail beyond that.";

type Rule = Omit<Learner, "algorithm">;

export const multiplicativeWeights = defineLearner({
  type: "multiplicative-weights",
  summary: "Mixes the experts, then multiplies each weight by (1−ε)^cost or by 1 − ε × cost.",
  parameters: {
    epsilon: z.union([rateNumber, formulaSuchAs("sqrt(ln(n) / T)")]).meta({
      description: "The step ε: a number, or a formula in T and n. The classic theorem needs ε ≤ ½.",
      examples: [0.1],
    }),
    rule: z
      .enum(["power", "linear"])
      .default("power")
      .describe('`"power"` multiplies a weight by (1−ε)^cost, and `"linear"` by 1 − ε × cost.'),
    prior: priorParameter,
  },
  create({ epsilon: given, rule, prior }, context) {
    const epsilon = constantOf(given, "epsilon", context.setting);
    const learner = (rule === "power" ? powerRule : linearRule)(epsilon, new Prior(prior, context), context);
    return { ...learner, algorithm: `multiplicative weights, ${rule} rule, ε = ${formatParameter(epsilon)}` };
  },
});

function powerRule(epsilon: number, prior: Prior, context: Context): Rule {
  if (epsilon >= 1) throw new Unplayable("The rule (1−ε)^cost needs ε below 1. Try 0.1.", "epsilon");
  const range = new Range(context.setting);
  const eta = -Math.log1p(-epsilon);
  const { exponential, learner } = fixedRate(eta, prior, context);
  const classic = theorem(epsilon, exponential, context, {
    ...classicForm(context),
    assumptions: "Costs lie in [0, 1], and ε ≤ ½.",
    objection: range.low < 0 ? FALSE_FOR_GAINS : classicObjection(epsilon, range),
    floorTex: "(1-\\varepsilon)^{L_i}",
    floor: (expert) => exponential.logWeight(expert),
  });
  const asHedge = (bound: Bound): Bound => ({ ...bound, assumptions: `${bound.assumptions} Here η = −ln(1−ε).` });
  const workedWeight = (expert: number): string =>
    exponential.worked(expert, `(1 − ${epsilon})^${formatDigits(context.ledger.totals[expert])}`);
  return { ...learner, workedWeight, parameters: { epsilon, eta }, bounds: [classic, ...learner.bounds.map(asHedge)] };
}

function linearRule(epsilon: number, prior: Prior, context: Context): Rule {
  const { setting, ledger } = context;
  const range = new Range(setting);
  if (epsilon * range.high >= 1) {
    throw new Unplayable(
      `With costs in ${range.interval}, 1 − ε × cost could leave a weight of 0 or less. ` +
        `Use an ε below ${formatNumber(1 / range.high, "down")}, or "hedge".`,
      "epsilon",
    );
  }
  /** Each expert's −Σ ln(1 − ε·cost), and Σ cost². */
  const sums = { decay: new Float64Array(setting.experts), squares: new Float64Array(setting.experts) };
  const exponential = new Exponential(prior, sums.decay, 1, new Decay(setting, epsilon));
  const shared = {
    floorTex: "e^{-\\varepsilon L_i - \\varepsilon^2 \\sum \\ell_i^2}",
    floor: (expert: number) =>
      prior.logStart[expert] - epsilon * (ledger.totals[expert] + epsilon * sums.squares[expert]),
  };
  const classic = theorem(epsilon, exponential, context, {
    ...classicForm(context),
    ...shared,
    assumptions: "Costs lie in [−1, 1], and ε ≤ ½.",
    objection: classicObjection(epsilon, range),
  });
  const squares = theorem(epsilon, exponential, context, {
    ...shared,
    name: "Expert's squares",
    assumptions: "ε × cost is never above ½.",
    objection:
      epsilon * range.high <= 0.5
        ? undefined
        : `ε × cost can be ${formatNumber(epsilon * range.high, "up")} here, above ½.`,
    sizeTex: "\\ell_i^2",
    sizes: sums.squares,
  });
  return {
    ...exponential.parts(sums),
    parameters: { epsilon },
    bounds: [classic, squares],
    workedWeight: (expert) => exponential.worked(expert, `Π (1 − ${epsilon} × cost)`),
    update({ source, offset }) {
      const { decay, squares } = sums;
      for (let i = 0; i < decay.length; i++) {
        const cost = source[offset + i];
        decay[i] -= logOnePlus(-epsilon * cost);
        squares[i] += cost * cost;
      }
      exponential.update();
    },
  };
}

/** H ≤ L + ε·size + c/ε, where `sizes` sums something of the expert's own costs. */
interface Form extends Pick<Bound, "name" | "assumptions" | "objection"> {
  readonly sizeTex: string;
  readonly sizes: Float64Array;
  readonly floorTex: string;
  floor(expert: number): number;
}

function classicForm({ ledger }: Context): Pick<Form, "name" | "sizeTex" | "sizes"> {
  return { name: "Classic theorem", sizeTex: "\\lvert \\ell_i \\rvert", sizes: ledger.absolutes };
}

function classicObjection(epsilon: number, range: Range): string | undefined {
  if (range.low < -1 || range.high > 1) return `Costs here lie in ${range.interval}, and can be larger than 1 in size.`;
  return epsilon > 0.5 ? NEEDS_SMALL_EPSILON : undefined;
}

function theorem(epsilon: number, exponential: Exponential, { setting, ledger }: Context, form: Form): Bound {
  const { prior } = exponential;
  const { name, assumptions, objection, sizes } = form;
  const limit = (expert: number): number =>
    ledger.totals[expert] + epsilon * sizes[expert] + perRate(prior.surprise(expert), epsilon);
  const perLog = epsilon > 0 ? 1 / epsilon : 0;
  /** The limit without ln n / ε, which is the same for all and can swamp the rest. */
  const varying = (expert: number): number =>
    ledger.totals[expert] + epsilon * sizes[expert] - prior.logStart[expert] * perLog;
  // Where the sizes are the totals themselves, the limit rises with the total alone.
  const followsLeader = prior.uniform && sizes === ledger.totals;
  const ceiling = (): number => prior.logExperts - epsilon * ledger.expected;
  return {
    name,
    assumptions,
    objection,
    formula: `H \\le L_i + \\varepsilon {\\textstyle\\sum} ${form.sizeTex} + \\dfrac{${prior.tex}}{\\varepsilon}`,
    limit,
    tightest: followsLeader ? undefined : followLeast(varying, sizes.length),
    widens: followsLeader,
    worked: (expert) =>
      texSum(ledger.totals[expert], epsilon * sizes[expert], perRate(prior.surprise(expert), epsilon)),
    ceiling,
    proof: (expert, round) => [
      ...convexity(setting, round),
      exponential.step(
        "The weight falls with the learner's cost",
        "1 - \\varepsilon h_t",
        Math.log1p(-epsilon * round.mixed),
      ),
      {
        ...exponential.sandwich(expert, form.floorTex, "n\\,e^{-\\varepsilon H}", ceiling()),
        sides: [form.floor(expert), exponential.now.logAfter, ceiling()],
      },
    ],
  };
}

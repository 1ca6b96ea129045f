// Hedge with one rate η for the whole run, and its four bounds.
import { formatNumber } from "../../text/numbers";
import { texNumber, texSum } from "../../text/tex";
import type { Round } from "../../worlds/world";
import { Decay } from "../decay";
import { Exponential } from "../exponential";
import type { Bound, Context, Inference, Learner } from "../learner";
import type { Prior } from "../prior";
import { convexity, Range } from "../range";
import { hoeffdingStep, perRate } from "./hoeffding";

export interface FixedRate {
  readonly exponential: Exponential;
  readonly learner: Omit<Learner, "algorithm" | "parameters">;
}

/** A bound of the form H ≤ L + c/η + η·excess, where each day adds to the excess. */
interface Additive extends Pick<Bound, "name" | "assumptions" | "objection"> {
  /** TeX. */
  readonly excessTex: string;
  /** Its sum so far. A field, since a call on every day would cost as much as the rest of the check. */
  readonly excess: { readonly sum: number };
  step(round: Round): Inference;
}

export function additiveBound(exponential: Exponential, { setting, ledger }: Context, form: Additive): Bound {
  const { excessTex, excess, step, ...about } = form;
  const { prior } = exponential;
  const { rate } = exponential.now;
  const ceiling = (): number => prior.logExperts - rate * (ledger.expected - rate * excess.sum);
  return {
    ...about,
    formula: `H \\le L_i + \\dfrac{${prior.tex}}{\\eta} + \\eta\\,${excessTex}`,
    ...prior.widening((expert) => ledger.totals[expert] + perRate(prior.surprise(expert), rate) + rate * excess.sum),
    worked: (expert) => texSum(ledger.totals[expert], perRate(prior.surprise(expert), rate), rate * excess.sum),
    ceiling,
    proof: (expert, round) => [
      ...convexity(setting, round),
      step(round),
      exponential.sandwich(expert, "e^{-\\eta L_i}", `n\\,e^{-\\eta H + \\eta^2 ${excessTex}}`, ceiling()),
    ],
  };
}

export function fixedRate(rate: number, prior: Prior, context: Context): FixedRate {
  const { setting, ledger } = context;
  const range = new Range(setting);
  const exponential = new Exponential(prior, ledger.totals, rate, new Decay(setting));
  const [ofRange, ofSpans, ofSquares] = [{ sum: 0 }, { sum: 0 }, { sum: 0 }];

  const additive = (form: Additive): Bound => additiveBound(exponential, context, form);
  const regret = additive({
    name: "Regret bound",
    assumptions: `${range.assumption} H is the learner's total cost, and L the expert's.`,
    excessTex: `${range.texWidthSquared}t/8`,
    excess: ofRange,
    step: (round) => hoeffdingStep(exponential, range, round),
  });
  const spans = additive({
    name: "Daily spans",
    assumptions: "Any costs. s is a day's greatest cost less its least.",
    excessTex: "{\\textstyle\\sum} s_t^2/8",
    excess: ofSpans,
    step: ({ mixed, span }) =>
      exponential.step(
        "Hoeffding's lemma needs only today's span of costs",
        "e^{-\\eta h_t + \\eta^2 s_t^2/8}",
        -rate * mixed + (rate * span) ** 2 / 8,
      ),
  });
  const squares = additive({
    name: "Weighted squares",
    assumptions: "η × cost is never below −1. The squares are weighted by the learner, and are not the expert's own.",
    objection:
      rate * range.low >= -1 ? undefined : `η × cost can be ${formatNumber(rate * range.low, "down")} here, below −1.`,
    excessTex: "{\\textstyle\\sum} p_t \\cdot \\ell_t^2",
    excess: ofSquares,
    step: ({ mixed, mixedSquare }) =>
      exponential.step(
        "The weight falls with the learner's cost, as e⁻ˣ ≤ 1 − x + x² for x ≥ −1",
        "e^{-\\eta h_t + \\eta^2 p_t \\cdot \\ell_t^2}",
        -rate * mixed + rate * rate * mixedSquare,
      ),
  });

  return {
    exponential,
    learner: {
      ...exponential.parts(ofRange, ofSpans, ofSquares),
      bounds: [regret, smallLoss(exponential, range, context), spans, squares],
      update({ span, mixedSquare }) {
        ofRange.sum = (range.width * range.width * ledger.day) / 8;
        ofSpans.sum += (span * span) / 8;
        ofSquares.sum += mixedSquare;
        exponential.update();
      },
    },
  };
}

/** Freund and Schapire's bound. It is false for negative costs unless they are first measured from the least, a. */
function smallLoss(exponential: Exponential, range: Range, { setting, ledger }: Context): Bound {
  const { prior } = exponential;
  const { rate } = exponential.now;
  const { low, width, unit } = range;
  /** The slope of the chord over exp(−η·cost). */
  const slope = -Math.expm1(-rate * width) / width;
  const stretch = rate === 0 ? 1 : rate / slope;
  const above = (expert: number): number =>
    ledger.totals[expert] - low * ledger.day + perRate(prior.surprise(expert), rate);
  const ceiling = (): number =>
    prior.logExperts - slope * (ledger.expected - low * ledger.day) - rate * low * ledger.day;
  const exponent = (cost: string, days: string): string =>
    unit ? `-(1-e^{-\\eta}) ${cost}` : `-\\eta a ${days} - (1-e^{-\\eta B})(${cost} - a ${days})/B`;
  return {
    name: "Small loss",
    formula: unit
      ? `H \\le \\dfrac{\\eta L_i + ${prior.tex}}{1 - e^{-\\eta}}`
      : `H \\le at + B\\,\\dfrac{\\eta (L_i - at) + ${prior.tex}}{1 - e^{-\\eta B}}`,
    assumptions: range.assumption,
    ...prior.widening((expert) => low * ledger.day + stretch * above(expert)),
    worked: (expert) =>
      `${low === 0 ? "" : `${texSum(low * ledger.day)} + `}${texNumber(stretch)} \\cdot ${texNumber(above(expert))}`,
    ceiling,
    proof: (expert, round) => [
      ...convexity(setting, round),
      exponential.step(
        "The weight falls with the learner's cost, as the exponential lies under its chord",
        `e^{${exponent("h_t", "")}}`,
        -rate * low - slope * (round.mixed - low),
      ),
      exponential.sandwich(expert, "e^{-\\eta L_i}", `n\\,e^{${exponent("H", "t")}}`, ceiling()),
    ],
  };
}

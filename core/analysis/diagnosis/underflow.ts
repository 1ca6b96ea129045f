// The right rule in plain doubles, whose weights run out of range on a long run.
import { formatNumber } from "../../text/numbers";
import { exponential, linear, type MemoryMaker, products, unshifted } from "./memories";
import type { Suspect } from "./suspect";
import type { Target } from "./target";

const KEEP_TOTALS = "Keep totals or logs, and subtract the best before exp: exp(−η × (total − least total)).";
const KEEP_LOGS = "Keep the weights' logs, and subtract the greatest before exp.";
const DIVISORS = [
  (weights: Float64Array) => weights.reduce((sum, weight) => sum + weight),
  (weights: Float64Array) => weights.reduce((most, weight) => Math.max(most, weight)),
];

/** With `fit`, at a fixed rate that is not the reference's. */
export function underflows({ recipe, hedges, setting, isLinear, varying }: Target, fit?: 1): Suspect[] {
  const step = isLinear ? linear : exponential;
  const suspect = (memory: MemoryMaker, what: string): Suspect => ({
    recipe: { ...recipe, memory },
    fit,
    tell: (rate) => ({
      fault: "underflow",
      name: "underflow",
      message: `${what} ${varying?.inPlace ? KEEP_LOGS : KEEP_TOTALS}${fit ? ` Its rate is fixed at ${formatNumber(rate)}.` : ""}`,
    }),
  });
  const all =
    setting.low < 0
      ? "Its weights overflow or underflow: they leave the range of a floating-point number."
      : "Its weights underflow: they all shrink below 1e−308, where floating-point numbers lose their digits and then become 0.";
  const one =
    "A weight underflows. Rescaling each day saves the leader's, but one that has fallen below 1e−308 of it is lost, " +
    "and does not return as it should when that expert recovers.";
  return [
    suspect(unshifted(fit && !isLinear ? hedges.tuned.memory : recipe.memory), all),
    ...[1, 1 / setting.experts].map((first) =>
      suspect(
        products(step, first, () => 1),
        all,
      ),
    ),
    ...DIVISORS.map((divisor) => suspect(products(step, 1, divisor), one)),
  ];
}

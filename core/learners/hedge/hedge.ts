// Hedge (Freund and Schapire, 1997; rates as in Cesa-Bianchi and Lugosi, 2006).
// Rule: mix the experts with weights π·exp(−η·total).
// Potential: the total weight W. It falls with the learner's cost, and never below any one expert's weight.
// Bound: H ≤ L_i + ln(1/π_i)/η + ηB²t/8 for costs in a range of width B. Each schedule's file has its own.
// Example: on 2,000 contrary days with two who always disagree, η = ln 2 pays 1166.67 and the tuned rate 1013.16.
import * as z from "zod";
import { type Context, defineLearner, type Learner } from "../learner";
import { Prior, priorParameter } from "../prior";
import { applyParameter, formulaSuchAs, rateNumber, rateOf } from "../rate";
import { anytimeHedge } from "./anytime";
import { doublingHedge } from "./doubling";
import { fixedRate } from "./fixed-rate";
import { tunedHedge } from "./tuned";
import { varyingHedge } from "./varying";

const SCHEDULES = { tuned: tunedHedge, doubling: doublingHedge, anytime: anytimeHedge };
const NAMES = ["tuned", "doubling", "anytime"] as const;

export const hedge = defineLearner({
  type: "hedge",
  summary: "Mixes the experts with weights exp(−η × total cost). With a good rate, its regret grows like √(T ln n).",
  parameters: {
    eta: z
      .union([rateNumber, z.enum(NAMES), formulaSuchAs("sqrt(ln(n) / t)")])
      .default("tuned")
      .describe(
        'The rate η: a number or a formula in t, T and n, applied to the costs as given; `"tuned"`, √(8 ln n / T); ' +
          '`"doubling"`, tuned afresh for epochs of 1, 2, 4, … days; or `"anytime"`, √(8 ln n / t).',
      ),
    apply: applyParameter,
    draw: z.boolean().default(false).describe("Draws one expert from the weights each day, in place of mixing them."),
    prior: priorParameter,
  },
  create({ eta, apply, draw, prior }, context) {
    const learner = withRate(eta, apply === "in-place", new Prior(prior, context), context);
    return draw ? { ...learner, algorithm: `${learner.algorithm}, drawing`, draws: true } : learner;
  },
});

function withRate(given: number | string, inPlace: boolean, prior: Prior, context: Context): Learner {
  const schedule = NAMES.find((name) => name === given);
  if (schedule) return SCHEDULES[schedule](prior, context, inPlace);
  const rate = rateOf(given, "eta", context.setting, NAMES);
  if (!rate.fixed) return varyingHedge(rate, inPlace, prior, context);
  const eta = rate.at(1);
  return { ...fixedRate(eta, prior, context).learner, algorithm: `Hedge, η = ${rate.text}`, parameters: { eta } };
}

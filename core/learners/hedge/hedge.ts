// Hedge (Freund and Schapire, 1997; rates as in Cesa-Bianchi and Lugosi, 2006).
// Rule: mix the experts with weights π·exp(−η·total).
// Potential: the total weight W. It falls with the learner's cost, and never below any one expert's weight.
// Bound: H ≤ L_i + ln(1/π_i)/η + ηB²t/8 for costs in a range of width B. Each schedule's file has its own.
// Example: on 2,000 contrary days with two who always disagree, η = ln 2 pays 1166.67 and the tuned rate 1013.16.
import * as z from "zod";
import { MAX_MAGNITUDE } from "../../scenario/limits";
import { formatParameter } from "../../text/numbers";
import { defineLearner } from "../learner";
import { Prior, priorParameter } from "../prior";
import { anytimeHedge } from "./anytime";
import { doublingHedge } from "./doubling";
import { fixedRate } from "./fixed-rate";
import { tunedHedge } from "./tuned";

const SCHEDULES = { tuned: tunedHedge, doubling: doublingHedge, anytime: anytimeHedge };

export const hedge = defineLearner({
  type: "hedge",
  summary: "Mixes the experts with weights exp(−η × total cost). With a good rate, its regret grows like √(T ln n).",
  parameters: {
    eta: z
      .union([
        z
          .number()
          .min(1 / MAX_MAGNITUDE)
          .max(MAX_MAGNITUDE),
        z.enum(["tuned", "doubling", "anytime"]),
      ])
      .default("tuned")
      .describe(
        'The rate η: a number, applied to the costs as given; `"tuned"`, √(8 ln n / T); `"doubling"`, tuned ' +
          'afresh for epochs of 1, 2, 4, … days; or `"anytime"`, √(8 ln n / t).',
      ),
    prior: priorParameter,
  },
  create({ eta, prior: given }, context) {
    const prior = new Prior(given, context);
    if (typeof eta === "string") return SCHEDULES[eta](prior, context);
    const { learner } = fixedRate(eta, prior, context);
    return { ...learner, algorithm: `Hedge, η = ${formatParameter(eta)}`, parameters: { eta } };
  },
});

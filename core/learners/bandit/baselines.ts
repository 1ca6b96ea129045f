// The policies that a bandit has to beat. Neither learns, and neither has a potential.
// Rule: `random` draws an arm evenly each day; `constant` always pulls the same one.
// Bound: regret can grow linearly: the expected cost is at most L_i + (1 − 1/n)·B·t, and the constant's L_i + B·t.
// Example: on costs (1, 0) every day, the first expects to pay ½ a day, and the first arm pays 1.
import * as z from "zod";
import { suggest } from "../../scenario/near-miss";
import { reject } from "../../scenario/problem";
import { armName } from "../../text/arms";
import { counted } from "../../text/numbers";
import { texSum } from "../../text/tex";
import { average } from "../average";
import { type Bound, defineLearner, Unplayable } from "../learner";
import { Range } from "../range";
import { Weights } from "../weights";
import { banditFeedback } from "./feedback";

export const random = defineLearner({
  type: "random",
  summary: "A baseline: draws an expert or arm evenly at random each day.",
  parameters: {},
  create: (_parameters, context) => ({
    ...average.create({}, context),
    ...banditFeedback(context, () => {}),
    algorithm: "random",
  }),
});

export const constant = defineLearner({
  type: "constant",
  summary: "A baseline: follows the same expert or arm every day.",
  parameters: {
    expert: z
      .union([z.int().min(1), z.string()])
      .default(1)
      .describe("Its name, or its place in the list, from 1."),
  },
  create({ expert }, context) {
    const { setting, ledger, world } = context;
    const arm = typeof expert === "number" ? expert - 1 : placeOf(expert, world.names);
    if (arm >= setting.experts)
      throw new Unplayable(
        `The run has only ${counted(setting.experts, "arm")}. Use a name, or a place from 1 to ${setting.experts}.`,
        "expert",
      );
    if (arm < 0) {
      const { advice, meant } = suggest(String(expert), world.names);
      reject(["expert"], `Nobody is called "${expert}". ${advice}`, { meant });
    }
    const range = new Range(setting);
    const weights = new Weights(setting.experts);
    weights.relative[arm] = 1;
    weights.sum = 1;
    const bound: Bound = {
      name: "Linear regret",
      formula: `H \\le L_i + ${range.texWidth}t`,
      assumptions: range.assumption,
      limit: (other) => ledger.totals[other] + range.width * ledger.day,
      worked: (other) => texSum(ledger.totals[other], range.width * ledger.day),
      proof: (other, { paid, costs }) => [
        {
          says: "No two costs are further apart than the range",
          formula: `h_t \\le \\ell_{t,i} + ${range.texWidth || "1"}`,
          sides: [paid, costs[other] + range.width],
        },
      ],
    };
    return {
      ...banditFeedback(context, () => {}),
      algorithm: `always ${armName(world.names, arm)}`,
      parameters: {},
      commits: true,
      state: [],
      weights,
      bounds: [bound],
      logWeight: (each) => Math.log(weights.relative[each]),
    };
  },
});

/** By the scenario's name, or else by the one that the trace shows. */
function placeOf(name: string, names: readonly string[]): number {
  return names.includes(name) ? names.indexOf(name) : names.findIndex((_, arm) => armName(names, arm) === name);
}

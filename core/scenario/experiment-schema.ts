// The keys that turn a scenario into an experiment.
import * as z from "zod";
import { amount } from "./sequence-schema";

const MOST_REPEATS = 100_000;
const MOST_VALUES = 100;

const sweep = z.strictObject({
  parameter: z
    .string()
    .trim()
    .min(1)
    .meta({
      description:
        'The number to vary: a key such as `"eta"` (of every learner that has it) or `"days"`, a path such as ' +
        '`"weather.p"` or `"learners[0].eta"`, or a name of your own in a learner\'s formula.',
      examples: ["eta", "days", "weather.p"],
    }),
  of: z.string().optional().describe("The `name` of the one learner or group of experts whose parameter varies."),
  values: z.array(amount).min(1).max(MOST_VALUES).optional().describe("The values to try, in place of a range."),
  from: amount.optional().describe("The first value of a range."),
  to: amount.optional().describe("The last value of a range."),
  steps: z.int().min(2).max(MOST_VALUES).optional().describe("How many values the range has. By default 11."),
  scale: z
    .enum(["linear", "log"])
    .optional()
    .describe('`"log"` spaces a range by equal ratios, and gives the chart a log axis.'),
});

export const experimentShape = {
  repeats: z
    .int()
    .min(1)
    .max(MOST_REPEATS)
    .optional()
    .meta({
      description: "Runs the scenario this many times, with the seeds `seed`, `seed` + 1, …, and shows the means.",
      examples: [20],
    }),
  sweep: sweep.optional().describe("Runs the scenario at several values of one number, and charts regret against it."),
};

export type SweepSpec = z.output<typeof sweep>;

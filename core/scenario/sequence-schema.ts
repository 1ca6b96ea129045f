import * as z from "zod";
import { MAX_DAYS, MAX_MAGNITUDE } from "./limits";
import { programOf } from "./program-schema";

// A schema checks a file or two, which is over sooner than compiling it would be. Pages forbid compiling anyway.
z.config({ jitless: true });

export const amount = z.number().min(-MAX_MAGNITUDE).max(MAX_MAGNITUDE);
export const dayCount = z.int().min(1).max(MAX_DAYS);
const probability = z.number().min(0).max(1);

const letters = z.string().meta({ examples: ["DRDR"] });
const numbers = z.array(amount.nullable()).min(1);

const repeat = z
  .strictObject({
    type: z.literal("repeat"),
    pattern: z.union([letters, numbers]).describe('What repeats, such as `"DR"` or `[0.2, 0.8]`.'),
  })
  .describe("A pattern, over and over, cut to fit the days.");

const coin = z
  .strictObject({
    type: z.literal("coin"),
    p: probability.default(0.5).describe("The chance of rain (1) on each day."),
  })
  .describe("A seeded, biased coin: rain (1) with chance `p`, else dry (0).");

const uniform = z
  .strictObject({
    type: z.literal("uniform"),
    low: amount.default(0).describe("The least value."),
    high: amount.default(1).describe("The greatest value."),
  })
  .describe("Seeded numbers, spread evenly from `low` to `high`.");

const noisy = z
  .strictObject({
    type: z.literal("noisy"),
    errorRate: probability.meta({ description: "The chance of being wrong on each day.", examples: [0.1] }),
  })
  .describe("An expert who knows the weather but is wrong at a given rate, by seeded draws.");

const contrary = z
  .strictObject({ type: z.literal("contrary") })
  .describe("Weather that sees the learner's forecast: dry when it is at least ½, else rain.");

const splitter = z
  .strictObject({ type: z.literal("splitter") })
  .describe(
    "The worst case for halving. The larger half of the never-wrong experts says rain, everyone else dry, and " +
      "the weather is contrary until one is left, who stays right. `experts` is a count.",
  );

function phasesOf<Step extends z.ZodType>(step: Step) {
  const phase = z.strictObject({
    days: dayCount.optional().describe("How long it lasts. Without it, the last phase runs to the end."),
    sequence: step.describe("What happens during this phase."),
  });
  return z
    .strictObject({
      type: z.literal("phases"),
      phases: z.array(phase).min(1).describe("The phases, in order."),
    })
    .describe("One sequence after another.");
}

const blind = [repeat, coin, uniform] as const;
const blindPhases = phasesOf(z.union([letters, numbers, z.discriminatedUnion("type", blind)]));
const informedPhases = phasesOf(z.union([letters, numbers, z.discriminatedUnion("type", [...blind, noisy])]));

export const costSequence = z.union([numbers, z.discriminatedUnion("type", [...blind, blindPhases])]);

const expertProgram = programOf(
  "An expert that you wrote: `predict()` gives the day's forecast, and `update(outcome)` follows.",
);
const weatherProgram = programOf(
  "Weather that you wrote: `reveal(forecasts, weights, forecast)` sees the learner's weights, and says rain or dry.",
);

export const forecastSequence = z.union([
  letters,
  numbers,
  z.discriminatedUnion("type", [...blind, noisy, informedPhases, expertProgram]),
]);

export const weatherSequence = z.union([
  letters,
  numbers,
  z.discriminatedUnion("type", [...blind, blindPhases, contrary, splitter, weatherProgram]),
]);

/** Every sequence that does not look at the learner. */
export type SequenceSpec = Exclude<z.output<typeof forecastSequence>, { type: "program" }>;
export type WrittenSpec = string | (number | null)[];

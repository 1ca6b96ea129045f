// The one source of the scenario's types, its validation and the editor's completions.
import * as z from "zod";
import { builtInLearner } from "../learners/registry";
import { experimentShape } from "./experiment-schema";
import { MAX_CLAIMS, MAX_EXPERTS, MAX_LEARNERS } from "./limits";
import { filePath } from "./path-schema";
import { reject } from "./problem";
import { programOf, programSchema, programShape } from "./program-schema";
import { amount, costSequence, dayCount, forecastSequence, weatherSequence } from "./sequence-schema";
import { validate } from "./validate";

const name = z.string().trim().min(1);
const expertCount = z.int().min(1).max(MAX_EXPERTS);

const member = {
  name: name.optional().describe("What to call this expert. The members of a group are numbered after it."),
  count: expertCount.default(1).describe("Makes a group of this many experts, each with its own random draws."),
};

const expert = z.strictObject({
  ...member,
  forecasts: forecastSequence.describe(
    'What the expert says each day: letters such as `"RRDD"`, a list of probabilities of rain (`null` is asleep), ' +
      "or a generator.",
  ),
});

const range = z
  .tuple([amount, amount])
  .optional()
  .meta({
    description:
      "The least and greatest possible cost, which the bounds and tuned rates assume. " +
      "By default [0, 1] if all costs fit, else [−1, 1], else their own span.",
    examples: [[-1, 1]],
  });

const file = filePath.describe("A CSV file with a row per day, relative to this scenario.");
const label = z.string().optional().describe("The column that names each day. By default the first of dates or text.");

const column = costSequence.describe("A list of numbers, or a generator.");

function vectorsOf<Column extends z.ZodType>(noun: "cost" | "reward", group: Column) {
  return z.strictObject({
    rows: z.array(z.array(amount).min(1)).min(1).optional().describe(`A row per day, with a ${noun} for each expert.`),
    file: file.optional(),
    rowPer: z.enum(["day", "expert"]).optional().describe("What a row of `rows` or `file` is. By default, a day."),
    columns: z
      .array(group)
      .min(1)
      .max(MAX_EXPERTS)
      .optional()
      .describe(`A sequence of ${noun}s for each expert or group of experts.`),
    program: programSchema
      .optional()
      .describe(
        `One that you wrote: \`reveal(weights)\` sees the learner's weights, and gives a ${noun} for each expert.`,
      ),
    experts: z
      .union([z.array(name).min(1), expertCount])
      .optional()
      .describe(
        "With `rows` or `program`, the experts' names or their count. With `file`, those to use; by default all.",
      ),
    label,
    repeat: z.boolean().optional().describe("Starts again from the first day until `days` is reached."),
    range: range.describe(String(range.description).replaceAll("cost", noun)),
  });
}

const costs = vectorsOf("cost", z.strictObject({ ...member, costs: column }));
const rewards = vectorsOf("reward", z.strictObject({ ...member, rewards: column }));

const table = z.strictObject({
  file,
  outcome: name.describe("The column of outcomes: numbers, or true and false."),
  experts: z.array(name).min(1).optional().describe("The columns of forecasts. By default every other numeric one."),
  label,
  scale: amount
    .positive()
    .optional()
    .meta({ description: "Multiplies every forecast: 0.01 turns percentages into probabilities.", examples: [0.01] }),
  range,
});

const programLearner = z
  .strictObject({
    type: z.literal("program"),
    ...programShape,
    name: name.optional().describe("What to call this learner. By default, its file."),
    like: builtInLearner
      .optional()
      .describe("A built-in learner to compare with, run on the days that your learner met."),
    tolerance: z
      .number()
      .min(0)
      .max(1)
      .default(1e-9)
      .describe("How far forecasts and shares may differ from those of `like`."),
  })
  .describe("A learner that you wrote, in TypeScript, JavaScript, Python or, through `command`, any language.");

const learner = z.discriminatedUnion("type", [...builtInLearner.options, programLearner]);

const opponent = z.discriminatedUnion("type", [
  ...builtInLearner.options,
  z
    .strictObject({ type: z.literal("best-response") })
    .describe("Sees the row player's chances, and plays the column that is worst for them."),
  z
    .strictObject({
      type: z.literal("fixed"),
      strategy: z.array(amount.min(0)).min(1).describe("A share for each column, on any scale."),
    })
    .describe("Plays the same mix of columns every day."),
  programOf("A learner that you wrote. Its experts are the columns, and its cost is the row player's payoff."),
]);

const game = z.strictObject({
  payoffs: z
    .array(z.array(amount).min(1))
    .min(1)
    .describe("What the column player pays the row player: a list for each row."),
  rows: z.array(name).min(1).optional().describe("The names of the row player's actions."),
  columns: z.array(name).min(1).optional().describe("The names of the column player's actions."),
  opponent: opponent
    .optional()
    .describe("The column player: a learner, a best response or a fixed strategy. By default, tuned Hedge."),
  range,
});

const boosting = z.strictObject({
  points: z.array(z.array(amount).min(1)).min(1).optional().describe("A list of features for each example."),
  labels: z.array(z.number()).min(1).optional().describe("With `points`: +1 or −1 for each example."),
  file: filePath
    .optional()
    .describe("In place of `points`: a CSV file with a row per example, relative to this scenario."),
  label: name.optional().describe("With `file`: the column of labels, which are ±1, 1 and 0, or yes and no."),
  features: z
    .array(name)
    .min(1)
    .optional()
    .describe("With `points`, the features' names. With `file`, the columns to use; by default every numeric one."),
});

export const scenarioSchema = z.strictObject({
  version: z.literal(1).optional().describe("The version of the scenario format."),
  title: z.string().optional().describe("Shown above the trace."),
  description: z.string().optional().describe("What the scenario teaches; shown under the title."),
  seed: z.int().min(0).default(0).describe("Fixes every random draw, on every machine."),
  ...experimentShape,
  days: dayCount
    .optional()
    .meta({ description: "The horizon T. Optional where written data fix it.", examples: [100] }),
  experts: z
    .union([z.array(expert).min(1).max(MAX_EXPERTS), expertCount])
    .optional()
    .describe("The panel of forecasters that goes with `weather`. For the splitter, how many there are."),
  weather: weatherSequence
    .optional()
    .describe('What happens each day: letters such as `"DRDR"` (D is dry, 0; R is rain, 1), numbers, or a generator.'),
  costs: costs
    .optional()
    .describe("A world of cost vectors, from `rows`, a `file`, `columns` of generators or a `program`."),
  rewards: rewards
    .optional()
    .describe("As `costs`, but more is better. With rewards in [low, high], a cost is low + high − reward."),
  table: table.optional().describe("A world of real forecasts and outcomes from a CSV file."),
  game: game.optional().describe("A zero-sum game. Each learner plays the rows, and maximises."),
  boosting: boosting
    .optional()
    .describe("AdaBoost with decision stumps on labelled points. `days` caps the rounds, at 50 by default."),
  loss: z
    .enum(["absolute", "square"])
    .optional()
    .describe("What a forecast costs: |forecast − outcome| (the default) or its square."),
  signs: z
    .boolean()
    .optional()
    .describe("Rain is +1 and dry is −1 in lists, tables and users' programs. A mistake still costs 1."),
  feedback: z
    .enum(["bandit", "full"])
    .optional()
    .describe(
      'With `"bandit"`, a learner that you wrote chooses one arm and is told of that arm alone. By default, that is so if it is `like` a bandit.',
    ),
  learners: z
    .array(learner)
    .min(1)
    .max(MAX_LEARNERS)
    .optional()
    .describe("The algorithms to run. Each meets the world on its own. A game has tuned Hedge by default."),
  claims: z
    .array(z.string().meta({ examples: ["regret <= 2 * sqrt(t * ln(n))"] }))
    .max(MAX_CLAIMS)
    .default([])
    .describe(
      "Your own bounds, checked on every day. Names: `cost`, `best`, `regret`, `t`, `T`, `n`, the learner's " +
        "numeric parameters, and `expert` and `expertAbs` (for every expert). Functions: `sqrt`, `ln`, `log2`, " +
        "`exp`, `abs`, `min`, `max`, `floor`, `ceil`.",
    ),
});

export type ScenarioSpec = z.output<typeof scenarioSchema> & { readonly learners: LearnerSpec[] };
/** Before its defaults are filled in. */
export type WrittenScenario = z.input<typeof scenarioSchema>;
export type GameSpec = z.output<typeof game>;
export type OpponentSpec = z.output<typeof opponent>;
export type ExamplesSpec = z.output<typeof boosting>;
export type BoostingSpec = ExamplesSpec & { readonly points: number[][]; readonly labels: number[] };
export type LearnerSpec = z.output<typeof learner>;
export type ExpertSpec = z.output<typeof expert>;
export type VectorsSpec = z.output<typeof costs | typeof rewards>;
export type TableSpec = z.output<typeof table>;

/** Checks a JSON value. `early` may refuse it once the start of each list has passed. */
export function readSpec(value: unknown, early?: (whole: WrittenScenario, start: ScenarioSpec) => void): ScenarioSpec {
  return withLearners(
    validate(scenarioSchema, value, (start) => early?.(value as WrittenScenario, withLearners(start))),
  );
}

/** Fills in the learner that a game or boosting has by default. */
function withLearners(spec: z.output<typeof scenarioSchema>): ScenarioSpec {
  const type = spec.game ? "hedge" : spec.boosting ? "adaboost" : undefined;
  if (!spec.learners && !type)
    reject(["learners"], '"learners" is missing. Add it, such as "learners": [{ "type": "hedge" }].');
  return { ...spec, learners: spec.learners ?? [builtInLearner.parse({ type })] };
}

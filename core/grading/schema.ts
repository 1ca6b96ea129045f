// The one source of the assignment's types, its validation and the editor's completions.
import * as z from "zod";
import { builtInLearner } from "../learners/registry";
import { filePath } from "../scenario/path-schema";

/** A submission could find a smaller one by trying seeds until one gives the days that it has seen. */
export const LEAST_HIDDEN_SEED = 1e12;
const MOST_SEEDS = 1000;
const MOST_TESTS = 1000;

const text = z.string().trim().min(1);
const seconds = z.number().positive().max(3600);

const test = z.strictObject({
  type: z
    .enum(["learner", "number", "weather"])
    .default("learner")
    .describe(
      "`learner` runs the student's program on a scenario. `number` asks for a number. " +
        "`weather` asks for days of rain and dry on which a scenario's learner fails in a given way.",
    ),
  name: text.describe("Shown in every report. No two tests have the same."),
  points: z.number().min(0).max(1e6).default(1).describe("Given in full if the test passes, and otherwise not at all."),
  hint: text.optional().describe("What to try, shown when the test's requirement is missed."),
  hidden: z
    .boolean()
    .default(false)
    .describe("Leaves the test out of the handout. Reports tell only whether it passed, and not even its name."),
  scenario: filePath.optional().describe("A `.panel.json` file, relative to this one. Its claims are not graded."),
  require: text.optional().meta({
    description:
      "A claim, judged on the last day. Names: `cost`, `best`, `regret`, `t`, `T`, `n`, `expert`, `expertAbs`, " +
      "and the numeric parameters of `like` or of a weather question's learner.",
    examples: ["regret <= 2 * sqrt(T * ln(n))"],
  }),
  like: builtInLearner.optional().describe("A built-in learner that the submission must agree with on every day."),
  tolerance: z
    .number()
    .min(0)
    .optional()
    .describe("How far the submission may be from `like`, or a number from `expected`. By default 1e-9."),
  seeds: z
    .union([z.int().min(1).max(MOST_SEEDS), z.array(z.int().min(0)).min(1).max(MOST_SEEDS)])
    .optional()
    .describe("The seeds to run with: a list, or how many, counting up from the scenario's own."),
  mean: z.boolean().optional().describe("Judges `require` on each side's mean over the seeds, and not on every seed."),
  hiddenSeed: z
    .int()
    .optional()
    .describe(
      "A secret number of 13 to 15 digits. The test must pass a second time, on as many seeds counted up from " +
        "this one. It is left out of the handout, and reports tell nothing of those runs.",
    ),
  timeLimit: seconds.optional().describe("Seconds for each answer, in place of the assignment's."),
  testTimeLimit: seconds.optional().describe("Seconds for the whole test, in place of the assignment's."),
  question: text.optional().describe("What the student is asked. The handout's answers file repeats it."),
  key: text.optional().describe("Where the answer goes in the answers file. By default, the test's name."),
  expected: z.number().optional().describe("The right number. The handout leaves it out, and no report shows it."),
});

export const assignmentSchema = z.strictObject({
  version: z.literal(1).optional().describe("The version of the assignment format."),
  title: text.describe("Shown above the tests."),
  description: z.string().optional().describe("What the assignment is about. Students see it."),
  submission: filePath.optional().meta({
    description:
      "The student's program, relative to this file; in your own copy, the starter. " +
      "The same name ending in .py, .ts or .js is accepted too.",
    examples: ["station.py"],
  }),
  answers: filePath.default("answers.json").describe("The student's answers to `number` and `weather` questions."),
  solution: filePath.default("solution").describe("A folder or file that earns full marks. It is never handed out."),
  include: z.array(filePath).default([]).describe("Other files and folders for the handout, such as its instructions."),
  timeLimit: seconds.default(10).describe("Seconds allowed for each answer of the student's program."),
  testTimeLimit: seconds.default(60).describe("Seconds allowed for each test, over all its days and seeds."),
  tests: z
    .array(test)
    .min(1)
    .max(MOST_TESTS)
    .describe("The tests and questions, in the order in which they are reported."),
});

export type AssignmentSpec = z.output<typeof assignmentSchema>;
export type TestSpec = z.output<typeof test>;

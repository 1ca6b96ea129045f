// What the schema cannot say of a test: which keys go together, and whether its scenario can be played as asked.
import { parseClaim } from "../scenario/claim";
import { MAX_EXPERT_DAYS } from "../scenario/limits";
import { mapAll, type Path, reject } from "../scenario/problem";
import { counted, formatCount } from "../text/numbers";
import { hiddenSeedsOf, type StagedTest, seedsOf } from "./assignment";
import { LEAST_HIDDEN_SEED, type TestSpec } from "./schema";
import { daysAsked, loadStaged, restaged, withProgram } from "./stage";

type Key = keyof TestSpec;

const KEYS: Record<TestSpec["type"], readonly Key[]> = {
  learner: ["scenario", "require", "like", "tolerance", "seeds", "mean", "hiddenSeed", "timeLimit", "testTimeLimit"],
  number: ["question", "key", "expected", "tolerance"],
  weather: ["question", "key", "scenario", "require"],
};

export function checkKeys(test: TestSpec, path: Path): void {
  const { type, like, require, seeds = 1, hiddenSeed, tolerance } = test;
  const refuse = (key: Key, message: string): never => reject([...path, key], message, { onKey: true });
  mapAll(Object.keys(test) as Key[], (key) => {
    const owners = Object.entries(KEYS).flatMap(([owner, keys]) => (keys.includes(key) ? `"${owner}"` : []));
    if (owners.length > 0 && !KEYS[type].includes(key)) {
      refuse(key, `"${key}" is for a test whose "type" is ${owners.join(" or ")}. Remove it, or set the type.`);
    }
  });
  if (type === "number") return;
  if (!test.scenario) reject(path, '"scenario" is missing. Add the path of a .panel.json file.');
  if (!require && !like) {
    const mend = type === "weather" ? '"cost == t"' : '"regret <= 2 * sqrt(T * ln(n))", or "like" with a learner';
    reject(path, `This test requires nothing. Add "require" with a claim such as ${mend}.`);
  }
  if (tolerance !== undefined && !like) refuse("tolerance", '"tolerance" goes with "like". Add that, or remove it.');
  if (test.mean && !require) refuse("mean", '"mean" applies to "require". Add a claim, or remove it.');
  if (test.mean && (typeof seeds === "number" ? seeds : seeds.length) < 2) {
    refuse("mean", 'A mean needs several runs. Add "seeds", such as "seeds": 10.');
  }
  if (hiddenSeed !== undefined && hiddenSeed < LEAST_HIDDEN_SEED) {
    reject([...path, "hiddenSeed"], "A submission could find so small a seed by trying. Use 13 to 15 random digits.");
  }
}

export async function checkStaging(test: StagedTest, path: Path): Promise<StagedTest> {
  const { stage, type } = test;
  const at = [...path, test.like ? "like" : "scenario"];
  const { spec, world, learners } = stage.scenario;
  if (type === "weather") {
    if (!Array.isArray(spec.experts)) reject(at, 'A weather question needs a scenario with a list of "experts".');
    if (learners.length > 1 || learners[0].program || world.programs) {
      reject(at, `A weather question needs one built-in learner and no programs. Change ${stage.file}.`);
    }
  }
  const text =
    type === "weather"
      ? restaged(stage, { weather: "D".repeat(daysAsked(stage)), claims: [] })
      : withProgram({ ...test, require: undefined }, "submission.py", 0);
  const [{ parameters, algorithm }] = (await loadStaged(stage, text, at)).learners;
  const claim = test.require ? parseClaim(test.require, [...path, "require"], parameters) : undefined;
  if (claim?.everyExpert && test.mean) {
    reject([...path, "require"], 'A mean cannot be taken of a claim about every expert. Use "best", or drop "mean".');
  }
  const runs = seedsOf(test).length + hiddenSeedsOf(test).length;
  if (runs * world.setting.days * world.setting.experts > MAX_EXPERT_DAYS) {
    const limit = `the limit of ${formatCount(MAX_EXPERT_DAYS)} expert-days`;
    reject([...path, "seeds"], `${counted(runs, "run")} of this scenario are past ${limit}. Use fewer seeds.`);
  }
  return { ...test, reference: test.like && algorithm };
}

// What students are given. Only what is named goes in, and the result is tried before anyone gets it.
import { existsSync, readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { blankAnswers } from "../../../core/grading/answers";
import { isQuestion, isStaged } from "../../../core/grading/assignment";
import { handoutAssignment, handoutScenario } from "../../../core/grading/handout";
import { type Grade, isMiss } from "../../../core/grading/result";
import { isInside } from "../confinement";
import { type Bundle, nameIn, writeFolder } from "./bundle";
import { checkSolutions, checkStarter, FailedCheck, gradeFully } from "./checks";
import { type Course, materialsOf, openCourse } from "./course";
import { inputsOf, type MachineOptions } from "./grade";
import { filesUnder, isFile, isFolder } from "./sources";
import { programsIn } from "./submission";

export async function makeHandout(course: Course, options: MachineOptions): Promise<Bundle> {
  const { tests, spec, folder } = course;
  if (tests.every(({ hidden }) => hidden))
    throw new Error("Every test is hidden, so students could try nothing. Show one.");
  const starter = tests.every(isQuestion) ? [] : [resolve(folder, spec.submission ?? "")];
  if (!starter.every(isFile)) throw new Error(`There is no starter to hand out. Put one in ${starter[0]}.`);
  const copied = [...starter, ...includedFiles(course)];
  const bundle = assemble(course, copied);
  refuseLeaks(course, bundle);

  const [solution] = await checkSolutions(course, options);
  const starters = new Map<string, Grade>();
  for (const path of copied.filter(
    (path) => starter.length > 0 && programsIn(course, new Map([[path, path]])).length > 0,
  )) {
    starters.set(nameIn(course, path), await checkStarter(course, path, options));
  }
  await tryOut(basename(course.file), bundle, solution, starters, options);
  return bundle;
}

/** A folder may hold secrets among the rest. They are left out, unless named, which is refused. */
function includedFiles(course: Course): string[] {
  const { tests, spec, folder, file } = course;
  const hiddenOnly = (filesOf: typeof inputsOf): string[] => {
    const shown = tests.flatMap((test) => (test.hidden ? [] : filesOf(course, test)));
    return tests.flatMap((test) => filesOf(course, test)).filter((path) => !shown.includes(path));
  };
  const secrets = [resolve(folder, spec.solution), ...hiddenOnly(materialsOf), ...hiddenOnly(inputsOf)];
  // The assignment's whole folder may hold grades and an autograder too.
  const isSecret = (path: string): boolean => isInside(path, secrets) || isInside(file, [path]);
  return spec.include.flatMap((name) => {
    const path = resolve(folder, name);
    if (!existsSync(path))
      throw new Error(`"include" names ${name}, and there is no such file or folder. Mend the path, or remove it.`);
    if (isSecret(path)) throw new FailedCheck(`"include" names ${name}, which students must not see. Remove it.`);
    return (isFolder(path) ? [...filesUnder(path).values()] : [path]).filter((each) => !isSecret(each));
  });
}

function assemble(course: Course, copied: readonly string[]): Bundle {
  const { folder, spec, file, tests } = course;
  const shown = tests.filter(isStaged).filter(({ hidden }) => !hidden);
  const paths = [...copied, ...shown.flatMap((test) => materialsOf(course, test))];
  const bundle: Bundle = new Map(paths.map((path) => [nameIn(course, path), readFileSync(path)]));
  for (const { stage } of shown) {
    const path = resolve(folder, stage.file);
    const sharing = shown.filter((test) => resolve(folder, test.stage.file) === path);
    const program = spec.submission && relative(dirname(path), resolve(folder, spec.submission)).replaceAll(sep, "/");
    bundle.set(nameIn(course, path), handoutScenario(sharing, program));
  }
  if (tests.some(isQuestion)) bundle.set(nameIn(course, resolve(folder, spec.answers)), blankAnswers(tests));
  return bundle.set(basename(file), handoutAssignment(course));
}

/** Secrets that have been pasted into a file that is copied as it is. */
function refuseLeaks({ tests }: Course, bundle: Bundle): void {
  for (const [name, content] of bundle) {
    const test = tests.find(({ hiddenSeed }) => hiddenSeed && Buffer.from(content).includes(String(hiddenSeed)));
    if (test)
      throw new FailedCheck(`${name} holds the hidden seed of "${test.name}". Take it out, or change the seed.`);
  }
}

/** In a folder of its own, where a file that was left out is missed. */
async function tryOut(
  name: string,
  bundle: Bundle,
  solution: string,
  starters: ReadonlyMap<string, Grade>,
  options: MachineOptions,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "weather-panel-"));
  const refuse = (what: string): never => {
    throw new FailedCheck(`In the handout, ${what} If a file is missing there, add it to "include".`);
  };
  try {
    await writeFolder(folder, bundle);
    const { course, problems } = await openCourse(join(folder, name));
    if (!course) return refuse(`the assignment is unusable: ${problems[0].message}`);
    const miss = (await gradeFully(course, solution, options)).tests.find(isMiss);
    if (miss) refuse(`the solution misses "${miss.name}": ${miss.message}`);
    for (const [starter, before] of starters) {
      const ran = before.tests.filter(({ status }) => status !== "errored").map((test) => test.name);
      const { tests } = await gradeFully(course, join(folder, starter), options);
      const broken = tests.find((test) => test.status === "errored" && ran.includes(test.name));
      if (broken) refuse(`the starter ${starter} no longer runs: ${broken.message}`);
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

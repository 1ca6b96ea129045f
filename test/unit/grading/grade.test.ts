import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { resultOf } from "../../../core/trace/result";
import { dependenciesOf } from "../../../extension/node/grading/grade";
import { findSubmission } from "../../../extension/node/grading/submission";
import { launcher } from "../../../extension/node/programs/launcher";
import { folderOf } from "../support/folders";
import { load, OPPOSITES, result } from "../support/scenarios";
import { answering, assignmentOf, courseIn, FILE, graded, SECRET_SEED, SHIPPED } from "./support";

const [RAIN, DRY, HALF] = ["return 1;", "return 0;", "return 0.5;"].map(answering);
const TUNED = readFileSync(join(SHIPPED, "solution", "station.ts"), "utf8");

describe("a learner", () => {
  test("is judged on the last day alone, and not by the scenario's claims", async () => {
    const scenario = {
      days: 4,
      experts: OPPOSITES,
      weather: "DRRR",
      learners: [{ type: "hedge" }],
      claims: ["cost < 0"],
    };
    const folder = assignmentOf([{ require: "regret <= 0", points: 3 }], {
      "station.js": RAIN,
      "rain.panel.json": scenario,
    });
    expect(await graded(folder)).toMatchObject({ score: 3, points: 3, tests: [{ status: "passed", hint: undefined }] });
  });

  test("that misses is told the figures, the day, the diagnosis and the hint", async () => {
    // ½ a day for 20 days, against 2√(20 ln 2) = 7.447.
    const [miss] = (await graded(assignmentOf([{ hint: "Learn." }], { "station.js": HALF }))).tests;
    expect(miss).toMatchObject({ status: "failed", score: 0, day: 15, fault: "never-updates", hint: "Learn." });
    expect(miss.message).toContain("cost 10 against the best forecaster's 0; regret 10 is over the allowance of 7.45");
    expect(miss.span).toMatchObject({ line: 5, column: 5 });
  });

  test("can be held to a reference", async () => {
    const tests = ["tuned", "anytime"].map((eta) => ({ like: { type: "hedge", eta }, require: undefined }));
    const [same, other] = (await graded(assignmentOf(tests, { "station.ts": TUNED }))).tests;
    expect(same).toMatchObject({
      status: "passed",
      required: expect.stringContaining("the same answers as tuned Hedge"),
    });
    expect(other).toMatchObject({ status: "failed", day: 2, difference: { day: 2 } });
    expect(other.difference?.actual).toBeCloseTo(1 / (1 + Math.exp(-Math.sqrt((8 * Math.LN2) / 20))), 12);
  });

  test("can be judged on a mean, or on every seed", async () => {
    const seeds = [3, 4, 5];
    const coin = { days: 20, experts: OPPOSITES, weather: { type: "coin" }, learners: [{ type: "hedge" }] };
    // Always saying rain costs what Ana does.
    const costs = await Promise.all(seeds.map(async (seed) => (await result({ ...coin, seed })).totals[0]));
    const mean = (costs[0] + costs[1] + costs[2]) / 3;
    const common = { scenario: "coin.panel.json", seeds, require: `cost <= ${mean}` };
    const tests = [{ ...common, mean: true }, common, { ...common, mean: true, require: `cost <= ${mean - 0.01}` }];
    const results = (await graded(assignmentOf(tests, { "station.js": RAIN }))).tests;
    expect(results.map(({ status }) => status)).toEqual(["passed", "failed", "failed"]);
    expect(JSON.parse(results[2].run?.text ?? "").seed).toBe(seeds[costs.indexOf(Math.max(...costs))]);
  });

  test("that draws at random does the same again in the scenario that its result holds", async () => {
    const tests = [{ scenario: "coin.panel.json", seeds: [7], require: "cost < 0" }];
    const folder = assignmentOf(tests, { "station.js": answering("return Math.round(Math.random() * 4) / 4;") });
    const [{ run, message }] = (await graded(folder)).tests;
    const scenario = await load(run?.text ?? "");
    const again = await resultOf(scenario, scenario.learners[0], 20, launcher({ folder, trusted: true }));
    expect(message).toContain(`cost ${again.record?.cost},`);
  });

  test.each([
    ["crash", 'console.log("oh"); throw new Error("no");', {}, /^Crashed on day 3\. Error: no/],
    ["timeout", "for (;;);", { timeLimit: 1 }, /^Timed out on day 3\..* 1 s\. Look for an endless loop\.$/],
    ["timeout", "for (;;);", { testTimeLimit: 4 }, /^Timed out on day 3\. The whole test may take 4 s/],
    ["unusable-answer", "return 7;", {}, /^Gave an unusable answer on day 3/],
  ])("that ends in %s has errored, and the other tests go on", async (fault, body, limits, message) => {
    const station = answering(`if (this.day === 3 && forecasts.length === 1) { ${body} } return 1;`);
    const one = { experts: [{ forecasts: "RRRR" }], weather: "RRRR", learners: [{ type: "hedge" }] };
    const folder = assignmentOf([{ scenario: "one.panel.json", ...limits }, {}], {
      "station.js": station,
      "one.panel.json": one,
    });
    const [first, second] = (await graded(folder)).tests;
    expect(first).toMatchObject({ status: "errored", fault, day: 3, message: expect.stringMatching(message) });
    expect(second.status).toBe("passed");
  });

  test("that crashes in a file that it imports is shown that line of its own file", async () => {
    const folder = assignmentOf([{}], {
      "station.js": `import { f } from "./lib/maths.js";\n${answering('console.log("hi"); return f();')}`,
      "lib/maths.js": 'export function f() {\n  throw new Error("no");\n}',
    });
    const [crash] = (await graded(folder)).tests;
    expect(crash).toMatchObject({ printed: "hi\n", place: { file: join(folder, "lib", "maths.js"), line: 2 } });
    expect(crash.traceback).toMatch(/^station\.js:5, in predict\n.*\nlib.maths\.js:2, in f\n {2}throw new/);
  });
});

describe("questions", () => {
  const number = { type: "number", key: "A", expected: 0.3, tolerance: 0.01 };
  const weather = { type: "weather", key: "A", scenario: "four.panel.json", require: "cost == t" };
  const answer = async (question: object, given: unknown) =>
    (await graded(assignmentOf([question], { "answers.json": { A: given } }))).tests[0];

  test.each([
    ["passed", [0.3, 0.31, 0.29, "0.3", " 3/10 ", "sqrt(0.09)", "min(1,0.3)"]],
    ["failed", [0, 0.311, -0.3]],
    ["errored", [null, "", "0,3", "a third", "1/0", [0.3], true, undefined]],
  ])("a number has %s", async (status, answers) => {
    for (const given of answers) expect((await answer(number, given)).status, String(given)).toBe(status);
  });

  test("a wrong number is not told the right one", async () => {
    expect(JSON.stringify(await answer({ ...number, expected: 4242.5 }, 1))).not.toContain("4242.5");
  });

  test.each([
    ["passed", ["DRDR", "dr dr", "0101", [0, 1, 0, 1], ["D", "R", "D", "R"]]],
    ["failed", ["DRRD"]],
    ["errored", ["DR", "DRDRDR", "DRSR", { type: "contrary" }, [0, 0.5, 0, 1], [10, 10], 1010]],
  ])("a weather has %s", async (status, answers) => {
    for (const given of answers) expect((await answer(weather, given)).status, String(given)).toBe(status);
  });

  test("any weather that does it passes, and one that does not points to the day", async () => {
    for (const given of ["DRDD", "RDRD"])
      expect((await answer({ ...weather, require: "cost >= 2" }, given)).score).toBe(1);
    expect(await answer(weather, "DRRD")).toMatchObject({ day: 3, place: { line: 2 } });
  });

  test("a slip in the answers is located, and the program is still graded", async () => {
    const folder = assignmentOf([number, {}], { "answers.json": '{\n"A" 1 }', "station.js": RAIN });
    expect((await graded(folder)).tests).toMatchObject([{ status: "errored", place: { line: 2 } }, { score: 1 }]);
  });
});

describe("a submission", () => {
  const folder = assignmentOf([{}], { "station.js": DRY, "solution/station.js": RAIN });

  test.each<[string, Record<string, string>, string | RegExp]>([
    ["in another language", { "station.ts": RAIN }, "station.ts"],
    ["beside an untouched starter", { "station.js": DRY, "ts/station.ts": RAIN }, "station.ts"],
    ["in two languages", { "station.js": RAIN, "station.ts": HALF }, "station.js"],
    ["in a folder of its own", { "hw/Station.js": RAIN, "__MACOSX/station.js": "?" }, "Station.js"],
    ["renamed", { "station (1).js": RAIN, "notes.txt": "" }, "station (1).js"],
    ["twice over", { "a/station.js": RAIN, "b/station.js": HALF }, /Any of a.station.js, b.station.js/],
    ["in an archive", { "hw.zip": "" }, /inside hw\.zip/],
    ["missing", {}, /station\.js was not found/],
  ])("%s", async (_, files, expected) => {
    const { submission, score, tests } = await graded(folder, {}, folderOf(files));
    if (typeof expected === "string") expect([submission, score]).toEqual([expected, 1]);
    else expect(tests).toMatchObject([{ status: "errored", message: expect.stringMatching(expected) }]);
  });

  test("is never taken from the solution or a neighbour", async () => {
    const bare = assignmentOf([{}], { "solution/station.js": RAIN, "other.js": RAIN });
    expect((await graded(bare)).submission).toBeNull();
    const shared = folderOf({ "ana.pdf": "", "station.js": RAIN });
    for (const name of ["ana.pdf", "absent.js"])
      expect((await graded(folder, {}, join(shared, name))).submission).toBeNull();
  });

  test("finds nothing of the assignment in its folder, arguments or environment", async () => {
    const look = `// ${FILE} rain.panel.json solution
      console.log(JSON.stringify([require("fs").readdirSync("."), process.cwd(), process.argv.slice(2), Object.keys(process.env)]));
      require("fs").writeFileSync("note", ""); throw 1;`;
    const home = assignmentOf([{}, {}], { "station.js": answering(look), "solution/station.js": RAIN });
    vi.stubEnv("COURSE_TOKEN", "x");
    for (const { printed = "" } of (await graded(home)).tests) {
      const [files, cwd] = JSON.parse(printed);
      expect([files, existsSync(cwd)]).toEqual([["station.js"], false]);
      expect(printed).not.toMatch(/grading tests|COURSE_TOKEN|OLDPWD|INIT_CWD/);
    }
  });
});

describe("the editor's needs", () => {
  test("chosen tests report their progress, with all that is hidden last", async () => {
    const events: string[] = [];
    const tests = [{ hidden: true }, { hiddenSeed: SECRET_SEED }, {}, {}];
    const { score, tests: results } = await graded(assignmentOf(tests, { "station.js": RAIN }), {
      tests: [1, 2, 4],
      started: (number) => events.push(`+${number}`),
      finished: ({ number }) => events.push(`-${number}`),
    });
    expect(events.join(" ")).toBe("+2 +4 -4 +1 -1 -2");
    expect([score, results.map(({ number }) => number)]).toEqual([3, [1, 2, 4]]);
  });

  test("cancelling stops a program that would never answer", async () => {
    const folder = assignmentOf([{ timeLimit: 3600, testTimeLimit: 3600 }], { "station.js": answering("for (;;);") });
    await expect(graded(folder, { signal: AbortSignal.timeout(500) })).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test("a result depends on its own files", async () => {
    const files = { "station.js": `import "./util.js";${RAIN}`, "util.js": "", "unused.js": "" };
    const folder = assignmentOf([{}, { type: "number" }], files);
    const course = await courseIn(folder);
    const submission = await findSubmission(course);
    expect(course.tests.map((each) => dependenciesOf(course, each, submission))).toEqual(
      [
        [FILE, "rain.panel.json", "station.py", "station.ts", "station.js", "util.js"],
        [FILE, "answers.json"],
      ].map((names) => names.map((name) => join(folder, name))),
    );
  });
});

test("a miss points at the method that answers", async () => {
  const folder = assignmentOf([{}], { "station.js": answering("return 0;") });
  const [{ status, place }] = (await graded(folder)).tests;
  expect([status, place?.file, place?.line]).toEqual(["failed", join(folder, "station.js"), 3]);
});

test("without trust, no program starts", async () => {
  const folder = assignmentOf([{}], { "station.js": answering("return 1;") });
  const [{ status, message }] = (await graded(folder, { trusted: false })).tests;
  expect([status, message]).toEqual(["errored", expect.stringContaining("trusted workspace")]);
});

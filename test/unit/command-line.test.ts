// The command as it is installed: built afresh, and run in a folder of its own.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { cacheIn } from "../../extension/cli/code-cache";
import { version } from "../../package.json";
import { EXAMPLES, ROOT } from "./support/scenarios";

const folder = mkdtempSync(join(tmpdir(), "weather panel "));
const TWO = join("examples", "02-two-who-disagree.panel.json");
const GAINS = join("examples", "07-gains-and-costs.panel.json");

beforeAll(() => {
  // The build reads and writes relative to its folder, so links to the sources keep it out of the checkout's dist.
  for (const name of ["extension", "webview"]) symlinkSync(join(ROOT, name), join(folder, name), "junction");
  cpSync(EXAMPLES, join(folder, "examples"), { recursive: true });
  const build = [join(ROOT, "node_modules", "tsx", "dist", "cli.mjs"), join(ROOT, "extension", "build", "build.ts")];
  execFileSync(process.execPath, [...build, "cli", "exported-page"], { cwd: folder });
  cpSync(join(ROOT, "assignments"), join(folder, "assignments"), { recursive: true });
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

function command(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join("dist", "cli.js"), ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return name;
}

describe("run", () => {
  test("reports each learner against its bound", () => {
    expect(command("run", TWO)).toEqual({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("8 mistakes ≤ 12.05 ✓"),
    });
  });

  test("--day stops there and tells that day", () => {
    expect(command("run", TWO, "--day", "2").stdout).toMatch(
      /2 mistakes ≤ 4\.82 ✓.*Day 2\. Dry had 66\.7%.*Ben +0 +66\.7% +1 +1 → ½/s,
    );
  });

  test("--json has the names that scripts depend on", () => {
    expect(JSON.parse(command("run", "--json", TWO).stdout)).toMatchObject({
      days: 8,
      experts: ["Ana", "Ben"],
      learners: [
        {
          name: "weighted majority, β = ½",
          cost: 8,
          expertCosts: [4, 4],
          regret: 4,
          forecast: 0,
          weights: [expect.closeTo(1 / 3, 12), expect.closeTo(2 / 3, 12)],
          logPotential: expect.closeTo(Math.log(1 / 8), 12),
          bounds: [
            { name: "Mistake bound", status: "holds", limit: expect.closeTo(Math.log(32) / Math.log(4 / 3), 12) },
          ],
          claims: [],
          firstDifference: null,
        },
      ],
    });
  });

  test("a claim that fails exits with 1 from that day on, and the results are still printed", () => {
    expect(command("run", GAINS, "--day=12").status).toBe(0);
    expect(command("run", GAINS)).toEqual({
      status: 1,
      stderr: "",
      stdout: expect.stringMatching(/✗ Claim.*first fails on day 13/s),
    });
  });

  test("a table is found beside its scenario, and its labels name the days", () => {
    expect(command("run", join("examples", "08-forecast-table.panel.json"), "--day", "1").stdout).toMatch(
      /Day 1 \(\d{4}-/,
    );
  });

  test("a byte-order mark and Windows line ends change nothing", () => {
    const text = readFileSync(join(folder, TWO), "utf8").replace(/\r?\n/g, "\r\n");
    expect(command("run", write("windows.panel.json", `\uFEFF${text}`))).toEqual(command("run", TWO));
  });

  test("notes go to standard error, and users' text cannot steer the terminal", () => {
    const experts = [
      { name: "\u001b[2JAna", forecasts: [null] },
      { name: "\u001b[31mBen", forecasts: "R" },
    ];
    const file = write("note.panel.json", JSON.stringify({ experts, weather: "R", learners: [{ type: "average" }] }));
    const { status, stdout, stderr } = command("run", file, "--day", "1");
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^note\.panel\.json:1:\d+: note: .*Ana is asleep/)]);
    expect(stdout + stderr).not.toContain("\u001b");
  });
});

describe("unusable input exits with 2 and one line", () => {
  const bad = write("bad.panel.json", '{\n  "costs": { "rows": [[1]] },\n  "learners": [{ "type": "hege" }]\n}');

  test.each([
    [["run", bad, "--json"], /^bad\.panel\.json:3:26: Unknown type "hege"\. Did you mean "hedge"\?/],
    [["export", bad, "--html"], /^bad\.panel\.json:3:26: /],
    [["run", "absent.json"], /^absent\.json:1:1: .*no such file/],
    [["run", "examples"], /^examples:1:1: .*not a file/],
    [["run", TWO, "--day", "9"], /from 1 to 8/],
    [["run", TWO, "--day"], /--day/],
    [["run", TWO, "--jsno"], /Did you mean "--json"/],
    [["run"], /Name a scenario.*See weather-panel run --help/],
    [["run", "hw.assignment.json"], /Try: weather-panel grade "hw/],
    [["run", "rain.csv"], /Try: weather-panel from-table "rain/],
    [["export", "rain.csv", "--html"], /a table, not a scenario.*from-table "rain/],
    [["counterexample", "hw.assignment.json"], /Try: weather-panel grade "hw/],
    [["grade", TWO], /a scenario, not an assignment.*weather-panel run "examples/],
    [["run", "mine.py"], /a program.*"type": "program"/],
    [[TWO], /not a command.*weather-panel run "examples/],
    [["run", TWO, "--value", "-1"], /--value=-/],
    [["run", TWO, "-d", "2"], /Unknown option -d.*--day/],
    [["export", TWO, "--png", "--out", "a.svg"], /ends in \.svg, but --png/],
    [["export", TWO, "--csv", "--out", "examples", "--force"], /examples is a folder/],
    [["export", TWO], /add --html/],
    [["rum", TWO], /Did you mean "run"/],
    [[], /Name a command/],
  ])("%j", (args, words) => {
    const { status, stdout, stderr } = command(...args);
    expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringMatching(words)]]);
  });
});

test("the build saves a code cache, and the command says the same with one that V8 sets aside, or none", () => {
  const cache = cacheIn(join(folder, "dist"));
  const cached = command("run", TWO);
  expect(readFileSync(cache).length).toBeGreaterThan(100_000);
  writeFileSync(cache, "from another release");
  expect(command("run", TWO)).toEqual(cached);
  rmSync(cache);
  expect(command("run", TWO)).toEqual(cached);
});

test("export writes one page, and replaces a file only when forced to", () => {
  const page = "02-two-who-disagree.html";
  const contents = (): string => readFileSync(join(folder, page), "utf8");
  expect(command("export", TWO, "--html")).toEqual({ status: 0, stdout: `${page}\n`, stderr: "" });
  expect(contents()).toContain("<title>Two forecasters who always disagree</title>");

  write(page, "mine");
  expect(command("export", TWO, "--html")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/exists.*--force/),
  });
  expect(contents()).toBe("mine");
  expect(command("export", GAINS, "--html", "--out", page, "--force").status).toBe(0);
  expect(contents()).toContain("<title>Gains as well as costs</title>");
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("--help and --version", () => {
  expect(command("--help")).toMatchObject({ status: 0, stdout: expect.stringMatching(/run FILE.*export FILE/s) });
  expect(command("--version").stdout).toBe(`${version}\n`);
});

test("the overview fits a screen, and each command in it has its own help and a place in the manual", () => {
  const overview = command("--help").stdout;
  expect(overview.split("\n").length).toBeLessThan(24);
  const names = [...overview.matchAll(/^ {2}([a-z-]+) [A-Z[]/gm)].map(([, name]) => name);
  expect(names).toContain("gradebook");
  const manual = readFileSync(join(ROOT, "docs/command-line.md"), "utf8");
  for (const name of names) {
    expect(command("help", name).stdout).toMatch(new RegExp(`^weather-panel ${name} `));
    expect(manual).toContain(`| \`${name}\` |`);
  }
});

test("the overview's first steps work", () => {
  const steps = command("--help").stdout.split("To start:")[1].trim().split("\n");
  expect(steps.map((step) => command(...step.trim().split(" ").slice(1)).status)).toEqual([0, 0]);
});

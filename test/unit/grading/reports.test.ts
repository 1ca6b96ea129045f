// `grade`, as students and their course sites see it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { write } from "../support/folders";
import { answering, assignmentOf, command, FILE, SECRET_SEED } from "./support";

const FORMATS = ["text", "json", "junit", "gradescope"];

test("a student's words stay text in every format", () => {
  const words = String.raw`"<b>&]]>\u001b[2J\u0000\ud800"`;
  const folder = assignmentOf([{ name: 'a "<i>"' }], {
    "station.js": answering(`console.log(${words}); throw new Error(${words});`),
  });
  const [text, json, junit, gradescope] = FORMATS.map(
    (format) => command(folder, "grade", FILE, "--format", format).stdout,
  );
  for (const report of [text, json, junit, gradescope]) expect(report).not.toMatch(/[^\P{Cc}\n]/u);
  expect(JSON.parse(json).tests[0].message).toContain("<b>&]]>");
  expect(junit).toMatch(/<testcase name="a &#34;&#60;i&#62;&#34;".*<error message="Crashed[^"<]*">[^<]*<\/error>/s);
  expect(junit).not.toMatch(/&(?!#)|\]\]>/);
  expect(JSON.parse(gradescope)).toMatchObject({
    output_format: "text",
    tests: [{ score: 0, max_score: 1, status: "failed", number: "1", output_format: "text", name_format: "text" }],
  });
  expect(JSON.parse(gradescope).tests[0].output).not.toMatch(/[^\P{Cc}\n]|\p{Cs}/u);
});

test.each(FORMATS)("what is hidden leaves no trace in %s", (format) => {
  // A station that fails on any panel but the one that it was shown, each in its own way, and tells what it saw.
  const reportFor = (fail: string, ...more: string[]) => {
    const folder = assignmentOf(
      [{ name: "Secret name", hint: "Secret hint", scenario: "secret.panel.json", hidden: true }],
      {
        "station.js": answering(`console.log("Secret", forecasts); ${fail}`),
        "secret.panel.json": {
          experts: [{ name: "Secret", forecasts: "RRR" }],
          weather: "RRR",
          learners: [{ type: "hedge" }],
        },
      },
    );
    return command(folder, "grade", FILE, "--format", format, ...more);
  };
  const crash = reportFor('throw new Error("Secret");');
  expect(crash).toEqual(reportFor("return 0;"));
  expect(crash.status).toBe(1);
  expect(crash.stdout + crash.stderr).not.toMatch(/secret/i);
  expect(reportFor("return 0;", "--reveal").stdout).toContain("Secret hint");
});

test("a station that has learnt the shown seed by heart fails on the hidden one, and is told no more", () => {
  const folder = assignmentOf([{ scenario: "echo.panel.json", hiddenSeed: SECRET_SEED, require: "cost == 0" }], {
    "echo.panel.json": {
      days: 40,
      experts: [{ forecasts: { type: "noisy", errorRate: 0 } }],
      weather: { type: "coin" },
      learners: [{ type: "hedge" }],
    },
    "note.js": answering(
      '(this.seen ??= []).push(forecasts[0]); if (this.day === 40) throw new Error("[" + this.seen + "]"); return 0;',
    ),
  });
  const report = (...more: string[]) =>
    JSON.parse(command(folder, "grade", FILE, "--format", "json", ...more).stdout).tests[0];
  const [days] = /\[.*\]/.exec(report("--submission", "note.js").message) ?? [];
  write(folder, { "station.js": answering(`console.log(forecasts); return ${days}[this.day - 1];`) });
  const shown = report();
  expect(Object.keys(shown).sort().join(" ")).toBe("hidden message name number points required score span status");
  expect(shown).toMatchObject({ status: "failed", message: expect.stringContaining("not on the hidden ones") });
  expect(report("--reveal").message).toContain(`With seed ${SECRET_SEED}`);
});

test("--test picks by name or number, --out replaces nothing unasked, and misuse is exit 2", () => {
  const tests = [{ points: 0.1 }, { scenario: "dry.panel.json" }, { points: 0.2 }, { name: "Secret", hidden: true }];
  const folder = assignmentOf(tests, { "station.js": answering("return 1;") });
  const grade = (...args: string[]) => command(folder, "grade", FILE, ...args);
  expect(grade("--test", "T1", "--test", "3", "--out", "r.txt")).toMatchObject({ status: 0 });
  expect(grade("--out", "r.txt")).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });
  expect(readFileSync(join(folder, "r.txt"), "utf8")).toContain("0.3 of 0.3 points");
  expect(grade("--test", "T2").status).toBe(1);
  expect(grade("--test", "Secrets")).toMatchObject({ status: 2, stderr: expect.not.stringContaining('"Secret"') });
  expect(grade("--format", "junti")).toMatchObject({ status: 2, stderr: expect.stringContaining('"junit"') });
  expect(command(assignmentOf([{ points: "1" }]), "grade", FILE)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^hw\.assignment\.json:9:17: "points" must be a number/),
  });
});

// The runner for TypeScript and JavaScript.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFaults, testNeighbourFault, testRunner } from "./conformance";
import { FIVE_DAYS, PROGRAMS, played, record, script } from "./support";

const exporting = (members: string) => ({ "learner.js": `export default class {\n${members}\n}` });

testRunner({
  chatty: script('process.stdout.write("p" + this.day); return 0;', 'console.error("u" + this.day);'),
  wide: script(
    'console.log("☂".repeat(50000)); this.weights = Float32Array.from(forecasts, (_, i) => i + 1); return 1;',
  ),
  random: script("return (Math.random() + early) / (2 + calls++);", "", "const early = Math.random(); let calls = 0;"),
  mutating: script("forecasts.fill(0); return this.seen ?? 0;", "this.seen = forecasts[0];"),
  echo: script("return 0;", "console.log(JSON.stringify([forecasts, outcome]));"),
  versatile: exporting(
    "predict() { return true; } distribute() { return this.c ?? [0.25, 0.75]; } observe(c) { this.c = c; }",
  ),
  observer: exporting("c = [0]; predict() { return this.c[0] / 2; } observe(c) { this.c = c; }"),
  chooser: exporting("t = 0; choose() { return this.t % 2; } observe() { this.t++; }"),
  world: {
    "world.js": `export class Weather { reveal(f, w) { return 1 - f[w[0] >= w[1] ? 0 : 1]; } }
      export class Expert { last = 0; predict() { return this.last; } update(outcome) { this.last = outcome; } }
      export class Costs { reveal(weights) { return weights; } }`,
  },
});

testNeighbourFault({
  ...script("return parse();", "", 'import { parse } from "./tools";'),
  "tools.ts": 'export function parse(): number {\n  return JSON.parse("{");\n}',
});

testFaults([
  ["a syntax error", script("return (;"), 1, "crash", /^SyntaxError: Unexpected token$/, 4],
  ["a name declared twice", script("let a; let a;"), 1, "crash", /^SyntaxError: Identifier 'a'/, 4],
  ["an await at the top", script("", "", "await 1;"), 1, "crash", /only inside an async function/, 1],
  ["a missing neighbour", script("return x;", "", 'import { x } from "./gone";'), 1, "crash", /no file "\.\/gone"/, 1],
  ["a missing package", script("return x;", "", 'import x from "gone";'), 1, "crash", /find module 'gone'$/, 1],
  ["an exception", script("return this.day === 3 ? this.a.b : 0;"), 3, "crash", /^TypeError: Cannot read/, 4],
  ["an exception in update", script("return 0;", 'if (this.day === 3) throw new Error("no");'), 3, "crash", /no$/, 7],
  ["one in the last update", script("return 0;", 'if (this.day === 5) throw "no";'), 5, "crash", /threw "no"/, 6],
  ["runaway recursion", script("return f();", "", "const f = () => f() + 1;"), 1, "crash", /call stack/, 1],
  ["NaN", script("return this.day === 2 ? 0 / 0 : 0;"), 2, "answer", /is NaN/, 3],
  ["an infinite weight", script("this.weights = [1, 1 / 0]; return 0;"), 1, "answer", /weights\[1\] is Infinity/, 3],
  ["a forecast out of range", script("return 1.5;"), 1, "answer", /is 1\.5, but/, 3],
  ["no answer", script(""), 1, "answer", /is missing/, 3],
  ["a wrong length", script("this.weights = [1]; return 0;"), 1, "answer", /length of weights is 1/, 3],
  ["no export", { "a.js": "class Learner {}" }, 1, "start", /export default class Learner/, undefined],
  ["a misspelt method", exporting("predcit() {}"), 1, "start", /"predcit": did you mean "predict"/, 1],
  ["no way to learn", exporting("predict() {}"), 1, "start", /update\(forecasts, outcome\) or observe/, 1],
  ["an endless loop", script("while (this.day === 3) {} return 0;"), 3, "timeout", /limit of 1 s/, 4],
  ["one in update", script("return 0;", "while (this.day === 3) {}"), 3, "timeout", /limit of 1 s/, 7],
  ["an empty promise", script("return new Promise(() => {});"), 1, "crash", /never settles/, 3],
  ["a slow promise", script("return new Promise((r) => setTimeout(r, 1e6));"), 1, "timeout", /limit of 1 s/, 3],
  ["reading standard input", script('require("fs").readFileSync(0);'), 1, "crash", /typed input/, 4],
  ["listening to it", script('process.stdin.on("data", () => {});'), 1, "crash", /typed input/, 4],
  ["a flood", script('for (;;) console.log("x".repeat(999));'), 1, "flood", /printed over/, 4],
  ["an exit", script("return 0;", "if (this.day === 2) process.exit();"), 2, "crash", /exited \(process.exit\)/, 7],
  ["a kill", script('process.kill(process.pid, "SIGKILL");'), 1, "crash", /before the run was over/, undefined],
]);

test("a column is the source's, and what was printed before a fault is kept", async () => {
  const { failure } = await record(script('const a: number[] = []; console.log("here"); throw new Error("no");'));
  expect(failure).toMatchObject({ place: { line: 4, column: 56 }, printed: "here\n" });
});

const HALF = "{ predict() { return half; } update() {} }";
test.each([
  [
    "CommonJS",
    { "a.js": `const { half } = require("./b"); module.exports = class ${HALF}`, "b.js": "exports.half = 0.5" },
  ],
  ["a named export", { "a.mjs": `import half from "./b.json"; export class Learner ${HALF}`, "b.json": "0.5" }],
  [
    "neighbours by their compiled names",
    {
      "a.ts": `import { half, type T } from "./lib/b.js"; export default class ${HALF}`,
      "lib/b.ts": 'export { half } from "./c"; export type T = 1;',
      "lib/c/index.ts": "export const half: number = 0.5;",
    },
  ],
  [
    "import.meta",
    {
      "a.js": `import fs from "node:fs"; import path from "node:path"; import { fileURLToPath } from "node:url";
        const __dirname = path.dirname(fileURLToPath(import.meta.url));
        const half = Number(fs.readFileSync(path.join(__dirname, "half.txt"), "utf8")); export default class ${HALF}`,
      "half.txt": "0.5",
    },
  ],
  [
    "enums and parameter properties",
    {
      "a.ts": `enum Sky { Dry, Rain } export default class {
        half = Sky.Rain / this.experts; constructor(private experts: number) {} predict() { return this.half; } update() {} }`,
    },
  ],
  [
    "async methods",
    exporting(`t = 0; async predict() { return this.t++ ? this.said : 0.5; } weights() { return [1n, 1n]; }
      async update() { await new Promise((r) => setTimeout(r)); this.said = 0.5; }`),
  ],
])("%s load, whatever package.json says", async (_, files) => {
  expect(await played({ ...files, "package.json": '{"type": "module"}' })).toEqual([0.5, 0.5, 0.5, 0.5, 0.5]);
});

test("the example matches its reference, as Windows saves it too", async () => {
  const text = readFileSync(join(PROGRAMS, "hedge.ts"), "utf8");
  const options = {
    world: { ...FIVE_DAYS, days: 200, weather: { type: "contrary" } },
    learner: { like: { type: "hedge" } },
  };
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`])
    expect(await record({ "hedge.ts": saved }, options)).toMatchObject({
      through: 200,
      difference: null,
      failure: null,
    });
});

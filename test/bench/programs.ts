// How long users' learners take through the command line, against the least that their pipes allow.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { commandFor } from "../../extension/node/programs/command";

const EXPERTS = 16;
const [SHORT, LONG] = [2000, 100_000];
const [MOST_SECONDS, MOST_RATIO] = [0.5, 1.5];

const folder = mkdtempSync(join(tmpdir(), "weather-panel-bench-"));
const context = { folder, trusted: true, python: process.env.WEATHER_PANEL_PYTHON };
const example = (file: string): string => resolve("examples/programs", file);
const python = commandFor(
  { file: example("hedge.py"), timeLimit: 1 },
  { toStart: 1, toAnswer: 1, printed: 1 },
  context,
);

/** `idle` does no work of its own. `bare` reads and writes a line of JSON a day, with nothing of ours at either end. */
const LANGUAGES = [
  {
    name: "Python",
    hedge: example("hedge.py"),
    idle: write(
      "idle.py",
      "class Learner:\n def __init__(s, n, days): pass\n def predict(s, f): return 0.5\n def update(s, f, y): pass",
    ),
    bare: [
      python.executable,
      write(
        "bare.py",
        "import json, sys\nfor line in sys.stdin:\n json.loads(line)\n sys.stdout.write(json.dumps({'forecast': 0.5}) + '\\n')\n sys.stdout.flush()",
      ),
    ],
  },
  {
    name: "TypeScript",
    hedge: example("hedge.ts"),
    idle: write("idle.ts", "export default class { predict(): number { return 0.5; } update(): void {} }"),
    bare: [
      process.execPath,
      write(
        "bare.js",
        `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
          JSON.parse(line);
          process.stdout.write(JSON.stringify({ forecast: 0.5 }) + "\\n");
        });`,
      ),
    ],
  },
];

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function throughCommandLine(file: string, days: number, like?: object): number {
  const experts = [{ count: EXPERTS, forecasts: { type: "coin", p: 0.5 } }];
  const scenario = { days, experts, weather: { type: "contrary" }, learners: [{ type: "program", file, like }] };
  const args = ["dist/cli.js", "run", write("bench.panel.json", JSON.stringify(scenario))];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return (performance.now() - began) / 1000;
}

async function bareExchange([executable, ...args]: string[], days: number): Promise<number> {
  const began = performance.now();
  const child = spawn(executable, args);
  const forecasts = Array.from({ length: EXPERTS }, (_, i) => i % 2);
  let day = 0;
  const ask = (): unknown =>
    day++ < days ? child.stdin.write(`${JSON.stringify({ day, forecasts, outcome: 1 })}\n`) : child.stdin.end();
  child.stdout.setEncoding("utf8").on("data", (line: string) => JSON.parse(line) && ask());
  ask();
  await once(child, "close");
  return (performance.now() - began) / 1000;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function report(what: string, figure: number, most: number, unit: string): void {
  console.log(`${what}: ${figure.toFixed(2)}${unit} (at most ${most}${unit}) ${figure <= most ? "✓" : "✗"}`);
  if (figure > most) process.exitCode = 1;
}

async function main(): Promise<void> {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${python.executable}`);
  for (const { name, hedge, idle, bare } of LANGUAGES) {
    const like = { type: "hedge" };
    const short = median(Array.from({ length: 7 }, () => throughCommandLine(hedge, SHORT, like)));
    report(`${name}, Hedge with its reference, ${SHORT} days`, short, MOST_SECONDS, " s");

    // By turns, so that a change in the machine's load falls on all three.
    const rounds: number[][] = [];
    for (let i = 0; i < 3; i++) {
      rounds.push([
        await bareExchange(bare, LONG),
        throughCommandLine(idle, LONG),
        throughCommandLine(hedge, LONG, like),
      ]);
    }
    const [floor, ours, full] = [0, 1, 2].map((column) => median(rounds.map((round) => round[column])));
    report(
      `${name}, an idle learner, ${LONG} days, ${ours.toFixed(2)} s against a bare ${floor.toFixed(2)} s`,
      ours / floor,
      MOST_RATIO,
      "×",
    );
    console.log(`${name}, Hedge with its reference, ${LONG} days: ${full.toFixed(2)} s, ${(full / floor).toFixed(2)}×`);
    console.log(`Load over the last minute: ${loadavg()[0].toFixed(1)}`);
  }
}

void main().finally(() => rmSync(folder, { recursive: true }));

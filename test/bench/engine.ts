// The engine against vectorised NumPy, every learner against Hedge, and memory. Inputs are drawn afresh on each run.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { folder, median, run, runSections, table, times, write } from "./measure";

const ROUNDS = 5;
/** Costs that repeat after this many are far more than a branch predictor can learn. */
const CELLS = 200_000;

interface Timing {
  ns: number;
  cost: number;
  megabytes: number;
}

const script = join(folder, "timed-trace.js");
buildSync({
  entryPoints: ["test/bench/timed-trace.ts"],
  outfile: script,
  bundle: true,
  minify: true,
  platform: "node",
  mainFields: ["module", "main"],
});

/** Null if the learner cannot play the world. */
function engine(scenario: object): Timing | null {
  return JSON.parse(run(process.execPath, [script, write("timed.panel.json", scenario)]).output);
}

function numpy(scenario: object): Timing {
  // These slow a current NumPy where a machine sets them.
  const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;
  const peer = process.env.NUMPY_PEER ?? "test/bench/peer.py";
  return JSON.parse(
    run(process.env.WEATHER_PANEL_PYTHON ?? "python3", [peer, write("peer.panel.json", scenario)], env).output,
  );
}

const real = (): number => Math.round(Math.random() * 1e6) / 1e6;
const bit = (): number => Math.round(Math.random());

function rowsOf(experts: number, draw: () => number): object {
  return { costs: { rows: times(CELLS / experts, () => times(experts, draw)), repeat: true } };
}

function tunedRate(experts: number, days: number): number {
  return Math.sqrt((8 * Math.log(experts)) / days);
}

function againstNumpy(): void {
  const row = table(
    "Hedge's whole trace, in ns an expert-day",
    "Experts × days",
    "Costs",
    "η",
    "Engine",
    "NumPy",
    "Speed-up",
  );
  for (const [experts, days] of [
    [100, 1e6],
    [1000, 1e5],
  ]) {
    for (const [name, draw] of [
      ["real", real],
      ["0/1", bit],
    ] as const) {
      for (const eta of [tunedRate(experts, days), 0.5]) {
        const scenario = { days, ...rowsOf(experts, draw), learners: [{ type: "hedge", eta }] };
        const pairs = times(ROUNDS, () => [engine(scenario) as Timing, numpy(scenario)]);
        const [ours, theirs] = pairs[0];
        if (!(Math.abs(ours.cost / theirs.cost - 1) <= 1e-9))
          throw new Error(`The costs differ: ${ours.cost} and ${theirs.cost}.`);
        const [a, b] = [0, 1].map((side) => median(pairs.map((pair) => pair[side].ns)));
        row(`${experts} × ${days}`, name, eta, a, b, b / a);
      }
    }
  }
}

function everyLearner(): void {
  const [experts, days] = [100, 500_000];
  const rate = tunedRate(experts, days);
  const worlds = {
    rows: rowsOf(experts, real),
    "random costs": { costs: { columns: [{ count: experts, costs: { type: "uniform" } }] } },
    "noisy votes": {
      weather: { type: "coin" },
      experts: [{ count: experts, forecasts: { type: "noisy", errorRate: 0.4 } }],
    },
    contrary: { weather: { type: "contrary" }, experts: [{ count: experts, forecasts: { type: "uniform" } }] },
    splitter: { weather: { type: "splitter" }, experts },
  };
  const learners = {
    Hedge: { type: "hedge" },
    "doubling Hedge": { type: "hedge", eta: "doubling" },
    "anytime Hedge": { type: "hedge", eta: "anytime" },
    "optimistic Hedge": { type: "optimistic-hedge" },
    halving: { type: "halving" },
    "weighted majority": { type: "weighted-majority" },
    "randomised weighted majority": { type: "randomised-weighted-majority", beta: 1 - rate },
    "follow the leader": { type: "follow-the-leader" },
    average: { type: "average" },
    "power rule": { type: "multiplicative-weights", epsilon: rate },
    "linear rule": { type: "multiplicative-weights", epsilon: rate, rule: "linear" },
    "Fixed Share, 2 switches": { type: "fixed-share", eta: rate, alpha: "2 / T" },
    AdaHedge: { type: "adahedge" },
    "ML-Poly": { type: "ml-poly" },
  };
  const row = table("Time at 100 experts, as a multiple of Hedge's on rows", "Learner", ...Object.keys(worlds));
  const unit = median(times(ROUNDS, () => (engine({ days, ...worlds.rows, learners: [learners.Hedge] }) as Timing).ns));
  for (const [name, learner] of Object.entries(learners)) {
    const timings = Object.values(worlds).map((world) => engine({ days, ...world, learners: [learner] }));
    row(name, ...timings.map((timing) => (timing ? (timing.ns / unit).toFixed(1) : "–")));
  }
}

function longRuns(): void {
  const row = table("Long runs of Hedge", "What", "Measured");
  const learners = [{ type: "hedge" }];
  const contrary = {
    weather: { type: "contrary" },
    experts: ["R", "D"].map((pattern) => ({ forecasts: { type: "repeat", pattern } })),
  };
  for (const [name, world] of [
    ["real costs", rowsOf(2, real)],
    ["contrary weather", contrary],
  ] as const) {
    row(
      `2 experts × 10^7 days, ${name}: ns a day`,
      2 * median(times(ROUNDS, () => (engine({ days: 1e7, ...world, learners }) as Timing).ns)),
    );
  }
  const world = { costs: { columns: [{ count: 100, costs: { type: "coin" } }] } };
  for (const power of [6, 7]) {
    row(
      `100 experts × 10^${power} days: peak MB`,
      (engine({ days: 10 ** power, ...world, learners }) as Timing).megabytes,
    );
  }
}

runSections({ numpy: againstNumpy, learners: everyLearner, long: longRuns });

// The command line, start-up included: small runs, a large table, a large experiment, and how each feature grows.
import { join } from "node:path";
import { folder, median, run, runSections, table, times, write } from "./measure";

const CLI = "dist/cli.js";

function seconds(command: string, scenario: object, ...options: string[]): number {
  const out =
    command === "run" ? [] : ["--force", "--out", join(folder, command === "export" ? "out" : "out.panel.json")];
  return run(process.execPath, [CLI, command, write("timed.panel.json", scenario), ...options, ...out]).seconds;
}

function goals(): void {
  const row = table("Through the command line", "What", "Measured");
  const small = [CLI, "run", "examples/02-two-who-disagree.panel.json"];
  const pairs = times(21, () => [["-e", "0"], small].map((args) => run(process.execPath, args).seconds));
  const [bare, ours] = [0, 1].map((side) => 1000 * median(pairs.map((pair) => pair[side])));
  row(`A small scenario: ms over bare Node's ${Math.round(bare)}`, ours - bare);

  const header = `day,${times(16, () => "").map((_, i) => `f${i}`)},rain`;
  const lines = Array.from(
    { length: 475_000 },
    (_, day) => `${day + 1},${times(16, () => Math.random().toFixed(3))},${Math.round(Math.random())}`,
  );
  const file = write("large.csv", [header, ...lines].join("\n"));
  row(
    "A 50 MB CSV file, read and run: s",
    seconds("run", { table: { file, outcome: "rain" }, learners: [{ type: "hedge" }] }),
  );

  const columns = [0.4, 0.45, 0.5].map((p, i) => ({ count: i === 2 ? 8 : 1, costs: { type: "coin", p } }));
  const sweep = { parameter: "eta", values: times(11, () => 0).map((_, i) => 0.002 * (i + 1)) };
  const experiment = {
    days: 100_000,
    repeats: 50,
    sweep,
    costs: { columns },
    learners: [{ type: "hedge", eta: 0.01 }],
  };
  row("11 rates × 50 runs × 100,000 days at 10 experts: s", seconds("run", experiment));
}

function growth(): void {
  const coins = (count: number): object => ({
    weather: { type: "coin" },
    experts: [{ count, forecasts: { type: "coin" } }],
  });
  const hedge = { learners: [{ type: "hedge" }] };
  const numbers = (count: number): number[] => times(count, () => Math.round(Math.random() * 1000) / 1000);
  const boosting = (count: number): object => {
    const points = times(count, () => numbers(4));
    return { days: 100, boosting: { points, labels: points.map(([x, y]) => (x * x + y * y < 0.6 ? 1 : -1)) } };
  };
  /** `size` is 1 and then 10, and the job's own work is in proportion to it. */
  const features: Record<string, (size: number) => number> = {
    "50,000 days of a 20 × 30 game": (size) =>
      seconds("run", { days: 50_000 * size, game: { payoffs: times(20, () => numbers(30)) } }),
    "10,000 payoffs in a game of 2,000 days": (size) =>
      seconds("run", { days: 2000, game: { payoffs: times(100, () => numbers(100 * size)) } }),
    "5,000 examples, boosted for 100 rounds": (size) => seconds("run", boosting(5000 * size)),
    "10 switches for Fixed Share, 50 experts × 50,000 days": (size) =>
      seconds("run", {
        days: 50_000,
        ...coins(50),
        learners: [{ type: "fixed-share", eta: 0.1, alpha: 0.001, switches: 10 * size }],
      }),
    "100 experts under a claim about each, 20,000 days": (size) =>
      seconds("run", { days: 20_000, ...coins(100 * size), ...hedge, claims: ["cost <= expert + sqrt(T * ln(n))"] }),
    "20,000 days of 16 experts as CSV": (size) =>
      seconds("export", { days: 20_000 * size, ...coins(16), ...hedge }, "--csv"),
    "100,000 days of 16 experts as a PNG chart": (size) =>
      seconds("export", { days: 100_000 * size, ...coins(16), ...hedge }, "--png", "--chart", "regret"),
    "20,000 written days as a page": (size) => {
      const letters = (): string => times(20_000 * size, () => "DR"[Math.round(Math.random())]).join("");
      return seconds(
        "export",
        { weather: letters(), experts: times(4, () => ({ forecasts: letters() })), ...hedge },
        "--html",
      );
    },
    "200 days searched for a counterexample, which is then shrunk": (size) =>
      seconds("counterexample", {
        days: 200 * size,
        costs: { rows: [[0, 0]], repeat: true, range: [-1, 1] },
        learners: [{ type: "multiplicative-weights", epsilon: 0.3 }],
        claims: ["cost <= expert + epsilon * expertAbs + ln(n) / epsilon"],
      }),
  };
  const row = table("Other features, in seconds", "What", "As given", "Ten times the first figure");
  for (const [name, measure] of Object.entries(features)) row(name, measure(1), measure(10));
}

runSections({ goals, growth });

// The figures that the examples' descriptions and the learners' header comments state.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { hasFailed, type Result } from "../../core/trace/result";
import { EXAMPLES, OPPOSITES, repeat, result, results, traced, tryLoad } from "./support/scenarios";

const FILES = readdirSync(EXAMPLES).filter((file) => file.endsWith(".panel.json"));

function example(name: string) {
  return parse(readFileSync(join(EXAMPLES, String(FILES.find((file) => file.includes(name)))), "utf8"));
}

function costs(found: readonly Result[]): string[] {
  return found.map(({ record }) => record.cost.toFixed(2));
}

// Those that name a user's program need a process to run it, and have tests of their own.
test.each(FILES.filter((file) => !example(file).learners.some(({ type }: { type: string }) => type === "program")))(
  "%s loads without a note, and keeps its bounds",
  async (file) => {
    const scenario = example(file);
    expect(scenario).toMatchObject({ title: expect.any(String), description: expect.any(String) });
    expect((await tryLoad(scenario)).problems).toEqual([]);
    expect((await results({ ...scenario, claims: [] })).filter(hasFailed)).toEqual([]);
  },
);

test.each([
  [16, "4 mistakes ≤ 4 ✓"],
  [17, "4 mistakes ≤ 4 ✓"],
  [32, "5 mistakes ≤ 5 ✓"],
])("the splitter with %i forecasters forces %s", async (experts, said) => {
  expect((await result({ ...example("sixteen"), experts })).overview.result).toBe(said);
});

test("two who disagree make 4 mistakes each, and the station 8", async () => {
  const { overview, totals, shares, record } = await result(example("two-who"));
  expect([overview.result, ...totals]).toEqual(["8 mistakes ≤ 12.05 ✓", 4, 4]);
  expect(shares[0]).toBeCloseTo(1 / 3, 12);
  expect(record.potential?.log).toBeCloseTo(Math.log(1 / 8), 12);
});

test("contrary weather costs 1013.16, 1166.67 and 2000, and each forecaster 1000", async () => {
  const found = await results(example("contrary"));
  expect(costs(found)).toEqual(["1013.16", "1166.67", "2000.00"]);
  for (const { totals } of found) expect([...totals]).toEqual([1000, 1000]);
});

test("contrary weather costs the anytime rate 1025.51, and follow the leader every day", async () => {
  const learners = [{ type: "hedge", eta: "anytime" }, { type: "follow-the-leader" }];
  expect(costs(await results({ ...example("contrary"), learners }))).toEqual(["1025.51", "2000.00"]);
});

test("with ties going the other way, the same days cost a committing station only 1000", async () => {
  const learners = [{ type: "weighted-majority" }];
  const { record } = await result({ days: 2000, experts: OPPOSITES, weather: repeat("RD"), learners });
  expect(record.cost).toBe(1000);
});

test("the average pays ½ a day for ever, while Hedge levels off", async () => {
  const [average, hedge] = await results(example("average"));
  expect(average.record.cost).toBe(100);
  expect(hedge.record.paid).toBeLessThan(1e-10);
});

test("the luckiest of 16 coins ends about 0.88 √T below ½ a day", async () => {
  const scenario = example("luck");
  const luck = async (seed: number): Promise<number> =>
    (1000 - (await result({ ...scenario, seed })).record.bestCost) / Math.sqrt(2000);
  const seeds = await Promise.all(Array.from({ length: 50 }, (_, seed) => luck(seed)));
  // One seed's standard deviation is 0.27.
  expect(Math.abs(seeds.reduce((sum, each) => sum + each) / seeds.length - 0.88)).toBeLessThan(0.1);
  expect(Math.abs((await luck(scenario.seed)) - 0.88)).toBeLessThan(0.27);
});

test("with an unknown horizon, regret stays of order √t", async () => {
  const [doubling, anytime] = await results(example("horizon"));
  expect([...doubling.totals]).toEqual([300, 700]);
  expect([doubling, anytime].map(({ overview }) => overview.claims[0].status)).toEqual(["holds", "holds"]);
});

test("with gains, the claim fails on day 13 for the power rule and holds for the linear one", async () => {
  const found = await results(example("gains"));
  expect(found.map(({ overview }) => overview.claims[0].firstViolation)).toEqual([13, null]);
});

test("in the table, Radar starts late and Almanac skips weekends", async () => {
  const trace = await traced(example("table"));
  const days = await trace.days();
  const sleeps = (name: string): boolean[] =>
    days.map(({ panel }) => panel[trace.overview.experts.indexOf(name)].asleep);
  expect(sleeps("Radar").indexOf(false)).toBe(sleeps("Radar").lastIndexOf(true) + 1);
  expect(sleeps("Radar")[0]).toBe(true);
  expect(sleeps("Almanac")).toEqual(days.map(({ label }) => new Date(String(label)).getUTCDay() % 6 === 0));
});

test("the good forecaster is found among 1000, and ten times the crowd hardly moves the bound", async () => {
  const scenario = example("large");
  const { record, shares } = await result(scenario);
  expect([shares.length, record.bestExpert]).toEqual([1000, 600]);
  expect(shares[600]).toBeGreaterThan(0.99);
  for (const group of scenario.experts) group.count &&= 10 * group.count;
  const larger = await result({ ...scenario, learners: scenario.learners.slice(0, 1) });
  expect(Number(larger.record.bounds[0].limit) / Number(record.bounds[0].limit)).toBeLessThan(1.1);
});

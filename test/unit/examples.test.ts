// The figures that the examples' descriptions and the learners' header comments state.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { hasFailed, type Result } from "../../core/trace/result";
import { costsOf, EXAMPLES, OPPOSITES, repeat, result, results, traced, tryLoad } from "./support/scenarios";

const FILES = readdirSync(EXAMPLES).filter((file) => file.endsWith(".panel.json"));

function example(name: string) {
  return parse(readFileSync(join(EXAMPLES, String(FILES.find((file) => file.includes(name)))), "utf8"));
}

function costs(found: readonly Result[]): string[] {
  return found.map(({ record }) => record.cost.toFixed(2));
}

// Those that name a user's program need a process to run it, and have tests of their own.
test.each(FILES.filter((file) => !example(file).learners?.some(({ type }: { type: string }) => type === "program")))(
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

test("Fixed Share pays 18.9 where Hedge pays 201.5, and the best sequence 0", async () => {
  const found = await results(example("who-changes"));
  expect(costs(found)).toEqual(["18.91", "201.46"]);
  expect([found[0].record.gauges.sequenceCost, found[0].record.bestCost]).toEqual([0, 200]);
});

test("with nothing to tune, regret is under 0.3 where tuned Hedge has 22", async () => {
  const found = await results(example("nothing-to-tune"));
  expect(found.map(({ record }) => record.regret.toFixed(1))).toEqual(["0.2", "0.3", "22.1"]);
});

test("a coin expects 70 mistakes, or 7/12 a day, and makes 61, where a vote makes 120", async () => {
  const [coin, vote] = await results(example("toss-a-coin"));
  expect([coin.record.gauges.expectedCost, coin.record.cost, vote.record.cost]).toEqual([
    expect.closeTo(70, 9),
    61,
    120,
  ]);
});

test("on the slot machines, the learners' pseudo-regret is under 250 and the baselines' about 2,000 and 4,000", async () => {
  const found = await results(example("slot-machines"));
  expect(found.map(({ record }) => Math.round(record.gauges.pseudoRegret))).toEqual([245, 62, 98, 1995, 4000]);
});

test("in rock, paper, scissors the averages settle while Hedge's play does not, and optimism settles both", async () => {
  const scenario = example("rock-paper");
  const furthest = (shares: number[]): number => Math.max(...shares.map((share) => Math.abs(share - 1 / 3)));
  const [plain, optimistic] = await results(scenario);
  expect(furthest(plain.scene.row.average)).toBeLessThan(0.02);
  expect(Math.max(...plain.scene.row.strategy)).toBeGreaterThan(0.99);
  expect([plain, optimistic].map(({ record }) => record.gauges.gap.toFixed(3))).toEqual(["0.051", "0.003"]);
  scenario.game.opponent.type = "optimistic-hedge";
  expect(furthest((await results(scenario))[1].scene.row.strategy)).toBeLessThan(1e-3);
});

test("one stump misses 9 of the 24 points; the error rises in round 2, and is 0 from round 21", async () => {
  const missed = (await (await traced(example("stumps"))).days()).map(({ gauges }) => 24 * gauges.trainingError);
  expect([missed[0], missed[1], missed.findLastIndex((count) => count > 0) + 2]).toEqual([9, 11, 21]);
});

test("a rate has regret 2.2 on the totals, and 936 in place, where it breaks the claim", async () => {
  const found = await results(example("in-place"));
  expect(found.map(({ record }) => record.regret.toFixed(1))).toEqual(["2.2", "935.8"]);
  expect(found.map(({ overview }) => overview.claims[0].status)).toEqual(["holds", "violated"]);
});

async function daysOn(letters: string, learner: object) {
  return (await traced({ costs: costsOf(letters), learners: [learner] })).days();
}

test("on (1, 0) and then (0, 1), ML-Poly pays ½ and then 1", async () => {
  expect((await daysOn("AB", { type: "ml-poly" })).map(({ paid }) => paid)).toEqual([0.5, 1]);
});

test("on steady costs, Optimistic Hedge is allowed ln 2 + 1/8 for ever", async () => {
  const days = await daysOn("A".repeat(200), { type: "optimistic-hedge", eta: 1 });
  expect(days[199].bounds[0]).toMatchObject({ status: "holds", limit: expect.closeTo(Math.LN2 + 1 / 8, 12) });
});

test("in EXP3's loss form with η = ½, an arm that costs 1 on day 1 has a chance of 1/(1 + e) on day 2", async () => {
  const [first, second] = await daysOn("AA", { type: "exp3-loss", eta: 0.5 });
  expect([first.paid, second.panel[0].share]).toEqual([1, expect.closeTo(1 / (1 + Math.E), 12)]);
});

test("on (1, 0) every day, UCB1 returns to the first arm on day 7, random expects ½ a day and that arm pays 1", async () => {
  const [ucb, random, constant] = await Promise.all(
    ["ucb1", "random", "constant"].map((type) => daysOn("AAAAAAA", { type })),
  );
  expect(ucb.map(({ chosen }) => chosen)).toEqual([0, 1, 1, 1, 1, 1, 0]);
  expect([random[6].gauges.expectedCost, constant[6].cost]).toEqual([3.5, 7]);
});

import { expect, test } from "vitest";
import { panelOf, result, traced } from "./support/scenarios";

const learners = [[{ type: "follow-the-leader" }], [{ type: "average" }], [{ type: "hedge", eta: 1 }]];
const worlds = [
  { costs: { rows: [[0.3, -1e9]] } },
  { weather: [1e9 + 0.1, 1e9 + 0.7], experts: panelOf([1e9 + 0.2, 1e9 + 0.8], [1e9 + 0.4, 1e9 + 0.9]) },
];

test.each(worlds.flatMap((world) => learners.map((each) => ({ ...world, learners: each }))))(
  "large inputs that cancel break no theorem: %j",
  async (scenario) => {
    const trace = await traced(scenario);
    expect(trace.learner.bounds.map(({ status }) => status)).not.toContain("violated");
    const lines = (await trace.days()).flatMap(({ proof }) => proof);
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter(({ holds }) => !holds)).toEqual([]);
  },
);

test("one huge cost does not make the other sums read as 0", async () => {
  const rows = [
    [-0.5, 1e15],
    [-0.25, 0],
  ];
  const [, day] = await (await traced({ costs: { rows }, learners: [{ type: "follow-the-leader" }] })).days();
  expect([day.paid, day.cost, day.bestCost, day.panel[0].total]).toEqual([-0.25, -0.75, -0.75, -0.75]);
  expect(day.proof.map(({ holds }) => holds)).toEqual([true, true]);
});

test("a small regret on top of huge totals is not taken for rounding", async () => {
  // An even mix of the two costs a half more than the first.
  const { record, overview } = await result({
    costs: { rows: [[1e12, 1e12 + 1]], range: [0, 2e12] },
    learners: [{ type: "average" }],
    claims: ["regret <= 0.1"],
  });
  expect([record.regret, overview.claims[0].status]).toEqual([0.5, "violated"]);
});

const OFFSET = { days: 5000, costs: { rows: [[1e9, 1e9 + 1]], repeat: true }, learners: [{ type: "hedge", eta: 2 }] };

test("nor is it after many days", async () => {
  const { record, overview } = await result({ ...OFFSET, claims: ["regret >= 0.4"] });
  // Σ 1/(1 + e^2t) from t = 0.
  expect(record.regret).toBeCloseTo(0.5 + 0.1192 + 0.018 + 0.0025 + 0.0003, 2);
  expect(overview.claims[0].status).toBe("holds");
});

test("an expert who leads by a little on top of huge totals is named the best", async () => {
  const rows = [
    [1e12, 1e12 + 1],
    [1e12 + 2, 1e12],
  ];
  expect((await result({ costs: { rows }, learners: [{ type: "average" }] })).record.bestExpert).toBe(1);
});

test("rounding in a long tie is no regret", async () => {
  const rows = [
    [0.1, 0.7],
    [0.7, 0.1],
  ];
  const { record } = await result({ days: 10_000, costs: { rows, repeat: true }, learners: [{ type: "average" }] });
  expect(record.cost).not.toBe(record.bestCost);
  expect(record.regret).toBe(0);
});

test("a limit far above a huge cost is shown as it is, and is not called tight", async () => {
  const [day] = await (await traced(OFFSET)).days({ from: 1000, to: 1000 });
  // 1000 × 10⁹ + ln 2 / 2 + 2 × 1000 / 8, rounded up.
  expect(day.proof.at(-1).numbers).toMatch(/1000000000250\.35$/);
  expect(day.proof.at(-1).remark).toBe("249.71 spare");
});

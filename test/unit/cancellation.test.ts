import { expect, test } from "vitest";
import { panelOf, traced } from "./support/scenarios";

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

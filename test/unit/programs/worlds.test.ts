// Users' programs as bandits, in games, and in a course's notation, through real processes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Recorder } from "../../../core/programs/recorder";
import { resultOf } from "../../../core/trace/result";
import { launcher } from "../../../extension/node/programs/launcher";
import { folderOf } from "../support/folders";
import { load, newSession, OPPOSITES, panelOf, result, tryLoad } from "../support/scenarios";
import { FIVE_DAYS, type Files, PROGRAMS, played, record, script } from "./support";

const COINS = { days: 300, rewards: { columns: [0.3, 0.4, 0.7].map((p) => ({ rewards: { type: "coin", p } })) } };
const EXP3 = readFileSync(join(PROGRAMS, "bandits", "exp3.ts"), "utf8");
const GAMMA = { like: { type: "exp3", gamma: 0.1 } };
const GAME = {
  payoffs: [
    [3, -1, 0],
    [-2, 1, 2],
  ],
};

const classOf = (body: string): Files => ({
  "mine.js": `export default class { constructor(n) { this.n = n; this.t = 0; this.sums = Array(n).fill(0); this.pulls = Array(n).fill(0); } ${body} }`,
});
const draw =
  "let u = Math.random() * this.weights.reduce((a, b) => a + b); return this.weights.findIndex((w) => (u -= w) < 0);";
const weigh =
  "const least = Math.min(...this.sums); this.weights = this.sums.map((sum) => Math.exp(-0.1 * (sum - least)));";
const add = "observe(costs) { this.sums = this.sums.map((sum, i) => sum + costs[i]); }";
const MIXER = classOf(
  `distribute() { ${weigh} return this.weights.map((w) => w / this.weights.reduce((a, b) => a + b)); } ${add}`,
);
const SAMPLER = classOf(`choose() { ${weigh} ${draw} } ${add}`);
const HEDGE = { type: "hedge", eta: 0.1 };

const ucb = (c: number, pick = "indexOf", learn = "observeArmReward"): Files =>
  classOf(`choose() {
    const indices = this.pulls.map((k, i) => (k ? this.sums[i] / k + Math.sqrt((${c} * Math.log(this.t)) / k) : Infinity));
    return indices.${pick}(Math.max(...indices));
  }
  ${learn}(arm, reward) { this.t++; this.pulls[arm]++; this.sums[arm] += reward; }`);

async function overviewsOf(files: Files, source: object) {
  const launch = launcher({ folder: folderOf(files), trusted: true });
  const session = newSession({ programs: { launch, hold: async () => null, wait: (event) => event } });
  await session.update(JSON.stringify(source));
  return (await session.status()).overview.learners;
}

describe("a bandit", () => {
  test.each([
    ["observeArmReward", "reward", 0.9],
    ["observeArmCost", "cost", 0.1],
  ])("with %s is sent its own arm's figure and nothing else", async (method, key, value) => {
    const worlds = [
      {
        rewards: {
          rows: [
            [0.3, 0.9],
            [0.4, 0.9],
          ],
        },
      },
      { experts: panelOf([0.7, 0.6], [0.1, 0.1]), weather: "DD" },
    ];
    for (const world of worlds) {
      const scenario = await load({ ...world, feedback: "bandit", learners: [{ type: "program", file: "mine.js" }] });
      const start = launcher({ folder: folderOf(classOf(`choose() { return 1; } ${method}() {}`)), trusted: true });
      const sent: unknown[] = [];
      await new Recorder(scenario, scenario.learners[0], (launch) => {
        const program = start(launch);
        return { close: () => program.close(), ask: (request) => sent.push(request) && program.ask(request) };
      }).record();
      const yesterday = { arm: 1, [key]: value };
      expect(sent).toEqual([
        { protocol: 1, role: "learner", world: "costs", experts: 2, days: 2, bandit: true },
        { day: 1 },
        { day: 2, yesterday },
        { end: true, yesterday },
      ]);
    }
  });

  test("is demanded by the scenario or by its reference, unless feedback is full", async () => {
    const failureOf = async (world: object, learner?: object) =>
      (await record(SAMPLER, { world, learner })).failure?.message;
    expect(await failureOf({ ...COINS, feedback: "bandit" })).toContain("observeArmReward(arm, reward)");
    expect(await failureOf(COINS, GAMMA)).toContain("observeArmReward(arm, reward)");
    expect(await failureOf({ ...COINS, feedback: "full" }, GAMMA)).toBeUndefined();
  });

  test("that speaks the protocol cannot ask for more than is allowed", async () => {
    const scenario = await load({ ...COINS, feedback: "bandit", learners: [{ type: "program", command: "any" }] });
    const greedy = () => ({ ask: async () => ({ protocol: 1, answers: "expert", observes: "costs" }), close() {} });
    const { failure } = await new Recorder(scenario, scenario.learners[0], greedy).record();
    expect(failure).toMatchObject({ day: 1, message: expect.stringContaining('"arm-cost" or "arm-reward"') });
  });

  test("like EXP3 may show its weights or its chances", async () => {
    const chances = EXP3.replaceAll("weights", "own").replaceAll("chances", "weights");
    const [a, b] = await Promise.all(
      [EXP3, chances].map((text) => record({ "a.ts": text }, { world: COINS, learner: GAMMA })),
    );
    expect([a.difference, b.difference, a.through]).toEqual([null, null, 300]);
    expect(a.expected[299]).toBeCloseTo(b.expected[299], 12);
  });

  test("like EXP3 differs on the day after the first reward that it weighs wrongly", async () => {
    const world = {
      rewards: {
        rows: [
          [0, 0],
          [0, 0],
          [1, 1],
          [1, 0],
          [0, 1],
        ],
      },
    };
    const wrong = await record({ "a.ts": EXP3.replace(" / this.chances[arm]", "") }, { world, learner: GAMMA });
    expect([wrong.difference.day, wrong.diagnosis]).toEqual([4, null]);
  });

  test("like EXP3 on losses matches for long, though that rule magnifies rounding", async () => {
    const files = classOf(`choose() {
      const eta = Math.sqrt(Math.log(this.n) / (++this.t * this.n)), least = Math.min(...this.sums);
      this.weights = this.sums.map((sum) => Math.exp(-eta * (sum - least))); ${draw} }
      observeArmCost(arm, cost) { this.sums[arm] += cost * this.weights.reduce((a, b) => a + b) / this.weights[arm]; }`);
    const world = { days: 4000, costs: { columns: [{ count: 3, costs: { type: "coin", p: 0.8 } }] } };
    const [mine, reference] = await overviewsOf(files, {
      ...world,
      learners: [{ type: "program", file: "mine.js", like: { type: "exp3-loss" } }],
    });
    expect(mine).toMatchObject({ through: 4000, bandit: true, program: { difference: null } });
    expect(reference.bounds[0]).toMatchObject({ status: "holds", value: mine.bounds[0].value });
    const learner = { like: { type: "exp3-loss", apply: "in-place" } };
    expect((await record(files, { world, learner })).difference.day).toBe(2);
  });

  test("like UCB1 may break ties either way, and its reference follows", async () => {
    for (const pick of ["indexOf", "lastIndexOf"]) {
      const learners = [{ type: "program", file: "mine.js", like: { type: "ucb1" } }];
      const [mine, reference] = await overviewsOf(ucb(2, pick), { ...COINS, learners });
      expect([mine.program.difference, mine.through, reference.bounds[0].value]).toEqual([
        null,
        300,
        mine.bounds[0].value,
      ]);
    }
  });

  test("like UCB1 differs on the day that it chooses another arm", async () => {
    const options = {
      world: { days: 9, rewards: { rows: [[0, 1]], repeat: true } },
      learner: { like: { type: "ucb1" } },
    };
    // After 6 days, √(2 ln 6) = 1.893 passes 1 + √(2 ln 6 / 5) = 1.847.
    expect((await record(ucb(1), options)).difference).toMatchObject({ day: 7, choice: { expert: 1, expected: 0 } });
    expect((await record(ucb(2, "indexOf", "observeArmCost"), options)).difference.day).toBe(3);
  });

  test("cannot pass for one that draws by chance without showing weights", async () => {
    expect((await record(ucb(2), { world: COINS, learner: GAMMA })).failure.message).toContain("called weights");
    const learner = { like: { type: "randomised-weighted-majority" } };
    expect((await record(script("return 1;"), { learner })).failure.message).toContain("choose()");
  });
});

describe("in a game", () => {
  const world = (opponent?: object) => ({ days: 60, game: { ...GAME, opponent } });

  async function gameOf(files: Files, opponent: object | undefined, learner: object) {
    const scenario = await load({ ...world(opponent), learners: [learner] });
    return resultOf(scenario, scenario.learners[0], 60, launcher({ folder: folderOf(files), trusted: true }));
  }

  test("a program plays either side, or both, as the built-in learner does", async () => {
    const { record: wanted } = await result({ ...world(HEDGE), learners: [HEDGE] });
    const mine = { type: "program", file: "mine.js" };
    const earner =
      classOf(`distribute() { ${weigh} return this.weights.map((w) => w / this.weights.reduce((a, b) => a + b)); }
      observeRewards(rewards) { this.sums = this.sums.map((sum, i) => sum - rewards[i]); }`);
    for (const files of [MIXER, earner]) {
      for (const [opponent, learner] of [
        [HEDGE, { ...mine, like: HEDGE }],
        [mine, HEDGE],
        [mine, mine],
      ]) {
        const { record, overview } = await gameOf(files, opponent, learner);
        expect([record.gauges.lower, record.gauges.upper]).toEqual(
          [wanted.gauges.lower, wanted.gauges.upper].map((each) => expect.closeTo(each, 10)),
        );
        expect(overview.program?.difference ?? null).toBeNull();
      }
    }
  });

  test.each([undefined, { type: "best-response" }, { type: "program", file: "mine.js" }])(
    "a sampler matches against %j",
    async (opponent) => {
      const { overview } = await gameOf(SAMPLER, opponent, { type: "program", file: "mine.js", like: HEDGE });
      expect(overview).toMatchObject({ through: 60, draws: true, program: { difference: null } });
      expect(overview.bounds.map(({ status }) => status).slice(0, 2)).toEqual(["not-applicable", "holds"]);
    },
  );

  test("a best response may not see a sampler's draw", async () => {
    expect((await record(ucb(2), { world: world({ type: "best-response" }) })).failure.message).toContain(
      "may not see",
    );
  });

  test("an opponent's fault is its own", async () => {
    const files = classOf("choose() { return ++this.t; } observe() {}");
    const { overview } = await gameOf(files, { type: "program", file: "mine.js" }, HEDGE);
    expect(overview).toMatchObject({ through: 2, failure: { day: 3, role: "opponent" } });
  });
});

describe("in a course's notation", () => {
  const world = { ...FIVE_DAYS, signs: true };

  test("a learner gets and gives signs", async () => {
    const echo = script("return this.day === 1 ? forecasts[1] : this.last;", "this.last = outcome;");
    expect(await played(echo, { world })).toEqual([0, 0, 1, 0, 1]);
    expect(await played(script("return [0, false, true, 0.5, -1][this.day - 1];"), { world })).toEqual([
      0.5, 0, 1, 0.75, 0,
    ]);
    const { difference } = await record(script("return -1;"), { world, learner: { like: HEDGE } });
    expect(difference).toMatchObject({ day: 1, expected: 0, actual: -1 });
    expect((await record(script("return -1;"))).failure.message).toContain('add "signs": true');
  });

  test("so do the weather and an expert", async () => {
    const files = {
      "sky.js": "export default class { reveal(forecasts, weights, forecast) { return forecast < 0 ? 1 : -1; } }",
      "echo.js":
        "export default class { last = -1; predict() { return this.last; } update(outcome) { this.last = outcome; } }",
    };
    const [weather, forecasts] = Object.keys(files).map((file) => ({ type: "program", file }));
    const { tapes } = await record(files, {
      world: { ...world, weather, experts: [{ forecasts }], learners: [HEDGE] },
    });
    expect(tapes.map((tape) => tape.join(""))).toEqual(["01010", "10101"]);
  });

  test("a program may give the rewards", async () => {
    const files = { ...MIXER, "pay.js": "export class Rewards { reveal() { return [0.75, 0.75]; } }" };
    expect(await played(files, { world: { days: 1, rewards: { program: { file: "pay.js" }, experts: 2 } } })).toEqual([
      0.25,
    ]);
  });
});

test.each([
  [{ boosting: { points: [[1], [2]], labels: [1, -1] } }, "cannot play"],
  [{ feedback: "bandit", experts: [...OPPOSITES, ...panelOf([1, null])], weather: "DR" }, "experts here sleep"],
])("a program is refused in %j", async (world, message) => {
  const { problems } = await tryLoad({ ...world, learners: [{ type: "program", file: "mine.js" }] });
  expect(problems[0].message).toContain(message);
});

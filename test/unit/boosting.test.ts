// Stumps, the combined vote and the stopping rules against brute force.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import type { BoostingScene } from "../../core/trace/scene";
import { bestStump, type Stump, says } from "./naive/boosting";
import { normalise, sum, upTo } from "./naive/twin";
import { assertAgree, assertSound } from "./support/numbers";
import { result, traced } from "./support/scenarios";
import { examplesOf } from "./support/worlds";

const ROUNDS = 10;

async function checkRounds({ points, labels }: { points: number[][]; labels: number[] }): Promise<void> {
  const trace = await traced({ days: ROUNDS, boosting: { points, labels } });
  const chosen: [Stump, number][] = [];
  const vote = (point: number[]): number => sum(chosen.map(([stump, alpha]) => alpha * says(stump, point)));
  const signOf = (point: number[]): number => (Math.abs(vote(point)) < 1e-10 ? 0 : Math.sign(vote(point)));
  for (let round = 1, error = 1; round <= ROUNDS && error > 0; round++) {
    const shares = normalise(points.map((point, i) => -labels[i] * vote(point)));
    const stump = bestStump(points, labels, shares);
    error = sum(shares.filter((_, i) => says(stump, points[i]) !== labels[i]));
    if (error >= 0.5 - 1e-12) break;
    chosen.push([stump, error === 0 ? 1 : Math.log((1 - error) / error) / 2]);

    const scene = (await trace.scene(round)) as BoostingScene;
    assert.deepEqual({ ...scene.stump, axis: scene.axes[scene.stump.axis] }, { ...stump, axis: `x${stump.axis + 1}` });
    for (const { example, share, stumpWrong, voteWrong } of scene.points) {
      const [point, label] = [points[example], labels[example]];
      assertAgree("A share", share, shares[example]);
      assert.deepEqual([stumpWrong, voteWrong], [says(stump, point) !== label, signOf(point) !== label]);
    }
    assert.equal(scene.regions === null, points[0].length > 2);
    for (const point of scene.regions ? upTo(36).map((k) => [(k % 6) - 2.25, Math.floor(k / 6) - 1.75]) : []) {
      const [x, y = 0] = scene.regions.thresholds.map((cuts, axis) => cuts.filter((cut) => point[axis] > cut).length);
      assert.equal(scene.regions.signs[y][x], signOf(point));
    }
  }
  assert.equal(trace.learner.through, chosen.length);
}

test("each round's stump, tie rule, vote and regions are those of brute force", async () => {
  await fc.assert(fc.property(fc.integer({ min: 1, max: 8 }).chain(examplesOf), checkRounds), {
    seed: 1,
    numRuns: 120,
  });
});

test("a perfect stump decides alone, with an error and a bound of 0", async () => {
  const { overview, record } = await result({ boosting: { points: [[1], [2]], labels: [-1, 1] } });
  expect([overview.through, record.gauges.trainingError, overview.bounds[0].limit]).toEqual([1, 0, 0]);
  expect(overview.stopped).toMatch(/every example right/);
  assertSound(record);
});

test("on XOR no stump beats a coin, and boosting stops at once", async () => {
  const points = [
    [0, 0],
    [1, 1],
    [0, 1],
    [1, 0],
  ];
  const { overview } = await result({ boosting: { points, labels: [1, 1, -1, -1] } });
  expect([overview.through, overview.stopped]).toEqual([0, expect.stringMatching(/better than a coin/)]);
});

test.each([[[1, 1, 1, 1, 1, 1]], [[1e-9, 1, 1e3, 0.5, 1e-4, 7]]])(
  "with the prior %j, 8,000 rounds take every weight below what a double holds, and lose nothing",
  async (prior) => {
    const boosting = { points: upTo(6).map((x) => [x]), labels: [1, 1, -1, -1, 1, 1] };
    const { overview, record } = await result({ days: 8000, boosting, learners: [{ type: "adaboost", prior }] });
    expect([overview.through, record.gauges.trainingError]).toEqual([8000, 0]);
    expect([...overview.bounds.map(({ status }) => status), ...record.proof.map(({ holds }) => holds)]).toEqual([
      "holds",
      "holds",
      true,
      true,
      true,
    ]);
    // The product of the normalisers is kept apart from the weights, and must still be their total.
    const logs = record.panel.map(({ logAfter }) => logAfter);
    expect(Math.max(...logs)).toBeLessThan(-745);
    expect(sum(logs.map((log) => Math.exp(log - record.potential.log)))).toBeCloseTo(1, 6);
  },
);

test("a threshold is told with enough digits to part the examples", async () => {
  const { record } = await result({ boosting: { points: [[1000000.1], [1000000.2]], labels: [-1, 1] } });
  expect(record.sentence[1].text).toBe("+1 if x1 > 1000000.15, else −1");
});

// The manual's scenarios run and give what their comments say, and its list of bounds is complete.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scenarioSchema } from "../../core/scenario/schema";
import { NAMED_GAUGES } from "../../core/text/gauges";
import { TWINS } from "./naive/twins";
import { OPPOSITES, ROOT, results, tryLoad } from "./support/scenarios";

function page(name: string): string {
  return readFileSync(join(ROOT, "docs", name), "utf8");
}

test.each(["scenarios.md", "algorithms.md", "conventions.md", "games.md", "boosting.md"])(
  "the scenarios in %s run as they say",
  async (name) => {
    const blocks = [...page(name).matchAll(/```jsonc(.*?)```/gs)].map(([, text]) => text);
    expect(blocks).not.toEqual([]);
    for (const text of blocks) {
      expect((await tryLoad(text)).problems).toEqual([]);
      const found = (await results(text)).flatMap(({ overview }) => [
        overview.result,
        ...overview.claims.map(({ firstViolation }) => `first fails on day ${firstViolation}`),
      ]);
      for (const [, comment] of text.matchAll(/\/\/ (.*)/g)) expect(found).toContain(comment);
    }
  },
);

test.each([...Object.keys(scenarioSchema.shape), ...NAMED_GAUGES])("scenarios.md has %s", (key) => {
  expect(page("scenarios.md")).toContain(`\`${key}\``);
});

test.each(Object.entries(TWINS))("algorithms.md has every bound of %s", async (type, { variants }) => {
  const section = page("algorithms.md").split(`## \`${type}\``)[1];
  expect(section).toBeDefined();
  const learners = variants.map((variant) => ({ type, ...variant }));
  const world =
    type === "adaboost" ? { boosting: { points: [[1], [2]], labels: [1, -1] } } : { experts: OPPOSITES, weather: "DR" };
  for (const { overview } of await results({ ...world, learners })) {
    for (const { name } of overview.bounds) expect(page("algorithms.md")).toContain(`| ${name} |`);
  }
});

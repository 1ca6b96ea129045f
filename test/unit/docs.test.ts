// The manual's scenarios run and give what their comments say, its lists are complete, and its links lead somewhere.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scenarioSchema } from "../../core/scenario/schema";
import { NAMED_GAUGES } from "../../core/text/gauges";
import { TWINS } from "./naive/twins";
import { blocks, DOCS, page } from "./support/manual";
import { OPPOSITES, results, tryLoad } from "./support/scenarios";

test.each(["scenarios.md", "algorithms.md", "conventions.md", "games.md", "boosting.md"])(
  "the scenarios in %s run as they say",
  async (name) => {
    for (const text of blocks(name, "jsonc")) {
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

function prose(name: string): string {
  return page(name).replace(/```.*?```/gs, "");
}

/** As GitHub spells them. */
function anchors(name: string): string[] {
  return [...prose(name).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

const PAGES = readdirSync(DOCS).filter((name) => name.endsWith(".md"));

test.each([...PAGES, "../README.md"])("the links in %s resolve", (name) => {
  const links = [...prose(name).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(name, "..", path) : name;
    return !existsSync(join(DOCS, target)) || (anchor && !anchors(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.filter((name) => !page("../README.md").includes(`(docs/${name})`))).toEqual([]);
});

test("the README's scenario runs", async () => {
  expect((await tryLoad(blocks("../README.md", "jsonc")[0])).problems).toEqual([]);
});

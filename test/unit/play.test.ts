// Flips and added days change the fewest characters, and leave comments and layout alone.
import { describe, expect, test } from "vitest";
import type { Play } from "../../core/trace/source";
import { newSession, traced } from "./support/scenarios";

const COIN = '{ "type": "coin" }';

function scenario(weather: string, forecasts = COIN, more = ""): string {
  return `// "weather": "DDDD" ☔🌧\r\n{ ${more}"experts": [{ "forecasts": ${forecasts} }],\r\n\t"weather": ${weather}, /* RD */ "learners": [{ "type": "average" },] }`;
}

function phases(...sequences: string[]): string {
  return `{ "type": "phases", "phases": [${sequences.map((sequence) => `{ "sequence": ${sequence} }`).join(", ")}] }`;
}

/** The text after the play, which must still be valid; null if it is refused. */
async function played(text: string, play: Play): Promise<string | null> {
  const session = newSession();
  await session.update(text);
  const answer = session.editsFor((await session.status()).revision, play);
  const trace = await traced(text);
  const offered =
    play.kind === "append"
      ? trace.overview.extendable
      : (await trace.days({ from: play.day }))
          .slice(0, 1)
          .some((day) => (play.expert === null ? day : day.panel[play.expert]).flippable);
  expect(offered).toBe("edits" in answer);
  if ("refusal" in answer) return null;
  const edited = answer.edits.reduceRight(
    (all, edit) => all.slice(0, edit.offset) + edit.text + all.slice(edit.offset + edit.length),
    text,
  );
  await traced(edited);
  return edited;
}

describe("a flip", () => {
  test.each([
    ['"DRDR"', 2, '"DDDR"'],
    ['"dr dr"', 3, '"dr rr"'],
    ['"0, 1, 1"', 3, '"0, 1, 0"'],
    [String.raw`"D\r\nD\tD"`, 2, String.raw`"D\r\nR\tD"`],
    [String.raw`"\u0044\u0020\u0052D"`, 2, String.raw`"\u0044\u0020DD"`],
    ["[0, /* 1 */ 1.0,\n 0,]", 2, "[0, /* 1 */ 0,\n 0,]"],
    [phases('"DD"', "[1, 1]"), 4, phases('"DD"', "[1, 0]")],
  ])("of %s on day %i gives %s", async (weather, day, flipped) => {
    expect(await played(scenario(weather), { kind: "flip", day, expert: null })).toBe(scenario(flipped));
  });

  test("of a forecast finds its place past a skipped day", async () => {
    const edited = await played(scenario('"DDD"', "[1, null, 1]"), { kind: "flip", day: 2, expert: 0 });
    expect(edited).toBe(scenario('"DDD"', "[1, null, 0]"));
  });

  test.each([
    ["a repeating pattern", scenario('{ "type": "repeat", "pattern": "DR" }', '"RR"'), 1, null],
    ["a coin", scenario('"DR"'), 1, 0],
    ["a probability", scenario('"DR"', "[0.3, 1]"), 1, 0],
    ["a day past the end", scenario('"DR"'), 3, null],
    ["weather that is not rain or dry", scenario("[0, 7]"), 1, null],
  ])("of %s is refused", async (_, text, day, expert) => {
    expect(await played(text, { kind: "flip", day, expert })).toBeNull();
  });
});

describe("an added day", () => {
  const rain: Play = { kind: "append", outcome: 1 };

  test.each([
    [scenario('"DD"'), scenario('"DDR"')],
    [scenario('"dd "', '"RD"'), scenario('"ddr "', '"RDD"')],
    [scenario("[0, 0 // last\n]", "[1, 0.25,]"), scenario("[0, 0, 1 // last\n]", "[1, 0.25, 0.25,]")],
    [scenario('"DDDDDDDDD"', COIN, '"days": 9, '), scenario('"DDDDDDDDDR"', COIN, '"days": 10, ')],
    [scenario('"DD"', phases('"R"', COIN)), scenario('"DDR"', phases('"R"', COIN))],
  ])("extends everything that is written (%#)", async (before, expected) => {
    expect(await played(before, rain)).toBe(expected);
  });

  test("is played even if the only expert slept on the last day", async () => {
    const edited = await played(scenario('"DD"', "[1, null]"), rain);
    expect((await traced(String(edited))).overview.days).toBe(2);
  });

  test.each([scenario(COIN, '"RR"'), scenario('"DD"', phases('"R"', '"D"')), scenario("[0, 7]")])(
    "is refused where something could not follow (%#)",
    async (text) => {
      expect(await played(text, rain)).toBeNull();
    },
  );
});

// What every runner must do, whatever its language. Each gives the source for these cases.
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { launcher } from "../../../extension/node/programs/launcher";
import { folderOf } from "../support/folders";
import { costsOf, OPPOSITES, repeat } from "../support/scenarios";
import { FIVE_DAYS, type Files, type Options, played, record } from "./support";

/** The day, code, message and line. */
export type Fault = [day: number, code: string, message: RegExp, line?: number];

export function testFaults(cases: [string, Files, ...Fault][], options: Options = {}): void {
  test.each(cases)("%s is told with its day, cause and line", async (_, files, day, code, message, line) => {
    const learner = code === "timeout" ? { timeLimit: 1 } : { timeLimit: 40 };
    const { failure, through } = await record(files, { ...options, learner });
    expect(failure).toMatchObject({ day, code, message: expect.stringMatching(message) });
    expect([failure.place?.line, through]).toEqual([line, day - 1]);
    if (line) expect(Object.keys(files)).toContain(basename(failure.place.file));
  });
}

export interface Sources {
  /** Prints "p" and the day in `predict` with no newline, and "u", the day and a newline to standard error in `update`. */
  readonly chatty: Files;
  /** Prints 50,000 of "☂" a day, and has a weight of i + 1 for expert i. */
  readonly wide: Files;
  /** Forecasts a random number, mixed with one drawn as the file loads and a count of its instances. */
  readonly random: Files;
  /** Wipes its forecasts in `predict`, and then says what the first was when `update` saw it. */
  readonly mutating: Files;
  /** Prints, as JSON, the forecasts and outcome that `update` gets. */
  readonly echo: Files;
  /** Has `predict`, which says 1, and `distribute`, which is (¼, ¾) until it has observed, and then the costs. */
  readonly versatile: Files;
  /** Forecasts half of the first expert's last cost, which it has from `observe`. */
  readonly observer: Files;
  /** `choose` gives 0 and 1 by turns. */
  readonly chooser: Files;
  /** Weather that is the opposite of the heaviest expert; an expert who says yesterday's weather; costs of the weights. */
  readonly world: Files;
}

export function testRunner(sources: Sources, options: Options = {}): void {
  const file = Object.keys(sources.world)[0];

  test("printing belongs to the day that it is about", async () => {
    const { printed, failure } = await record(sources.chatty, options);
    expect(failure).toBeNull();
    expect([...printed]).toEqual([1, 2, 3, 4, 5].map((day) => [day, `p${day}u${day}\n`]));
  });

  test("long messages and split characters arrive whole", async () => {
    const world = { days: 2, experts: [{ count: 40_000, forecasts: repeat("R") }], weather: "DR" };
    const { shares, printed } = await record(sources.wide, { ...options, world });
    expect(shares.get(2)?.[39_999]).toBeCloseTo(2 / 40_001, 15);
    expect(printed.get(2)).toMatch(/^☂{20000}\n\[The rest/);
  });

  test("random draws follow from the seed", async () => {
    const draws = (seed: number) => played(sources.random, { ...options, world: { ...FIVE_DAYS, seed } });
    const [first, again, other] = await Promise.all([0, 0, 1].map(draws));
    expect(again).toEqual(first);
    expect(new Set([...first, ...other]).size).toBe(10);
  });

  test("a process that starts again plays as a fresh one would", async () => {
    const spec = { file: Object.keys(sources.random)[0], timeLimit: 30 };
    const launch = launcher({ ...options, folder: folderOf(sources.random), trusted: true });
    const program = launch({ spec, role: "learner", seed: 0, stream: -1, printed() {} });
    const forecasts = [];
    for (let run = 0; run < 2; run++) {
      await program.ask({ protocol: 1, role: "learner", world: "forecasts", experts: 2, days: 1 });
      forecasts.push((await program.ask({ day: 1, forecasts: [1, 0] })).forecast);
      await program.ask({ end: true, yesterday: { outcome: 0 } });
    }
    program.close();
    const [fresh] = await played(sources.random, options);
    expect(forecasts).toEqual([fresh, fresh]);
  });

  test("changing an argument harms nothing", async () => {
    expect(await played(sources.mutating, options)).toEqual([0, 1, 1, 1, 1]);
  });

  test("rain and dry are whole numbers, and a sleeper has no forecast", async () => {
    const experts = [{ forecasts: [1, null] }, { forecasts: [0, 0.25] }];
    const { printed } = await record(sources.echo, { ...options, world: { experts, weather: "DR" } });
    expect([...printed.values()].map((text) => text.replace(/\s/g, ""))).toEqual(["[[1,0],0]", "[[null,0.25],1]"]);
  });

  test("the method that suits the world answers", async () => {
    expect(await played(sources.versatile, options)).toEqual([1, 1, 1, 1, 1]);
    expect(await played(sources.versatile, { ...options, world: { costs: costsOf("AAB") } })).toEqual([0.25, 1, 0]);
  });

  test("a learner that forecasts may learn from costs", async () => {
    expect(await played(sources.observer, options)).toEqual([0, 0.5, 0, 0.5, 0]);
  });

  test("a chosen expert's forecast or cost is the learner's", async () => {
    expect(await played(sources.chooser, options)).toEqual([1, 0, 1, 0, 1]);
    expect(await played(sources.chooser, { ...options, world: { costs: costsOf("AAB") } })).toEqual([1, 0, 0]);
  });

  test("weather sees the weights, and an expert the days before", async () => {
    const experts = [OPPOSITES[0], { forecasts: { type: "program", file } }];
    const world = { days: 4, experts, weather: { type: "program", file }, learners: [{ type: "weighted-majority" }] };
    const { tapes, failure } = await record(sources.world, { ...options, world });
    expect(failure).toBeNull();
    // Mistakes before each day: (0, 0), (1, 0), (1, 1), (2, 2). The first expert leads on a tie.
    expect(tapes.map((tape) => [...tape])).toEqual([
      [0, 0, 1, 0],
      [0, 1, 0, 0],
    ]);
  });

  test("costs see the weights", async () => {
    const world = { days: 2, costs: { program: { file }, experts: 4 }, learners: [{ type: "hedge" }] };
    const { tapes } = await record(sources.world, { ...options, world });
    expect([...tapes[0]]).toEqual(new Array(8).fill(0.25));
  });
}

/** `files` are a learner, and a neighbour that it imports and that throws on its line 2, called from the learner's 4. */
export function testNeighbourFault(files: Files, options: Options = {}): void {
  test("a fault in a neighbour has the user's frames alone, and both files are watched", async () => {
    const folder = folderOf(files);
    const [learner, neighbour] = Object.keys(files);
    const loaded = new Set<string>();
    const { failure } = await record(files, { ...options, folder, loaded: (file) => loaded.add(file) });
    expect([...loaded]).toEqual([join(folder, learner), join(folder, neighbour)]);
    expect(failure.place).toMatchObject({ file: join(folder, neighbour), line: 2 });
    expect(failure.traceback?.match(/^\S.*/gm)).toEqual([`${learner}:4, in predict`, `${neighbour}:2, in parse`]);
  });
}

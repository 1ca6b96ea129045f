// The kinds of run that are tried. Each gives its plainest member in round 0, and random ones after that.
import type { Day, Reply } from "../../programs/protocol";
import { fromSign, inNotation } from "../../worlds/notation";
import { contraryTo } from "../../worlds/world";
import type { Arena, Row, Trial } from "./arena";
import type { Dice } from "./dice";

export interface Attempt {
  readonly trial: Trial;
  /** Overrules the trial's weather or costs, having seen the learner's forecast and weights. */
  readonly adversary?: (day: Day) => Reply;
}

interface Order {
  readonly arena: Arena;
  readonly dice: Dice;
  readonly days: number;
  readonly round: number;
}

export const FAMILIES: Readonly<Record<string, (order: Order) => Attempt>> = {
  "a late leader": lateLeader,
  "short cycles": shortCycle,
  "an adversary that watches the learner": adversary,
  "a steady leader": steadyLeader,
  "random days": ({ arena, dice, days }) => ({ trial: daily(days, randomDays(arena, dice)) }),
};

function daily(days: number, row: (index: number) => Row): Trial {
  return Array.from({ length: days }, (_, index) => row(index));
}

function lateLeader({ arena, dice, days, round }: Order): Attempt {
  const { experts } = arena.setting;
  const late = round === 0 ? experts - 1 : dice.below(experts);
  const change = days * (round === 0 ? 0.25 : 0.5 * dice.fraction());
  const [before, after] = [arena.favouring((i) => i !== late), arena.favouring((i) => i === late)];
  return { trial: daily(days, (index) => (index < change ? before : after)) };
}

function shortCycle({ arena, dice, days, round }: Order): Attempt {
  const { experts, low, high } = arena.setting;
  const swing = (first: number, others: number): Row =>
    arena.row(Array.from({ length: experts }, (_, i) => (i === 0 ? first : others)));
  // Where there are gains, one expert stays at 0 while the rest swing about it.
  const plain = arena.levels.length > 2 ? [swing(0, high), swing(0, low)] : [swing(high, low), swing(low, high)];
  const cycle = round === 0 ? plain : daily(2 + dice.below(4), randomDays(arena, dice));
  return { trial: daily(days, (index) => cycle[index % cycle.length]) };
}

function steadyLeader({ arena, dice, days, round }: Order): Attempt {
  const leader = dice.below(arena.setting.experts);
  const othersRight = round === 0 ? 0 : dice.fraction();
  return { trial: daily(days, () => arena.favouring((i) => i === leader || dice.flip(othersRight), dice.flip())) };
}

function adversary({ arena, dice, days, round }: Order): Attempt {
  const { experts } = arena.setting;
  // Each day splits the panel by another binary digit, which is the worst case for a majority.
  const digits = Math.max(1, Math.ceil(Math.log2(experts)));
  const split = (index: number): Row => arena.favouring((i) => ((i >> (index % digits)) & 1) === 0);
  const trial = daily(days, round === 0 ? split : randomDays(arena, dice));
  const { setting } = arena;
  if (arena.hasWeather) {
    const chanceOf = (forecast: number | null = null): number =>
      forecast === null ? 0.5 : setting.signs ? fromSign(forecast) : forecast;
    return { trial, adversary: ({ forecast }) => ({ outcome: inNotation(contraryTo(chanceOf(forecast)), setting) }) };
  }
  const reply = (costs: Row): Reply => ({ [arena.key]: arena.written([costs])[0] });
  const hit = round === 0 ? Math.ceil(experts / 2) : 1 + dice.below(experts);
  return {
    trial,
    adversary({ day, weights }) {
      if (!weights) return reply(trial[day - 1]);
      const spared = new Set([...weights.keys()].sort((a, b) => weights[b] - weights[a]).slice(hit));
      return reply(arena.favouring((i) => spared.has(i)));
    },
  };
}

/** Days of the simplest costs or, half the time where the world allows them, of tenths of the range too. */
function randomDays(arena: Arena, dice: Dice): () => Row {
  const { experts, low, high, votes } = arena.setting;
  const tenths = Array.from({ length: 9 }, (_, i) => Number((low + ((high - low) * (i + 1)) / 10).toPrecision(12)));
  const levels = votes || dice.flip() ? arena.levels : [...arena.levels, ...tenths.filter((x) => x > low && x < high)];
  return () =>
    arena.row(
      Array.from({ length: experts }, () => dice.pick(levels)),
      dice.flip(),
    );
}

/** A step of hill climbing: one stretch of days is rewritten. */
export function mutate(trial: Trial, arena: Arena, dice: Dice): Trial {
  const days = trial.length;
  const length = Math.ceil(days ** dice.fraction());
  const from = dice.below(days - length + 1);
  const [source, period] = [dice.below(days), 1 + dice.below(4)];
  const column = dice.below(trial[0].length);
  const fresh = daily(period, randomDays(arena, dice));
  const rewrite = dice.pick<(index: number) => Row>([
    (index) => fresh[index % period],
    (index) => trial[(source + (index % period)) % days],
    (index) => trial[(source + index) % days],
    (index) => trial[index].with(column, fresh[index % period][column]),
  ]);
  return trial.map((row, index) => (index >= from && index < from + length ? rewrite(index) : row));
}

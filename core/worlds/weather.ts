// Written, repeating, random or contrary weather, with a panel of experts.
import { type Finding, reject } from "../scenario/problem";
import type { ScenarioSpec } from "../scenario/schema";
import type { SequenceSpec } from "../scenario/sequence-schema";
import { formatInterval } from "../text/numbers";
import { compileGroups, extentsOf, headcount, Panel } from "./panel";
import type { PlainExpert } from "./programs";
import { compileSequence, isWritten, lengthOf, type Sequence } from "./sequence";
import { forecastSetting } from "./setting";
import { settleDays } from "./size";
import { takeAttendance } from "./sleepers";
import { Support } from "./support";
import { contraryTo, countSleepers, type Encounter, type Loss, lossOf, Round, type World } from "./world";

/** Expert-days. A longer dry run would hold up loading, which cannot be cancelled. */
const MOST_MEASURED = 1e7;
const WEATHER = ["weather"];
const ADJECTIVES = { repeat: "repeating", coin: "random", uniform: "random", noisy: "random", phases: "phased" };

/** `weather` is undefined for weather that reacts to the learner. */
export function weatherWorld(
  spec: ScenarioSpec,
  weather: SequenceSpec | undefined,
  experts: readonly PlainExpert[],
  notes: Finding[],
): World {
  const specs = experts.map((each, i) => ({ ...each, sequence: each.forecasts, path: ["experts", i, "forecasts"] }));
  const extent = {
    what: "the weather",
    path: WEATHER,
    days: weather === undefined ? weather : lengthOf(weather, WEATHER),
  };
  const writtenDays = settleDays(spec, [extent, ...extentsOf(specs, "forecasts")], headcount(specs), ["experts"]);
  const stretch = { first: 1, days: writtenDays, seed: spec.seed, stream: 0 };
  const sky = weather === undefined ? undefined : compileSequence(weather, WEATHER, stretch);
  const { groups, kept, wakesOn } = takeAttendance(compileGroups(specs, writtenDays, spec.seed), writtenDays, notes);
  const panel = new Panel(groups);
  const outcomes = sky?.support ?? Support.of([0, 1]);
  checkAgainstWeather(panel, sky, outcomes);

  const writtenDay = (day: number): number => (kept ? kept[day - 1] : day);
  const today = new Float64Array(1);
  const encounter: Encounter = {
    state: [],
    advise(round) {
      const day = writtenDay(round.day);
      // Fixed weather is drawn first, since a noisy expert's forecast is made from it.
      sky?.fill(day, 0, today, 0, 1);
      panel.fill(day, today[0], round.advice);
      if (panel.support.sleeps) round.sleepers = countSleepers(round.advice);
    },
    reveal(round) {
      sky?.fill(writtenDay(round.day), 0, today, 0, 1);
      round.outcome = sky ? today[0] : contraryTo(round.chance);
    },
  };

  const size = { days: kept?.length ?? writtenDays, experts: panel.names.length };
  const loss = spec.loss ?? "absolute";
  const inUnit = panel.support.fits(0, 1) && outcomes.fits(0, 1);
  const worst = Math.max(
    lossOf(loss, panel.support.low, outcomes.high),
    lossOf(loss, panel.support.high, outcomes.low),
  );
  const measured = !inUnit && size.days * size.experts <= MOST_MEASURED;
  const costs = measured ? measureCosts(encounter, size, loss) : Support.interval(0, inUnit ? 1 : worst);
  return {
    setting: forecastSetting(size, loss, { forecasts: panel.support, outcomes, costs }),
    names: panel.names,
    description: `${weather === undefined ? "contrary" : isWritten(weather) ? "written" : ADJECTIVES[weather.type]} weather`,
    adaptive: sky === undefined,
    watchesForecast: sky === undefined,
    wakesOn,
    chanceOfRain:
      sky?.random && outcomes.binary && !wakesOn && !groups.some(({ sequence }) => sequence.random)
        ? sky.mean
        : undefined,
    written: (day, expert) => (expert === null ? sky : panel.groupOf(expert).sequence)?.written?.(writtenDay(day)),
    meet: () => encounter,
  };
}

function checkAgainstWeather(panel: Panel, sky: Sequence | undefined, outcomes: Support): void {
  if (outcomes.sleeps)
    reject(WEATHER, "The weather has a null, but only experts can sleep. Give every day an outcome.");
  for (const { sequence, path } of panel.groups) {
    const { informedAt, support } = sequence;
    if (informedAt && !sky) {
      const why = "A noisy expert copies the weather, but this weather is chosen after the experts speak.";
      reject(informedAt, `${why} Use a "coin" expert, or weather that is fixed in advance.`);
    }
    if (informedAt && !outcomes.binary) {
      reject(
        informedAt,
        'A noisy expert needs weather that is rain or dry, and this weather has other values. Use a "uniform" expert, or make each day rain or dry.',
      );
    }
    if (outcomes.binary && !support.fits(0, 1)) {
      const span = formatInterval(support.low, support.high);
      const mend = support.low === -1 ? 'If −1 is dry, add "signs": true.' : "Write 80% as 0.8.";
      reject(path, `These forecasts span ${span}, but a chance of rain lies in [0, 1]. ${mend}`);
    }
  }
}

/** Only weather that is fixed in advance gets here, so a dry run meets the very costs that the learners will. */
function measureCosts(encounter: Encounter, size: { days: number; experts: number }, loss: Loss): Support {
  const costs = new Support();
  const round = new Round(size.experts);
  for (round.day = 1; round.day <= size.days; round.day++) {
    encounter.advise(round);
    encounter.reveal(round);
    for (const forecast of round.advice) costs.add(lossOf(loss, forecast, round.outcome));
  }
  return costs;
}

// A failing run as a scenario of its own.
import { counted, formatCount } from "../../text/numbers";
import { type Arena, columnsOf, type Trial } from "./arena";
import type { Finding } from "./findings";
import { repetition, sequenceOf } from "./sequences";

const WIDTH = 100;
const MOST_ROWS = 40;
const WHAT: Record<Finding["kind"], string> = {
  claim: "breaks a claim",
  bound: "breaks a bound",
  failure: "fails",
  difference: "differs from its reference",
};

interface Told {
  readonly headline: string;
  readonly sentence: string;
}

export function headlineOf(name: string, { kind, day }: Finding): string {
  return `${name} ${WHAT[kind]} on day ${formatCount(day)}`;
}

/** `file` takes the place of the learner's own. */
export function scenarioText(arena: Arena, trial: Trial, told?: Told, file?: string): string {
  const { scenario, entrant, claims, hasWeather } = arena;
  const { seed, loss, feedback, title } = scenario.spec;
  // As the user wrote it, without the defaults, unless a sweep has changed it.
  const written = scenario.spec.sweep ? scenario.spec : (scenario.document.value as { learners: object[] });
  const learner = written.learners[scenario.learners.indexOf(entrant)];
  const { signs } = arena.setting;
  const experts = trial[0].length - Number(hasWeather);
  const size = `${counted(trial.length, "day")} with ${counted(experts, "expert")}`;
  return `${layOut(
    {
      title: told && `Counterexample: ${told.headline}`,
      description:
        told &&
        `${told.sentence} These ${size} are synthetic, and were found by a search${title ? ` from "${title}"` : ""}.`,
      seed: seed || undefined,
      days: trial.length,
      ...(hasWeather ? weatherOf(arena.written(trial), signs) : { [arena.key]: costsOf(arena.written(trial), arena) }),
      loss,
      signs,
      feedback,
      learners: [file === undefined ? learner : { ...learner, file }],
      claims: claims.length > 0 ? claims.map(({ claim }) => claim) : undefined,
    },
    "",
  )}\n`;
}

/** Signs stay numbers, since a 0 among them is no dry day. */
function weatherOf(trial: Trial, signs = false): object {
  const [weather, ...forecasts] = columnsOf(trial);
  return { experts: groupsOf(forecasts, "forecasts", !signs), weather: sequenceOf(weather, !signs) };
}

function costsOf(trial: Trial, { key, setting: { low, high } }: Arena): object {
  const range = [low, high];
  const { period, days } = repetition(trial.map(String), 0);
  if (days === trial.length && days > 2 * period) return { rows: trial.slice(0, period), repeat: true, range };
  return trial.length <= MOST_ROWS
    ? { rows: trial, range }
    : { columns: groupsOf(columnsOf(trial), key, false), range };
}

/** Neighbours who are alike share an entry. */
function groupsOf(columns: readonly number[][], key: string, asLetters: boolean): object[] {
  const groups: { count: number; values: number[] }[] = [];
  for (const values of columns) {
    const last = groups.at(-1);
    if (last?.values.every((value, day) => Object.is(value, values[day]))) last.count++;
    else groups.push({ count: 1, values });
  }
  return groups.map(({ count, values }) => ({
    count: count > 1 ? count : undefined,
    [key]: sequenceOf(values, asLetters),
  }));
}

/** JSON in which whatever fits on a line stays on one, as does a list of numbers. NaN becomes null, which is asleep. */
function layOut(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const list = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => `${list ? "" : `${JSON.stringify(key)}: `}${layOut(each, inner)}`);
  const line = list ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
  const fits = !line.includes("\n") && inner.length + line.length <= WIDTH;
  if (fits || (list && typeof value[0] === "number")) return line;
  return `${line[0]}\n${parts.map((part) => inner + part).join(",\n")}\n${indent}${line.at(-1)}`;
}

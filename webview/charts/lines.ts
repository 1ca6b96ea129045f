// The lines that several charts share.
import { capital } from "../../core/text/capital";
import { GAUGE_LABELS, type NamedGauge } from "../../core/text/gauges";
import type { BoundInfo, DayRecord, Series } from "../../core/trace/source";
import type { Host } from "../host";
import type { Frame, Run } from "../state/frames";
import { learnerTone } from "../tones";
import { boundSubject, claimName, shortName } from "../words";
import type { ChartSpec, Line } from "./chart-spec";

/** The part of a frame that stays the same from day to day. */
export type Charted = Pick<Frame, "overview" | "runs" | "bound" | "reference"> & Pick<Host, "graded">;
export type Draft = Omit<ChartSpec, "days" | "dayNoun" | "experts">;
export type Course = Pick<Line, "buckets" | "series" | "on" | "final">;

export const UPPER_BOUND = { tone: "--purple", stroke: "dashed", rounding: "up" } as const;

/** A figure that is both summarised in the run's window and given exactly in each day's record. */
export function follow(run: Run, series: Series, on: (record: DayRecord) => number | null): Course {
  return { buckets: run.window, series, on, final: on(run.last) };
}

export function followGauge(run: Run, name: NamedGauge): Course | undefined {
  const series = run.window.gauges[name];
  return series && follow(run, series, ({ gauges }) => gauges[name] ?? null);
}

/** None if the run has no such figure. */
export function gaugeLine(run: Run, name: NamedGauge, look: Pick<Line, "tone" | "stroke"> & Partial<Line>): Line[] {
  const course = followGauge(run, name);
  return course ? [{ name: GAUGE_LABELS[name], ...course, ...look }] : [];
}

/**
 * One figure of the chosen learner, and then of those overlaid that have it.
 * With `realised`, it is one that luck moves, and says so for a learner that draws.
 */
export function learnerLines(
  { overview, runs }: Charted,
  quantity: string,
  courseOf: (run: Run) => Course | undefined,
  realised = false,
): Line[] {
  return runs.flatMap((run): Line[] => {
    const course = courseOf(run);
    if (!course) return [];
    const chosen = run === runs[0];
    const lucky = realised && run.learner.draws;
    const [name, suffix] = [shortName(overview, run.index), lucky ? ", realised" : ""];
    return [
      {
        ...course,
        on: chosen ? course.on : undefined,
        name: lucky && overview.learners.length === 1 ? "realised" : name + suffix,
        fullName: run.learner.name + suffix,
        quantity: lucky ? "realised" : quantity,
        tone: learnerTone(run.index, runs[0].index),
        stroke: chosen ? "bold" : "solid",
      },
    ];
  });
}

/**
 * Of the bounds that suit a chart: the one that was picked; otherwise the first that applies, those before it for as
 * long as they did, and any on the mean.
 */
export function shownBounds({ runs: [{ learner }], bound }: Charted, suits: (bound: BoundInfo) => boolean): number[] {
  const { bounds } = learner;
  const suited = [...bounds.keys()].filter((index) => suits(bounds[index]));
  if (bound !== undefined && suited.includes(bound)) return [bound];
  const first = suited.find((index) => bounds[index].reason === null) ?? Infinity;
  return suited.filter((index) => index <= first || bounds[index].on === "meanCost");
}

/** A bound that lapsed goes by its own name, to tell it from the one that took over. */
export function boundLine({ runs }: Charted, index: number, word: string, course: Course): Line {
  const [{ learner }] = runs;
  const bound = learner.bounds[index];
  const subject = { meanCost: "mean", expectedCost: "expected", cost: learner.draws ? "realised" : "" }[
    bound.on as string
  ];
  const quantity = subject ? `${word} (${subject})` : word;
  const on = boundSubject(bound, learner).replace("cost", word === "bound" ? "cost" : "regret");
  return {
    ...course,
    ...UPPER_BOUND,
    stroke: bound.on === "meanCost" ? "dotted" : "dashed",
    followsPick: bound.expert !== null,
    name: bound.limit === null ? bound.name : quantity,
    fullName: `Bound${on && ` on the ${on}`}${runs.length > 1 ? ` for ${learner.name}` : ""}: ${bound.name}`,
    quantity,
  };
}

export function limitLine(charted: Charted, index: number): Line {
  const [run] = charted.runs;
  const course = follow(run, run.window.bounds[index].limit, ({ bounds }) => bounds[index].limit);
  return boundLine(charted, index, "bound", course);
}

export function claimsOn({ learner }: Run, chart: "cost" | "regret" | "own"): number[] {
  return learner.claims.flatMap((claim, index) => (claim.chart === chart ? [index] : []));
}

export function claimLine({ runs: [run], graded }: Charted, index: number, side: "left" | "right"): Line {
  const course = follow(run, run.window.claims[index][side], ({ claims }) => claims[index][side]);
  const name = claimName(run.learner, index, graded);
  const fullName = `${capital(name)}: ${run.learner.claims[index].claim}`;
  return { ...course, name, fullName, tone: "--red", stroke: "dotted" };
}

export function failuresOf({ learner }: Run, bounds: readonly number[], claims: readonly number[] = []): number[] {
  return [...bounds.map((index) => learner.bounds[index]), ...claims.map((index) => learner.claims[index])].flatMap(
    ({ firstViolation }) => firstViolation ?? [],
  );
}

// How an experiment's results are worded, on every surface.
import { capital } from "../../text/capital";
import { counted, formatCount, formatNumber } from "../../text/numbers";
import { tellFailure } from "../../text/programs";
import type { Check, Design, Outcome, RunChoice, Spread, Summary } from "./contract";
import { FEWEST_TO_CONVICT } from "./verdict";

export const MARKS: Record<Check["status"], string> = {
  violated: "✗",
  undecided: "?",
  holds: "✓",
  "not-applicable": "–",
};
const WORST_FIRST = Object.keys(MARKS);

/** One check of one learner, over all values. */
export interface Ruling extends Pick<Check, "kind" | "name" | "status"> {
  /** A few words, and the whole of it as sentences. */
  readonly brief: string;
  readonly text: string;
  /** A run that broke it. */
  readonly witness: (RunChoice & { readonly day: number }) | null;
}

export function tellDesign({ seed, repeats, sweep }: Design): string {
  const runs =
    repeats === 1 ? `1 run (seed ${seed})` : `${counted(repeats, "run")} (seeds ${seed} to ${seed + repeats - 1})`;
  return sweep ? `${counted(sweep.values.length, "value")} of ${sweep.label} × ${runs}` : runs;
}

export function tellValue({ sweep }: Design, value: number | null): string {
  return sweep && value !== null ? `${sweep.label} = ${value}` : "";
}

export function tellRun(design: Design, { seed, value }: RunChoice): string {
  return [tellValue(design, value), `seed ${seed}`].filter(Boolean).join(", ");
}

/** The mean and its 95% margin, to the digits that the margin leaves worth reading. */
export function tellMean({ mean, margin }: Pick<Spread, "mean" | "margin">): string {
  if (margin <= 1e-9 * Math.abs(mean)) return formatNumber(mean);
  const places = Math.max(0, 1 - Math.floor(Math.log10(margin)));
  if (places > 6) return `${formatNumber(mean)} ± ${formatNumber(margin)}`;
  const write = (value: number): string => (Number(value.toFixed(places)) + 0).toFixed(places).replace("-", "−");
  return `${write(mean)} ± ${write(margin)}`;
}

/** A learner's first failure, if it has one. */
export function failureOf(summary: Summary, learner: number): Ruling | undefined {
  const point = summary.points.find(({ learners }) => learners[learner].failure);
  const failure = point?.learners[learner].failure;
  if (!point || !failure) return undefined;
  const witness = { value: point.value, seed: failure.seed, day: failure.day };
  const run = tellRun(summary, witness);
  const brief = `fails with ${run}`;
  return {
    kind: "reference",
    name: "Its program",
    status: "violated",
    brief,
    text: `With ${run}, ${tellFailure(failure)}`,
    witness,
  };
}

/** A learner's failure, and the worst that any value gives for each of its checks. */
export function rulingsOf(summary: Summary, learner: number): Ruling[] {
  const all = summary.points.flatMap(({ value, learners }) =>
    learners[learner].checks.map((check) => ({ ...check, value })),
  );
  const kinds = new Map(all.map((check) => [`${check.kind} ${check.name}`, check]));
  const rulings = [...kinds.values()].map(({ kind, name }): Ruling => {
    const checks = all.filter((check) => check.kind === kind && check.name === name);
    const rank = ({ status }: Check): number => WORST_FIRST.indexOf(status);
    const [worst] = checks.toSorted((a, b) => rank(a) - rank(b) || (b.excess?.mean ?? 0) - (a.excess?.mean ?? 0));
    const { status, first, value } = worst;
    const witness = first && { ...first, value };
    if (status === "not-applicable")
      return { kind, name, status, witness, brief: "not applicable", text: `Not applicable. ${worst.reason}` };
    const words = kind === "mean-bound" ? tellMeanBound(summary, worst, checks) : tellCount(summary, witness, checks);
    return { kind, name, status, witness, ...words };
  });
  return [failureOf(summary, learner) ?? [], rulings].flat();
}

export function tellRuling({ kind, name, text }: Ruling): string {
  return `${kind === "claim" ? "Claim " : ""}${name}: ${text}`;
}

export function hasFailures({ points }: Summary): boolean {
  const failed = ({ failure, checks }: Outcome): boolean =>
    failure !== null || checks.some(({ status }) => status === "violated");
  return points.some(({ learners }) => learners.some(failed));
}

function tellCount(
  design: Design,
  witness: Ruling["witness"],
  checks: readonly Check[],
): Pick<Ruling, "brief" | "text"> {
  const runs = totalOf(checks, "runs");
  const [keeps, breaks] = checks[0].kind === "reference" ? ["matches", "differs"] : ["holds", "fails"];
  if (!witness) {
    const which = runs < checks.length * design.repeats ? " to which it applies" : "";
    const brief = `${keeps} in ${runs > 1 ? "all " : ""}${counted(runs, "run")}${which}`;
    return { brief, text: `${capital(brief)}.` };
  }
  const brief = `${breaks} in ${formatCount(totalOf(checks, "broken"))} of ${counted(runs, "run")}`;
  return {
    brief,
    text: `${capital(brief)}, first with ${tellRun(design, witness)}, on day ${formatCount(witness.day)}.`,
  };
}

function tellMeanBound(
  design: Design,
  { status, excess, value }: Check & Pick<RunChoice, "value">,
  checks: readonly Check[],
): Pick<Ruling, "brief" | "text"> {
  const { repeats, sweep } = design;
  if (repeats === 1 || !excess)
    return { brief: "undecided", text: 'One run cannot judge a bound on the mean. Add "repeats".' };
  const alike = checks.filter((check) => check.status === status).length;
  const values = sweep ? ` at ${alike === checks.length ? "every value" : `${alike} of ${checks.length} values`}` : "";
  const brief = `${status} on the mean`;
  const where = `${sweep ? `With ${tellValue(design, value)}, on` : "On"} day ${formatCount(excess.day)}`;
  const mend =
    status === "undecided"
      ? ` More "repeats"${repeats < FEWEST_TO_CONVICT ? `, at least ${FEWEST_TO_CONVICT},` : ""} may settle it.`
      : "";
  return {
    brief,
    text: `${capital(brief)} of ${counted(repeats, "run")}${values}. ${where}, cost − limit is ${tellMean(excess)}.${mend}`,
  };
}

/** One claim over all learners, in a line. */
export function tellClaim(summary: Summary, claim: string): string {
  const checks = summary.points.flatMap(({ value, learners }) =>
    learners.flatMap((outcome) => {
      const check = outcome.checks.find(({ kind, name }) => kind === "claim" && name === claim);
      return check ? [{ ...check, value }] : [];
    }),
  );
  const [runs, broken] = [totalOf(checks, "runs"), totalOf(checks, "broken")];
  const witness = checks.find(({ first }) => first);
  if (!witness?.first) return runs > 0 ? `holds in all ${counted(runs, "run")} ✓` : "not applicable";
  const run = tellRun(summary, { ...witness.first, value: witness.value });
  return `fails in ${formatCount(broken)} of ${counted(runs, "run")}, first with ${run} ✗`;
}

function totalOf(checks: readonly Check[], key: "runs" | "broken"): number {
  return checks.reduce((sum, check) => sum + check[key], 0);
}

/** The value at which a learner's main figure is least. */
export function leastAt(
  { points, figures }: Summary,
  learner: number,
): { value: number | null; final: Spread } | undefined {
  const found = points.flatMap(({ value, learners }) => {
    const final = learners[learner].final[figures[0]?.name];
    return final ? [{ value, final }] : [];
  });
  return found.toSorted((a, b) => a.final.mean - b.final.mean)[0];
}

/** A learner's result in a line: its main figure or, in a sweep, where that is least. */
export function tellResult(summary: Summary, learner: number): string {
  const failure = failureOf(summary, learner);
  if (failure) return `${failure.brief} ✗`;
  const least = leastAt(summary, learner);
  if (!least) return "no figures";
  const { value, final } = least;
  const [{ label }] = summary.figures;
  const figure = `${summary.repeats > 1 ? "mean " : ""}${label} ${tellMean(final)}`;
  const standing = summary.sweep
    ? `least ${figure}, at ${tellValue(summary, value)}`
    : `${figure} over ${counted(summary.repeats, "run")}`;
  const rulings = rulingsOf(summary, learner).filter(
    ({ kind, status }) => kind !== "claim" && status !== "not-applicable",
  );
  const rank = ({ status, kind }: Ruling): number => 2 * WORST_FIRST.indexOf(status) + Number(kind !== "mean-bound");
  const [main] = rulings.toSorted((a, b) => rank(a) - rank(b));
  return main
    ? `${standing}; ${main.kind === "reference" ? "" : "bound "}${main.brief} ${MARKS[main.status]}`
    : standing;
}

// What can be said of a whole scenario, and of each run so far.
import type { Scenario } from "../scenario/load";
import { isExtendable } from "../scenario/play";
import { counted, formatCount, formatInterval, formatNumber } from "../text/numbers";
import type { World } from "../worlds/world";
import { costNoun, formatAgainst } from "./proof";
import type { Run } from "./run";
import type { BoundInfo, LearnerOverview, Overview } from "./source";

export function overviewOf(scenario: Scenario, learners: readonly LearnerOverview[]): Overview {
  const { spec, world } = scenario;
  return {
    title: spec.title ?? null,
    description: spec.description ?? null,
    days: world.setting.days,
    experts: world.names,
    world: world.setting.kind,
    calls: world.setting.calls,
    setting: describeWorld(world),
    adaptive: world.adaptive,
    extendable: isExtendable(scenario),
    mistakeMeans:
      world.setting.kind === "rain"
        ? "A day on which the forecast was on the wrong side of ½. A forecast of ½ counts as rain."
        : "A day on which regret grew.",
    learners,
  };
}

export function learnerOverview(run: Run, featured: readonly number[]): LearnerOverview {
  const { recording } = run;
  const { program, algorithm } = run.entrant;
  const bounds = run.bounds.map((watch) => watch.info());
  const main = bounds.findIndex(({ reason }) => reason === null);
  return {
    name: run.entrant.name,
    algorithm: program ? `your program${algorithm ? `, like ${algorithm}` : ""}` : run.learner.algorithm,
    span: run.entrant.span,
    unit: costNoun(run),
    through: run.ledger.day,
    result: resultOf(run, bounds[main]),
    featured,
    weighted: run.learner.potential !== undefined,
    bounds,
    mainBound: main < 0 ? null : main,
    claims: run.claims.map((watch) => watch.info()),
    program: program
      ? {
          file: program.file ?? null,
          reference: null,
          difference: recording?.difference ?? null,
          diagnosis: recording?.diagnosis ?? null,
        }
      : null,
    referenceOf: null,
    failure: recording?.failure ?? null,
  };
}

function describeWorld({ setting, description }: World): string {
  const { days, experts, kind, loss, low, high } = setting;
  const scoring = kind === "costs" ? [] : [`${loss} loss`];
  return [
    counted(days, "day"),
    counted(experts, "expert"),
    description,
    ...scoring,
    `costs in ${formatInterval(low, high)}`,
  ].join(" · ");
}

function resultOf(run: Run, bound: BoundInfo | undefined): string {
  const { recording, playback, ledger } = run;
  if (recording?.failure) return `fails on day ${formatCount(recording.failure.day)} ✗`;
  if (ledger.day === 0) return recording?.finished ? "not run" : "running…";
  if (!playback || !run.entrant.builtIn) return standingOf(run, bound);
  const { difference } = playback.recording;
  if (!difference) return `${standingOf(run, bound)}, matches its reference`;
  return `${standingOf(run, undefined)}, differs from day ${formatCount(difference.day)} ✗`;
}

function standingOf(run: Run, bound: BoundInfo | undefined): string {
  const { cost } = run.ledger;
  const say = (figure: string): string =>
    costNoun(run) === "cost" ? `cost ${figure}` : `${figure} mistake${cost === 1 ? "" : "s"}`;
  if (bound === undefined || bound.limit === null)
    return `${say(formatNumber(cost))}${run.playback ? "" : ", no bound applies"}`;
  const [paid, limit] = formatAgainst(cost, bound.limit);
  return bound.firstViolation === null
    ? `${say(paid)} ≤ ${limit} ✓`
    : `${say(paid)}, over its bound on day ${bound.firstViolation} ✗`;
}

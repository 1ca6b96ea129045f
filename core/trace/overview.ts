// What can be said of a whole scenario, and of each run so far.
import type { Scenario } from "../scenario/load";
import { isExtendable } from "../scenario/play";
import { counted, formatInterval } from "../text/numbers";
import { costOf } from "../text/rewards";
import type { World } from "../worlds/world";
import { mainBoundOf } from "./bound-watch";
import { drawsByChance } from "./gauges";
import { costNoun } from "./proof";
import { resultLine } from "./result-line";
import type { Run } from "./run";
import type { LearnerOverview, Overview } from "./source";

export function overviewOf(scenario: Scenario, learners: readonly LearnerOverview[]): Overview {
  const { spec, world } = scenario;
  const even = world.setting.signs ? "0" : "½";
  return {
    title: spec.title ?? null,
    description: spec.description ?? null,
    days: learners[0]?.stopped ? Math.max(1, ...learners.map(({ through }) => through)) : world.setting.days,
    experts: world.names,
    world: world.setting.kind,
    calls: world.setting.calls,
    signs: world.setting.signs ?? false,
    rewards: world.setting.rewards ? { offset: world.setting.low + world.setting.high } : null,
    setting: describeWorld(world, learners.length > 0 && learners.every(({ bandit }) => bandit) ? "arm" : "expert"),
    game: world.game ?? null,
    boosting: world.boosting ?? false,
    adaptive: world.adaptive,
    extendable: isExtendable(scenario),
    mistakeMeans:
      world.setting.kind === "rain"
        ? `A day on which the forecast was on the wrong side of ${even}. A forecast of ${even} counts as rain.`
        : "A day on which regret grew.",
    learners,
    ranking: null,
    outlook: null,
  };
}

export function learnerOverview(run: Run, featured: readonly number[]): LearnerOverview {
  const { recording } = run;
  const { comparator } = run.learner;
  const { program, algorithm } = run.entrant;
  const bounds = run.bounds.map((watch) => watch.info());
  const main = mainBoundOf(bounds);
  return {
    name: run.entrant.name,
    algorithm: program ? `your program${algorithm ? `, like ${algorithm}` : ""}` : run.learner.algorithm,
    span: run.entrant.span,
    unit: costNoun(run),
    through: run.ledger.day,
    result: resultLine(run, bounds[main ?? -1]),
    featured,
    weighted: run.learner.potential !== undefined,
    draws: drawsByChance(run),
    bandit: run.learner.bandit ?? false,
    columns: (run.learner.columns ?? []).map(({ heading }) => heading),
    comparator: comparator && run.ledger.day > 0 ? { name: comparator.name, path: comparator.path() } : null,
    stopped: run.stopped ?? null,
    bounds,
    mainBound: main,
    claims: run.claims.map((watch) => watch.info()),
    program: program
      ? {
          file: program.file ?? null,
          place: recording?.place ?? null,
          reference: null,
          difference: recording?.difference ?? null,
          diagnosis: recording?.diagnosis ?? null,
        }
      : null,
    referenceOf: null,
    failure: recording?.failure ?? null,
  };
}

function describeWorld({ setting, description, game, boosting }: World, member: string): string {
  const { days, experts, kind, loss, low, high } = setting;
  if (boosting) return [`at most ${counted(days, "round")}`, counted(experts, "example"), description].join(" · ");
  if (game) {
    const cost = costOf("payoff", setting);
    return [counted(days, "day"), description, `payoffs in ${formatInterval(low, high)}`, cost].join(" · ");
  }
  const scoring =
    kind === "costs" ? [] : [`${loss} loss${setting.signs ? " on labels ±1, where a mistake costs 1" : ""}`];
  const range = formatInterval(low, high);
  return [
    counted(days, "day"),
    counted(experts, member),
    description,
    ...scoring,
    ...(setting.rewards ? [`rewards in ${range}`, costOf("reward", setting)] : [`costs in ${range}`]),
  ].join(" · ");
}

// Hands an experiment's runs out in batches, and sums them up.
import { GAUGE_LABELS, NAMED_GAUGES } from "../../text/gauges";
import type { Figure, Point, Summary } from "./contract";
import type { Plan } from "./plan";
import { type Batch, type Sample, sampledDays } from "./sample";
import { Tally } from "./tally";
import { juryOf } from "./verdict";

/** Enough to dwarf the cost of a message, and little enough that no thread is long left working alone. */
const BATCH_WORK = 2e6;
const LEADING: readonly Figure[] = ["trainingError", "regret", "expectedRegret", "pseudoRegret", "trackingRegret"];

/** Plays one batch at a time. `played` is told of each share of a seed's work. */
export type Hand = (batch: Batch, played: (share: number) => void) => Promise<(Sample | null)[][]>;

export function workOf({ design, stages }: Plan): number {
  return design.repeats * stages.reduce((sum, { work }) => sum + work, 0);
}

export function batchesOf({ design: { seed, repeats }, stages }: Plan): Omit<Batch, "skipped">[] {
  return stages.flatMap(({ work }, stage) => {
    const size = Math.ceil(BATCH_WORK / work);
    return Array.from({ length: Math.ceil(repeats / size) }, (_, k) => ({
      stage,
      seed: seed + k * size,
      count: Math.min(size, repeats - k * size),
    }));
  });
}

/** `progress` gets the share of the work that is done. */
export async function conduct(plan: Plan, hands: readonly Hand[], progress: (share: number) => void): Promise<Summary> {
  const { design, stages, first } = plan;
  const days = stages.map((stage) => sampledDays(stage.days));
  const tallies = days.map((sampled) => first.learners.map(() => new Tally(sampled)));
  const batches = batchesOf(plan);
  const early = new Map<number, (Sample | null)[][]>();
  const work = workOf(plan);
  let [handed, added, done] = [0, 0, 0];

  const keepBusy = async (hand: Hand): Promise<void> => {
    while (handed < batches.length) {
      const index = handed++;
      const { stage } = batches[index];
      const skipped = tallies[stage].flatMap(({ failure }, learner) => (failure ? [learner] : []));
      const played = (share: number): void => {
        done += share * stages[stage].work;
        progress(Math.min(1, done / work));
      };
      early.set(index, await hand({ ...batches[index], skipped }, played));
      for (let runs = early.get(added); runs; runs = early.get(added)) {
        const batch = batches[added];
        early.delete(added++);
        for (const [k, samples] of runs.entries())
          for (const [i, sample] of samples.entries()) if (sample) tallies[batch.stage][i].add(sample, batch.seed + k);
      }
    }
  };
  await Promise.all(hands.map(keepBusy));

  const jury = juryOf(design.repeats, days.flat().length * first.learners.length);
  const points = stages.map(({ value }, stage) => ({
    value,
    days: days[stage],
    learners: tallies[stage].map((tally) => tally.outcome(jury)),
  }));
  const names = first.learners.map((_, learner) => commonName(tallies.map((row) => row[learner].name)));
  const draws = tallies.flat().some((tally) => tally.draws);
  return {
    ...design,
    learners: names.map((name, i) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${i + 1})`)),
    figures: figuresOf(points, draws),
    points,
  };
}

/** Of "Hedge, η = 1, drawing" and "Hedge, η = 2, drawing", "Hedge, drawing". */
function commonName(names: readonly string[]): string {
  // A formula's commas are inside brackets.
  const parts = names.map((name) => name.split(/, (?![^(]*\))/));
  return parts[0].filter((part) => parts.every((other) => other.includes(part))).join(", ") || parts[0][0];
}

/** Where nobody draws, the expected figures are the realised ones. */
function figuresOf(points: readonly Point[], draws: boolean): Summary["figures"] {
  const outcomes = points.flatMap(({ learners }) => learners);
  return [...new Set<Figure>([...LEADING, "cost", ...NAMED_GAUGES])]
    .filter((name) => outcomes.some(({ final }) => name in final) && (draws || !name.startsWith("expected")))
    .map((name) => ({
      name,
      label: name === "cost" || name === "regret" ? `${draws ? "realised " : ""}${name}` : GAUGE_LABELS[name],
    }));
}

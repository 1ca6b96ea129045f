import type { Gauge } from "../learners/learner";
import { totalReward } from "../worlds/notation";
import type { Run } from "./run";

/** The run's own figures beyond cost and regret. `extra` are its world's. */
export function gaugesOf({ ledger, learner, pseudo, setting }: Run, extra: readonly Gauge[]): Gauge[] {
  const { comparator } = learner;
  const gauges: Gauge[] = [
    { name: "expectedCost", read: () => ledger.expected },
    { name: "expectedRegret", read: () => ledger.over(ledger.expected) },
  ];
  if (setting.rewards) {
    gauges.push(
      { name: "reward", read: () => totalReward(ledger.cost, ledger.day, setting) },
      { name: "bestReward", read: () => totalReward(ledger.best, ledger.day, setting) },
    );
  }
  if (pseudo) gauges.push({ name: "pseudoRegret", read: () => pseudo.after(ledger.day) });
  if (comparator) {
    gauges.push(
      { name: "sequenceCost", read: comparator.cost },
      { name: "trackingRegret", read: () => ledger.cost - comparator.cost() },
    );
  }
  return [...gauges, ...(learner.gauges ?? []), ...extra];
}

/** It draws one expert by chance, so that its expected and realised costs differ. */
export function drawsByChance({ learner, playback }: Run): boolean {
  return playback ? playback.samples : learner.draws === true && !learner.commits;
}

/** Those worth showing: without draws, the expected figures are the realised ones. */
export function shownGauges(run: Run): Gauge[] {
  return drawsByChance(run) && !run.playback?.recording.blind
    ? [...run.gauges]
    : run.gauges.filter(({ name }) => !name.startsWith("expected"));
}

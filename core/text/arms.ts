// To a bandit the experts are arms. Scripts know them by the scenario's names, which stay as they are.
import { defaultName } from "../worlds/panel";

/** "Arm 2" for one that the scenario left unnamed. */
export function armName(names: readonly string[], arm: number): string {
  return names[arm] === defaultName(arm) ? `Arm ${arm + 1}` : names[arm];
}

/** What a reader of this learner's trace calls that expert. */
export function nameFor({ bandit }: { readonly bandit?: boolean }, names: readonly string[], expert: number): string {
  return bandit ? armName(names, expert) : names[expert];
}

export function namesFor(learner: { readonly bandit?: boolean }, names: readonly string[]): readonly string[] {
  return learner.bandit ? names.map((_, arm) => armName(names, arm)) : names;
}

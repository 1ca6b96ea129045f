import type { Diagnosis } from "../../programs/outcome";
import type { Recipe } from "./mimic";

/** What to say of a learner whose answers a suspect reproduces. */
export interface Charge extends Diagnosis {
  /** Completes "On these days, … would answer the same." Suspects of one name are variants of one fault. */
  readonly name: string;
}

export interface Suspect {
  readonly recipe: Recipe;
  /** The recipe's rate is to be fitted, among those with this sign. */
  readonly fit?: 1 | -1;
  /** Days on which the experts must have disagreed, if not the usual number. */
  readonly needs?: number;
  /** Any whole number fits it, so it counts only where one was refused, and is named only after several answers. */
  readonly loose?: boolean;
  /** Null if the learner is right. `lostWeight`: the recipe took some weight to exactly 0. */
  tell(rate: number, lostWeight: boolean): Charge | null;
}

export function accuse(recipe: Recipe, fault: string, name: string, message: string): Suspect {
  return { recipe, tell: () => ({ fault, name, message }) };
}

export function when(condition: boolean, ...suspects: Suspect[]): Suspect[] {
  return condition ? suspects : [];
}

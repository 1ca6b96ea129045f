// A user's own bound, such as "regret <= 2 * sqrt(t * ln(n))".
import type jsep from "jsep";
import { NAMED_GAUGES } from "../text/gauges";
import type { ClaimInfo } from "../trace/source";
import { Expression, type Formula } from "./expression";
import type { Path } from "./problem";

/** The names that every claim has, in the order of their slots. The learners' parameters and the gauges follow. */
export const CLAIM_NAMES = ["cost", "best", "regret", "t", "T", "n", "expert", "expertAbs"] as const;

const RELATIONS = new Map<string, ClaimInfo["relation"]>([
  ["<=", "≤"],
  ["≤", "≤"],
  ["<", "<"],
  [">=", "≥"],
  ["≥", "≥"],
  [">", ">"],
  ["==", "="],
  ["=", "="],
]);

export interface Claim extends Pick<ClaimInfo, "claim" | "relation" | "chart"> {
  readonly left: Formula;
  readonly right: Formula;
  /** It must hold for every expert. */
  readonly everyExpert: boolean;
  readonly slots: number;
  /** The learner's parameters and the gauges that it names, with their slots. */
  readonly parameters: readonly { readonly name: string; readonly slot: number }[];
}

export function parseClaim(text: string, path: Path, parameters: readonly string[]): Claim {
  const names = [...CLAIM_NAMES, ...parameters, ...NAMED_GAUGES];
  const expression: Expression = new Expression(text, path, names);
  const root = expression.root as jsep.BinaryExpression;
  const relation = RELATIONS.get(root.operator);
  if (!relation) {
    if (text.trim() && !root.operator?.endsWith("=")) expression.compile(root);
    expression.refuse('A claim compares two sides with <=, <, >=, > or ==, such as "regret <= 2 * sqrt(t * ln(n))".');
  }
  const [left, right] = [expression.compile(root.left), expression.compile(root.right)];
  const subject = root.left.type === "Identifier" ? root.left.name : undefined;
  return {
    claim: text,
    relation,
    chart: subject === "cost" || subject === "regret" ? subject : "own",
    left,
    right,
    everyExpert: expression.used.has("expert") || expression.used.has("expertAbs"),
    slots: names.length,
    parameters: names
      .slice(CLAIM_NAMES.length)
      .filter((name) => expression.used.has(name))
      .map((name) => ({ name, slot: names.indexOf(name) })),
  };
}

// Rates written as a formula in t, T and n, as each course has its own.
import * as z from "zod";
import { Expression } from "../scenario/expression";
import { MAX_MAGNITUDE } from "../scenario/limits";
import { nearMiss } from "../scenario/near-miss";
import { reject } from "../scenario/problem";
import { formatCount, formatDigits, formatNumber, formatParameter } from "../text/numbers";
import type { Setting } from "../worlds/world";
import { Unplayable } from "./learner";

export const rateNumber = z
  .number()
  .min(1 / MAX_MAGNITUDE)
  .max(MAX_MAGNITUDE);

export function formulaSuchAs(example: string): z.ZodString {
  return z.string().meta({ examples: [example] });
}

export const betaParameter = z
  .number()
  .gt(0)
  .lt(1)
  .default(0.5)
  .describe("What a wrong expert's weight is multiplied by: 0 < β < 1.");

export const applyParameter = z
  .enum(["totals", "in-place"])
  .default("totals")
  .describe(
    'How a rate that varies is used. `"totals"`: today\'s rate times all costs so far. `"in-place"`: each ' +
      "day's rate times that day's costs, multiplied into the old weights, for which there is no theorem.",
  );

const NO_THEOREM_IN_PLACE =
  "There is no theorem for a varying rate multiplied into the old weights: early days weigh most for ever, so a " +
  'late leader can cost linear regret. It holds with "apply": "totals".';

export interface Rate {
  at(day: number): number;
  /** It does not depend on t. */
  readonly fixed: boolean;
  /** The first day on which it is above the day before's; 0 if it never is. */
  readonly risesOn: number;
  /** Such as "½" or "sqrt(1 / t)". */
  readonly text: string;
  /** Such as "sqrt(1 / t) = 0.5". */
  worked(day: number): string;
}

/** A formula in t is tried on every day, which is worth doing once for the several runs of a scenario. */
const checked = new WeakMap<Setting, Map<string, Rate>>();

/** `words` are the other texts that the parameter takes, for suggesting one. */
export function rateOf(
  given: number | string,
  parameter: string,
  setting: Setting,
  words: readonly string[] = [],
): Rate {
  if (typeof given === "number") {
    return {
      at: () => given,
      fixed: true,
      risesOn: 0,
      text: formatParameter(given),
      worked: () => formatDigits(given),
    };
  }
  // A lone word, a blank or a comparison was not meant as a formula.
  if (/^[a-z]{3,}$|^\s*$|[<>=≤≥]/i.test(given)) {
    const meant = nearMiss(given, words);
    const forms = ["a number", 'a formula such as "sqrt(ln(n) / T)"', ...words.map((word) => `"${word}"`)];
    const advice = meant ? `Did you mean "${meant}"?` : `Use ${forms.slice(0, -1).join(", ")} or ${forms.at(-1)}.`;
    reject([parameter], `Unknown ${parameter} "${given}". ${advice}`, { meant });
  }
  const known = checked.get(setting) ?? new Map<string, Rate>();
  checked.set(setting, known);
  const rate = known.get(given) ?? compile(given, parameter, setting);
  known.set(given, rate);
  return rate;
}

/** For a parameter that cannot change from day to day. */
export function constantOf(given: number | string, parameter: string, setting: Setting): number {
  const rate = rateOf(given, parameter, setting);
  if (!rate.fixed)
    throw new Unplayable(`This "${parameter}" is the same on every day, so write it in T and n, without t.`, parameter);
  return rate.at(1);
}

/** Why the theorem for falling rates does not cover this one. */
export function objectionTo(rate: Rate, inPlace: boolean): string | undefined {
  if (rate.fixed) return undefined;
  if (inPlace) return NO_THEOREM_IN_PLACE;
  return rate.risesOn
    ? `The theorem needs a rate that never rises, and this one does on day ${formatCount(rate.risesOn)}.`
    : undefined;
}

function compile(text: string, parameter: string, { days, experts }: Setting): Rate {
  const expression = new Expression(text, [parameter], ["t", "T", "n"]);
  const formula = expression.compile(expression.root);
  const values = Float64Array.of(1, days, experts);
  const at = (day: number): number => {
    values[0] = day;
    return formula(values);
  };
  const fixed = !expression.used.has("t");
  // ln n is 0 for a lone expert, whose weight no rate can change.
  const least = experts === 1 ? 0 : 1 / MAX_MAGNITUDE;
  let risesOn = 0;
  for (let day = 1, before = Infinity; day <= (fixed ? 1 : days); day++) {
    const rate = at(day);
    if (!(rate >= least && rate <= MAX_MAGNITUDE)) {
      const when = fixed ? "" : ` on day ${formatCount(day)}`;
      const limits = `from ${formatNumber(1 / MAX_MAGNITUDE)} to ${formatNumber(MAX_MAGNITUDE)}`;
      const start = !fixed && day === 1 ? " Days count from t = 1." : "";
      const found = Number.isNaN(rate) ? "is not a number" : `comes to ${formatNumber(rate)}`;
      throw new Unplayable(`This ${found}${when}, but "${parameter}" must be ${limits}.${start}`, parameter);
    }
    if (rate > before * (1 + 1e-14)) risesOn ||= day;
    before = rate;
  }
  return {
    at,
    fixed,
    risesOn,
    text: fixed ? formatNumber(at(1)) : text,
    worked: (day) => `${text} = ${formatDigits(at(day))}`,
  };
}

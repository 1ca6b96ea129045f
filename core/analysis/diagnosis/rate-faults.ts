// Faults in the rate: its size, how it falls, and what it is applied to.
import { constantOf } from "../../learners/rate";
import { formatApart, formatNumber } from "../../text/numbers";
import { exponential, inPlace, linear, onTotals, overDay, overRoot, power, type Schedule, steady } from "./memories";
import { accuse, type Charge, type Suspect, when } from "./suspect";
import type { Target } from "./target";

const SHIFTED = new Map([
  [0, "√t"],
  [1, "√(t + 1)"],
  [-1, "√(t − 1)"],
  [2, "√(t + 2)"],
]);

function tellKills({ varying }: Target): Charge {
  const mend = varying?.inPlace ? "Multiply by exp(−η × cost)" : "Form the weights as exp(−η × total cost)";
  return {
    fault: "first-rate-kills",
    name: "a first rate of 1",
    message:
      "Its falling rate ε starts at 1, so multiplying by 1 − ε gives an expert who is wrong at the start a weight " +
      `of 0, which never returns. ${mend}, which is never 0.`,
  };
}

export function rateFaults(target: Target): Suspect[] {
  const { hedges, like, algorithm, setting } = target;
  const fitted = (memory: Target["recipe"]["memory"], tell: Suspect["tell"]): Suspect => ({
    recipe: { ...hedges.tuned, memory },
    fit: 1,
    tell,
  });
  const falling: [Schedule, string][] = [...SHIFTED].map(([shift, root]) => [overRoot(shift), root]);
  falling.push([overDay, "t"]);
  const steps = [
    [exponential, "exp(−η × cost)"],
    [linear, "1 − η × cost"],
    [power, "(1 − η)^cost"],
  ] as const;
  return [
    fitted(onTotals(steady), (rate) => tellFixed(target, rate)),
    // On costs of 0 and 1, the linear rule is Hedge.
    ...when(
      !setting.zeroOne,
      fitted(inPlace(linear, steady), (rate) => tellLinear(target, rate)),
    ),
    ...falling.map(([schedule, divisor]) => fitted(onTotals(schedule), (rate) => tellFalling(target, rate, divisor))),
    ...steps.flatMap(([step, factor]) =>
      falling.flatMap(([schedule, divisor]) => {
        const suspect = fitted(inPlace(step, schedule), (rate, lostWeight) =>
          lostWeight ? tellKills(target) : tellInPlace(target, factor, `${formatNumber(rate)}/${divisor}`),
        );
        const fixed = step === exponential ? [] : fatalRates(setting.experts);
        return [suspect, ...fixed.map((rate) => ({ recipe: { ...suspect.recipe, rate }, tell: suspect.tell }))];
      }),
    ),
    ...when(
      like !== undefined,
      accuse(
        hedges.doubling,
        "another-algorithm",
        "doubling Hedge",
        `This is doubling Hedge; the reference is ${algorithm}.`,
      ),
    ),
  ];
}

/** The usual constants of a rate that is capped at 1. A weight of 0 leaves nothing to fit them to. */
function fatalRates(experts: number): number[] {
  return [1, ...[1, 2, 4, 8].map((factor) => Math.sqrt(factor * Math.log(experts))).filter((rate) => rate > 1)];
}

function tellInPlace({ varying }: Target, factor: string, rate: string): Charge {
  if (varying?.inPlace) {
    const message = `It multiplies by ${factor} with η = ${rate}; the reference by exp(−η × cost) with η = ${varying.text}.`;
    return { fault: "wrong-rate", name: "another rule in place", message };
  }
  return {
    fault: "rate-in-place",
    name: "a falling rate multiplied in place",
    message:
      `It multiplies yesterday's weights by ${factor} with a falling rate, η = ${rate}. ` +
      "Early days then count for more than late ones, so an expert who leads late is trusted far too slowly. " +
      "Keep each expert's total cost, and form the weights afresh each day as exp(−η × total).",
  };
}

function same(left: number, right: number): boolean {
  return Math.abs(left / right - 1) < 1e-6;
}

/** With no reference, the constants that books use all count as right. */
function isSound(rate: number, best: number): boolean {
  return rate >= best / 4 && rate <= best * 2;
}

function tellFixed(target: Target, rate: number): Charge | null {
  const { like, algorithm, recipe, hedges, votes, isLinear } = target;
  const wantsTuned = recipe.memory === hedges.tuned.memory && recipe.rate === hedges.tuned.rate;
  const [eta, wanted] = formatApart(rate, recipe.rate);
  const name = `Hedge with η = ${eta}`;
  const charge = (fault: string, message: string): Charge => ({ fault, name, message });
  const instead = `the reference is ${algorithm}`;
  if (votes) {
    return charge(
      "mixes",
      `It answers with rain's share of the weight, as ${name} does. Vote: 1 if that share is ${target.onTies ? "at least" : "over"} ½, else ${target.setting.signs ? "−1" : "0"}.`,
    );
  }
  if (like?.type === "multiplicative-weights") {
    const epsilon = -Math.expm1(-rate);
    const meant = constantOf(like.epsilon, "epsilon", target.setting);
    const rule = `(1 − ε)^cost with ε = ${formatApart(epsilon, meant)[0]}`;
    if (same(rate, meant))
      return charge("another-algorithm", `This is Hedge, which multiplies by exp(−ε × cost); ${instead}.`);
    if (!isLinear || target.setting.zeroOne) return charge("wrong-rate", `It multiplies by ${rule}; ${instead}.`);
    return charge("another-algorithm", `This is the power rule, ${rule}; the reference multiplies by 1 − ε × cost.`);
  }
  if (like?.type === "randomised-weighted-majority")
    return charge(
      "wrong-rate",
      `It multiplies by β^cost with β = ${formatApart(Math.exp(-rate), like.beta)[0]}; ${instead}.`,
    );
  if (like && like.type !== "hedge") return charge("another-algorithm", `This is ${name}; ${instead}.`);
  if (!like && isSound(rate, recipe.rate)) return null;

  const slip = slips(target).find(([value]) => same(value, rate));
  const start = `This is ${name} fixed${slip ? `, which is ${slip[1]}` : ""}`;
  if (target.varying)
    return charge("wrong-rate", `${start}; the reference's η = ${target.varying.text} changes with t.`);
  if (recipe.memory !== hedges.tuned.memory)
    return charge("wrong-rate", `${start}; the rate of ${algorithm} falls as the days pass.`);
  if (!wantsTuned) return charge("wrong-rate", `${start}; the reference has η = ${wanted}.`);
  const formula = `${tunedFormula(target, "T")} = ${wanted}`;
  if (slip?.[1].includes("T") || isSound(rate, recipe.rate))
    return charge("wrong-rate", `${start}; the tuned rate is ${formula}.`);
  const why =
    rate > recipe.rate
      ? "the rate must shrink like 1/√T, or each swing of the weather costs it a fixed amount"
      : "a rate so small takes too long to find the best expert";
  return charge("wrong-rate", `${start}; ${why}. Use ${formula}.`);
}

function tunedFormula({ setting: { low, high } }: Target, days: string): string {
  return `√(8 ln n / ${days})${high - low === 1 ? "" : ` / ${formatNumber(high - low)}`}`;
}

/** Rates that come of a slip of the pen, each with what it equals. */
function slips({ setting: { experts: n, days, signs }, recipe: { rate } }: Target): [number, string][] {
  const root = (top: number): number => Math.sqrt(top / days);
  const log = Math.log(n);
  return [
    [signs ? 2 * rate : Number.NaN, "the effect of charging a mistake |+1 − (−1)| = 2 in place of 1"],
    [Math.LN2, "ln 2 (a cost of 1 halves the weight)"],
    [root(8 * log), "√(8 ln n / T)"],
    [root(log), "√(ln n / T), without the 8"],
    [root(2 * log), "√(2 ln n / T), with 2 for 8"],
    [root(8 * Math.log2(n)), "√(8 log₂ n / T), with the log to base 2"],
    [root(8 * Math.log10(n)), "√(8 log₁₀ n / T), with the log to base 10"],
    [root(8 * n), "√(8n / T), without the log"],
    [root(8 * Math.log(days)), "√(8 ln T / T), with T for n"],
    [(8 * log) / days, "8 ln n / T, without the square root"],
    [Math.sqrt(8 * log) / days, "√(8 ln n) / T, with T outside the root"],
    [Math.sqrt(8 * log), "√(8 ln n), not divided by T"],
    [-Math.log1p(-rate), "the effect of multiplying by 1 − η in place of exp(−η)"],
    [-Math.log(rate), "the effect of multiplying by η in place of exp(−η)"],
    [rate * Math.LN2, "the effect of 2^(−η × cost) in place of exp(−η × cost)"],
  ];
}

function tellLinear({ like, algorithm, isLinear, hedges }: Target, rate: number): Charge | null {
  if (!like && isSound(rate, hedges.tuned.rate)) return null;
  const name = `the linear rule with ε = ${formatNumber(rate)}`;
  const mend = like
    ? `the reference is ${algorithm}`
    : `a good ε shrinks like 1/√T, and here is near ${formatNumber(hedges.tuned.rate)}`;
  return {
    fault: isLinear || !like ? "wrong-rate" : "another-algorithm",
    name,
    message: `This is ${name}, which multiplies by 1 − ε × cost; ${mend}.`,
  };
}

function tellFalling(target: Target, rate: number, divisor: string): Charge | null {
  const { like, algorithm, recipe, hedges } = target;
  const best = hedges.anytime.rate;
  if (!like && divisor !== "t" && isSound(rate, best)) return null;
  const [constant, wanted] = formatApart(rate, best);
  const name = `Hedge with the falling rate η = ${constant}/${divisor}`;
  if (like && recipe.memory !== hedges.anytime.memory) {
    return { fault: "another-algorithm", name, message: `This is ${name} on day t; the reference is ${algorithm}.` };
  }
  const mend = `${tunedFormula(target, "t")} = ${wanted}/√t`;
  return same(rate, best) && divisor !== "t"
    ? {
        fault: "day-off-by-one",
        name,
        message: `This is ${name}: its count of days is off. Use ${mend}, where t is 1 for the first forecast.`,
      }
    : { fault: "wrong-rate", name, message: `This is ${name} on day t; the rate should be ${mend}.` };
}

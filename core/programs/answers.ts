// Checks what a program answered, and says what was wrong in the user's terms.
import { counted, formatInterval } from "../text/numbers";
import { fromSign } from "../worlds/notation";
import type { Setting } from "../worlds/world";
import { type AnswerKind, PROTOCOL, ProgramFault, type Reply } from "./protocol";

/** A sum of weights can pass 1 by this much through rounding alone. */
const NOISE = 1e-9;
/** Single-precision arrays sum to 1 only this closely. */
const SUM_NOISE = 1e-5;
const KINDS: readonly unknown[] = ["forecast", "distribution", "expert"] satisfies AnswerKind[];

export class BadAnswer extends ProgramFault {
  constructor(
    message: string,
    /** The number that was refused, if it was one. */
    readonly value?: number,
  ) {
    super(message, { code: "answer" });
  }
}

export function checkProtocol({ protocol }: Reply): void {
  if (protocol === PROTOCOL) return;
  throw new BadAnswer(`The first reply must be {"protocol": ${PROTOCOL}}, but its "protocol" is ${show(protocol)}.`);
}

export function readAnswerKind({ answers = "forecast" }: Reply, setting: Setting): AnswerKind {
  if (!KINDS.includes(answers)) {
    throw new BadAnswer(`"answers" must be "forecast", "distribution" or "expert", not ${show(answers)}.`);
  }
  if (answers === "forecast" && setting.kind === "costs") {
    throw new BadAnswer(
      "Cost vectors have no forecasts to predict from. Answer with distribute() or choose(), and learn in observe(costs).",
    );
  }
  return answers as AnswerKind;
}

export function readForecast(value: unknown, { kind, signs }: Setting): number {
  const [given, forecast] = readInNotation(value, "The forecast", signs);
  if (kind !== "rain") return forecast;
  if (forecast < -NOISE || forecast > 1 + NOISE) {
    const range = signs ? 'with "signs" it lies in [−1, 1]' : "a chance of rain lies in [0, 1]";
    throw new BadAnswer(`The forecast is ${given}, but ${range}.${signsHint(given, signs)}`, given);
  }
  return Math.min(1, Math.max(0, forecast));
}

export function readRainOrDry(value: unknown, { signs }: Setting, what: string, why: string): number {
  const [given, answer] = readInNotation(value, what, signs);
  if (answer === 0 || answer === 1) return answer;
  const choices = signs ? "+1 (rain) or −1 (dry)" : "1 (rain) or 0 (dry)";
  throw new BadAnswer(`${what} is ${given}, but ${why} ${choices}.${signsHint(given, signs)}`, given);
}

/** As given, and with rain as 1 and dry as 0. False is dry in either notation. */
function readInNotation(value: unknown, what: string, signs: boolean | undefined): [number, number] {
  const given = readNumber(value, what);
  return [given, signs && value !== false ? fromSign(given) : given];
}

function signsHint(given: number, signs: boolean | undefined): string {
  return given === -1 && !signs ? ' If −1 is dry, add "signs": true to the scenario.' : "";
}

export function readExpert(value: unknown, advice: Float64Array): number {
  const expert = readNumber(value, "The chosen expert");
  if (!(Number.isInteger(expert) && expert >= 0 && expert < advice.length)) {
    throw new BadAnswer(
      `The chosen expert is ${expert}, but it must be a whole number from 0 to ${advice.length - 1}.`,
      expert,
    );
  }
  if (Number.isNaN(advice[expert]))
    throw new BadAnswer(`The chosen expert, ${expert}, is asleep today. Choose one with a forecast.`);
  return expert;
}

export function readVector(value: unknown, name: "costs" | "rewards", { experts, low, high }: Setting): Float64Array {
  const costs = readList(value, name, experts);
  const outside = costs.findIndex((cost) => cost < low || cost > high);
  if (outside >= 0) {
    throw new BadAnswer(
      `${name}[${outside}] is ${costs[outside]}, outside ${formatInterval(low, high)}. Mend it, or widen "range".`,
    );
  }
  return costs;
}

/** Shares that sum to 1 over those awake. Weights may be on any scale, but a distribution must sum to 1 as given. */
export function readShares(value: unknown, name: "weights" | "distribution", advice: Float64Array): Float64Array {
  const shares = readList(value, name, advice.length);
  let [sum, heaviest] = [0, 0];
  for (let i = 0; i < shares.length; i++) {
    if (shares[i] < 0) {
      const mend = name === "weights" ? " If these are logs or scores, give them another name." : "";
      throw new BadAnswer(`${name}[${i}] is ${shares[i]}, but it cannot be negative.${mend}`);
    }
    sum += shares[i];
    if (Number.isNaN(advice[i])) shares[i] = 0;
    heaviest = Math.max(heaviest, shares[i]);
  }
  if (sum === 0)
    throw new BadAnswer(`Every entry of ${name} is 0. If they underflowed, rescale them each day, or keep totals.`);
  if (name === "distribution" && Math.abs(sum - 1) > SUM_NOISE) {
    throw new BadAnswer(`The distribution sums to ${sum}, not 1. Divide the weights by their sum.`);
  }
  if (heaviest === 0) throw new BadAnswer(`All of ${name} lies on experts who are asleep today.`);
  // Through the heaviest first, since the sum of very large weights overflows.
  let relative = 0;
  for (let i = 0; i < shares.length; i++) relative += shares[i] / heaviest;
  for (let i = 0; i < shares.length; i++) shares[i] = shares[i] / heaviest / relative;
  return shares;
}

function readList(value: unknown, name: string, experts: number): Float64Array {
  if (!Array.isArray(value))
    throw new BadAnswer(`${name} must be a list with a number for each expert, not ${show(value)}.`);
  if (value.length !== experts) {
    throw new BadAnswer(`The length of ${name} is ${value.length}, but the panel has ${counted(experts, "expert")}.`);
  }
  const list = new Float64Array(experts);
  for (let i = 0; i < experts; i++)
    list[i] = Number.isFinite(value[i]) ? value[i] : readNumber(value[i], `${name}[${i}]`);
  return list;
}

function readNumber(value: unknown, what: string): number {
  if (typeof value === "boolean" || Number.isFinite(value)) return Number(value);
  if (value === "NaN")
    throw new BadAnswer(`${what} is NaN. Look for 0/0 or ∞/∞, as when weights underflow or overflow.`, Number.NaN);
  if (typeof value === "number" || value === "Infinity" || value === "-Infinity") {
    throw new BadAnswer(`${what} is ${value}. Look for a division by 0 or an overflow.`, Number(value));
  }
  if (value === undefined || value === null)
    throw new BadAnswer(`${what} is missing. Does every path through the method return it?`);
  throw new BadAnswer(`${what} must be a number, not ${show(value)}.`);
}

export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "missing";
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

// Pieces of the proof that every rate schedule of Hedge uses.
import { formatDigits } from "../../text/numbers";
import type { Round } from "../../worlds/world";
import type { Exponential } from "../exponential";
import type { Inference } from "../learner";
import type { Prior } from "../prior";
import type { Range } from "../range";

/** √(8 ln n / days) for costs in [0, 1], and in proportion for a wider range. It is 0 for one expert. */
export function tunedRate(logExperts: number, days: number, range: Range): number {
  return Math.sqrt((8 * logExperts) / days) / range.width;
}

export function workedTunedRate({ logExperts, logStart }: Prior, days: number, range: Range): string {
  const width = range.width === 1 ? "" : ` / ${formatDigits(range.width)}`;
  return `√(8 ln ${logStart.length} / ${days})${width} = ${formatDigits(tunedRate(logExperts, days, range))}`;
}

/** c/η. A lone expert has c = 0 and, when tuned, η = 0; the learner then copies that expert and loses nothing. */
export function perRate(surprise: number, rate: number): number {
  return surprise === 0 ? 0 : surprise / rate;
}

export function hoeffdingStep(exponential: Exponential, range: Range, round: Round): Inference {
  const { rate } = exponential.now;
  return exponential.step(
    "The weight falls with the learner's cost (Hoeffding's lemma)",
    `e^{-\\eta h_t + \\eta^2 ${range.texWidthSquared}/8}`,
    -rate * round.mixed + (rate * range.width) ** 2 / 8,
  );
}

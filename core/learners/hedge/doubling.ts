// The doubling trick: epoch r covers days 2^r to 2^(r+1) − 1, and runs a fresh Hedge tuned for 2^r days.
import { formatCount, formatNumber } from "../../text/numbers";
import { texSum } from "../../text/tex";
import { Decay } from "../decay";
import { Exponential } from "../exponential";
import type { Bound, Context, Learner } from "../learner";
import type { Prior } from "../prior";
import { convexity, Range } from "../range";
import { hoeffdingStep, tunedRate, workedTunedRate } from "./hoeffding";
import { squareRootForm } from "./square-root";

export function doublingHedge(prior: Prior, { setting, ledger }: Context): Learner {
  const range = new Range(setting);
  const epoch = { totals: new Float64Array(setting.experts), start: 0, costBefore: 0 };
  /** Σ 1/η over the epochs, and Σ ηB²/8 over the days. */
  const sums = { inverseRates: 0, excess: 0 };
  const parameters = { eta: 0 };
  const drift = { reach: Infinity };
  const exponential = new Exponential(prior, epoch.totals, 0, new Decay(setting));

  const ceiling = (): number => {
    const { eta } = parameters;
    const days = ledger.day - epoch.start + 1;
    return prior.logExperts - eta * (ledger.expected - epoch.costBefore) + ((eta * range.width) ** 2 * days) / 8;
  };
  const startUp = (expert: number): number => prior.surprise(expert) * sums.inverseRates;
  const epochs: Bound = {
    name: "Sum over epochs",
    formula: `H \\le L_i + \\sum_{\\text{epochs}} \\dfrac{${prior.tex}}{\\eta} + \\sum_{\\text{days}} \\eta\\,${range.texWidthSquared}/8`,
    assumptions: `${range.assumption} H is the learner's total cost, and L the expert's.`,
    ...prior.widening((expert) => ledger.totals[expert] + startUp(expert) + sums.excess),
    worked: (expert) => texSum(ledger.totals[expert], startUp(expert), sums.excess),
    ceiling,
    proof: (expert, round) => [
      ...convexity(setting, round),
      hoeffdingStep(exponential, range, round),
      {
        ...exponential.sandwich(
          expert,
          "e^{-\\eta L'_i}",
          `n\\,e^{-\\eta H' + \\eta^2 ${range.texWidthSquared}t'/8}`,
          ceiling(),
        ),
        says: "Hedge's proof holds within the epoch; primes count from its first day",
      },
    ],
  };
  const squareRoot = squareRootForm(epochs, prior, ledger, {
    name: "Square-root bound",
    assumptions: `${range.assumption} Experts start equal.`,
    tex: `3.42\\,${range.texWidth}\\sqrt{\\tfrac12 t \\ln n}`,
    says: "The epochs' bounds grow by √2 each, and so sum to a multiple of the last",
    allowance: () => 3.42 * range.width * Math.sqrt((ledger.day * prior.logExperts) / 2),
  });

  return {
    ...exponential.parts(epoch, sums, parameters),
    algorithm: "doubling Hedge",
    parameters,
    drift,
    bounds: [epochs, squareRoot],
    workedRate: () =>
      `η = ${workedTunedRate(prior, epoch.start, range)}, applied to the costs since day ${epoch.start}`,
    prepare({ day }) {
      const restarts = day >= 2 * epoch.start;
      drift.reach = restarts ? Infinity : parameters.eta * range.width;
      if (!restarts) return;
      epoch.start = day;
      epoch.costBefore = ledger.expected;
      epoch.totals.fill(0);
      parameters.eta = tunedRate(prior.logExperts, day, range);
      sums.inverseRates += setting.experts > 1 ? 1 / parameters.eta : 0;
      exponential.reweigh(parameters.eta);
    },
    update({ source, offset }) {
      const { totals } = epoch;
      for (let i = 0; i < totals.length; i++) totals[i] += source[offset + i];
      sums.excess += (parameters.eta * range.width * range.width) / 8;
      exponential.update();
    },
    aside: ({ day }) =>
      day === epoch.start && day > 1
        ? `An epoch of ${formatCount(day)} days began today, with fresh weights and η = ${formatNumber(parameters.eta)}.`
        : undefined,
  };
}

// EXP3's two theorems. The second is the mean of the first, since an estimate is right on average.
import { texSum } from "../../text/tex";
import type { Exponential } from "../exponential";
import { perRate } from "../hedge/hoeffding";
import type { Bound, Context } from "../learner";
import { leastOf } from "../least";
import { Range } from "../range";
import { type Estimates, obliviousOnly } from "./feedback";

export function exp3Bounds(gamma: number, estimates: Estimates, exponential: Exponential, context: Context): Bound[] {
  const { setting, ledger } = context;
  const { prior } = exponential;
  const { sums } = estimates;
  const n = setting.experts;
  const range = new Range(setting);
  const startUp = perRate(n * prior.logExperts, gamma);
  const curve = ((Math.E - 2) * gamma) / n;

  /** ln of the most that the total weight grows with these rewards and estimates. */
  const growth = (rewards: number, estimated: number): number =>
    ((gamma / n) * (rewards + curve * estimated)) / (1 - gamma);
  const ceiling = (): number => prior.logExperts + growth(estimates.seenSum, estimates.total);
  const argument: Pick<Bound, "proof" | "ceiling"> =
    gamma === 1
      ? { proof: () => [] }
      : {
          ceiling,
          proof: (arm) => [
            exponential.step(
              "The weight grows no faster than the reward collected, as eˣ ≤ 1 + x + (e−2)x² for x ≤ 1",
              "e^{(\\gamma/n)(x + (e-2)(\\gamma/n)\\,y)/(1-\\gamma)}",
              growth(estimates.seen, estimates.today),
            ),
            {
              ...exponential.sandwich(
                arm,
                "e^{\\gamma Y_i/n}",
                "n\\,e^{(\\gamma/n)(G + (e-2)(\\gamma/n) \\sum Y)/(1-\\gamma)}",
                ceiling(),
              ),
              says: "The arm's own weight is a floor, and the daily steps multiply to a ceiling",
            },
          ],
        };

  const scaled = range.unit ? "A reward is 1 − cost." : "A reward is (a + B − cost)/B, for costs in [a, a + B].";
  const leastReward = (arm: number): number => (1 - gamma) * sums[arm] - startUp - curve * estimates.total;
  const leastRewardTex = "(1-\\gamma) Y_i - \\dfrac{n \\ln n}{\\gamma} - (e-2)\\dfrac{\\gamma}{n} {\\textstyle\\sum} Y";
  const limit = (arm: number): number => range.high * ledger.day - range.width * leastReward(arm);
  const everyRun: Bound = {
    ...argument,
    name: "On every run",
    on: "cost",
    onEstimates: true,
    formula: `H \\le ${range.unit ? "t -" : "(a+B)\\,t - B"}\\left(${leastRewardTex}\\right)`,
    assumptions:
      `${scaled} G sums the rewards x collected. Y sums an arm's estimates y, not its true rewards, ` +
      "so this is no bound on regret.",
    limit,
    tightest: () => leastOf(limit, n),
  };

  const exploring = (): number => (Math.E - 1) * gamma * (range.high * ledger.day - ledger.best);
  const onAverage: Bound = {
    ...argument,
    name: "In expectation",
    on: "meanCost",
    formula: `\\mathbb{E}[H] \\le L_i + ${range.scaledTex("(e-1)\\,\\gamma\\,G^* + \\dfrac{n \\ln n}{\\gamma}")}`,
    assumptions: `${scaled} G* is the best arm's total reward. Costs are fixed in advance.`,
    objection: obliviousOnly(context),
    ...prior.against((arm) => ledger.totals[arm] + exploring() + range.width * startUp),
    worked: (arm) => texSum(ledger.totals[arm], exploring(), range.width * startUp),
  };
  return [everyRun, onAverage];
}

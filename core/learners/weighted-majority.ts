// Weighted majority (Littlestone and Warmuth, 1994).
// Rule: vote with the heavier side, ties to rain; then multiply each wrong expert's weight by β, mistake or not.
// Potential: the total weight W. A mistake multiplies it by at most (1+β)/2, and it never falls below β^m.
// Bound: M ≤ (m_i ln(1/β) + ln(1/π_i)) / ln(2/(1+β)), for forecasts and weather that are rain or dry.
// Example: against two who always disagree, DRDRDRDR gives 8 mistakes to their 4, under a bound of 12.05.
import { formatParameter } from "../text/numbers";
import { texExact, texNumber } from "../text/tex";
import { Decay } from "./decay";
import { Exponential } from "./exponential";
import { type Bound, defineLearner } from "./learner";
import { Prior, priorParameter } from "./prior";
import { betaParameter } from "./rate";
import { tiesParameter, voter } from "./vote";

export const weightedMajority = defineLearner({
  type: "weighted-majority",
  summary: "Votes with the heavier side, then multiplies the weight of each wrong expert by β.",
  votes: true,
  parameters: {
    beta: betaParameter,
    ties: tiesParameter,
    prior: priorParameter,
  },
  create({ beta, ties, prior: given }, context) {
    const { setting, ledger } = context;
    const prior = new Prior(given, context);
    const rate = -Math.log(beta);
    const exponential = new Exponential(prior, ledger.totals, rate, new Decay(setting));
    const vote = voter(exponential.weights, prior, beta, ledger.totals);

    /** ln(2/(1+β)): how far a mistake lowers ln W. */
    const drop = -Math.log1p((beta - 1) / 2);
    const ceiling = (): number => prior.logExperts - drop * ledger.cost;
    const classic = beta === 0.5 && prior.uniform;
    const factor = classic ? "\\tfrac34" : "\\tfrac{1+\\beta}{2}";
    const bound: Bound = {
      name: "Mistake bound",
      formula: classic
        ? "M \\le 2.41\\,(m_i + \\log_2 n)"
        : `M \\le \\dfrac{m_i \\ln(1/\\beta) + ${prior.tex}}{\\ln(2/(1+\\beta))}`,
      assumptions: "Forecasts and weather are rain or dry. M counts the learner's mistakes, and m the expert's.",
      ...prior.widening((expert) => (rate * ledger.totals[expert] + prior.surprise(expert)) / drop),
      worked: (expert) =>
        classic
          ? `2.41\\,(${ledger.totals[expert]} + ${texNumber(Math.log2(setting.experts))})`
          : `(${ledger.totals[expert]} \\cdot ${texNumber(rate)} + ${texNumber(prior.surprise(expert))}) / ${texNumber(drop)}`,
      ceiling,
      proof: (expert, round) => [
        round.paid > 0
          ? exponential.step("On a mistake, at least half of the weight was wrong and is cut", factor, -drop)
          : exponential.step("With no mistake, the weight does not rise", "1", 0),
        exponential.sandwich(
          expert,
          classic ? `(${texExact(beta)})^{m_i}` : "\\beta^{m_i}",
          `n\\,(${factor})^{M}`,
          ceiling(),
        ),
      ],
    };

    return {
      ...exponential.parts(),
      algorithm: `weighted majority, β = ${formatParameter(beta)}${ties === "dry" ? ", ties to dry" : ""}`,
      tiesDry: ties === "dry",
      parameters: { beta },
      commits: true,
      bounds: [bound],
      workedWeight: (expert) => exponential.worked(expert, `${beta}^${ledger.totals[expert]}`),
      vote: (round) => vote(round.advice),
      update: () => exponential.update(),
    };
  },
});

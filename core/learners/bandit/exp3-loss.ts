// EXP3 in its loss form (Bubeck and Cesa-Bianchi, 2012), which needs no exploration of its own.
// Rule: draw an arm from Hedge's weights. Estimate its cost ℓ as ℓ/p, and the others' as 0; run Hedge on the estimates.
// Potential: F = −ln(W/n)/η on the estimated totals.
// Bound: on every run, H ≤ L̂_i + ln n/η_t + Σ η ℓ²/(2p), for a rate that never rises, applied to the totals.
// Only in expectation, for costs fixed in advance: E[H] ≤ L_i + ln n/η_t + (n/2)Ση.
// Example: with 2 arms and η = ½, an arm that costs 1 on day 1 has a chance of 1/(1 + e) on day 2.
import * as z from "zod";
import { texSum } from "../../text/tex";
import { perRate } from "../hedge/hoeffding";
import { STEPS_AND_FLOOR, VaryingWeights } from "../hedge/varying";
import { type Bound, defineLearner } from "../learner";
import { leastOf } from "../least";
import { Prior } from "../prior";
import { Range } from "../range";
import { applyParameter, formulaSuchAs, objectionTo, rateNumber, rateOf } from "../rate";
import { banditFeedback, Estimates, obliviousOnly } from "./feedback";

export const exp3Loss = defineLearner({
  type: "exp3-loss",
  summary: "A bandit: EXP3 in its loss form, with no γ. It runs Hedge on importance-weighted estimates of the costs.",
  parameters: {
    eta: z
      .union([rateNumber, formulaSuchAs("sqrt(2 * ln(n) / (T * n))")])
      .default("sqrt(ln(n) / (t * n))")
      .describe("The rate η, for costs scaled to [0, 1]: a number, or a formula in t, T and n."),
    apply: applyParameter,
  },
  create(given, context) {
    const { setting, ledger } = context;
    const n = setting.experts;
    const prior = new Prior(undefined, context);
    const range = new Range(setting);
    const rate = rateOf(given.eta, "eta", setting);
    const inPlace = given.apply === "in-place" && !rate.fixed;
    const estimates = new Estimates("cost", context);
    /** `excess` sums ηℓ²/(2p), and `rates` sums η. */
    const state = { excess: 0, rates: 0 };
    const varying = new VaryingWeights(prior, estimates.sums, rate, inPlace);
    const { parameters, mix, exponential } = varying;

    const startUp = (): number => perRate(prior.logExperts, parameters.eta);
    const daily = (): number => (parameters.eta * estimates.seen * estimates.today) / 2;
    const limit = (arm: number): number =>
      range.low * ledger.day + range.width * (estimates.sums[arm] + startUp() + state.excess);
    const inner = "\\hat L_i + \\dfrac{\\ln n}{\\eta_t} + \\sum \\dfrac{\\eta\\,\\ell^2}{2p}";
    const scaled = range.unit ? "Costs lie in [0, 1]." : "Costs in [a, a + B] are scaled to ℓ in [0, 1].";
    const everyRun: Bound = {
      name: "On every run",
      on: "cost",
      onEstimates: true,
      formula: `H \\le ${range.unit ? inner : `at + B \\left(${inner}\\right)`}`,
      assumptions: `${scaled} The rate never rises. The sum is over the days, of the drawn arm's cost ℓ and chance p. L̂ is an arm's estimated total, not its true one, so this is no bound on regret.`,
      objection: objectionTo(rate, inPlace),
      limit,
      tightest: () => leastOf(limit, n),
      worked: range.unit ? (arm) => texSum(estimates.sums[arm], startUp(), state.excess) : undefined,
      ceiling: () => prior.logExperts - parameters.eta * (estimates.seenSum - state.excess),
      proof: (arm) => [
        {
          says: "F = −ln(W/n)/η rises with the cost paid, as e⁻ˣ ≤ 1 − x + x²/2 for x ≥ 0",
          formula: "\\ell \\le F_t - F_{t-1} + \\eta_t\\,\\ell^2 / 2p",
          sides: [estimates.seen, mix.after - mix.before + daily()],
          origin: mix.before,
          noise: 1e-15 * startUp(),
        },
        {
          says: STEPS_AND_FLOOR,
          formula: "{\\textstyle\\sum} (\\ell - \\eta\\,\\ell^2 / 2p) \\le F_t \\le \\hat L_i + \\ln n / \\eta_t",
          sides: [estimates.seenSum - state.excess, mix.after, estimates.sums[arm] + startUp()],
          noise: 1e-15 * startUp(),
        },
      ],
    };
    const spread = (): number => (range.width * n * state.rates) / 2;
    const onAverage: Bound = {
      ...everyRun,
      name: "In expectation",
      on: "meanCost",
      onEstimates: false,
      formula: `\\mathbb{E}[H] \\le L_i + ${range.scaledTex("\\dfrac{\\ln n}{\\eta_t} + \\dfrac{n}{2} {\\textstyle\\sum} \\eta")}`,
      assumptions: `${scaled} The rate never rises, and costs are fixed in advance.`,
      objection: everyRun.objection ?? obliviousOnly(context),
      ...prior.against((arm) => ledger.totals[arm] + range.width * startUp() + spread()),
      worked: (arm) => texSum(ledger.totals[arm], range.width * startUp(), spread()),
    };

    return {
      ...varying.parts(state, estimates),
      ...estimates.shown(),
      ...banditFeedback(context, (arm, loss, shown) => {
        // This rule magnifies rounding from day to day, so a reference divides by its program's chance where
        // they agree.
        const own = exponential.weights.share(arm);
        estimates.add(arm, loss, Math.abs(shown - own) <= 1e-6 * own ? shown : own);
        if (inPlace) varying.decay[arm] += parameters.eta * estimates.today;
        state.excess += daily();
        state.rates += parameters.eta;
        varying.update();
      }),
      algorithm: `EXP3 on losses, η = ${rate.text}${inPlace ? ", in place" : ""}`,
      bounds: [everyRun, onAverage],
    };
  },
});

// Hedge with the fixed rate that is best for a known horizon T.
import { formatNumber } from "../../text/numbers";
import type { Context, Learner } from "../learner";
import type { Prior } from "../prior";
import { Range } from "../range";
import { fixedRate } from "./fixed-rate";
import { tunedRate, workedTunedRate } from "./hoeffding";
import { squareRootForm } from "./square-root";

export function tunedHedge(prior: Prior, context: Context): Learner {
  const { setting, ledger } = context;
  const range = new Range(setting);
  const eta = tunedRate(prior.logExperts, setting.days, range);
  const { learner } = fixedRate(eta, prior, context);
  const [regret, ...others] = learner.bounds;
  // A flat line: the same formula with t for T is false early in the run.
  const allowance = range.width * Math.sqrt((setting.days * prior.logExperts) / 2);
  const horizon = squareRootForm(regret, prior, ledger, {
    name: "Horizon bound",
    assumptions: `${range.assumption} Experts start equal, and the rate is tuned for the horizon T.`,
    tex: `${range.texWidth}\\sqrt{\\tfrac12 T \\ln n}`,
    says: "The tuned rate makes the two terms equal on day T",
    allowance: () => allowance,
  });
  return {
    ...learner,
    algorithm: `tuned Hedge, η = ${formatNumber(eta)}`,
    parameters: { eta },
    workedRate: () => `η = ${workedTunedRate(prior, setting.days, range)}`,
    bounds: [regret, horizon, ...others],
  };
}

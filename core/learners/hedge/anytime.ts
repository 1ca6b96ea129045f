// Hedge with the rate √(8 ln n / t), which needs no horizon.
import type { Context, Learner } from "../learner";
import type { Prior } from "../prior";
import { Range } from "../range";
import type { Rate } from "../rate";
import { tunedRate, workedTunedRate } from "./hoeffding";
import { squareRootForm } from "./square-root";
import { varyingHedge } from "./varying";

export function anytimeHedge(prior: Prior, context: Context, inPlace: boolean): Learner {
  const { setting, ledger } = context;
  const range = new Range(setting);
  const rate: Rate = {
    at: (day) => tunedRate(prior.logExperts, day, range),
    fixed: false,
    risesOn: 0,
    text: "anytime",
    worked: (day) => workedTunedRate(prior, day, range),
  };
  const learner = varyingHedge(rate, inPlace, prior, context);
  const [falling] = learner.bounds;
  const squareRoot = squareRootForm(falling, prior, ledger, {
    name: "Square-root bound",
    assumptions: `${range.assumption} Experts start equal.`,
    tex: `${range.texWidth}(3\\sqrt{t} - 1)\\sqrt{\\tfrac18 \\ln n}`,
    says: "The sum of 1/√u up to t is at most 2√t − 1",
    allowance: () => range.width * (3 * Math.sqrt(ledger.day) - 1) * Math.sqrt(prior.logExperts / 8),
  });
  return {
    ...learner,
    algorithm: `anytime Hedge${inPlace ? ", in place" : ""}`,
    bounds: inPlace ? [falling] : [falling, squareRoot],
  };
}

import { texSum } from "../../text/tex";
import type { Bound } from "../learner";
import type { Ledger } from "../ledger";
import type { Prior } from "../prior";

interface ClosedForm extends Pick<Bound, "name" | "assumptions" | "objection"> {
  /** TeX for the regret allowed. */
  readonly tex: string;
  /** Why the exact bound is at most this one. */
  readonly says: string;
  /** It never falls. */
  allowance(): number;
}

/** The square-root form that courses quote, which follows from a schedule's exact bound when there is no prior. */
export function squareRootForm(exact: Bound, prior: Prior, ledger: Ledger, form: ClosedForm): Bound {
  const { name, assumptions, tex, says, allowance } = form;
  const limit = (expert: number): number => ledger.totals[expert] + allowance();
  return {
    name,
    assumptions,
    formula: `H \\le L_i + ${tex}`,
    objection: prior.uniform
      ? (form.objection ?? exact.objection)
      : "This form is for experts who start with equal weights.",
    ...prior.widening(limit),
    worked: (expert) => texSum(ledger.totals[expert], allowance()),
    ceiling: exact.ceiling,
    proof: (expert, round) => [
      ...exact.proof(expert, round),
      {
        says,
        formula: `${exact.formula} \\le L_i + ${tex}`,
        sides: [ledger.expected, exact.limit(expert), limit(expert)],
      },
    ],
  };
}

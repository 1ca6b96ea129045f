import * as z from "zod";
import { MAX_MAGNITUDE } from "../scenario/limits";
import { counted } from "../text/numbers";
import { inRatio } from "./decimal";
import { type Bound, type Context, Unplayable } from "./learner";
import { leastOf } from "./least";

export const priorParameter = z
  .array(z.number().positive().max(MAX_MAGNITUDE))
  .optional()
  .describe("Starting trust in each expert, in order and on any scale, such as `[2, 1, 1]`. By default equal.");

/** The starting distribution π. */
export class Prior {
  readonly uniform: boolean;
  /** ln(nπ): the starting weights as they are shown. */
  readonly logStart: Float64Array;
  readonly logExperts: number;
  /** TeX for ln(1/π_i). */
  readonly tex: string;
  private readonly surprises: Float64Array;
  private whole: bigint[] | undefined;

  constructor(
    private readonly given: readonly number[] | undefined,
    { setting: { experts } }: Context,
  ) {
    if (given && given.length !== experts) {
      const sizes = `The prior has ${counted(given.length, "number")}, but the run has ${counted(experts, "expert")}`;
      throw new Unplayable(`${sizes}. Give one for each.`, "prior");
    }
    this.uniform = !given || given.every((mass) => mass === given[0]);
    this.logExperts = Math.log(experts);
    this.logStart = new Float64Array(experts);
    this.surprises = new Float64Array(experts).fill(this.logExperts);
    if (given && !this.uniform) {
      // Measured from the heaviest, whose 1 − π would otherwise be lost to rounding when it holds nearly all.
      const heaviest = leastOf((expert) => -given[expert], experts);
      const rest = given.reduce((sum, mass, expert) => (expert === heaviest ? sum : sum + mass), 0);
      const least = Math.log1p(rest / given[heaviest]);
      this.surprises.set(given.map((mass) => least + (Math.log(given[heaviest]) - Math.log(mass))));
      this.logStart.set(this.surprises.map((surprise) => this.logExperts - surprise));
    }
    this.tex = this.uniform ? "\\ln n" : "\\ln(1/\\pi_i)";
  }

  /** c = ln(1/π). */
  surprise(expert: number): number {
    return this.surprises[expert];
  }

  /** A whole number in exact proportion to π, for settling ties. */
  mass(expert: number): bigint {
    if (!this.given || this.uniform) return 1n;
    this.whole ??= inRatio(this.given);
    return this.whole[expert];
  }

  /** Completes a bound whose limit rises with an expert's total and otherwise depends on the prior alone. */
  against(limit: Bound["limit"]): Pick<Bound, "limit" | "tightest"> {
    return { limit, tightest: this.uniform ? undefined : () => leastOf(limit, this.logStart.length) };
  }

  /**
   * The same, where the limit less the leader's total never falls. With a prior, the tightest need not be the leader.
   */
  widening(limit: Bound["limit"]): Pick<Bound, "limit" | "tightest" | "widens"> {
    return { ...this.against(limit), widens: this.uniform };
  }
}

// The figures that only some runs have. Claims can name them, charts draw them, and every surface labels them alike.

export const GAUGE_LABELS = {
  reward: "reward",
  bestReward: "best expert's reward",
  expectedCost: "expected cost",
  expectedRegret: "expected regret",
  pseudoRegret: "pseudo-regret",
  sequenceCost: "best sequence",
  trackingRegret: "regret against the best sequence",
  lower: "lower",
  upper: "upper",
  gap: "gap",
  payoff: "mean payoff",
  exploitability: "exploitability",
  distance: "distance from equilibrium",
  trainingError: "training error",
} as const;

/** For a player with three actions, whose strategies are drawn on a triangle. */
type Trail = `${"row" | "column"}${"Average" | "Share"}${0 | 1 | 2}`;

export type NamedGauge = keyof typeof GAUGE_LABELS;
export type GaugeName = NamedGauge | Trail;

export const NAMED_GAUGES = Object.keys(GAUGE_LABELS) as NamedGauge[];

// The part of the trace contract that only games and boosting have. As in source.ts, everything survives JSON.

export interface GameInfo {
  /** The row player's, who maximises. The rows' names are the overview's `experts`. Null for a very large game. */
  readonly payoffs: readonly (readonly number[])[] | null;
  readonly columns: readonly string[];
  /** A cost is this less the payoff. */
  readonly offset: number;
  readonly opponent: string;
  /** Null for a game that is too large to solve. */
  readonly value: number | null;
  /** The row player's optimal strategy, where it is known to be the only one. */
  readonly optimal: readonly number[] | null;
}

/** A picture of one day, which is too large to send for every day of the strip. */
export type Scene = GameScene | BoostingScene;

export interface GameScene {
  readonly kind: "game";
  readonly row: Strategies;
  readonly column: Strategies;
}

export interface Strategies {
  /** Today's chances. */
  readonly strategy: readonly number[];
  /** The same, or all on one action if it drew one. */
  readonly play: readonly number[];
  /** Of its plays so far. */
  readonly average: readonly number[];
}

export interface BoostingScene {
  readonly kind: "boosting";
  /** The one or two features that `at` gives. With more than two, they include the stump's. */
  readonly axes: readonly string[];
  /** How many there are; of very many, `points` has the heaviest and a sample of the rest. Heaviest first. */
  readonly examples: number;
  readonly points: readonly Point[];
  /** It says `sign` above the threshold, and everywhere if there is none. */
  readonly stump: { readonly axis: number; readonly threshold: number | null; readonly sign: number };
  /** The combined vote after this round. Null with more than two features, or too many regions to draw. */
  readonly regions: Regions | null;
}

export interface Point {
  readonly example: number;
  readonly at: readonly number[];
  /** +1 or −1. */
  readonly label: number;
  /** Of the weight that this round's stump was chosen for. */
  readonly share: number;
  readonly stumpWrong: boolean;
  readonly voteWrong: boolean;
}

export interface Regions {
  /** For each axis, rising. They cut it into one more stretch than there are thresholds. */
  readonly thresholds: readonly (readonly number[])[];
  /** `[stretch of the second axis][stretch of the first]`: +1, −1, or 0 where the vote ties. */
  readonly signs: readonly (readonly number[])[];
}

// The column player, who pays the row player's payoff.
import { leastOf } from "../../learners/least";
import { tryOut } from "../../scenario/entrants";
import { reject } from "../../scenario/problem";
import type { OpponentSpec } from "../../scenario/schema";
import { counted } from "../../text/numbers";
import { Run } from "../../trace/run";
import type { World } from "../world";
import type { Matrix } from "./matrix";
import { allowanceOf, playOf } from "./player";
import { programChallenger } from "./program-opponent";

const PATH = ["game", "opponent"];
const NOWHERE = { line: 1, column: 1, endLine: 1, endColumn: 1 };
const DRAWS_STREAM = -3;

export interface Opponent {
  readonly state: readonly object[];
  /** Today's chances, and what it played: the same, unless it drew one column. */
  readonly strategy: Float64Array;
  readonly play: Float64Array;
  /** Only a best response looks at `rowStrategy`, and nobody at the row's coin. */
  commit(rowStrategy: Float64Array, day: number): void;
  /** `costs` are the payoffs of the row's play in each column. */
  learn?(costs: Float64Array): void;
  /** The most that its regret can be, by a theorem; undefined if it has none. */
  readonly allowance?: () => number;
}

export interface Challenger {
  readonly name: string;
  /** It reacts to the row player. */
  readonly adaptive: boolean;
  readonly programs?: World["programs"];
  meet(tapes: readonly Float64Array[]): Opponent;
}

/** `side` is the game as the column player meets it. */
export function challengerOf(spec: OpponentSpec, matrix: Matrix, side: Omit<World, "meet">, seed: number): Challenger {
  const { columns } = matrix;
  if (spec.type === "fixed") {
    const sum = spec.strategy.reduce((total, share) => total + share, 0);
    if (spec.strategy.length !== columns || sum === 0) {
      reject([...PATH, "strategy"], `A strategy has a share for each of the ${counted(columns, "column")}, not all 0.`);
    }
    const strategy = Float64Array.from(spec.strategy, (share) => share / sum);
    return {
      name: "a fixed strategy",
      adaptive: false,
      meet: () => ({ state: [], strategy, play: strategy, commit() {} }),
    };
  }
  if (spec.type === "best-response")
    return { name: "a best response", adaptive: true, meet: () => bestResponse(matrix) };
  if (spec.type === "program") return programChallenger(spec, PATH, matrix, side.setting);

  const { algorithm } = tryOut(spec, PATH, side);
  const name = spec.name ?? algorithm;
  const entrant = { name, span: NOWHERE, builtIn: spec, tolerance: 0, parameters: [] };
  return {
    name,
    adaptive: true,
    meet() {
      const [costs, strategy, play] = [0, 1, 2].map(() => new Float64Array(columns));
      const world: World = {
        ...side,
        drawStream: DRAWS_STREAM,
        meet: () => ({ state: [], advise() {}, reveal: (round) => round.costs.set(costs) }),
      };
      const run = new Run({ world, claims: [], spec: { seed } }, entrant);
      return {
        state: run.state,
        strategy,
        play,
        allowance: allowanceOf(run.learner, run.ledger),
        commit() {
          run.commit();
          playOf(run.used, run.round.chosen, strategy, play);
        },
        learn(payoffs) {
          costs.set(payoffs);
          run.settle();
        },
      };
    },
  };
}

function bestResponse(matrix: Matrix): Opponent {
  const [payoffs, strategy] = [0, 1].map(() => new Float64Array(matrix.columns));
  const payoffOf = (column: number): number => payoffs[column];
  const noise = 1e-13 * (matrix.high - matrix.low);
  return {
    state: [],
    strategy,
    play: strategy,
    // It pays the least on every day, and so no more than any one column does.
    allowance: () => 0,
    commit(rowStrategy) {
      matrix.toColumns(rowStrategy, payoffs);
      const least = payoffs[leastOf(payoffOf, matrix.columns)];
      // The first of those that tie, which rounding must not decide.
      strategy.fill(0)[payoffs.findIndex((payoff) => payoff <= least + noise)] = 1;
    },
  };
}

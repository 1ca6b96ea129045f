// Follow the leader.
// Rule: copy the expert with the least total so far, by default the first on a tie. If that one sleeps,
// copy the best who is awake.
// Potential: the least total L*. Today's cost exceeds its rise only if the leader is overtaken.
// Bound: H ≤ L* + B·D after D such days, for costs in a range of width B; with 0/1 costs, H ≤ n·L* + n − 1.
// Example: against contrary weather and two who always disagree, it is wrong every day.
import * as z from "zod";
import { texNumber, texSum } from "../text/tex";
import { type Bound, defineLearner, type Inference } from "./learner";
import { Range } from "./range";
import { Standings } from "./standings";
import { Weights } from "./weights";

export const followTheLeader = defineLearner({
  type: "follow-the-leader",
  summary: "Copies the expert who has done best so far. Its regret can grow linearly.",
  parameters: {
    ties: z
      .enum(["first", "last", "even"])
      .default("first")
      .describe("Whom to follow when leaders tie: the first, the last, or all of them evenly."),
  },
  create({ ties }, { setting, ledger }) {
    const { experts } = setting;
    const range = new Range(setting);
    const totals = new Standings(setting);
    const weights = new Weights(experts);
    /** `leaders` marks the `count` experts whom it would follow if all were awake, and `leader` has the least total. */
    const state = {
      leaders: new Float64Array(experts),
      count: 0,
      leader: 0,
      overtakes: 0,
      overtaken: 0,
      leastBefore: 0,
    };
    state.count = totals.follow(ties, state.leaders);

    const step = (paid: number): Inference => ({
      says:
        state.overtaken === 0
          ? "The leader kept the lead, so d = 0"
          : state.overtaken === 1
            ? "The leader was overtaken today, so d = 1"
            : "Some leaders were overtaken today, and d is their share",
      formula: `h_t \\le L^*_t - L^*_{t-1} + ${range.texWidth}d_t`,
      sides: [paid, ledger.totals[state.leader] - state.leastBefore + range.width * state.overtaken],
      origin: state.leastBefore,
    });
    const changes: Bound = {
      name: "Changes of leader",
      formula: `H \\le L_i + ${range.texWidth}D`,
      assumptions: `${range.assumption} ${
        ties === "even"
          ? "D sums each day's share of the leaders who were overtaken."
          : "D counts the days on which the leader was overtaken."
      }`,
      limit: (expert) => ledger.totals[expert] + range.width * state.overtakes,
      worked: (expert) => texSum(ledger.totals[expert], range.width * state.overtakes),
      proof: (_expert, round) => [step(round.paid)],
    };
    const zeroOne: Bound = {
      name: "0/1 costs",
      formula: "H \\le n L_i + n - 1",
      assumptions: "Every cost is 0 or 1.",
      objection: setting.zeroOne ? undefined : "Costs here can be other than 0 or 1.",
      limit: (expert) => experts * ledger.totals[expert] + experts - 1,
      worked: (expert) => `${experts} \\cdot ${texNumber(ledger.totals[expert])} + ${experts - 1}`,
      proof: (_expert, round) => [
        step(round.paid),
        {
          says: "Each rise of the least total takes at most n − 1 overtakings",
          formula: "D \\le (n-1)(L^*_t + 1)",
          sides: [state.overtakes, (experts - 1) * (ledger.best + 1)],
        },
      ],
    };

    return {
      algorithm: `follow the leader${ties === "first" ? "" : ties === "last" ? ", ties to the last" : ", ties shared"}`,
      parameters: {},
      commits: ties !== "even",
      state: [state, totals, weights],
      weights,
      bounds: [changes, zeroOne],
      prepare({ advice, sleepers }) {
        if (sleepers === 0) weights.relative.set(state.leaders);
        weights.sum = sleepers > 0 ? totals.follow(ties, weights.relative, advice) : state.count;
        state.leastBefore = ledger.totals[state.leader];
      },
      update(round) {
        totals.add(round);
        state.leader = totals.leader();
        let overtaken = 0;
        for (let i = 0; i < experts; i++) if (state.leaders[i] > 0 && totals.below(state.leader, i)) overtaken++;
        state.overtaken = overtaken / state.count;
        state.overtakes += state.overtaken;
        state.count = totals.follow(ties, state.leaders, undefined, state.leader);
      },
      logWeight: (expert) => Math.log(weights.relative[expert]),
    };
  },
});

// Halving (Barzdin and Freivalds; Littlestone).
// Rule: vote with the larger prior mass of the never-wrong experts, ties to rain. If a day leaves nobody,
// reinstate all.
// Potential: the surviving weight W. A mistake at least halves it, and a perfect expert keeps it up.
// Bound: M ≤ ⌊log2(1/π_i)⌋ while expert i is perfect. With r restarts and no prior, M ≤ r(K+1) + K for K = ⌊log2 n⌋.
// Example: against the splitter, 16 experts force exactly 4 mistakes.
import { bitLength } from "./decimal";
import { Exponential } from "./exponential";
import { type Bound, defineLearner, type Inference } from "./learner";
import { leastOf } from "./least";
import { Prior, priorParameter } from "./prior";
import { tiesParameter, voter } from "./vote";

export const halving = defineLearner({
  type: "halving",
  summary:
    "Votes with the majority of the experts who have never been wrong. At most ⌊log₂ n⌋ mistakes if one is perfect.",
  votes: true,
  parameters: { ties: tiesParameter, prior: priorParameter },
  create(parameters, context) {
    const { setting, ledger } = context;
    const { experts } = setting;
    const prior = new Prior(parameters.prior, context);
    // `struck` is 0 for a survivor and infinite for the rest. `left` is ln W before any reinstating.
    const state = { struck: new Float64Array(experts), restarts: 0, restartedOn: 0, costAtRestart: 0, left: 0 };
    const exponential = new Exponential(prior, state.struck, 1);
    const vote = voter(exponential.weights, prior, 0.5, state.struck);

    // In whole numbers, since a floating-point log2(8) can fall just short of 3.
    const masses = Array.from({ length: experts }, (_, expert) => prior.mass(expert));
    const whole = masses.reduce((sum, mass) => sum + mass);
    const halvings = masses.map((mass) => bitLength(whole / mass) - 1);
    const perfectLimit = (expert: number): number => (ledger.totals[expert] === 0 ? halvings[expert] : Infinity);

    const ceiling = (): number => prior.logExperts - (ledger.cost - state.costAtRestart) * Math.LN2;
    const step = (mistake: boolean): Inference => {
      const line = mistake
        ? exponential.step("A mistake strikes off at least half of the weight", "\\tfrac12", -Math.LN2)
        : exponential.step("With no mistake, the weight does not rise", "1", 0);
      return { ...line, sides: [state.left - exponential.now.logBefore, line.sides[1]] };
    };

    const perfect: Bound = {
      name: "Perfect expert",
      formula: `M \\le \\lfloor \\log_2 ${prior.uniform ? "n" : "(1/\\pi_i)"} \\rfloor`,
      assumptions: "The expert has never been wrong.",
      lapse(expert) {
        if (ledger.totals[expert] === 0) return undefined;
        return ledger.best > 0
          ? "Every expert has been wrong, and this bound needs one who has not."
          : "This expert has been wrong.";
      },
      ...prior.against(perfectLimit),
      ceiling,
      proof: (expert, round) => [step(round.paid > 0), exponential.sandwich(expert, "1", "n\\,2^{-M}", ceiling())],
    };
    const restarts: Bound = {
      name: "With restarts",
      formula: "M \\le r(K+1) + K,\\; K = \\lfloor \\log_2 n \\rfloor",
      assumptions: "Experts start equal. r counts the days that left nobody, after which everyone was reinstated.",
      objection: prior.uniform ? undefined : "This bound is for experts who start with equal weights.",
      limit: () => state.restarts * (halvings[0] + 1) + halvings[0],
      worked: () => `${state.restarts} \\cdot ${halvings[0] + 1} + ${halvings[0]}`,
      ceiling,
      proof: (expert, round) => [
        step(round.paid > 0),
        {
          ...exponential.sandwich(
            leastOf((i) => state.struck[i], experts),
            "1",
            "n\\,2^{-M'}",
            ceiling(),
          ),
          says:
            state.restartedOn === round.day
              ? "Nobody was left, so everyone restarts at weight 1, with M′ = 0"
              : "Someone has survived the M′ mistakes since the last restart",
        },
        {
          says: "Every expert is wrong between restarts",
          formula: "r \\le m_i",
          sides: [state.restarts, ledger.totals[expert]],
        },
      ],
    };

    return {
      ...exponential.parts(state),
      algorithm: `halving${parameters.ties === "dry" ? ", ties to dry" : ""}`,
      tiesDry: parameters.ties === "dry",
      parameters: {},
      commits: true,
      bounds: [perfect, restarts],
      workedWeight: (expert) => (state.struck[expert] === 0 ? "kept, as not struck off" : "0, as struck off"),
      vote: (round) => vote(round.advice),
      update({ costs, day }) {
        const { struck } = state;
        let survivors = 0;
        for (let i = 0; i < experts; i++) {
          if (struck[i] !== 0) continue;
          if (costs[i] > 0) struck[i] = Infinity;
          else survivors++;
        }
        if (survivors === 0) {
          struck.fill(0);
          state.restarts++;
          state.restartedOn = day;
          state.costAtRestart = ledger.cost;
        }
        exponential.update();
        state.left = survivors === 0 ? -Infinity : exponential.now.logAfter;
      },
      aside: ({ day }) => (state.restartedOn === day ? "That left nobody, so everyone is reinstated." : undefined),
    };
  },
});

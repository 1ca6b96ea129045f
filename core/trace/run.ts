// The day loop: the world shows advice, the learner commits, the world reveals, the learner updates.
// It allocates nothing from day to day.
import type { Learner } from "../learners/learner";
import { Ledger } from "../learners/ledger";
import { createLearner } from "../learners/registry";
import { Weights, weightedMean } from "../learners/weights";
import { asYardstick, chanceSeen, Playback, unlike } from "../programs/playback";
import type { Recording } from "../programs/recording";
import type { Entrant } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import { type Encounter, lossOf, Round, type Setting, saysRain, type World } from "../worlds/world";
import { BoundWatch } from "./bound-watch";
import { Checkpointer } from "./checkpoint";
import { ClaimWatch } from "./claim-watch";
import { atMost } from "./tolerance";

export class Run {
  readonly world: World;
  readonly setting: Setting;
  readonly round: Round;
  readonly ledger: Ledger;
  /** For a user's program, the learner that it is `like`, which runs alongside it. */
  readonly learner: Learner;
  readonly playback: Playback | undefined;
  readonly bounds: readonly BoundWatch[];
  readonly claims: readonly ClaimWatch[];
  readonly checkpointer: Checkpointer;
  /** The weights behind today's forecast, from `commit` until `settle`. Sleepers have none. */
  used: Weights;
  /** Today's vote, if the learner takes one: above 0 for rain, and 0 for a tie. */
  lead = 0;
  /** What happened on the day last settled. */
  mistake = false;
  leaderChanged = false;
  violation = false;
  private readonly encounter: Encounter;
  private readonly awake: Weights;

  constructor(
    scenario: Scenario,
    readonly entrant: Entrant,
    /** Needed where the learner or the world has a program, and by a program's reference. */
    readonly recording?: Recording,
  ) {
    this.world = scenario.world;
    const { setting } = this.world;
    this.setting = setting;
    this.round = new Round(setting.experts);
    const ledger = new Ledger(this.world);
    this.ledger = ledger;
    this.playback = entrant.program && recording && new Playback(recording, setting);
    const builtIn = entrant.builtIn ? createLearner(entrant.builtIn, { setting, ledger }) : unlike(setting);
    const learner = this.playback ? asYardstick(builtIn, this.playback) : builtIn;
    this.learner = learner;
    this.encounter = this.world.meet(recording?.tapes ?? []);
    this.used = learner.weights;
    this.awake = new Weights(this.world.wakesOn ? setting.experts : 0);
    this.bounds = learner.bounds.map((bound) => new BoundWatch(bound, ledger, setting));
    this.claims = scenario.claims.map((claim) => new ClaimWatch(claim, learner, ledger, setting));
    this.checkpointer = new Checkpointer([
      ledger,
      ...learner.state,
      ...this.encounter.state,
      ...this.bounds,
      ...this.claims,
    ]);
  }

  playThrough(day: number): void {
    while (this.ledger.day < day) {
      this.commit();
      this.settle();
    }
  }

  /** The first half of the next day, up to the learner's forecast. */
  commit(): void {
    this.advise();
    this.answer();
  }

  advise(): void {
    this.round.day = this.ledger.day + 1;
    this.encounter.advise(this.round);
  }

  answer(): void {
    const { round, learner, playback, recording } = this;
    learner.prepare?.(round);
    this.used = round.sleepers > 0 ? this.weighAwake() : learner.weights;
    if (learner.vote) {
      this.lead = learner.vote(round);
      round.forecast = this.lead >= 0 ? 1 : 0;
    } else if (this.setting.kind !== "costs") {
      round.forecast = weightedMean(round.advice, this.used);
    }
    // A reference meets the days that its program met, so adaptive weather reacts to the program in both runs.
    round.chance = recording?.answers ? chanceSeen(recording, round.day) : round.forecast;
    if (playback) {
      playback.commit(round, this.used);
      this.used = playback.weights;
    }
  }

  /** The second half: the outcome, the costs, the update and the checks. */
  settle(): void {
    const { round, ledger, setting } = this;
    this.encounter.reveal(round);
    if (setting.kind !== "costs") this.score();
    this.mix();
    if (setting.kind === "costs") round.paid = this.playback ? this.playback.pay(round) : round.mixed;

    const { leader, best } = ledger;
    ledger.charge(round.paid, round.costs);
    this.leaderChanged = round.day > 1 && ledger.leader !== leader;
    this.mistake =
      setting.kind === "rain"
        ? Number(saysRain(round.forecast)) !== round.outcome
        : !atMost(best + round.paid, ledger.best);
    this.learner.update(round);

    let holds = true;
    for (let i = 0; i < this.bounds.length; i++) holds = this.bounds[i].check() && holds;
    for (let i = 0; i < this.claims.length; i++) holds = this.claims[i].check() && holds;
    this.violation = !holds;
  }

  /** From the logs, since next to a heavy sleeper the weights of all who are awake may have underflowed. */
  private weighAwake(): Weights {
    const { advice } = this.round;
    const { relative } = this.awake;
    for (let i = 0; i < advice.length; i++)
      relative[i] = Number.isNaN(advice[i]) ? -Infinity : this.learner.logWeight(i);
    this.awake.exponentiate();
    return this.awake;
  }

  /** A sleeper is charged what the learner paid, so regret against it counts only the days it was awake. */
  private score(): void {
    const { round } = this;
    const { advice, costs, outcome } = round;
    const { loss } = this.setting;
    const paid = lossOf(loss, round.forecast, outcome);
    round.paid = paid;
    for (let i = 0; i < advice.length; i++)
      costs[i] = Number.isNaN(advice[i]) ? paid : lossOf(loss, advice[i], outcome);
  }

  /** What the theorems need of today's costs, under the learner's weights for everyone, sleepers too. */
  private mix(): void {
    const { round } = this;
    const { costs } = round;
    const { relative, sum } = this.learner.weights;
    let mixed = 0;
    let squares = 0;
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < costs.length; i++) {
      const cost = costs[i];
      const weighted = relative[i] * cost;
      mixed += weighted;
      squares += weighted * cost;
      if (cost < least) least = cost;
      if (cost > most) most = cost;
    }
    round.mixed = Math.min(most, Math.max(least, mixed / sum));
    round.mixedSquare = squares / sum;
    round.span = most - least;
  }
}

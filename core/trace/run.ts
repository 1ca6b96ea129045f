// The day loop: the world shows advice, the learner commits, the world reveals, the learner updates.
// It makes no object or array from day to day.
import type { Gauge, Learner } from "../learners/learner";
import { Ledger } from "../learners/ledger";
import { createLearner } from "../learners/registry";
import { Weights, weightedMean } from "../learners/weights";
import { asYardstick, Playback, showRecorded, unlike } from "../programs/playback";
import type { Recording } from "../programs/recording";
import type { Entrant } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import { RandomStream } from "../worlds/random";
import { type Encounter, lossesOf, lossOf, Round, type Setting, saysRain, type World } from "../worlds/world";
import { BoundWatch } from "./bound-watch";
import { Checkpointer } from "./checkpoint";
import { ClaimWatch } from "./claim-watch";
import { forecastFrom, weighAwake } from "./forecast";
import { gaugesOf } from "./gauges";
import { Lookout } from "./outlook";
import { PseudoRegret } from "./pseudo-regret";
import { atMost } from "./tolerance";

/** The world's streams count up from 0, and a user's learner has −1. */
const DRAWS_STREAM = -2;

export class Run {
  readonly world: World;
  /** It is one of several seeds. */
  readonly repeated: boolean;
  readonly setting: Setting;
  readonly round: Round;
  readonly ledger: Ledger;
  /** For a user's program, the learner that it is `like`, which runs alongside it. */
  readonly learner: Learner;
  readonly playback: Playback | undefined;
  readonly bounds: readonly BoundWatch[];
  readonly claims: readonly ClaimWatch[];
  readonly encounter: Encounter;
  readonly pseudo: PseudoRegret | undefined;
  readonly gauges: readonly Gauge[];
  /** Objects whose numbers and `Float64Array`s are the whole of its state between days. */
  readonly state: readonly object[];
  readonly checkpointer: Checkpointer;
  /** Right only in a run that was played from day 1. */
  readonly lookout: Lookout | undefined;
  /** The weights behind today's forecast, from `commit` until `settle`. Sleepers have none. */
  used: Weights;
  /** Today's vote, if the learner takes one: above 0 for rain, and 0 for a tie. */
  lead = 0;
  /** What happened on the day last settled. */
  leaderChanged = false;
  violation = false;
  private bestBefore = 0;
  private readonly coin: RandomStream;
  private readonly awake: Weights;

  constructor(
    scenario: Pick<Scenario, "world" | "claims"> & {
      readonly spec: { readonly seed: number; readonly repeats?: number };
    },
    readonly entrant: Entrant,
    /** Needed where the learner or the world has a program, and by a program's reference. */
    readonly recording?: Recording,
  ) {
    const { world } = scenario;
    const { setting } = world;
    this.world = world;
    this.repeated = (scenario.spec.repeats ?? 1) > 1;
    this.setting = setting;
    this.round = new Round(setting.experts);
    const ledger = new Ledger(world);
    this.ledger = ledger;
    this.playback = entrant.program && recording && new Playback(recording, setting);
    const builtIn = entrant.builtIn ? createLearner(entrant.builtIn, { setting, ledger, world }) : unlike(setting);
    const learner = this.playback ? asYardstick(builtIn, this.playback) : builtIn;
    this.learner = learner;
    const encounter = world.meet({
      tapes: recording?.tapes ?? [],
      learner,
      ledger,
      isReference: entrant.isReference ?? false,
    });
    this.encounter = encounter;
    this.used = learner.weights;
    this.awake = new Weights(world.wakesOn ? setting.experts : 0);
    this.coin = new RandomStream(scenario.spec.seed, world.drawStream ?? DRAWS_STREAM);
    this.pseudo = world.chanceOfRain || world.meanCosts ? new PseudoRegret(world) : undefined;
    this.gauges = gaugesOf(this, encounter.gauges ?? []);
    this.bounds = [...(encounter.bounds ?? []), ...learner.bounds].map((bound) => new BoundWatch(bound, this));
    this.claims = scenario.claims.map((claim) => new ClaimWatch(claim, this));
    this.state = [ledger, ...learner.state, ...encounter.state, this.pseudo ?? {}, ...this.bounds, ...this.claims];
    this.checkpointer = new Checkpointer(this.state);
    const pending = entrant.program ? undefined : world.table?.pending;
    this.lookout = pending?.length ? new Lookout(pending, learner, setting.experts) : undefined;
  }

  /** Why the world allows no further day, if it does not. */
  get stopped(): string | undefined {
    return this.encounter.over?.();
  }

  /** Of the day last settled. It is worked out on demand, being a coin toss that no processor can predict. */
  get mistake(): boolean {
    const { round } = this;
    return this.setting.kind === "rain"
      ? Number(saysRain(round.forecast)) !== round.outcome
      : !atMost(this.bestBefore + round.paid, this.ledger.best);
  }

  playThrough(day: number): void {
    while (this.ledger.day < day && this.stopped === undefined) {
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
    this.used = round.sleepers > 0 ? weighAwake(learner, round, this.awake) : learner.weights;
    if (learner.vote) this.lead = learner.vote(round);
    if (this.setting.kind !== "costs") round.forecast = forecastFrom(learner, round, this.used, this.lead);
    round.chance = round.forecast;
    if (learner.draws) this.draw();
    round.shown = this.used;
    round.shownChoice = round.chosen;
    // A reference meets the days that its program met, so an adaptive world reacts to the program in both runs.
    if (recording?.answers) showRecorded(recording, round);
    if (playback) {
      playback.commit(round, this.used);
      this.used = playback.weights;
    }
  }

  /** The second half: the outcome, the costs, the update and the checks. */
  settle(): void {
    const { round, ledger, setting, pseudo } = this;
    this.encounter.reveal(round);
    if (setting.kind !== "costs") this.score();
    if (pseudo) {
      const paid = pseudo.open(round);
      pseudo.charge(Number.isNaN(paid) ? this.meanOf("pseudo", pseudo.means) : paid);
    }
    const { leader } = ledger;
    this.bestBefore = ledger.best;
    ledger.enter(round, this.learner);
    if (setting.kind === "costs") {
      const mean = this.playback ? this.playback.meanOf("expected", round.costs, round.day) : round.mixed;
      round.paid = round.chosen < 0 ? mean : round.source[round.offset + round.chosen];
      this.expect(mean);
    }
    ledger.pay(round);
    this.leaderChanged = round.day > 1 && ledger.leader !== leader;
    this.learner.update(round);
    this.encounter.settled?.(round);

    let holds = true;
    for (let i = 0; i < this.bounds.length; i++) holds = this.bounds[i].check() && holds;
    for (let i = 0; i < this.claims.length; i++) holds = this.claims[i].check() && holds;
    this.violation = !holds;
    this.lookout?.look(round.day);
  }

  /** A reference takes its program's draw, or its choice among those that tie, so that the two see the same costs. */
  private draw(): void {
    const { round, recording } = this;
    this.coin.seek(round.day);
    const theirs = recording?.answers === "expert" ? recording.chosen[round.day - 1] : -1;
    const copies = theirs >= 0 && (!this.learner.commits || this.learner.ties?.(theirs));
    round.chosen = copies ? theirs : this.used.draw(this.coin.draw(0));
    if (this.setting.kind !== "costs") round.forecast = round.advice[round.chosen];
  }

  /** Under the weights in use. NaN values are left out, and NaN weights give NaN. */
  private meanOf(tape: "expected" | "pseudo", values: Float64Array): number {
    return this.playback ? this.playback.meanOf(tape, values, this.round.day) : weightedMean(values, this.used);
  }

  /** With no draw to average over, or no weights to do it by, the learner expected what it paid. */
  private expect(mean: number): void {
    this.round.expected = Number.isNaN(mean) ? this.round.paid : mean;
  }

  /** A sleeper is charged what the learner expected to pay, so regret against it counts only the days it was awake. */
  private score(): void {
    const { round } = this;
    const { advice, costs, outcome } = round;
    const { loss } = this.setting;
    round.paid = lossOf(loss, round.forecast, outcome);
    lossesOf(loss, advice, outcome, costs);
    this.expect(round.chosen < 0 ? Number.NaN : this.meanOf("expected", costs));
    if (round.sleepers > 0)
      for (let i = 0; i < costs.length; i++) if (Number.isNaN(costs[i])) costs[i] = round.expected;
  }
}

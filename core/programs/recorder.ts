// Plays one learner's run with the users' programs that it involves, asking each one day at a time.
import { diagnose } from "../analysis/diagnosis/diagnose";
import { differenceToday } from "../analysis/difference";
import type { Entrant } from "../scenario/entrants";
import type { Scenario } from "../scenario/load";
import { Run } from "../trace/run";
import { inNotation } from "../worlds/notation";
import { Conversation, Stop } from "./conversation";
import { yesterdayFor } from "./feedback";
import { askLearner, startLearner } from "./learner-turn";
import { OpponentTurn } from "./opponent-turn";
import type { Launch, Launcher } from "./protocol";
import { Ration } from "./ration";
import { blankRecording, MOST_PRINTED_KEPT, MOST_WEIGHTS_KEPT, type Recording } from "./recording";
import { askWorld } from "./world-turn";

const MOST_PRINTED_A_DAY = 20_000;
/** The world's streams count up from 0. */
const LEARNER_STREAM = -1;

export function involvesPrograms({ world }: Scenario, entrant: Entrant): boolean {
  return entrant.program !== undefined || (world.programs?.length ?? 0) > 0;
}

export class Recorder {
  readonly recording: Recording;
  private readonly shares: Ration<Float64Array>;
  private readonly printed: Ration<string>;
  private readonly conversations: Conversation[] = [];
  private cancelled = false;

  constructor(
    private readonly scenario: Scenario,
    private readonly entrant: Entrant,
    private readonly launch: Launcher,
    /** A search makes thousands of recordings, and has only the last diagnosed. */
    private readonly diagnoses = true,
  ) {
    this.recording = blankRecording(scenario.world);
    this.shares = new Ration(this.recording.shares, scenario.world.watchesShares ? Infinity : MOST_WEIGHTS_KEPT, 24);
    this.printed = new Ration(this.recording.printed, MOST_PRINTED_KEPT, 24);
  }

  /** A program's fault ends up in the recording. No process outlives the call. */
  async record(lastDay = this.scenario.world.setting.days): Promise<Recording> {
    const { recording } = this;
    let cancelled: boolean;
    try {
      await this.play(lastDay);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      if (!this.cancelled) this.fail(error);
    } finally {
      cancelled = this.cancelled;
      this.cancel();
      recording.finished = true;
    }
    if (this.diagnoses && !cancelled) recording.diagnosis = diagnose(this.scenario, this.entrant, recording);
    return recording;
  }

  cancel(): void {
    this.cancelled = true;
    for (const conversation of this.conversations.splice(0)) conversation.close();
  }

  private async play(lastDay: number): Promise<void> {
    const { scenario, entrant, recording } = this;
    const { setting, programs = [] } = scenario.world;
    const learner = entrant.program && this.open({ spec: entrant.program, role: "learner", stream: LEARNER_STREAM });
    const others = programs.map((program, i) => ({
      program,
      tape: recording.tapes[i],
      conversation: this.open(program),
    }));
    const experts = others.filter(({ program }) => program.role === "expert");
    const adversary = others.find(({ program }) => program.role !== "expert");
    const side = adversary?.program.side;
    const opponent = side && new OpponentTurn(side, adversary.tape, adversary.conversation);
    if (learner) await startLearner(learner, scenario, entrant, recording);
    recording.place = learner?.place ?? null;
    for (const { conversation } of others) await (opponent ? opponent.start() : conversation.start(setting));

    const run = new Run(scenario, entrant, recording);
    const { round } = run;
    for (let day = 1; day <= lastDay && !this.cancelled; day++) {
      for (const expert of experts) await askWorld(expert, run, day);
      run.advise();
      if (learner) await askLearner(learner, run, recording, this.shares);
      // Only now is it known that everyone learnt from the day before without a fault.
      recording.through = day - 1;
      run.answer();
      if (!recording.difference) this.compare(run);
      if (adversary) await (opponent ? opponent.ask(round) : askWorld(adversary, run, day));
      run.settle();
      if (setting.kind === "costs") recording.played[day - 1] = round.paid;

      const outcome = setting.kind === "costs" ? undefined : inNotation(round.outcome, setting);
      for (const { conversation } of experts) conversation.yesterday = { outcome };
      const { costs, chosen } = round;
      if (learner) learner.yesterday = yesterdayFor(recording.feedback, setting, { costs, chosen, outcome });
    }
    for (const conversation of [...this.conversations]) await conversation.end();
    recording.through = run.ledger.day;
  }

  private open({ spec, role, stream }: Pick<Launch, "spec" | "role" | "stream">): Conversation {
    const what = { spec, role, stream, seed: this.scenario.spec.seed };
    const conversation = new Conversation(this.launch, what, (day, text) => this.print(day, text));
    this.conversations.push(conversation);
    return conversation;
  }

  private print(day: number, text: string): void {
    const before = this.recording.printed.get(day) ?? "";
    if (before.length > MOST_PRINTED_A_DAY) return;
    const all = before + text;
    this.printed.set(
      day,
      all.length > MOST_PRINTED_A_DAY
        ? `${all.slice(0, MOST_PRINTED_A_DAY)}\n[The rest of this day's output was not kept.]`
        : all,
    );
  }

  private compare(run: Run): void {
    this.recording.difference = differenceToday(run);
    if (!this.recording.difference) return;
    this.shares.pin(run.round.day);
    this.printed.pin(run.round.day);
  }

  private fail({ failure }: Stop): void {
    const { recording } = this;
    recording.through = failure.day - 1;
    recording.failure = { ...failure, printed: recording.printed.get(failure.day) ?? null };
  }
}

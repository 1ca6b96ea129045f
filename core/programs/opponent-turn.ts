// A user's learner as a game's column player. It is asked without being shown the row player's day.
import type { Round, WorldProgram } from "../worlds/world";
import { readAnswerKind, readExpert } from "./answers";
import type { Conversation } from "./conversation";
import { readFeedback, yesterdayFor } from "./feedback";
import { sharesIn } from "./learner-turn";
import type { AnswerKind, Feedback } from "./protocol";

export class OpponentTurn {
  private answers: AnswerKind = "distribution";
  private feedback: Feedback | null = null;
  /** No column sleeps. */
  private readonly advice: Float64Array;

  constructor(
    private readonly side: NonNullable<WorldProgram["side"]>,
    private readonly tape: Float64Array,
    private readonly conversation: Conversation,
  ) {
    this.advice = new Float64Array(side.setting.experts);
  }

  start(): Promise<void> {
    return this.conversation.start(this.side.setting, (reply) => {
      this.answers = readAnswerKind(reply, this.side.setting);
      this.feedback = readFeedback(reply, this.answers, false);
    });
  }

  /** Before the day is settled, while the row player's weights are still those that it played. */
  ask(round: Round): Promise<void> {
    const { advice, tape, side, conversation } = this;
    const { day } = round;
    return conversation.ask({ day }, (reply) => {
      const chosen = this.answers === "expert" ? readExpert(reply.expert, advice) : -1;
      const start = (day - 1) * (advice.length + 1);
      tape[start] = chosen;
      tape.set(sharesIn(reply, this.answers, advice) ?? advice.map(() => Number.NaN), start + 1);
      conversation.yesterday = yesterdayFor(this.feedback, side.setting, { costs: side.costsOn(round), chosen });
    });
  }
}

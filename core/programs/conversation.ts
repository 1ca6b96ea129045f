// One program's side of a run: which day it is on, what it printed, and where its faults belong.
import { programName } from "../scenario/program-schema";
import type { Setting } from "../worlds/world";
import { BadAnswer, checkProtocol } from "./answers";
import type { Failure } from "./outcome";
import {
  type Day,
  type Launch,
  type Launcher,
  type Place,
  PROTOCOL,
  type Program,
  ProgramFault,
  type Reply,
  type Request,
  type Yesterday,
} from "./protocol";

/** A fault with its day and program. */
export class Stop extends Error {
  constructor(readonly failure: Omit<Failure, "printed">) {
    super(failure.message);
  }
}

export class Conversation {
  /** What to tell it along with the next request. */
  yesterday: Yesterday | undefined;
  /** Where its answering method is defined, once it has started and if it says. */
  place: Place | undefined;
  private readonly program: Program;
  /** Of the request under way. Starting belongs to day 1, and ending to the last day. */
  private day = 1;
  private ending = false;

  constructor(
    launch: Launcher,
    private readonly what: Omit<Launch, "printed">,
    print: (day: number, text: string) => void,
  ) {
    this.program = launch({ ...what, printed: (text, yesterday) => print(this.dayOf(yesterday), text) });
  }

  start(
    { kind, experts, days, signs }: Setting,
    read: (reply: Reply) => void = () => {},
    bandit = false,
  ): Promise<void> {
    const world = kind === "costs" || bandit ? "costs" : "forecasts";
    const role = this.what.role === "opponent" ? "learner" : this.what.role;
    const conventions = { bandit: bandit || undefined, signs: signs || undefined };
    return this.exchange({ protocol: PROTOCOL, role, world, experts, days, ...conventions }, (reply) => {
      this.place = reply.place;
      checkProtocol(reply);
      read(reply);
    });
  }

  /** `read` takes the answer, and throws `BadAnswer` if it cannot. */
  ask(request: Day, read: (reply: Reply) => void): Promise<void> {
    this.day = request.day;
    return this.exchange({ ...request, yesterday: this.yesterday }, read);
  }

  end(): Promise<void> {
    this.ending = true;
    return this.exchange({ end: true, yesterday: this.yesterday }, () => {});
  }

  close(): void {
    this.program.close();
  }

  private dayOf(yesterday: boolean | undefined): number {
    return yesterday && !this.ending ? Math.max(1, this.day - 1) : this.day;
  }

  private async exchange(request: Request, read: (reply: Reply) => void): Promise<void> {
    try {
      read(await this.program.ask(request));
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      const { code, yesterday, thrown, place, traceback } = error.about;
      const refused = error instanceof BadAnswer ? error.value : undefined;
      throw new Stop({
        day: this.dayOf(yesterday),
        code,
        learning: yesterday || undefined,
        thrown: thrown || undefined,
        message: error.message,
        program: programName(this.what.spec),
        role: this.what.role,
        place: place ?? (code === "answer" ? this.place : undefined) ?? null,
        traceback: traceback ?? null,
        answer: refused === undefined ? null : String(refused),
      });
    }
  }
}

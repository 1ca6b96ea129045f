// A learner that runs at full speed up to one day, and from then on under the editor's debugger.
import { type Day, type End, PROTOCOL, type Program, type Reply, type Request } from "../../../core/programs/protocol";
import type { DebugRequest, DebugStep } from "./messages";

/** Where to stop on the day: atop the method that answers, atop the one that learns, or at the exception. */
export type Aim = "answer" | "learn" | "exception";

export interface Debugger {
  /** The learner waits at this loopback address: a WebSocket's for Node, a port for Python. */
  attach(address: string): void;
  /** The user's code that runs next belongs to this day. */
  reached(day: number): void;
}

export class DebugProgram implements Program {
  private day = 1;

  constructor(
    private readonly program: Program,
    private readonly target: { readonly day: number; readonly aim: Aim },
    private readonly editor: Debugger,
  ) {}

  async ask(request: Request): Promise<Reply> {
    if ("protocol" in request) {
      // Loading and constructing belong to day 1.
      if (this.target.day === 1) await this.attach();
      return this.program.ask(request);
    }
    if ("day" in request && request.day < this.target.day) {
      this.day = request.day;
      return this.program.ask(request);
    }
    return this.askInTwo(request);
  }

  close(): void {
    this.program.close();
  }

  /** Learning gets an exchange of its own, so that the day is known at any stop. An `End` has our runners only learn. */
  private async askInTwo({ yesterday, ...request }: Day | End): Promise<Reply> {
    if (yesterday) {
      await this.stopIfAimedAt("learn");
      await this.program.ask({ end: true, yesterday });
    }
    if (!("day" in request)) return {};
    this.day = request.day;
    this.editor.reached(this.day);
    if (this.day === this.target.day && this.day > 1) await this.attach();
    await this.stopIfAimedAt("answer");
    return this.program.ask(request);
  }

  private async attach(): Promise<void> {
    this.editor.attach(String((await this.tell("address")).address));
    await this.tell("wait");
  }

  private async stopIfAimedAt(aim: Aim): Promise<void> {
    if (this.day === this.target.day && aim === this.target.aim) await this.tell("stop");
  }

  private tell(debug: DebugStep): Promise<Reply & { address?: unknown }> {
    const request: DebugRequest = { protocol: PROTOCOL, debug };
    return this.program.ask(request as unknown as Request);
  }
}

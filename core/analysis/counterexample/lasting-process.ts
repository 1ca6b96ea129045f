// Lets one process of the learner serve run after run, since starting one takes longer than most runs do.
import type { Launch, Launcher, Program } from "../../programs/protocol";

export class LastingProcess {
  private program: Program | undefined;

  constructor(private readonly launch: Launcher) {}

  /** For one run. Closing it ends the process only if the run did not reach its end. */
  lend(launch: Launch, beforeAsking: () => void): Program {
    this.program ??= this.launch({ ...launch, printed() {} });
    const { program } = this;
    let ended = false;
    return {
      async ask(request) {
        beforeAsking();
        const reply = await program.ask(request);
        ended = "end" in request;
        return reply;
      },
      close: () => {
        if (!ended) this.close();
      },
    };
  }

  close(): void {
    this.program?.close();
    this.program = undefined;
  }
}

// Holds all of one test's runs to its time limit, and stops them when grading is cancelled.
import { type Launcher, ProgramFault } from "../../../core/programs/protocol";

/** A program that is asked after `signal` has fired rejects with the signal's reason. */
export function timed(launch: Launcher, seconds: number, signal: AbortSignal | undefined): Launcher {
  let left = seconds * 1000;
  return (what) => {
    const program = launch(what);
    const began = performance.now();
    let late = false;
    const stop = (): void => program.close();
    const timer = setTimeout(
      () => {
        late = true;
        stop();
      },
      Math.max(0, left),
    );
    signal?.addEventListener("abort", stop);
    return {
      ask: (request) =>
        program.ask(request).catch((fault: ProgramFault) => {
          signal?.throwIfAborted();
          const message = `The whole test may take ${seconds} s. Look for an endless loop, or for work that grows with each day.`;
          throw late ? new ProgramFault(message, { code: "timeout" }) : fault;
        }),
      close() {
        stop();
        clearTimeout(timer);
        signal?.removeEventListener("abort", stop);
        // The world's programs run alongside the learner, and the same seconds must not be counted twice.
        if (what.role === "learner") left -= performance.now() - began;
      },
    };
  };
}

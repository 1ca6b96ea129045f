// The one place where users' programs start.
import { type Launcher, ProgramFault } from "../../../core/programs/protocol";
import { commandFor } from "./command";
import type { LaunchContext } from "./context";
import { limitsOf } from "./limits";
import { RunningProgram } from "./running-program";

export type { LaunchContext };

export function launcher(context: LaunchContext): Launcher {
  return (launch) => {
    try {
      if (!context.trusted) throw new ProgramFault("Programs run only in a trusted workspace.", { code: "start" });
      const limits = { ...limitsOf(launch.spec), ...(context.debug && { toStart: null, toAnswer: null }) };
      return new RunningProgram(commandFor(launch.spec, limits, context), limits, launch, context);
    } catch (error) {
      const fault =
        error instanceof ProgramFault
          ? error
          : new ProgramFault(`It could not be started: ${(error as Error).message}.`, { code: "start" });
      return { ask: () => Promise.reject(fault), close() {} };
    }
  };
}

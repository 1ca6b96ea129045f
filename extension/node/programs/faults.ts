// The wording of every way in which a running process fails, whatever its language.
import { ProgramFault } from "../../../core/programs/protocol";
import { nearMiss } from "../../../core/scenario/near-miss";
import { formatCount } from "../../../core/text/numbers";
import type { Limits } from "./limits";
import type { ErrorReply } from "./messages";
import { MOST_FRAMES, readFrames, tracebackOf } from "./traceback";

const LONGEST_MESSAGE = 2000;

export function reportedFault(reply: ErrorReply, seconds: number | null, limits: Limits, folder: string): ProgramFault {
  const { error, cause } = reply;
  const frames = readFrames(reply.frames, folder);
  const deepest = frames.at(-1);
  const messages = {
    timeout: lateMessage(seconds),
    flood: floodFault(limits).message,
    input: `It waits for typed input (${error}), but nobody can type here. Use the method's arguments instead.`,
    exit: `It exited (${error}) before the run was over. Return an answer instead.`,
  };
  const text = typeof error === "string" ? error : JSON.stringify(error);
  return new ProgramFault((cause && messages[cause]) || text.slice(0, LONGEST_MESSAGE) + didYouMean(reply), {
    code: cause === "timeout" || cause === "flood" ? cause : reply.wanted ? "start" : "crash",
    yesterday: reply.yesterday === true,
    // A debugger has no stack left to stop with after runaway recursion.
    thrown: !cause && !reply.wanted && frames.length < MOST_FRAMES,
    place: deepest && { file: deepest.file, line: deepest.line, column: deepest.column },
    traceback: deepest && tracebackOf(frames, folder),
  });
}

/** A runner that cannot even name its line is stuck inside one long call. */
export function silenceFault(seconds: number | null, isRunner: boolean): ProgramFault {
  const hint = isRunner ? "" : " A reply is the tag, the JSON and a newline, and it must be flushed.";
  return new ProgramFault(lateMessage(seconds) + hint, { code: "timeout" });
}

export function floodFault({ printed }: Limits): ProgramFault {
  const message = `It printed over ${formatCount(printed)} characters without answering. Look for printing in an endless loop.`;
  return new ProgramFault(message, { code: "flood" });
}

export function exitFault(status: number | null, signal: string | null): ProgramFault {
  const how = signal ? `was killed by ${signal}` : `exited with status ${status}`;
  return new ProgramFault(`It ${how} before the run was over.`, { code: "crash" });
}

export function garbledFault(json: string): ProgramFault {
  const hint = /\b(nan|inf(inity)?)\b/i.test(json) ? " JSON has no NaN or infinity: look for a division by 0." : "";
  return new ProgramFault(`Its reply is not one line of JSON: ${json.trim().slice(0, 200)}${hint}`, { code: "answer" });
}

function lateMessage(seconds: number | null): string {
  return `It gave no answer within the time limit of ${seconds} s. Look for an endless loop, or raise "timeLimit".`;
}

function didYouMean({ wanted, found }: ErrorReply): string {
  if (!Array.isArray(wanted) || !Array.isArray(found)) return "";
  for (const name of wanted) {
    const slip = nearMiss(String(name), found.map(String));
    if (slip && slip !== name) return ` It has "${slip}": did you mean "${name}"?`;
  }
  return "";
}

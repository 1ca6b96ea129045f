// What travels on the pipes besides the requests and replies of core/programs/protocol.ts.
import type { Place, Start } from "../../../core/programs/protocol";

export interface TaggedStart extends Start {
  /** For the program's own random generators: 32 bits. */
  readonly seed: number;
  /** Goes before the JSON of every message from the program, until the next start. */
  readonly tag: string;
}

export interface Frame extends Place {
  /** Of the function. */
  readonly name?: string;
}

/** In place of a reply. The program is then ended. */
export interface ErrorReply {
  readonly error: string;
  /** It happened while learning from yesterday. */
  readonly yesterday?: boolean;
  /** The user's own, the deepest last. */
  readonly frames?: readonly Frame[];
  /** From our runners, which leave the wording of these to the launcher. */
  readonly cause?: "timeout" | "flood" | "input" | "exit";
  /** From our runners: none of the `wanted` names is among those `found`. */
  readonly wanted?: readonly string[];
  readonly found?: readonly string[];
}

/** May come before a reply. */
export interface Notice {
  /** What has been printed since the request belongs to yesterday. */
  readonly learnt?: true;
  /** A source file of the user's. */
  readonly loaded?: string;
}

/** Give the debugger's `address`; `wait` until the editor has attached; `stop` in the user's next method. */
export type DebugStep = "address" | "wait" | "stop";

/** Only for our runners. It may come before the `Start`, and so is tagged like one. */
export interface DebugRequest extends Pick<Start, "protocol"> {
  readonly debug: DebugStep;
}

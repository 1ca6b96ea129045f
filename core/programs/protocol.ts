// The whole conversation with a user's program. Each request is one line of JSON, and so is its reply.
// Days count from 1 and experts from 0. docs/protocol.md is the users' account of the same messages.
import type { ProgramSpec } from "../scenario/program-schema";

export const PROTOCOL = 1;

/** An `opponent` is told that it is a learner, so that one file can play either side of a game. */
export type Role = "learner" | "opponent" | "weather" | "expert" | "costs" | "rewards";
/** The key under which a learner answers. An answer of 1 would otherwise be ambiguous. */
export type AnswerKind = "forecast" | "distribution" | "expert";
/** What a learner is told of each day, besides any outcome. The last two are a bandit's, who is told nothing else. */
export const FEEDBACKS = ["costs", "rewards", "arm-cost", "arm-reward"] as const;
export type Feedback = (typeof FEEDBACKS)[number];

/** Builds a fresh instance. It may come again after an `End`, when one process serves several runs. */
export interface Start {
  readonly protocol: typeof PROTOCOL;
  readonly role: Exclude<Role, "opponent">;
  /** `forecasts`: the experts forecast and an outcome follows. `costs`: there are only cost vectors. */
  readonly world: "forecasts" | "costs";
  readonly experts: number;
  readonly days: number;
  /** The learner must answer with an expert, and observe that arm alone. `world` is then `costs`. */
  readonly bandit?: true;
  /** Rain is +1 and dry is −1, in both directions. */
  readonly signs?: true;
}

/** What the day before brought. It rides on the next request, so that a day takes one exchange. */
export interface Yesterday {
  readonly outcome?: number;
  /** Whichever a learner `observes`. */
  readonly costs?: readonly number[];
  readonly rewards?: readonly number[];
  readonly arm?: number;
  readonly cost?: number;
  readonly reward?: number;
}

export interface Day {
  readonly day: number;
  /** For learners and experts, from day 2 on. */
  readonly yesterday?: Yesterday;
  /** For learners and weather. Null is asleep. */
  readonly forecasts?: readonly (number | null)[];
  /** For weather and costs: the learner's shares and its chance of rain, but never its coin. Null if it shows none. */
  readonly weights?: readonly number[] | null;
  readonly forecast?: number | null;
}

export interface End {
  readonly end: true;
  readonly yesterday?: Yesterday;
}

export type Request = Start | Day | End;

/** Unchecked. A number that JSON cannot hold comes as the text "NaN", "Infinity" or "-Infinity". */
export interface Reply {
  /** To a `Start`: the version spoken and, from a learner, its `AnswerKind` (by default "forecast"). */
  readonly protocol?: unknown;
  readonly answers?: unknown;
  /** To a `Start`: its `Feedback`, or false for none. True means "costs", the default unless it answers with a forecast. */
  readonly observes?: unknown;
  /** To a `Start`, optionally: where the method that answers each day is defined. */
  readonly place?: Place;
  /** From a learner: one of these three, and optionally its weights. An expert gives a `forecast` too. */
  readonly forecast?: unknown;
  readonly distribution?: unknown;
  readonly expert?: unknown;
  readonly weights?: unknown;
  /** From weather. */
  readonly outcome?: unknown;
  /** From costs, and from rewards. */
  readonly costs?: unknown;
  readonly rewards?: unknown;
}

/** A line of the user's own source. Lines and columns count from 1, and the path is absolute. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column?: number;
}

/** Any way in which a program can fail. The message names the cause and, where it can, the mend. */
export class ProgramFault extends Error {
  constructor(
    message: string,
    readonly about: {
      /** `answer` is a reply that cannot be used; the rest come from the process. */
      readonly code: "start" | "crash" | "timeout" | "flood" | "answer";
      /** It happened while the program was learning from `yesterday`, and so belongs to that day. */
      readonly yesterday?: boolean;
      /** It is an exception at which a debugger can stop. */
      readonly thrown?: boolean;
      readonly place?: Place;
      /** The user's own frames. */
      readonly traceback?: string;
    },
  ) {
    super(message);
  }
}

export interface Program {
  /** One at a time. Rejects with a `ProgramFault`, after which the program is dead. */
  ask(request: Request): Promise<Reply>;
  /** Ends the process and all that it started. A pending `ask` rejects. */
  close(): void;
}

export interface Launch {
  readonly spec: ProgramSpec;
  readonly role: Role;
  /** The program gets a one-way hash of these for its own random generators, and never the scenario's seed. */
  readonly seed: number;
  readonly stream: number;
  /** Called before the reply or fault that the text preceded. */
  printed(text: string, yesterday: boolean): void;
}

/** Never throws: a process that cannot start fails its first `ask`. */
export type Launcher = (launch: Launch) => Program;

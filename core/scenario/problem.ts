/** A stretch of a file. Lines and columns count from 1; the end is not included. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** Something wrong with a scenario, or (a note) something that was left out of its run. */
export interface Problem {
  readonly severity: "error" | "note";
  /** `syntax` marks what any JSON editor reports unaided: bad JSON and repeated keys. */
  readonly code: "syntax" | "scenario";
  /** What is wrong and how to mend it. */
  readonly message: string;
  /** The token in the scenario. */
  readonly span: Span;
  /** The place in a file that the scenario names, when the cause lies there. */
  readonly cause?: Cause;
  /** JSON text that would mend a near miss, in place of the token. */
  readonly replacement?: string;
}

export interface Cause {
  /** As the scenario spells it. */
  readonly file: string;
  readonly span: Span;
}

export type Path = readonly (string | number)[];

/** A problem whose place is still a path into the JSON; `locate` turns it into a span. */
export interface Finding {
  readonly path: Path;
  readonly message: string;
  /** Points at the property's name instead of its value. */
  readonly onKey?: boolean;
  /** Narrows a string value to these characters, from 0 and without the end. */
  readonly within?: readonly [number, number];
  readonly cause?: Cause;
  /** The word that was probably meant. */
  readonly meant?: string;
}

/** More than these are not read, and take long to word. */
export const MOST_FINDINGS = 20;

/** Thrown by any step of loading that cannot go on. */
export class Rejection extends Error {
  constructor(readonly findings: readonly Finding[]) {
    super(findings[0]?.message);
  }
}

export function reject(path: Path, message: string, more: Omit<Finding, "path" | "message"> = {}): never {
  throw new Rejection([{ path, message, ...more }]);
}

/** Like `map`, but one item's rejection does not hide the others'. */
export function mapAll<Item, Result>(items: readonly Item[], check: (item: Item, index: number) => Result): Result[] {
  const findings: Finding[] = [];
  const results = items.flatMap((item, index) => {
    try {
      return [check(item, index)];
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      findings.push(...error.findings);
      return [];
    }
  });
  if (findings.length > 0) throw new Rejection(findings);
  return results;
}

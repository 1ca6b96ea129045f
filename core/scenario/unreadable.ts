// What is said of a file that cannot be read.
import { type Path, reject } from "./problem";

/** The end of a path, from the name that is wrong. */
export interface Slip {
  readonly asked: string;
  readonly meant: string;
}

/** There is no such file, but there is one with nearly its name. As any reader's, its message lacks the last stop. */
export class Misnamed extends Error {
  constructor(readonly slip: Slip) {
    const { asked, meant } = slip;
    const twin = asked.normalize() === meant.normalize() ? ", whose accents are encoded in another way" : "";
    super(`there is no such file. Did you mean "${meant}"${twin}? If not, check the path`);
  }
}

/** `file` is as it is spelt at `path`. */
export function rejectUnreadable(file: string, path: Path, error: Error): never {
  const slip = error instanceof Misnamed ? error.slip : undefined;
  const meant = slip && file.endsWith(slip.asked) ? file.slice(0, -slip.asked.length) + slip.meant : undefined;
  reject(path, `Cannot read ${file}: ${error.message}.`, { meant });
}

// Starts a submission away from the assignment: in a folder that holds its own files alone, with a bare environment.
import { chmodSync, chownSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { type Launch, type Place, type Program, ProgramFault } from "../../../core/programs/protocol";
import { isInside } from "../confinement";
import { launcher } from "../programs/launcher";
import { lineOf } from "../programs/traceback";
import type { Submission } from "./submission";

/** What interpreters need. The rest may hold the grader's secrets, or say where the assignment is. */
const PASSED_ON =
  /^(PATH(EXT)?|HOME|LANG|LC_\w+|TZ|TE?MP(DIR)?|SYSTEMROOT|WINDIR|USERPROFILE|(LOCAL)?APPDATA|(DY)?LD_LIBRARY_PATH|PYTHON(HOME|PATH|USERBASE)|VIRTUAL_ENV|CONDA_PREFIX|PYENV_(ROOT|VERSION))$/i;

export interface ScratchOptions {
  /** Without it, no program starts. */
  readonly trusted: boolean;
  readonly python?: string;
  /** The numeric user and group to run a submission as, which takes root. */
  readonly user?: number;
}

export class Scratch {
  private root: string | undefined;

  constructor(
    private readonly submission: Pick<Submission, "sources" | "paths">,
    private readonly options: ScratchOptions,
  ) {}

  /** Each run gets a fresh copy, so none finds what another has left. Faults point at the student's own files. */
  launch(launch: Launch, name: string): Program {
    const { trusted, python, user } = this.options;
    const folder = this.copy();
    const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => PASSED_ON.test(key)));
    const shorten = (text: string): string => text.replaceAll(folder + sep, "");
    const program = launcher({ folder, trusted, python, runAs: { env, uid: user, gid: user } })({
      ...launch,
      spec: { ...launch.spec, file: name },
      printed: (text, yesterday) => launch.printed(shorten(text), yesterday),
    });
    const original = (place: Place | undefined): Place | undefined => {
      const within = place && isInside(place.file, [folder]) ? relative(folder, place.file) : "";
      const file = this.submission.paths.get(within.replaceAll(sep, "/"));
      return place && file ? { ...place, file } : undefined;
    };
    return {
      close() {
        program.close();
        void discard(folder);
      },
      ask: (request) =>
        program.ask(request).then(
          (reply) => (reply.place ? { ...reply, place: original(reply.place) } : reply),
          ({ message, about }: ProgramFault) => {
            // The limit is not the student's to raise.
            const told = shorten(message).replace(', or raise "timeLimit"', "");
            throw new ProgramFault(told, {
              ...about,
              place: original(about.place),
              traceback: about.traceback && this.ownFrames(about.traceback),
            });
          },
        ),
    };
  }

  async remove(): Promise<void> {
    if (this.root) await discard(this.root);
  }

  /** A program names the files in its traceback itself, so only lines that were handed in are quoted. */
  private ownFrames(traceback: string): string {
    return [...traceback.matchAll(/^(\S.*?):(\d+)(?:, in .*)?$/gm)]
      .flatMap(([frame, name, line]) => {
        const source = this.submission.sources.get(name.replaceAll(sep, "/"));
        return source ? [frame, `  ${lineOf(source, Number(line)) ?? ""}`] : [];
      })
      .join("\n");
  }

  private copy(): string {
    const { user } = this.options;
    this.root ??= realpathSync(mkdtempSync(join(tmpdir(), "weather-panel-")));
    const folder = mkdtempSync(join(this.root, "run-"));
    for (const [name, content] of this.submission.sources) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    if (user !== undefined) {
      chmodSync(this.root, 0o711);
      for (const name of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })]) {
        chownSync(join(folder, name), user, user);
      }
    }
    return folder;
  }
}

/** A submission can leave what cannot be removed, and that must not cost anyone their grade. */
function discard(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

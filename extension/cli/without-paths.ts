// An exported page is given to others, and should not tell them how its author's disk is laid out.
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { relative, sep } from "node:path";
import type { Place } from "../../core/programs/protocol";
import type { Recording } from "../../core/programs/recording";

/** The folders of an absolute path, in a message or a library's warning. */
const FOLDERS = /(?<![\w.:/)\]])(?:~|file:\/\/)?(?:\/[^\s/"':]+)+\/(?=\w)|(?:\b[A-Z]:|~)(?:\\+[^\s\\"':]+)*\\+/gi;

export function withoutPaths<Told extends Pick<Recording, "failure" | "printed" | "place">>(
  recording: Told,
  folder: string,
): Told {
  const known = [
    [realpathSync(folder), ""],
    [folder, ""],
    [homedir(), `~${sep}`],
  ];
  const hide = (text: string): string =>
    known.reduce((rest, [path, short]) => rest.replaceAll(path + sep, short), text).replace(FOLDERS, "…/");
  const hidden = (place: Place | null): Place | null => place && { ...place, file: hide(relative(folder, place.file)) };
  const { failure, printed, place } = recording;
  return {
    ...recording,
    place: hidden(place),
    printed: new Map([...printed].map(([day, text]) => [day, hide(text)])),
    failure: failure && {
      ...failure,
      message: hide(failure.message),
      place: hidden(failure.place),
      traceback: failure.traceback && hide(failure.traceback),
      printed: failure.printed && hide(failure.printed),
    },
  };
}

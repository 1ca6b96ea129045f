// A column player that the user wrote, replayed from its tape.
import type { Path } from "../../scenario/problem";
import { checkProgram, type ProgramSpec, programName } from "../../scenario/program-schema";
import { checkTapes } from "../programs";
import type { Round, Setting, WorldProgram } from "../world";
import type { Matrix } from "./matrix";
import type { Challenger } from "./opponent";
import { playOf } from "./player";

/** `setting` is the game as the column player meets it. */
export function programChallenger(given: ProgramSpec, path: Path, matrix: Matrix, setting: Setting): Challenger {
  const { rows, columns } = matrix;
  const spec = checkProgram(given, path);
  const [rowStrategy, rowPlay, costs] = [rows, rows, columns].map((size) => new Float64Array(size));
  const costsOn = ({ shown, shownChoice }: Round): Float64Array => {
    playOf(shown, shownChoice, rowStrategy, rowPlay);
    return matrix.toColumns(rowPlay, costs);
  };
  // Each day: the column that it drew, or −1, and then its shares.
  const width = columns + 1;
  const programs: WorldProgram[] = [{ spec, role: "opponent", stream: 0, width, side: { setting, costsOn } }];
  checkTapes(programs, setting.days, ["days"]);
  return {
    name: programName(spec),
    adaptive: true,
    programs,
    meet([tape]) {
      const [relative, strategy, play] = [0, 1, 2].map(() => new Float64Array(columns));
      const shares = { relative, sum: 1 };
      return {
        state: [],
        strategy,
        play,
        commit(_rowStrategy, day) {
          const start = (day - 1) * width;
          for (let j = 0; j < columns; j++) relative[j] = tape[start + 1 + j];
          playOf(shares, tape[start], strategy, play);
        },
      };
    },
  };
}

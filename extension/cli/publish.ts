// The commands that make an assignment, and make things of one.
import { refuseIfTaken } from "../node/grading/bundle";
import { newAssignment } from "../node/grading/new-assignment";
import { isZip, writeAutograder, writeHandout } from "../node/grading/publish";
import { refuseToReplace } from "../node/write-file";
import { OUT_OPTIONS, withCourse } from "./assignment";
import { type Command, EXIT, readArguments } from "./command";

export const newCommand: Command = {
  help: `weather-panel new [FOLDER]
  Writes a working assignment, with starters and solutions, into a new folder; by default the-weather-panel.`,

  async run(args) {
    const file = await newAssignment(
      readArguments(args.length > 0 ? args : ["the-weather-panel"], "a folder", {}).file,
      "the-weather-panel",
    );
    console.log(file);
    console.error(`Next: weather-panel grade "${file}", and then handout, autograder or gradebook.`);
    return EXIT.ok;
  },
};

export const handoutCommand: Command = {
  help: `weather-panel handout FILE [--out PATH] [--classroom]
  Checks that the solution gets full marks and the starter does not, then writes the students' copy.
  --out PATH     A new folder, by default handout, or a .zip; --force replaces a .zip
  --classroom    Add a GitHub Classroom workflow
  --python PATH  The interpreter for .py files`,

  async run(args) {
    const { file, values } = readArguments(args, "an assignment", { classroom: { type: "boolean" }, ...OUT_OPTIONS });
    const { out = "handout" } = values;
    if (isZip(out)) refuseToReplace(out, values.force);
    else refuseIfTaken(out);
    return withCourse(file, values, async (course, machine) => {
      const { files, warning } = await writeHandout(course, out, values.classroom ?? false, machine);
      console.error("The solution gets full marks, and the starter does not. Students get:");
      for (const name of files) console.error(`  ${name}`);
      if (warning) console.error(warning);
      console.log(out);
      return EXIT.ok;
    });
  },
};

export const autograderCommand: Command = {
  help: `weather-panel autograder FILE [--out PATH] [--force]
  Checks that the solution gets full marks, then writes a Gradescope autograder; by default autograder.zip.
  --out PATH     Where to write; --force replaces a file
  --python PATH  The interpreter for .py files`,

  async run(args) {
    const { file, values } = readArguments(args, "an assignment", OUT_OPTIONS);
    const { out = "autograder.zip" } = values;
    refuseToReplace(out, values.force);
    return withCourse(file, values, async (course, machine) => {
      const warning = await writeAutograder(course, out, machine);
      if (warning) console.error(warning);
      console.log(out);
      return EXIT.ok;
    });
  },
};

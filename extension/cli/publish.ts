// The commands that make an assignment, and make things of one.
import { isQuestion } from "../../core/grading/assignment";
import { total } from "../../core/grading/result";
import { makeAutograder } from "../node/grading/autograder";
import { refuseIfTaken, writeFolder, zipped } from "../node/grading/bundle";
import { classroomFiles } from "../node/grading/classroom";
import { makeHandout } from "../node/grading/handout";
import { newAssignment } from "../node/grading/new-assignment";
import { writeWhole } from "../node/write-file";
import { OUT_OPTIONS, refuseToReplace, withCourse } from "./assignment";
import { type Command, EXIT, readArguments } from "./command";

/** Gradescope's default, in minutes. */
const TIMEOUT = 10;

export const newCommand: Command = {
  help: `weather-panel new [FOLDER]
  Writes a working assignment, with starters and solutions, into a new folder; by default the-weather-panel.`,

  async run(args) {
    const file = await newAssignment(readArguments(args.length > 0 ? args : ["the-weather-panel"], {}).file);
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
  --python PATH  As for run`,

  async run(args) {
    const { file, values } = readArguments(args, { classroom: { type: "boolean" }, ...OUT_OPTIONS });
    const { out = "handout" } = values;
    const isZip = /\.zip$/i.test(out);
    if (isZip) refuseToReplace(out, values.force);
    else refuseIfTaken(out);
    return withCourse(file, values, async (course, machine) => {
      const workflow = values.classroom ? classroomFiles(course) : [];
      const handout = await makeHandout(course, machine);
      const bundle = new Map([...handout, ...workflow]);
      await (isZip ? writeWhole(out, zipped(bundle), true) : writeFolder(out, bundle));
      console.error("The solution gets full marks, and the starter does not. Students get:");
      for (const name of [...handout.keys()].sort()) console.error(`  ${name}`);
      const unseen = total(
        course.tests.filter(({ hidden, type }) => hidden || type === "number").map(({ points }) => points),
      );
      if (values.classroom && unseen > 0) {
        console.error(
          `The workflow leaves out hidden tests and numbers, worth ${unseen} points. Grade those with gradebook.`,
        );
      }
      console.log(out);
      return EXIT.ok;
    });
  },
};

export const autograderCommand: Command = {
  help: `weather-panel autograder FILE [--out PATH] [--force]
  Checks that the solution gets full marks, then writes a Gradescope autograder; by default autograder.zip.
  --python PATH  As for run`,

  async run(args) {
    const { file, values } = readArguments(args, OUT_OPTIONS);
    const { out = "autograder.zip" } = values;
    refuseToReplace(out, values.force);
    return withCourse(file, values, async (course, machine) => {
      await writeWhole(out, zipped(await makeAutograder(course, machine)), true);
      const minutes = Math.ceil(total(course.tests.map((test) => (isQuestion(test) ? 0 : test.testTimeLimit))) / 60);
      if (minutes >= TIMEOUT) {
        console.error(
          `A slow submission can take ${minutes} minutes. Set Gradescope's timeout above that, or lower "testTimeLimit".`,
        );
      }
      console.log(out);
      return EXIT.ok;
    });
  },
};

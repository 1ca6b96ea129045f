import { existsSync } from "node:fs";
import { join } from "node:path";
import { gradeClass, USUAL_JOBS } from "../node/grading/batch";
import { refuseIfTaken } from "../node/grading/bundle";
import { GRADEBOOK } from "../node/grading/protocol";
import { summaryReport } from "../node/grading/report";
import { OUT_OPTIONS, withCourse } from "./assignment";
import { type Command, EXIT, Misuse, readArguments } from "./command";
import { printable } from "./terminal";

const MOST_JOBS = 16;

export const gradebookCommand: Command = {
  help: `weather-panel gradebook FILE --submissions FOLDER [--out FOLDER] [--jobs N] [--resume | --force]
  Grades a class into gradebook.csv, summary.txt and a feedback file for each student.
  --submissions FOLDER  Holds a folder, or files, for each student
  --out FOLDER          Where to write; by default grades
  --jobs N              How many to grade at once; by default one a core, up to ${USUAL_JOBS}
  --resume              Keep earlier grades where nothing has changed, and write the files again
  --force               Grade everyone afresh, and write the files again
  --user ID             As root: run the submissions as this user
  --python PATH         The interpreter for .py files`,

  async run(args) {
    const { file, values } = readArguments(args, "an assignment", {
      submissions: { type: "string" },
      jobs: { type: "string" },
      resume: { type: "boolean" },
      user: { type: "string" },
      ...OUT_OPTIONS,
    });
    const { submissions, out = "grades", resume = false, force } = values;
    if (submissions === undefined) throw new Misuse("Say where the class's work is: add --submissions FOLDER.");
    if (resume && force) throw new Misuse("Give --resume or --force, not both.");
    const jobs = values.jobs === undefined ? undefined : Number(values.jobs);
    if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS)) {
      throw new Misuse(`--jobs takes a whole number from 1 to ${MOST_JOBS}, not "${values.jobs}".`);
    }
    if (!resume && !force) {
      if (existsSync(join(out, GRADEBOOK))) {
        throw new Error(`${out} already holds grades. Add --resume to go on from them, or --force to grade afresh.`);
      }
      refuseIfTaken(out);
    }
    return withCourse(file, values, async (course, machine) => {
      const summary = await gradeClass(course, {
        ...machine,
        ...{ submissions, out, jobs, resume },
        graded: (label, { score, points }, done, all) =>
          console.error(printable(`[${done}/${all}] ${label}: ${score} of ${points}`)),
      });
      console.log(`${summaryReport(summary)}\n\nThe grades are in ${join(out, GRADEBOOK)}.`);
      if (machine.signal?.aborted) console.error("Interrupted. To go on, run the same command with --resume.");
      return EXIT.ok;
    });
  },
};

import { tellScore } from "../../core/grading/reports/account";
import { gradescopeReport } from "../../core/grading/reports/gradescope";
import { junitReport } from "../../core/grading/reports/junit";
import { type Grade, isMiss } from "../../core/grading/result";
import { suggest } from "../../core/scenario/near-miss";
import type { Course } from "../node/grading/course";
import { grade } from "../node/grading/grade";
import { gradeReport } from "../node/grading/report";
import { findSubmission } from "../node/grading/submission";
import { refuseToReplace, writeWhole } from "../node/write-file";
import { OUT_OPTIONS, withCourse } from "./assignment";
import { type Command, EXIT, Misuse, readArguments } from "./command";

const FORMATS = new Map<string, (result: Grade) => string>([
  ["text", gradeReport],
  ["json", (result) => JSON.stringify(result, null, 2)],
  ["junit", junitReport],
  ["gradescope", gradescopeReport],
]);

export const gradeCommand: Command = {
  help: `weather-panel grade FILE [--submission PATH] [--test NAME] [--format FORMAT] [--out PATH]
  Runs an assignment's tests on one submission.
  --submission PATH  A file or a folder; by default the files beside the assignment
  --test NAME        Only this test, by name or number. May be repeated
  --format FORMAT    text (the default), json, junit or gradescope
  --out PATH         Write the report there; --force replaces a file
  --reveal           Show the details of hidden tests and seeds. Not for students
  --user ID          As root: run the submission as this user
  --python PATH      The interpreter for .py files`,

  async run(args) {
    const { file, values } = readArguments(args, "an assignment", {
      submission: { type: "string" },
      test: { type: "string", multiple: true },
      format: { type: "string" },
      reveal: { type: "boolean" },
      user: { type: "string" },
      ...OUT_OPTIONS,
    });
    const { format = "text", out, reveal } = values;
    const write = FORMATS.get(format);
    if (!write) throw new Misuse(`Unknown format "${format}". ${suggest(format, [...FORMATS.keys()]).advice}`);
    if (out !== undefined) refuseToReplace(out, values.force);
    return withCourse(file, values, async (course, machine) => {
      const tests = values.test?.map((name) => numberOf(course, name));
      const result = await grade(course, await findSubmission(course, values.submission), {
        ...machine,
        tests,
        reveal,
      });
      if (out !== undefined) await writeWhole(out, `${write(result)}\n`, true);
      console.log(out === undefined ? write(result) : `${tellScore(result)}: see ${out}`);
      return result.tests.some(isMiss) ? EXIT.failed : EXIT.ok;
    });
  },
};

function numberOf({ tests }: Course, wanted: string): number {
  const test = tests.find(({ number }) => String(number) === wanted) ?? tests.find(({ name }) => name === wanted);
  if (test) return test.number;
  const names = tests.map(({ name, number, hidden }) => (hidden ? String(number) : name));
  throw new Misuse(`There is no test "${wanted}". ${suggest(wanted, names).advice}`);
}

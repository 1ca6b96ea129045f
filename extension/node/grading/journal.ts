// A batch's grades, each written down as soon as it is known, so that an interrupted batch can be resumed.
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import type { Grade } from "../../../core/grading/result";
import { version } from "../../../package.json";
import type { Course } from "./course";
import { inputsOf } from "./grade";
import type { Submission } from "./submission";

export class Journal {
  private readonly grades = new Map<string, Grade>();
  private readonly assignment = createHash("sha256").update(version);

  constructor(
    private readonly file: string,
    course: Course,
    resume: boolean,
  ) {
    for (const path of [course.file, ...course.tests.flatMap((test) => inputsOf(course, test))]) {
      this.assignment.update(readFileSync(path));
    }
    // What follows the last line break was cut short.
    const lines = resume && existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
    for (const { key, grade } of lines.map((line) => JSON.parse(line))) this.grades.set(key, grade);
    writeFileSync(file, lines.map((line) => `${line}\n`).join(""));
  }

  /** An earlier grade stands only if neither the assignment nor the submission has changed since. */
  async gradeOnce(
    label: string,
    { sources, program, answers }: Submission,
    grade: () => Promise<Grade>,
  ): Promise<Grade> {
    const hash = this.assignment.copy().update(JSON.stringify([label, program, answers, [...sources.keys()]]));
    for (const content of sources.values()) hash.update(content).update("\0");
    const key = hash.digest("hex");
    const earlier = this.grades.get(key);
    if (earlier) return earlier;
    const fresh = await grade();
    const brief = { ...fresh, tests: fresh.tests.map((test) => ({ ...test, run: undefined })) };
    appendFileSync(this.file, `${JSON.stringify({ key, label, grade: brief })}\n`);
    return brief;
  }
}

// A GitHub Classroom workflow. Its grader gives all or nothing for a command, so each test has a step of its own.
import { basename } from "node:path";
import { stringify } from "yaml";
import { type Bundle, toolIn } from "./bundle";
import type { Course } from "./course";

const TOOL = ".github/weather-panel";

/** To add to a handout. Students can read the repository, so it grades no hidden test and no number. */
export function classroomFiles(course: Course): Bundle {
  return toolIn(TOOL).set(
    ".github/workflows/classroom.yml",
    stringify(workflowOf(course), { lineWidth: 0, version: "1.1" }),
  );
}

export function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

function workflowOf({ file, tests }: Course): object {
  const graders = tests
    .filter(({ hidden }) => !hidden)
    .flatMap(({ type, name, points, testTimeLimit }, index) => {
      // GitHub would evaluate what follows these marks.
      const label = name.replaceAll("${{", "$ {{");
      const command = `node ${TOOL}/cli.js grade ${quoted(`./${basename(file)}`)} --test ${index + 1}`;
      const inputs = { "test-name": label, command, timeout: Math.ceil(testTimeLimit / 60) + 1, "max-score": points };
      const uses = "classroom-resources/autograding-command-grader@v1";
      return type === "number" ? [] : { name: label, id: `test-${index + 1}`, uses, with: inputs };
    });
  if (graders.length === 0)
    throw new Error(
      "Every test here is hidden or asks for a number, so a workflow could grade none. Show a test, or hand out a plain folder.",
    );
  const reporter = {
    name: "Report",
    uses: "classroom-resources/autograding-grading-reporter@v1",
    env: Object.fromEntries(
      graders.map(({ id }) => [`${id.toUpperCase()}_RESULTS`, `\${{ steps.${id}.outputs.result }}`]),
    ),
    with: { runners: graders.map(({ id }) => id).join(",") },
  };
  const steps = [
    { uses: "actions/checkout@v7" },
    { uses: "actions/setup-node@v7", with: { "node-version": 26 } },
    ...graders,
    reporter,
  ];
  return {
    name: "Autograding Tests",
    on: ["push", "repository_dispatch"],
    permissions: { checks: "write", actions: "read", contents: "read" },
    jobs: {
      "run-autograding-tests": { "runs-on": "ubuntu-latest", if: "github.actor != 'github-classroom[bot]'", steps },
    },
  };
}

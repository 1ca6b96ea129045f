// From nothing to a graded class, in the installed VSIX. The students are synthetic.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { soon, useEditor } from "./driver/fixtures";
import { weatherPanel } from "./driver/testing";

const openWindow = useEditor();
const GRADE = "Weather Panel: Grade a Folder of Submissions…";

test("a new assignment gives a handout, an autograder and a gradebook", async () => {
  const { "station.py": starter, "solution/station.py": solution } = weatherPanel();
  const user = await openWindow({
    "class/ana/learner.py": solution,
    "class/ben/learner.py": starter,
    "class/cy/learner.py": "raise SystemExit",
  });
  const at = (path: string): string => join(user.folder, "homework", path);
  const inZip = (path: string): string[] => Object.keys(unzipSync(readFileSync(at(path)))).sort();
  await user.command("Weather Panel: New Assignment…");
  await user.pick("Blank");
  await user.textShows("Low regret");

  await user.command("Weather Panel: Make the Handout…");
  await user.pick("A zip");
  await user.notification("handout.zip is ready").waitFor();
  expect(inZip("handout.zip")).toEqual(["days.panel.json", "homework.assignment.json", "learner.py"]);
  await user.command("Weather Panel: Make the Gradescope Autograder");
  await user.notification("autograder.zip is ready").waitFor();
  expect(inZip("autograder.zip")).toEqual(expect.arrayContaining(["run_autograder", "weather-panel/cli.js"]));

  await user.command(GRADE);
  await user.choosePath(join(user.folder, "class"));
  await user.textShows("Graded 3 of 3");
  expect(await user.tabs()).toEqual([["homework.assignment.json", "gradebook.csv", "summary.txt"]]);
  const rows = readFileSync(at("grades/gradebook.csv"), "utf8").trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",")[5])).toEqual(["10", "0", "0"]);

  writeFileSync(join(user.folder, "class/cy/learner.py"), "while True: pass");
  await user.command(GRADE);
  await user.choosePath(join(user.folder, "class"));
  await user.pick("Grade everyone into grades-2");
  await user.notification("2 of 3 submissions").getByRole("button", { name: "Cancel" }).click();
  await user.textShows("Graded 2 of 3");
  expect(readFileSync(at("grades-2/gradebook.csv"), "utf8")).toContain("cy,not graded");

  cpSync(at("solution/learner.py"), at("learner.py"));
  await user.command("Weather Panel: Make the Handout…");
  await user.pick("A folder");
  await user.notification("passes every test").waitFor();
  expect(existsSync(at("handout"))).toBe(false);

  await user.command("Weather Panel: New Assignment…");
  await user.pick("The Weather Panel");
  await soon(() => readdirSync(user.folder)).toContain("the-weather-panel");
  await user.textShows("Sixteen forecasters");
});

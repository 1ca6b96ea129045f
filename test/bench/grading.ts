// Grades a synthetic class of 200 Python submissions of "The Weather Panel". It reads /proc, and so needs Linux.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";

const STUDENTS = 200;
const [MOST_SECONDS, MOST_MEGABYTES] = [120, 500];
const HOME = "assignments/the-weather-panel";

const solution = readFileSync(`${HOME}/solution/station.py`, "utf8");
const rated = (rate: string): string => solution.replace("math.sqrt(8 * math.log(experts) / days)", rate);
/** Twenty students, over and over: each one's station, and whether it earns full marks. */
const KINDS: [string | undefined, boolean][] = [
  ...Array(11).fill([solution, true]),
  [solution.replace("        return", "        print(self.weights[:2])\n        return"), true],
  [rated("math.sqrt(2 * math.log(experts) / days)"), true],
  [rated("math.log(2)"), false],
  [rated("-0.01"), false],
  [solution.replace(/return (.*)/, "return int($1 >= 0.5)"), false],
  [readFileSync(`${HOME}/station.py`, "utf8"), false],
  [solution.replace("min(self.mistakes)", "min(self.mistakes) + 0 / (max(self.mistakes) - 40)"), false],
  ["class Learner\n", false],
  [undefined, false],
];

function proc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** Seconds of CPU that this process's children, and theirs, had used when they ended. */
function childrenSeconds(): number {
  const [user, system] = proc("self/stat").split(") ")[1].split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

/** Resident megabytes of a process and all under it. */
function sample(pid: string): number {
  const own = Number(/VmRSS:\s+(\d+)/.exec(proc(`${pid}/status`))?.[1] ?? 0) / 1024;
  const children = proc(`${pid}/task/${pid}/children`).split(" ").filter(Boolean);
  return children.reduce((sum, child) => sum + sample(child), own);
}

async function main(folder: string): Promise<void> {
  for (let i = 0; i < STUDENTS; i++) {
    const [station] = KINDS[i % KINDS.length];
    const home = join(folder, "class", `student-${i}`);
    mkdirSync(home, { recursive: true });
    if (station === undefined) continue;
    writeFileSync(join(home, "station.py"), `# Synthetic student ${i}\n${station}`);
    writeFileSync(join(home, "answers.json"), readFileSync(`${HOME}/solution/answers.json`));
  }
  const args = ["gradebook", `${HOME}/weather-panel.assignment.json`, "--submissions", join(folder, "class")];
  const [before, began] = [loadavg()[0], performance.now()];
  const batch = spawn(process.execPath, ["dist/cli.js", ...args, "--out", join(folder, "grades"), "--jobs", "2"], {
    stdio: ["ignore", "inherit", "ignore"],
  });
  let megabytes = 0;
  const watch = setInterval(() => {
    megabytes = Math.max(megabytes, sample(String(batch.pid)));
  }, 100);
  const [status] = await once(batch, "close");
  clearInterval(watch);
  const seconds = (performance.now() - began) / 1000;

  const rows = readFileSync(join(folder, "grades", "gradebook.csv"), "utf8")
    .trim()
    .split("\r\n")
    .slice(1);
  const right = rows.filter((row, i) => (row.split(",")[5] === "20") === KINDS[i % KINDS.length][1]).length;
  console.log(
    `\n${cpus().length} × ${cpus()[0].model}; load ${before.toFixed(1)} before and ${loadavg()[0].toFixed(1)} after`,
  );
  console.log(`${right} of ${STUDENTS} graded as expected`);
  console.log(`${seconds.toFixed(1)} s (at most ${MOST_SECONDS}), ${childrenSeconds().toFixed(1)} s of CPU`);
  console.log(`${megabytes.toFixed(0)} MB at the peak over all processes (at most ${MOST_MEGABYTES})`);
  if (status !== 0 || right < STUDENTS || seconds > MOST_SECONDS || megabytes > MOST_MEGABYTES) process.exitCode = 1;
}

const scratch = mkdtempSync(join(tmpdir(), "weather-panel-bench-"));
void main(scratch).finally(() => rmSync(scratch, { recursive: true }));

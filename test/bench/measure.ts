// What the engine's and the command's benchmarks share. Each measurement has a process of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "weather-panel-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function write(name: string, content: string | object): string {
  const path = join(folder, name);
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

/** Exit status 1 is a result like any other. */
export function run(command: string, args: string[], env = process.env): { output: string; seconds: number } {
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, { encoding: "utf8", env, maxBuffer: 1 << 30 });
  if (error || (status !== 0 && (status !== 1 || /Error/.test(stderr))))
    throw new Error(`${command} ${args.join(" ")}: ${error ?? stderr}`);
  return { output: stdout, seconds: (performance.now() - started) / 1000 };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function times<Result>(count: number, measure: () => Result): Result[] {
  return Array.from({ length: count }, measure);
}

/** Prints a Markdown table, a row at a time. */
export function table(title: string, ...headings: string[]): (...cells: (string | number)[]) => void {
  const row = (...cells: (string | number)[]): void =>
    console.log(
      `| ${cells.map((cell) => (typeof cell === "number" ? Number(cell.toPrecision(3)) : cell)).join(" | ")} |`,
    );
  console.log(`\n${title} (load ${loadavg()[0].toFixed(1)})\n`);
  row(...headings);
  console.log(`|${"---|".repeat(headings.length)}`);
  return row;
}

function describeMachine(): void {
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
}

/** The sections named on the command line, or all. */
export function runSections(sections: Record<string, () => void>): void {
  const chosen = process.argv.slice(2);
  describeMachine();
  for (const [name, section] of Object.entries(sections)) if (chosen.length === 0 || chosen.includes(name)) section();
}

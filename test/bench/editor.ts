// Times the installed VSIX in a real editor, and prints a Markdown table.
import { cpus, loadavg } from "node:os";
import { Editor } from "../editor/driver/editor";
import type { Workbench } from "../editor/driver/workbench";
import { HostProbe } from "./in-editor/host-probe";
import { benchFiles } from "./in-editor/scenarios";
import { INSTRUMENTS, timeActivation, timeEdit, timeMoves, timeOpening, timePlay } from "./in-editor/timings";
import { median } from "./measure";

const EDITS = 20;
const OPENINGS = 5;
const STEPS = 150;
const JUMPS = 40;
const TODAY = "[aria-current] button";
/** Its multiples spread evenly over the run. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

function row(what: string, figure: string, goal = "", met = true): void {
  console.log(`| ${what} | ${figure} | ${goal} | ${goal && (met ? "yes" : "no")} |`);
}

function once(what: string, time: number, goal?: number): void {
  row(what, `${time.toFixed(0)} ms`, goal && `${goal} ms`, time < goal);
}

function spread(what: string, times: number[], goal?: number): void {
  const sorted = times.toSorted((a, b) => a - b);
  const [middle, high] = [0.5, 0.95].map((share) => sorted[Math.ceil(share * sorted.length) - 1]);
  row(what, `median ${middle.toFixed(1)} ms, 95th percentile ${high.toFixed(1)} ms`, goal && `${goal} ms`, high < goal);
}

async function benchEdits(user: Workbench): Promise<void> {
  await user.goToDay(1000);
  await user.select("small");
  await user.page.keyboard.press("ArrowRight");
  const edits = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    edits.push(await timeEdit(user, `small${"!".repeat(edit)}`));
    await user.page.waitForTimeout(400);
  }
  spread("16 × 2,000, two learners: an edit, to the redrawn trace", edits, 300);
  await user.save();
  await user.goToDay(1000);
  await user.page.waitForTimeout(1000);
  spread(
    "16 × 2,000, two learners: a step",
    (await timeMoves(user, Array(STEPS).fill("ArrowRight"), TODAY, 0)).shown,
    16,
  );
}

async function benchRun(user: Workbench, title: string, experts: number, days: number): Promise<void> {
  const size = `${experts.toLocaleString("en")} × ${days.toLocaleString("en")}`;
  const openings = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await timeOpening(user, "other");
    await user.page.waitForTimeout(1000);
    openings.push(await timeOpening(user, title));
  }
  once(`${size}: opening, to the first picture`, median(openings.map(({ picture }) => picture)), 500);
  once(`${size}: opening, to the end of the run`, median(openings.map(({ end }) => end)));
  await user.goToDay(days / 2);
  await user.page.waitForTimeout(1000);
  spread(`${size}: a step`, (await timeMoves(user, Array(STEPS).fill("ArrowRight"), TODAY, 0)).shown, 16);
  const jumps = Array.from({ length: JUMPS }, (_, jump) => Math.ceil((((jump + 1) * GOLDEN) % 1) * days));
  spread(`${size}: a jump`, (await timeMoves(user, jumps, TODAY, 60)).shown, 50);

  for (const delay of [0, 100]) {
    const rate = await timePlay(user, delay);
    const link = delay > 0 ? `, with ${delay} ms of delay` : "";
    // A display's own rate is only about 60.
    row(`${size}: play${link}`, `${rate.toFixed(1)} frames a second`, "60", rate >= 59);
  }

  await user.goToDay(days / 2);
  await user.trace.locator(".zoom").evaluate((bar) => bar.scrollIntoView({ block: "center" }));
  await user.page.waitForTimeout(500);
  const levels = Math.floor(Math.log2(days / 10));
  const keys = [..."+][".repeat(levels), ..."-".repeat(levels)];
  const { shown, refined } = await timeMoves(user, keys, ".zoom .muted", 250);
  spread(`${size}: a zoom or pan`, shown, 50);
  spread(`${size}: the same, until finer data are drawn`, refined);
}

async function main(): Promise<void> {
  console.log(`${cpus().length} × ${cpus()[0].model}; load before the start ${loadavg()[0].toFixed(2)}\n`);
  console.log("| What (experts × days) | Measured | Goal | Met |\n|---|---|---|---|");
  const editor = await Editor.start();
  try {
    const probe = new HostProbe(editor);
    const user = await editor.newWindow(editor.makeFolder(benchFiles()));
    await user.page.addInitScript(INSTRUMENTS);
    await user.load({ folder: user.folder, payload: probe.payload });
    // The workbench is still starting its own extensions, here and again once a JSON file is open.
    await user.page.waitForTimeout(4000);
    once("A window's first trace, which starts the extension", (await timeOpening(user, "small")).picture);
    await user.page.waitForTimeout(3000);

    const started = Date.now();
    await benchEdits(user);
    await benchRun(user, "long", 100, 1e6);
    await benchRun(user, "wide", 10_000, 1000);
    once("A 50 MB CSV file: opening, to the first picture", (await timeOpening(user, "table")).picture, 2000);
    once("The longest block of the extension host, in all the above", probe.longestBlock(started), 50);
    once("Activation, with the editor's JSON extensions loading on the same clock", await timeActivation(user));
    await user.close();
    const idle = await editor.openFolder({ "notes.txt": "" });
    await idle.page.waitForTimeout(4000);
    await idle.command("Weather Panel: New Scenario");
    await idle.page.waitForTimeout(1000);
    await idle.page.keyboard.press("Escape");
    once("Activation by itself", await timeActivation(idle), 50);
  } finally {
    await editor.stop();
  }
}

void main();

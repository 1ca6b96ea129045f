// In the installed VSIX, with 16 experts over 2,000 days: the time from an edit to the redrawn trace, and of a step.
import { cpus, loadavg } from "node:os";
import { Editor } from "../editor/driver/editor";
import type { Workbench } from "../editor/driver/workbench";

const DAYS = 2000;
const EDITS = 20;
const STEPS = 300;

const SCENARIO = `{
  "title": "Edit",
  "seed": 1,
  "days": ${DAYS},
  "weather": { "type": "coin", "p": 0.5 },
  "experts": [{ "name": "Expert", "count": 16, "forecasts": { "type": "coin", "p": 0.5 } }],
  "learners": [{ "type": "hedge" }, { "type": "weighted-majority" }]
}`;

/** From the key going down in the text to the end of the frame in which the trace shows the new title. */
async function timeEdit(user: Workbench, title: string): Promise<number> {
  const pressed = await user.page.evaluateHandle(() => ({
    at: new Promise((done) => addEventListener("keydown", () => done(Date.now()), { once: true, capture: true })),
  }));
  const drawn = await user.trace.locator("h1").evaluateHandle(
    (heading, wanted) => ({
      at: new Promise((done) => {
        const observer = new MutationObserver(() => {
          if (heading.textContent !== wanted) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => done(Date.now())));
        });
        observer.observe(heading, { subtree: true, childList: true, characterData: true });
      }),
    }),
    title,
  );
  await user.page.keyboard.press(title.at(-1));
  const end = await drawn.evaluate(({ at }) => at);
  return end - (await pressed.evaluate(({ at }) => at));
}

/**
 * From the arrow key to the end of the frame that shows the next day: script, charts, layout and paint.
 * The key comes at the start of a frame, so that waiting for the display is not counted unless the step misses it.
 */
function timeStep(user: Workbench): Promise<number> {
  return user.dayControl.evaluate(async (control) => {
    const today = document.querySelector("[aria-current] button").title;
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    control.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true, cancelable: true }));
    do await new Promise((done) => setTimeout(done));
    while (document.querySelector("[aria-current] button").title === today);
    return performance.now() - start;
  });
}

function report(what: string, goal: number, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms (${times.length} times; goal ${goal} ms)`,
  );
}

async function main(): Promise<void> {
  console.log(`${cpus().length} × ${cpus()[0].model}; load before the start ${loadavg()[0].toFixed(2)}`);
  const editor = await Editor.start();
  try {
    const user = await editor.openFolder({ "bench.panel.json": SCENARIO });
    await user.open("bench.panel.json");
    await user.goToDay(DAYS / 2);
    await user.select("Edit");
    await user.page.keyboard.press("ArrowRight");
    // The workbench is still starting its other extensions.
    await user.page.waitForTimeout(5000);

    const edits = [];
    for (let edit = 1; edit <= EDITS; edit++) {
      edits.push(await timeEdit(user, `Edit${"!".repeat(edit)}`));
      await user.page.waitForTimeout(300);
    }
    report("Edit to redraw", 300, edits);

    const steps = [];
    for (let step = 0; step < STEPS; step++) steps.push(await timeStep(user));
    report("Step", 16, steps);
  } finally {
    await editor.stop();
  }
}

void main();

// Stopwatches that run inside the workbench and the trace's page, so that the driver's own delays are not counted.
import type { Workbench } from "../../editor/driver/workbench";

/**
 * Runs in every frame before its own scripts. It notes the first picture, counts the windows on their way to the page,
 * and holds back the editor's messages by `bench.delay`.
 */
export const INSTRUMENTS = `{
  window.__name = (named) => named;
  const bench = (window.bench = { delay: 0, answered: 0 });
  const listen = (event) => {
    if (event.isTrusted && bench.delay > 0) {
      event.stopImmediatePropagation();
      setTimeout(() => dispatchEvent(new MessageEvent("message", { data: event.data })), bench.delay);
    } else if (event.data?.r?.shape) bench.answered++;
  };
  // The page lies two frames deep.
  if (parent !== top) {
    const watch = new MutationObserver(() => {
      if (!document.querySelector(".plot .veil")) return;
      watch.disconnect();
      addEventListener("message", listen, true);
      requestAnimationFrame(() => setTimeout(() => (bench.pictured = Date.now())));
    });
    // The editor replaces the frame's first document.
    const waiting = setInterval(() => {
      if (!document.getElementById("app")) return;
      clearInterval(waiting);
      watch.observe(document, { subtree: true, childList: true });
    }, 4);
  }
}`;

/** When the next such event reaches the workbench. */
async function nextEvent(user: Workbench, type: string): Promise<() => Promise<number>> {
  const handle = await user.page.evaluateHandle(
    (name) => ({
      at: new Promise((done) => addEventListener(name, () => done(Date.now()), { once: true, capture: true })),
    }),
    type,
  );
  return () => handle.evaluate(({ at }) => at);
}

/** From the click in the Explorer to the first painted charts, and to the end of the run. */
export async function timeOpening(user: Workbench, title: string): Promise<{ picture: number; end: number }> {
  const clicked = await nextEvent(user, "click");
  await user.open(`${title}.panel.json`);
  // Looking for the page sooner would take the processor from it.
  await user.page.waitForTimeout(700);
  await user.trace.getByRole("heading", { name: title, exact: true }).waitFor();
  const [pictured, ended] = await user.trace.locator("body").evaluate(async () => {
    const limit = Date.now() + 40_000;
    while (!bench.pictured || document.querySelector("progress")) {
      if (Date.now() > limit) throw new Error(`The run did not end: ${document.body.textContent.slice(0, 300)}`);
      await new Promise((done) => setTimeout(done, 20));
    }
    return [bench.pictured, Date.now()];
  });
  const start = await clicked();
  return { picture: pictured - start, end: ended - start };
}

/** From the key going down in the text to the end of the frame in which the trace shows the new title. */
export async function timeEdit(user: Workbench, title: string): Promise<number> {
  const pressed = await nextEvent(user, "keydown");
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
  return (await drawn.evaluate(({ at }) => at)) - (await pressed());
}

/**
 * Each move is a key, or a day for the slider. It is timed to the end of the frame that shows its effect on `watched`:
 * script, charts, layout and paint. It comes at the start of a frame, so that waiting for the display is not counted
 * unless the move misses it. `refined` is the time until finer data are painted, for the moves that ask for some.
 */
export function timeMoves(
  user: Workbench,
  moves: readonly (string | number)[],
  watched: string,
  rest: number,
): Promise<{ shown: number[]; refined: number[] }> {
  return user.trace.locator("input[type=range]").evaluate(
    async (slider, [moves, watched, rest]) => {
      const wait = (time = 0) => new Promise((done) => setTimeout(done, time));
      const read = () => document.querySelector(watched).outerHTML;
      const [shown, refined] = [[], []];
      for (const move of moves) {
        const [before, { answered }] = [read(), bench];
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        const since = () => performance.now() - start;
        if (typeof move === "number") {
          slider.value = move;
          slider.dispatchEvent(new Event("input", { bubbles: true }));
        } else slider.dispatchEvent(new KeyboardEvent("keydown", { key: move, bubbles: true, cancelable: true }));
        await wait();
        if (read() === before) {
          while (read() === before) {
            if (since() > 10_000) throw new Error(`The move ${move} changed nothing.`);
            await wait();
          }
          await new Promise(requestAnimationFrame).then(() => wait());
        }
        shown.push(since());
        while (bench.answered === answered && since() < rest) await wait(4);
        if (bench.answered === answered) continue;
        await new Promise(requestAnimationFrame).then(() => wait());
        refined.push(since());
        await wait(rest - since());
      }
      return { shown, refined };
    },
    [moves, watched, rest],
  );
}

/** Frames a second in which the day moved on, at the fastest speed, with `delay` added to every round trip. */
export async function timePlay(user: Workbench, delay: number): Promise<number> {
  await user.goToDay(1);
  await user.trace.getByLabel("Speed").selectOption("4");
  return user.trace.getByRole("button", { name: "Play" }).evaluate(async (play, delay) => {
    const today = () => document.querySelector("[aria-current] button").title;
    bench.delay = delay;
    play.click();
    await new Promise((done) => setTimeout(done, 700));
    const start = performance.now();
    let frames = 0;
    for (let before = today(); performance.now() - start < 3000; before = today()) {
      await new Promise(requestAnimationFrame);
      if (today() !== before) frames++;
    }
    const rate = (1000 * frames) / (performance.now() - start);
    play.click();
    bench.delay = 0;
    return rate;
  }, delay);
}

/** As the editor itself reports it. */
export async function timeActivation(user: Workbench): Promise<number> {
  await user.command("Developer: Show Running Extensions");
  const row = user.page.locator(".runtime-extensions-editor .extension", { hasText: "Weather Panel" });
  return Number((await row.locator(".activation-time").innerText()).match(/(\d+)ms/)[1]);
}

// What a reader who has no mouse, or cannot see the page, gets from it. `body` is that of the trace's page.
import axe from "axe-core";
import type { Locator } from "playwright-core";

/** axe's serious and critical findings, a line each. */
export async function seriousFindings(body: Locator): Promise<string[]> {
  const frame = await (await body.elementHandle()).ownerFrame();
  await frame.evaluate(axe.source);
  const { violations, passes } = await frame.evaluate(() => window.axe.run(document, { iframes: false }));
  if (![...passes, ...violations].some(({ id }) => id === "color-contrast")) throw new Error("axe saw no text.");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, any }) => `${id}: ${target} ${any[0]?.message ?? ""}`));
}

/**
 * Tabs from the first control to the last, and gives whatever can be clicked but was not reached with a focus ring.
 * The strip and the charts are left out: a click there chooses a day or a run, as the keys and the fields do.
 */
export async function missedByTab(body: Locator): Promise<string[]> {
  const tour = await body.evaluateHandle((page) => {
    const all = [...page.querySelectorAll<HTMLElement>("*")].filter((element) => element.checkVisibility());
    const isControl = "button, input, select, summary, a[href], [tabindex]";
    const clickable = all.filter(
      (element) =>
        !element.closest(".strip, .plot, .pressable, :disabled") &&
        (element.matches(isControl) ||
          (getComputedStyle(element).cursor === "pointer" &&
            !element.closest(`${isControl}, label`) &&
            !element.closest("tr, li")?.querySelector(isControl))),
    );
    const missed = new Set(clickable);
    page.addEventListener("keyup", () => {
      const focused = document.activeElement as HTMLElement;
      const { outlineStyle, opacity } = getComputedStyle(focused);
      if (outlineStyle !== "none" && opacity !== "0") missed.delete(focused);
    });
    const stops = all.filter((element) => element.tabIndex >= 0 && !element.matches(":disabled"));
    stops[1].focus();
    return { missed, stops: stops.length };
  });
  const { keyboard } = body.page();
  await keyboard.press("Shift+Tab");
  for (let left = await tour.evaluate(({ stops }) => stops - 1); left > 0; left--) await keyboard.press("Tab");
  return tour.evaluate(({ missed }) => [...missed].map((element) => element.outerHTML.slice(0, 120)));
}

/** Whatever moves, or would if it changed. */
export function animated(body: Locator): Promise<string[]> {
  return body.evaluate((page) =>
    [document.documentElement, ...page.querySelectorAll("*")]
      .filter((element) => {
        const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(element);
        const moves = animationName !== "none" || transitionDuration !== "0s" || scrollBehavior === "smooth";
        return moves || element.matches("progress:indeterminate");
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );
}

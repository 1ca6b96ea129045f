// What a user does and sees in the Testing view.
import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { filesUnder } from "../../../extension/node/grading/sources";
import type { Files } from "./editor";
import type { Workbench } from "./workbench";

/** The instructor's copy of The Weather Panel. */
export function weatherPanel(): Files {
  const paths = [...filesUnder("assignments/the-weather-panel")];
  return Object.fromEntries(paths.map(([name, path]) => [name, readFileSync(path, "utf8")]));
}

/** Follows the leader, which contrary weather defeats. `predict` is on line 6. */
export const LEADER = `import math
class Learner:
    def __init__(self, experts, days):
        self.costs = [0] * experts

    def predict(self, forecasts):
        fewest = min(self.costs)
        weights = [int(c == fewest) for c in self.costs]
        return sum(w * f for w, f in zip(weights, forecasts)) / sum(weights)

    def update(self, forecasts, outcome):
        for i, forecast in enumerate(forecasts):
            self.costs[i] += abs(forecast - outcome)
`;

export class Testing {
  constructor(private readonly user: Workbench) {}

  /** Opens the view, and unfolds the assignment with this title. */
  async show(title: string): Promise<void> {
    await this.user.page.getByRole("tab", { name: /^Testing/ }).click();
    await this.row(title).locator(".monaco-tl-twistie.collapsible").waitFor();
    if ((await this.row(title).getAttribute("aria-expanded")) === "false")
      await this.row(title).locator(".monaco-tl-twistie").click();
  }

  row(name: string): Locator {
    return this.user.page.locator(".test-explorer .monaco-list-row", { hasText: name }).first();
  }

  /** Such as "Failed", or "Passed, outdated". */
  async state(name: string): Promise<string> {
    const label = await this.row(name).getAttribute("aria-label");
    const stale = await this.row(name).locator(".computed-state.retired").count();
    return (
      /\((Passed|Failed|Errored|Skipped|Running|Queued|Not yet run)\)/.exec(label)?.[1] + (stale ? ", outdated" : "")
    );
  }

  async press(name: string, button: "Run Test" | "Debug Test"): Promise<void> {
    await this.row(name).hover();
    await this.row(name).getByRole("button", { name: button }).click();
  }

  /** Clicks a test that was missed, and gives the message that opens in the code. */
  async failure(name: string): Promise<Locator> {
    await this.row(name)
      .locator(".label")
      .click({ position: { x: 10, y: 10 } });
    const message = this.user.page.locator(".test-output-peek .rendered-markdown").first();
    await message.waitFor();
    return message;
  }
}

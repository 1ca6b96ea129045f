// `npm run screenshot`: retakes the picture in docs/students.md in the real editor.
import { Testing, weatherPanel } from "./driver/testing";
import { inTidyEditor } from "./driver/tidy";

const TEST = "C1. Contrary weather";

void inTidyEditor(
  {
    "workbench.activityBar.location": "top",
    "testing.automaticallyOpenTestResults": "neverOpen",
  },
  async (editor) => {
    const files = weatherPanel();
    const station = `${files["station.py"]}        for i, f in enumerate(forecasts):
            self.weights[i] *= 0.5 ** abs(f - outcome)
        self.weights = [w / max(self.weights) for w in self.weights]\n`.replace(/^ *""".*\n| {2}#.*/gm, "");
    const user = await editor.openFolder(
      { ...files, "station.py": station, "answers.json": '{ "A": 4, "B": "DRDRDRDR" }' },
      { viewport: { width: 1500, height: 680 } },
    );
    const tests = new Testing(user);
    await tests.show("The Weather Panel");
    await tests.press("The Weather Panel", "Run Test");
    while (!/Passed|Failed/.test(await tests.state("C6."))) await user.page.waitForTimeout(500);
    await (await tests.failure(TEST)).getByText("Open the trace").click();
    await user.traceShows("of 2,000");
    await user.page.mouse.move(100, 600);
    // Scroll bars fade out.
    await user.page.waitForTimeout(3000);
    await user.page.screenshot({ path: "docs/images/tests.png", clip: { x: 0, y: 30, width: 1500, height: 545 } });
  },
);

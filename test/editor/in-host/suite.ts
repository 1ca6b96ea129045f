// The module that VS Code loads as `extensionTestsPath`. It leaves its results beside itself, for in-host.test.ts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { experiments } from "./experiments";
import { faults } from "./faults";
import { tabs } from "./tabs";
import { text } from "./text";
import { tidyUp } from "./user";

/** Part of the names of the tests to run. */
declare const ONLY: string;

export async function run(): Promise<void> {
  const results = [];
  for (const [name, test] of Object.entries({ ...tabs, ...text, ...faults, ...experiments })) {
    if (!name.includes(ONLY)) continue;
    try {
      await test().finally(tidyUp);
      results.push({ name });
    } catch (error) {
      results.push({ name, failure: error.stack });
    }
  }
  writeFileSync(join(__dirname, "results.json"), JSON.stringify(results));
}

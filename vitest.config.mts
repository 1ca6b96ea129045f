import { defineConfig } from "vitest/config";

// A browser or an editor wants the machine to itself, and takes seconds to start.
const oneAtATime = { fileParallelism: false, testTimeout: 240_000, hookTimeout: 300_000 };
// The workbench has races of its own, as when it takes the focus back while starting. Vitest reports each retry.
const retry = process.env.CI ? 2 : 0;

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["test/unit/**/*.test.ts"], testTimeout: 60_000 } },
      // These need Python with NumPy, and Perl.
      { test: { name: "languages", include: ["test/languages/**/*.test.ts"], testTimeout: 60_000 } },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], ...oneAtATime } },
      { test: { name: "editor", include: ["test/editor/**/*.test.ts"], ...oneAtATime, retry } },
    ],
  },
});

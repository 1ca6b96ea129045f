import { defineConfig } from "vitest/config";

// A browser or an editor wants the machine to itself, and takes seconds to start.
const oneAtATime = { fileParallelism: false, testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["test/unit/**/*.test.ts"], testTimeout: 60_000 } },
      { test: { name: "browser", include: ["test/browser/**/*.test.ts"], ...oneAtATime } },
      { test: { name: "editor", include: ["test/editor/**/*.test.ts"], ...oneAtATime } },
    ],
  },
});

// Runs the built command with these arguments, and saves all that V8 compiled for it as the code cache.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { cacheIn, startCommand } from "../cli/code-cache";

const dist = resolve("dist");
const script = startCommand(dist);
process.on("exit", () => {
  mkdirSync(dirname(cacheIn(dist)), { recursive: true });
  writeFileSync(cacheIn(dist), script.createCachedData());
});

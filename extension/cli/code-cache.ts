// Compiling the command takes half of a short run, so the build saves what V8 has compiled.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

const BUNDLE = "command.js";

/** V8 sets aside a cache from another version of itself, but does not check the kind of machine. */
export function cacheIn(dist: string): string {
  return join(dist, "code-cache", `${process.platform}-${process.arch}`);
}

/** As `require` would, but with the cache if there is one. */
export function startCommand(dist: string): Script {
  const filename = join(dist, BUNDLE);
  const cache = cacheIn(dist);
  const script = new Script(`(function (require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`, {
    // The cache keeps this name, and is packed for other machines.
    filename: BUNDLE,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  script.runInThisContext()(createRequire(filename), filename, dist);
  return script;
}

// npm runs this before it packs the project or installs it from git. It is plain JavaScript: tsx may not be there yet.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

// `npm install --global GIT_URL` passes --global on to the install that should prepare its temporary clone.
// That one fetches no build tools, and puts a link to the clone where the package is about to be unpacked.
const preparingGlobalClone = process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === "true";
if (preparingGlobalClone) {
  const place = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "weather-panel");
  if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(place);
    mkdirSync(place);
  }
}

// Standard output is left to npm, whose `pack` prints the tarball's name there.
const options = { env: { ...process.env, npm_config_global: "false" }, stdio: ["ignore", process.stderr, "inherit"] };
if (!existsSync("node_modules/tsx")) execSync("npm run setup", options);
execSync("npm run build", options);

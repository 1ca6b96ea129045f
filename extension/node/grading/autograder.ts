// The files of a Gradescope autograder. It holds the hidden tests, and so is for the instructor alone.
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type Bundle, nameIn, toolIn } from "./bundle";
import { checkSolutions } from "./checks";
import { quoted } from "./classroom";
import type { Course } from "./course";
import { inputsOf, type MachineOptions } from "./grade";
import { isFile } from "./sources";

const SETUP = `#!/usr/bin/env bash
set -euo pipefail

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ca-certificates curl libatomic1 python3 python3-numpy

# Ubuntu's own Node is too old. This one needs libatomic1.
if ! node -e 'process.exit(parseInt(process.versions.node) < 26 ? 1 : 0)' 2>/dev/null; then
  release=https://nodejs.org/dist/latest-v26.x
  machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  cd "$(mktemp -d)"
  curl -fsSL --retry 3 "$release/SHASUMS256.txt" | grep -- "-linux-$machine.tar.gz$" > sum
  archive=$(awk '{ print $2 }' sum)
  curl -fsSL --retry 3 -o "$archive" "$release/$archive"
  sha256sum --check sum
  tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner
fi

# Submissions run as this user, who can read neither the assignment nor the results.
id weather-panel >/dev/null 2>&1 || useradd --system --no-create-home weather-panel
`;

const UNFINISHED = JSON.stringify({
  score: 0,
  output: "Grading was cut short, most likely because the submission used up the memory. Tell your instructor.",
  output_format: "text",
});

function runAutograder(file: string): string {
  return `#!/usr/bin/env bash
# Gradescope unpacks the zip into /autograder/source, and runs a copy of this file from /autograder.
cd "$(dirname "$0")" || exit
[ -d source ] || cd ..
mkdir -p results
echo ${quoted(UNFINISHED)} > results/results.json

as=()
if [ "$(id -u)" = 0 ] && user=$(id -u weather-panel 2>/dev/null); then
  chmod a+x . source
  chmod -R a+rX source/weather-panel
  chmod 700 source/assignment results
  as=(--user "$user")
fi

node source/weather-panel/cli.js grade ${quoted(`source/assignment/${file}`)} --submission submission \\
  --format gradescope --out results/results.json --force "\${as[@]}"
# Status 1 only says that a test failed.
[ $? -le 1 ]
`;
}

export async function makeAutograder(course: Course, options: MachineOptions): Promise<Bundle> {
  const { file, folder, spec, tests } = course;
  // With the starter at hand, an untouched copy of it is not taken for the student's work.
  const starter = [resolve(folder, spec.submission ?? "")].filter(isFile);
  const bundle = toolIn("weather-panel");
  for (const path of [file, ...starter, ...tests.flatMap((test) => inputsOf(course, test))]) {
    bundle.set(`assignment/${nameIn(course, path)}`, readFileSync(path));
  }
  await checkSolutions(course, options);
  return bundle.set("setup.sh", SETUP).set("run_autograder", runAutograder(basename(file)));
}

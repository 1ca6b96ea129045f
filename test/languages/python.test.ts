// The runner for Python.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { testFaults, testNeighbourFault, testRunner } from "../unit/programs/conformance";
import { type Files, played, record } from "../unit/programs/support";
import { folderOf } from "../unit/support/folders";
import { findPython } from "./python";

const python = findPython();
const options = { python };
const HALVES = [0.5, 0.5, 0.5, 0.5, 0.5];
const INIT = "    def __init__(self, experts, days): self.day = 0";

afterEach(() => void vi.unstubAllEnvs());

/** The body of `predict` is on line 4, and that of `update` on line 6. `self.day` counts the days finished. */
function script(predict: string, update = "pass", top = "import sys"): Files {
  const text = `${top}
class Learner:
    def predict(self, forecasts):
        ${predict}
    def update(self, forecasts, outcome):
        ${update}
        self.day += 1
${INIT}
`;
  return { "learner.py": text };
}

function withMethods(...methods: string[]): Files {
  return { "learner.py": ["class Learner:", INIT, ...methods.map((method) => `    ${method}`)].join("\n") };
}

testRunner(
  {
    chatty: script('print(f"p{self.day + 1}", end=""); return 0', 'print(f"u{self.day + 1}", file=sys.stderr)'),
    wide: script('print("☂" * 50000); self.weights = range(1, len(forecasts) + 1); return 1'),
    random: script(
      "calls.append(1); return (random.random() + random.Random().random() + np.random.rand() + rng.random()) / (4 + len(calls))",
      "pass",
      "import random, numpy as np; rng = np.random.default_rng(); calls = []",
    ),
    mutating: script('forecasts.clear(); return getattr(self, "seen", 0)', "self.seen = forecasts[0]"),
    echo: script("return 0", "print(json.dumps([forecasts, outcome]))", "import json"),
    versatile: withMethods(
      "c = (0.25, 0.75)",
      "def predict(self, f): return True",
      "def distribute(self, forecasts): return self.c",
      "def observe(self, c): self.c = c",
    ),
    observer: withMethods("c = [0]", "def predict(self, f): return self.c[0] / 2", "def observe(self, c): self.c = c"),
    chooser: withMethods("def choose(self): return self.day % 2", "def observe(self, c): self.day += 1"),
    world: {
      "world.py": `class Costs:\n${INIT}
    def reveal(self, weights): return weights
class Weather(Costs):
    def reveal(self, f, w, forecast): return 1 - f[w[0] < w[1]]
class Expert(Costs):
    def predict(self): return self.day
    def update(self, outcome): self.day = outcome`,
    },
  },
  options,
);

testNeighbourFault(
  {
    ...script("return parse()", "pass", "from tools import parse"),
    "tools.py": 'def parse():\n    return __import__("json").loads("{")',
  },
  options,
);

const LEARNS = "def update(self, f, y): pass";
testFaults(
  [
    ["a syntax error", script("return 1 +"), 1, "crash", /^SyntaxError: invalid syntax$/, 4],
    ["one in a neighbour", { ...script("pass", "pass", "import b"), "b.py": "\n\n x" }, 1, "crash", /^Indentation/, 3],
    ["a missing module", script("pass", "pass", "import gone"), 1, "crash", /No module named 'gone'/, 1],
    ["an exception", script("return 0 / (2 - self.day)"), 3, "crash", /^ZeroDivisionError/, 4],
    ["one in update", script("return 0", "assert self.day < 2"), 3, "crash", /^AssertionError$/, 6],
    [
      "one in weights",
      withMethods(LEARNS, "def predict(self, f): return 0", "weights = property(lambda s: s.w)"),
      1,
      "crash",
      /^AttributeError/,
      5,
    ],
    [
      "too few parameters",
      withMethods("def predict(self, f): return 0", "def update(self): pass"),
      1,
      "crash",
      /^TypeError/,
      4,
    ],
    ["runaway recursion", script("return self.predict(forecasts)"), 1, "crash", /^RecursionError/, 4],
    ["NaN", script("return np.float32('nan')", "pass", "import numpy as np"), 1, "answer", /is NaN/, 3],
    [
      "an infinite weight",
      script("self.weights = (w for w in [1, 1e999]); return 0"),
      1,
      "answer",
      /\[1\] is Infinity/,
      3,
    ],
    ["None", script("pass"), 1, "answer", /is missing/, 3],
    ["a complex number", script("return 1j"), 1, "answer", /must be a number, not "1j"/, 3],
    ["a misspelt class", { "a.py": "class Leaner: pass" }, 1, "start", /"Leaner": did you mean "Learner"/, undefined],
    [
      "a misspelt method",
      withMethods("def predict(self, f): pass", "def updte(self): pass"),
      1,
      "start",
      /mean "update"/,
      2,
    ],
    ["an endless loop", script("while self.day == 2: pass\n        return 0"), 3, "timeout", /limit of 1 s/, 4],
    ["a loop in update", script("return 0", "while self.day == 2: pass"), 3, "timeout", /limit of 1 s/, 6],
    ["a sleep", script("time.sleep(99)", "pass", "import time"), 1, "timeout", /limit of 1 s/, 4],
    ["one endless call", script("re.match('(a+)+b', 'a' * 99)", "pass", "import re"), 1, "timeout", /limit of 1 s/, 4],
    ["one such in update", script("return 0", "if self.day == 2: 9 ** 9 ** 99"), 3, "timeout", /limit of 1 s/, 6],
    [
      "input(), even if caught",
      script("try: input()\n        except BaseException: return 0"),
      1,
      "crash",
      /typed input/,
      4,
    ],
    ["iterating over stdin", script("list(sys.stdin)"), 1, "crash", /typed input/, 4],
    ["a flood", script("while True: print('x' * 999)"), 1, "flood", /printed over/, 4],
    ["an exit", script("return 0", "if self.day == 1: exit()"), 2, "crash", /exited \(sys.exit\)/, 6],
    ["a hard exit", script("os._exit(3)", "pass", "import os"), 1, "crash", /exited with status 3/, undefined],
  ],
  options,
);

test.each([
  "np.float32(0.5)",
  "np.longdouble(0.5)",
  "np.array(0.5)",
  "np.bool_(True) / np.int64(2)",
  "fractions.Fraction(1, 2)",
])("%s is a good forecast", async (answer) => {
  const files = script(
    `self.weights = np.array([True, False]); return ${answer}`,
    "pass",
    "import fractions, numpy as np",
  );
  expect(await played(files, options)).toEqual(HALVES);
});

test("NumPy's integers choose, and its arrays distribute", async () => {
  const answering = (method: string) => withMethods("import numpy as np", method, "def observe(self, c): pass");
  expect(await played(answering("def choose(self, f): return self.np.argmin(f)"), options)).toEqual([0, 0, 0, 0, 0]);
  expect(await played(answering("def distribute(self): return self.np.ones(2, 'f4') / 2"), options)).toEqual(HALVES);
});

test("a script's usual parts work, NumPy is not imported unasked, and nothing is left behind", async () => {
  const files = {
    "my-learner.v2.py": `from __future__ import annotations
import dataclasses, sys
from lib.half import HALF
@dataclasses.dataclass
class Learner:
    experts: int
    days: int
    def predict(self, forecasts): return HALF + ("numpy" in sys.modules)
    def update(self, forecasts, outcome): pass
    def weights(self): return [1] * self.experts
if __name__ == "__main__":
    input()`,
    "lib/half.py": "HALF = 0.5",
  };
  const folder = folderOf(files);
  expect(await played(files, { python, folder })).toEqual(HALVES);
  expect(readdirSync(folder, { recursive: true }).join()).not.toContain("pycache");
});

test("stale bytecode is not used", async () => {
  const files = { ...script("return b.X", "pass", "import b"), "b.py": "X = 0.1" };
  const folder = folderOf(files);
  const neighbour = join(folder, "b.py");
  execFileSync(python, ["-m", "py_compile", neighbour]);
  const { atime, mtime } = statSync(neighbour);
  writeFileSync(neighbour, "X = 0.5");
  utimesSync(neighbour, atime, mtime);
  expect(await played(files, { python, folder })).toEqual(HALVES);
});

test("files named like the standard library's break nothing", async () => {
  const text = script("return random.choice([0.5])", "pass", "import random")["learner.py"];
  expect(await played({ "random.py": text, "json.py": "1 / 0", "re.py": "1 / 0" }, options)).toEqual(HALVES);
});

test("hashes repeat, and text is UTF-8 whatever the locale", async () => {
  for (const [name, value] of Object.entries({ LC_ALL: "C", PYTHONIOENCODING: "ascii", PYTHONHASHSEED: "random" }))
    vi.stubEnv(name, value);
  const files = { ...script("print(open('é.txt').read(), hash('a')); return 0"), "é.txt": "☂" };
  const [first, again] = await Promise.all([0, 1].map(async () => (await record(files, options)).printed.get(1)));
  expect([first, again]).toEqual([expect.stringMatching(/^☂ -?\d+\n$/), first]);
});

test("a file as Windows saves it keeps its lines", async () => {
  const text = `\uFEFF${script("return 1 / 0")["learner.py"].replaceAll("\n", "\r\n")}`;
  expect((await record({ "a.py": text }, options)).failure?.traceback).toBe("a.py:4, in predict\n  return 1 / 0");
});

test("python alone on PATH is found, and without it the setting is named", async () => {
  const real = execFileSync(python, ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
  const bin = folderOf({});
  vi.stubEnv("PATH", bin);
  expect((await record(script("return 0.5"))).failure?.message).toMatch(/not found on PATH.*weatherPanel\.pythonPath/);
  symlinkSync(real, join(bin, process.platform === "win32" ? "python.exe" : "python"));
  expect(await played(script("return 0.5"))).toEqual(HALVES);
});

// A grader that cannot run a language is no reason for a student's zero.
import { PROTOCOL } from "../../../core/programs/protocol";
import { Scratch, type ScratchOptions } from "./scratch";

const LEAST = {
  "check.py":
    "class Learner:\n def __init__(self, n, days): pass\n def predict(self, f): pass\n def update(self, f, y): pass\n",
  "check.js": "export default class { predict() {} update() {} }",
};

/** Gives a check that throws unless a program in that file's language starts. Each language is tried once. */
export function interpreterCheck(options: ScratchOptions): (file: string) => Promise<void> {
  const tried = new Map<string, Promise<void>>();
  return (file) => {
    const name = /\.py$/i.test(file) ? "check.py" : "check.js";
    const trial = tried.get(name) ?? start(name, options);
    tried.set(name, trial);
    return trial;
  };
}

async function start(file: keyof typeof LEAST, options: ScratchOptions): Promise<void> {
  const scratch = new Scratch({ sources: new Map([[file, Buffer.from(LEAST[file])]]), paths: new Map() }, options);
  let said = "";
  const printed = (text: string): void => {
    said += text;
  };
  const program = scratch.launch({ spec: { file, timeLimit: 60 }, role: "learner", seed: 0, stream: 0, printed }, file);
  try {
    await program.ask({ protocol: PROTOCOL, role: "learner", world: "forecasts", experts: 1, days: 1 });
  } catch (error) {
    const cause = said.trim() || (error as Error).message;
    const mend =
      options.user === undefined
        ? ""
        : `\nUser ${options.user} must be able to run the interpreter. For Python, name one with --python, and add --resume.`;
    throw new Error(`Grading has stopped, since not even a blank learner starts: ${cause}${mend}`);
  } finally {
    program.close();
    await scratch.remove();
  }
}

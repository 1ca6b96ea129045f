// Runs a user's TypeScript or JavaScript file over the line protocol: node.js FILE LIMITS.
import type { Day, End, Reply } from "../../../../../core/programs/protocol";
import type { Limits } from "../../limits";
import type { DebugRequest, ErrorReply, Frame, TaggedStart } from "../../messages";
import { debugStep } from "./debug";
import { Modules, Unreadable } from "./modules";
import { isPromise, Missing, Player } from "./player";
import { seedRandom } from "./seed";
import { watchdog } from "./watchdog";
import { Output, takeInput } from "./wire";

const [path, limitsJson] = process.argv.splice(2);
const limits: Limits = JSON.parse(limitsJson);
const output = new Output(limits.printed, () => interrupt("flood", "console.log"));
const requests = takeInput(() => interrupt("input", "standard input"));
const modules = new Modules((loaded) => output.send({ loaded }));
const allow = limits.toAnswer ? watchdog(() => interrupt("timeout", "stuck")) : () => {};
let player = new Player();
let learning = false;

/** Yields only a promise, since a turn of the queue each day would slow a long run. */
function* serve(): Generator<Promise<unknown>, void, Reply> {
  for (const line of requests) {
    const request: Partial<TaggedStart & Day & End> = JSON.parse(line);
    allow(request.tag ? limits.toStart : limits.toAnswer);
    output.printed = 0;
    if (request.yesterday) {
      learning = true;
      const learnt = player.learn(request.yesterday);
      if (isPromise(learnt)) yield learnt;
      learning = false;
      if (output.printed > 0) output.note({ learnt: true });
    }
    const reply = request.tag ? start(request as TaggedStart) : request.day ? player.answer(request as Day) : {};
    output.note(isPromise(reply) ? yield reply : reply);
    allow(null);
    output.flush();
  }
  quit();
}

/** Unlike `await`, this leaves an exception uncaught and no rejection, so a debugger stops at it and shows it. */
function drive(steps: Generator<Promise<unknown>, void>, settled?: unknown): void {
  const step = steps.next(settled);
  if (!step.done) void step.value.then((value) => drive(steps, value));
}

function start(request: TaggedStart & Partial<DebugRequest>): Reply {
  output.tag = request.tag;
  if (request.debug) return debugStep(request.debug, player);
  seedRandom(request.seed);
  player = new Player();
  const reply = player.start(modules.loadAfresh(path), request);
  return { ...reply, place: modules.definitionOf(player.calling)[0] };
}

/** Throws nothing, since the program might catch it and carry on. */
function interrupt(cause: ErrorReply["cause"], error: string): void {
  fail({ error, cause }, modules.framesOf(new Error().stack));
}

function crash(thrown: unknown): void {
  if (thrown instanceof Missing) fail({ error: thrown.message, ...thrown.names }, []);
  else if (thrown instanceof Unreadable) fail({ error: thrown.message }, [thrown.place]);
  else if (thrown instanceof Error)
    fail({ error: String(thrown).split("\nRequire stack")[0] }, modules.framesOf(thrown.stack));
  else fail({ error: `It threw ${JSON.stringify(thrown)}.` }, []);
}

function fail(reply: ErrorReply, frames: Frame[]): void {
  output.send({
    ...reply,
    yesterday: learning,
    frames: frames.length > 0 ? frames : modules.definitionOf(player.calling),
  });
  quit();
}

/** No handler of the program's may hold up the end. */
function quit(): void {
  process.kill(process.pid, "SIGKILL");
}

Error.stackTraceLimit = 50;
process.on("uncaughtException", crash);
process.on("unhandledRejection", crash);
process.on("beforeExit", () => fail({ error: "It returned a promise that never settles." }, []));
process.on("exit", () => interrupt("exit", "process.exit"));
drive(serve());

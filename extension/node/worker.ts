// The entry of the thread that runs one scenario.
import { setImmediate, setTimeout } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { Unsearchable } from "../../core/analysis/counterexample/arena";
import { findCounterexample } from "../../core/analysis/counterexample/search";
import { tableReader } from "../../core/scenario/table/read-table";
import { Session } from "../../core/trace/session";
import type { Answer } from "../../core/trace/source";
import { startExperiment } from "./experiment/pool";
import { readSource } from "./files";
import { type LaunchContext, launcher } from "./programs/launcher";
import type { HostCalls, SearchAnswer, SearchQuery, WorkerCalls } from "./worker-protocol";

const REPORT_EVERY_MS = 100;
/** An experiment takes every core, so it waits for a pause in typing. */
const EXPERIMENT_DELAY_MS = 300;

let searching = new AbortController();
let newest = { text: "", version: 0 };
/** Replaced at each permit, since trust and the interpreter can change. */
let context: LaunchContext = { folder: "", trusted: false };

const session: Session = new Session({
  readTable: tableReader(async (file) => readSource(await host.open(file))),
  pause: () => setImmediate(),
  changed: (status, text) => void host.changed(status, text === newest.text ? newest.version : null),
  experiments: {
    start: (plan, progress) => startExperiment(plan, { context, progress, delayMs: EXPERIMENT_DELAY_MS }),
  },
  programs: {
    launch: (what) => launcher(context)(what),
    async hold(programs) {
      const permit = await host.permit(programs, newest.version);
      if ("hold" in permit) return permit.hold;
      context = { ...permit, loaded: (file) => void host.loaded(file) };
      return null;
    },
    wait: (event, milliseconds) => Promise.race([event, setTimeout(milliseconds)]),
  },
});

const host = createBirpc<HostCalls, WorkerCalls>(
  {
    update(text, version) {
      newest = { text, version };
      return session.update(text);
    },
    steer: (steer) => session.steer(steer),
    summary: () => session.summary(),
    editsFor: async (revision, play) => session.editsFor(revision, play),
    forgetPrograms: () => session.forgetPrograms(),
    search,
    cancelSearch: () => searching.abort(),
    close() {
      searching.abort();
      session.dispose();
      parentPort?.close();
    },
    days: (query) => session.days(query),
    glances: (query) => session.glances(query),
    setPaused: (paused) => session.setPaused(paused),
    window: (query) => session.window(query),
    find: (query) => session.find(query),
    scene: (query) => session.scene(query),
    csv: (query) => session.csv(query),
  },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on("message", listener),
    eventNames: ["changed", "loaded", "searched"],
    timeout: -1,
  },
);

async function search({ revision, learner, seconds }: SearchQuery): Promise<Answer<SearchAnswer>> {
  const scenario = session.scenarioAt(revision);
  if (!scenario) return null;
  searching = new AbortController();
  let reported = 0;
  try {
    return await findCounterexample(
      scenario,
      { learner, seconds, goal: "strongest" },
      {
        launch: launcher(context),
        signal: searching.signal,
        now: () => performance.now(),
        pause: () => setImmediate(),
        progress(progress) {
          if (performance.now() - reported < REPORT_EVERY_MS) return;
          reported = performance.now();
          void host.searched(progress);
        },
      },
    );
  } catch (error) {
    if (error instanceof Unsearchable) return { refusal: error.message };
    throw error;
  }
}

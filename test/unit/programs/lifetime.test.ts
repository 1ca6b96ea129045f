// No process outlives its run, however the run ends. Nor do the children that it started.
import { spawn } from "node:child_process";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { Recorder } from "../../../core/programs/recorder";
import { launcher } from "../../../extension/node/programs/launcher";
import { folderOf } from "../support/folders";
import { load } from "../support/scenarios";
import { CLI, FIVE_DAYS, script } from "./support";

const SCENARIO = { ...FIVE_DAYS, learners: [{ type: "program", file: "learner.ts", timeLimit: 50 }] };

/** A learner that starts a child, waits for it, and goes on to `then`. Each holds a connection for as long as it lives. */
async function family(then: string) {
  const open = new Set<Socket>();
  let met = 0;
  const server = createServer((socket) => {
    met++;
    open.add(
      socket
        .on("error", () => {})
        .on("close", () => open.delete(socket))
        .resume(),
    );
    if (met % 2 === 0) for (const each of open) each.write("go");
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const call = `require("net").connect(${server.address().port}, "127.0.0.1")`;
  const predict = `require("child_process").spawn(process.execPath, ["-e", '${call}'], { stdio: "inherit" });
    return new Promise((go) => ${call}.on("data", go)).then(() => { ${then} });`;
  const files = script(`if (this.day > 1) return 0; ${predict}`);
  const patience = { timeout: 30_000 };
  return {
    folder: folderOf({ ...files, "a.panel.json": JSON.stringify(SCENARIO) }),
    alive: () => vi.waitFor(() => expect(open.size).toBe(2), patience),
    gone: () => vi.waitFor(() => expect([met, open.size]).toEqual([2, 0]), patience),
  };
}

async function recorderIn(folder: string): Promise<Recorder> {
  const scenario = await load(SCENARIO);
  return new Recorder(scenario, scenario.learners[0], launcher({ folder, trusted: true }));
}

test("the end of a run", async () => {
  const { folder, gone } = await family("return 0;");
  expect(await (await recorderIn(folder)).record()).toMatchObject({ through: 5, failure: null });
  await gone();
});

test("a cancel, which is no failure", async () => {
  const { folder, alive, gone } = await family("for (;;);");
  const recorder = await recorderIn(folder);
  const recorded = recorder.record();
  await alive();
  recorder.cancel();
  expect(await recorded).toMatchObject({ through: 0, finished: true, failure: null });
  await gone();
});

test.each(["SIGINT", "SIGKILL"] as const)("%s to the command line", async (signal) => {
  const { folder, alive, gone } = await family("for (;;);");
  const parent = spawn(process.execPath, [CLI, "run", join(folder, "a.panel.json")]);
  await alive();
  parent.kill(signal);
  await gone();
});

test("the end of the thread that started it", async () => {
  const { folder, alive, gone } = await family("for (;;);");
  // The bundle becomes the editor's grader if it knows that it is in a thread.
  const asCommand = `require("node:worker_threads").isMainThread = true; require(${JSON.stringify(CLI)});`;
  const worker = new Worker(asCommand, { eval: true, argv: ["run", join(folder, "a.panel.json")] });
  await alive();
  await worker.terminate();
  await gone();
});

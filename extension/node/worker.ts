// The entry of the thread that runs one scenario.
import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { tableReader } from "../../core/scenario/table/read-table";
import { Session } from "../../core/trace/session";
import { decodeText, readText } from "./files";
import type { HostCalls, WorkerCalls } from "./worker-protocol";

let newest = { text: "", version: 0 };

const session: Session = new Session({
  readTable: tableReader(async (file) => {
    const source = await host.open(file);
    return "path" in source ? readText(source.path) : decodeText(source.bytes);
  }),
  pause: () => setImmediate(),
  changed: (status, text) => void host.changed(status, text === newest.text ? newest.version : null),
});

const host = createBirpc<HostCalls, WorkerCalls>(
  {
    update(text, version) {
      newest = { text, version };
      return session.update(text);
    },
    editsFor: async (revision, play) => session.editsFor(revision, play),
    days: (query) => session.days(query),
    window: (query) => session.window(query),
    find: (query) => session.find(query),
  },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on("message", listener),
    eventNames: ["changed"],
    timeout: -1,
  },
);

// The editor grades in threads, and ships the command for autograders. One bundle is both, so the VSIX holds it once.
import { isMainThread } from "node:worker_threads";

void (isMainThread ? import("./main") : import("../node/grading/worker"));

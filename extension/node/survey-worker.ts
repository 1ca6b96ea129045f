// The entry of a thread that surveys one table and ends, so that a large file never blocks the extension host.
import { parentPort, workerData } from "node:worker_threads";
import { surveyTable } from "../../core/scenario/table/survey";
import { readSource } from "./files";
import type { FileSource } from "./worker-protocol";

export interface SurveyJob {
  readonly source: FileSource;
  readonly file: string;
}

const { source, file }: SurveyJob = workerData;

// A rejection ends the thread, and reaches the host as its error.
void readSource(source).then(
  (text) => parentPort?.postMessage(surveyTable(text, file)),
  (error: Error) => Promise.reject(new Error(`Cannot read ${file}: ${error.message}.`)),
);

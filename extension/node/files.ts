// The one way that users' files become text, in the editor and on the command line.
import { readFile, stat } from "node:fs/promises";
import { MAX_FILE_BYTES } from "../../core/scenario/limits";
import { Misnamed } from "../../core/scenario/unreadable";
import { findSlip } from "./near-path";
import type { FileSource } from "./worker-protocol";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. Check the path",
  ENOTDIR: "there is no such file. Check the path",
  EACCES: "permission to read it was denied. Check its permissions",
  EPERM: "permission to read it was denied. Check its permissions",
};

/** Throws an error whose message completes "Cannot read FILE: ". */
export async function readText(path: string): Promise<string> {
  try {
    const entry = await stat(path);
    if (!entry.isFile()) throw new Error("it is not a file. Name a file in it");
    checkFileSize(entry.size);
    return decodeText(await readFile(path));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    const slip = code === "ENOENT" ? await findSlip(path) : undefined;
    if (slip) throw new Misnamed(slip);
    const cause = CAUSES[code];
    throw cause ? new Error(cause) : error;
  }
}

/** A file as the extension host hands it to a thread. */
export async function readSource(source: FileSource): Promise<string> {
  return "path" in source ? readText(source.path) : decodeText(source.bytes);
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new Error(
      `it holds ${Math.ceil(bytes / 1e6)} MB, and the limit is ${MAX_FILE_BYTES / 1e6} MB a file. Use a part of it`,
    );
  }
}

/** Drops a byte-order mark. Bytes that are not UTF-8 become U+FFFD, which the readers refuse with its place. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

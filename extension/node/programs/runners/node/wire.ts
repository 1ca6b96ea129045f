// The pipes. What the program prints waits for the reply, so that a day takes one write.
import fs from "node:fs";
import { Writable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { Reply } from "../../../../../core/programs/protocol";
import type { ErrorReply, Notice } from "../../messages";

const CHUNK = 1 << 16;
const { readSync, writeSync } = fs;

export class Output {
  tag = "";
  printed = 0;
  private waiting = "";

  constructor(mostPrinted: number, flooded: () => void) {
    const decoder = new StringDecoder();
    const stream = new Writable({
      decodeStrings: false,
      write: (chunk: string | Buffer, _encoding, done) => {
        const text = decoder.write(chunk);
        this.printed += text.length;
        if (this.printed > mostPrinted) flooded();
        this.waiting += text;
        if (this.waiting.length > CHUNK) this.flush();
        done();
      },
    });
    for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: stream });
  }

  /** Goes out with the next flush. */
  note(message: Reply | Notice | ErrorReply): void {
    this.waiting += `${this.tag}${JSON.stringify(message)}\n`;
  }

  send(message: Notice | ErrorReply): void {
    this.note(message);
    this.flush();
  }

  flush(): void {
    const bytes = Buffer.from(this.waiting);
    this.waiting = "";
    for (let sent = 0; sent < bytes.length;) sent += writeSync(1, bytes, sent);
  }
}

/** Gives the requests, and calls `asked` if the program reaches for them. */
export function takeInput(asked: () => void): Iterable<string> {
  Object.defineProperty(process, "stdin", { get: asked, enumerable: false });
  Object.assign(globalThis, { prompt: asked });
  for (const name of ["read", "readSync", "readFile", "readFileSync", "openSync"] as const) {
    const original = fs[name] as (...args: unknown[]) => unknown;
    const guarded = (...args: unknown[]): unknown =>
      args[0] === 0 || args[0] === "/dev/stdin" ? asked() : original(...args);
    Object.assign(fs, { [name]: Object.defineProperties(guarded, Object.getOwnPropertyDescriptors(original)) });
  }
  return lines();
}

/** Requests are ASCII, and one comes only after the reply to the last, so a read never passes a line's end. */
function* lines(): Generator<string> {
  const buffer = Buffer.allocUnsafe(CHUNK);
  let line = "";
  for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
    line += buffer.toString("latin1", 0, size);
    if (buffer[size - 1] !== 10) continue;
    yield line;
    line = "";
  }
}

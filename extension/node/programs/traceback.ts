// The frames that a program reports, checked and written out the same way for every language.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Place } from "../../../core/programs/protocol";
import { decodeText } from "../files";
import type { Frame } from "./messages";

/** Runaway recursion has a thousand. */
export const MOST_FRAMES = 12;

export function readPlace(value: unknown, folder: string): Place | undefined {
  const { file, line, column } = Object(value);
  if (typeof file !== "string" || !isPosition(line)) return undefined;
  return { file: resolve(folder, file), line, column: isPosition(column) ? column : undefined };
}

export function readFrames(values: unknown, folder: string): Frame[] {
  return (Array.isArray(values) ? values.slice(-MOST_FRAMES) : []).flatMap((value) => {
    const place = readPlace(value, folder);
    return place ? { ...place, name: value.name } : [];
  });
}

export function tracebackOf(frames: readonly Frame[], folder: string): string {
  return frames
    .flatMap(({ file, line, name }) => {
      const source = sourceLine(file, line);
      return [`${relative(folder, file)}:${line}${name ? `, in ${name}` : ""}`, ...(source ? [`  ${source}`] : [])];
    })
    .join("\n");
}

function isPosition(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) > 0;
}

function sourceLine(file: string, line: number): string | undefined {
  try {
    return lineOf(readFileSync(file), line);
  } catch {
    return undefined;
  }
}

export function lineOf(source: Uint8Array, line: number): string | undefined {
  return decodeText(source)
    .split(/\r\n?|\n/)
    [line - 1]?.trim()
    .slice(0, 200);
}

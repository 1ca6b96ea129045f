// Recordings as JSON, which has no typed arrays, maps or NaN.
import type { Recording } from "../core/programs/recording";

export type Recordings = readonly (Recording | null)[];

export function packRecordings(recordings: Recordings): string {
  return JSON.stringify(recordings, (_, value: unknown) => {
    if (value instanceof Map) return { entries: [...value] };
    if (!(value instanceof Float64Array)) return value;
    // Most of a recording's arrays are never written.
    const bytes = new Uint8Array(value.slice(0, value.findLastIndex((each) => each !== 0) + 1).buffer);
    return { length: value.length, doubles: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  });
}

export function unpackRecordings(json: string): Recordings {
  return JSON.parse(json, (_, value) => {
    if (Array.isArray(value?.entries)) return new Map(value.entries);
    if (typeof value?.doubles !== "string") return value;
    const numbers = new Float64Array(value.length);
    const [bytes, text] = [new Uint8Array(numbers.buffer), atob(value.doubles)];
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return numbers;
  });
}

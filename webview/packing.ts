// A window is tens of thousands of numbers. In one buffer they cross to the page exactly, and without being spelt out.

/** A list shorter than this stays in the JSON. */
const LEAST_PACKED = 16;

export interface Packed<T> {
  /** The JSON of a `T`, with the place in `numbers` of each long list of numbers and nulls. */
  readonly shape: string & { readonly of?: T };
  /** NaN is null. */
  readonly numbers: Float64Array;
}

type List = readonly (number | null)[];

export function pack<T>(value: T): Packed<T> {
  const lists: List[] = [];
  let length = 0;
  const shape = JSON.stringify(value, (_, part: unknown) => {
    if (!isLongList(part)) return part;
    // Where each bucket is one day, a series' `high` repeats its `low`.
    const last = lists.at(-1);
    if (last?.length !== part.length || part.some((each, index) => each !== last[index])) {
      lists.push(part);
      length += part.length;
    }
    return { packed: [length - part.length, length] };
  });
  const numbers = new Float64Array(length);
  let at = 0;
  for (const list of lists) for (const each of list) numbers[at++] = each ?? Number.NaN;
  return { shape, numbers };
}

export function unpack<T>({ shape, numbers }: Packed<T>): T {
  return JSON.parse(shape, (_, part) => {
    if (!part?.packed) return part;
    const [start, end] = part.packed;
    const list: (number | null)[] = [];
    for (let at = start; at < end; at++) list.push(Number.isNaN(numbers[at]) ? null : numbers[at]);
    return list;
  });
}

function isLongList(part: unknown): part is List {
  return (
    Array.isArray(part) &&
    part.length >= LEAST_PACKED &&
    part.every((each) => each === null || typeof each === "number")
  );
}

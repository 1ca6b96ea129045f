// A run's whole state is the numbers and Float64Arrays that its parts hold, so one flat array can save it.

type Fields = Record<string, unknown>;

export class Checkpointer {
  private readonly numbers: { readonly part: Fields; readonly key: string }[] = [];
  private readonly arrays: Float64Array[] = [];
  readonly size: number;

  constructor(parts: readonly object[]) {
    for (const part of parts as Fields[]) {
      for (const [key, value] of Object.entries(part)) {
        if (typeof value === "number") this.numbers.push({ part, key });
        else if (value instanceof Float64Array && !this.arrays.includes(value)) this.arrays.push(value);
      }
    }
    this.size = this.arrays.reduce((size, array) => size + array.length, this.numbers.length);
  }

  save(): Float64Array {
    const saved = new Float64Array(this.size);
    let at = 0;
    for (const { part, key } of this.numbers) saved[at++] = part[key] as number;
    for (const array of this.arrays) {
      saved.set(array, at);
      at += array.length;
    }
    return saved;
  }

  restore(saved: Float64Array): void {
    let at = 0;
    for (const { part, key } of this.numbers) {
      const value = saved[at++];
      // A count that came back as a double would make V8 hold that field as one in every run, and slow them all.
      part[key] = Object.is(value | 0, value) ? value | 0 : value;
    }
    for (const array of this.arrays) {
      array.set(saved.subarray(at, at + array.length));
      at += array.length;
    }
  }
}

// Draws are addressed by seed, stream, day and member, so any day can be replayed alone.
// Stored scenarios depend on every bit of this file: golden values in the tests pin it.

/** A bijection on 32 bits in which each input bit flips about half of the output. */
function mix(input: number): number {
  let x = Math.imul(input ^ (input >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

export class RandomStream {
  private readonly first: number;
  private readonly second: number;
  // Two keys a day, since with one, days would share their draws within a run of 10^7.
  private inner = 0;
  private outer = 0;

  /** `seed` is any safe integer from 0. */
  constructor(seed: number, stream: number) {
    const low = seed % 2 ** 32;
    const high = Math.floor(seed / 2 ** 32);
    this.first = mix(mix(mix(low ^ 0x9e3779b9) + high) + stream);
    this.second = mix(mix(mix(stream ^ 0x7f4a7c15) + high) + low);
  }

  seek(day: number): void {
    this.inner = mix(this.first + day);
    this.outer = mix(this.second ^ mix(day));
  }

  /** Uniform on [0, 1), for the day last sought. */
  draw(member: number): number {
    return uniform(this.inner, this.outer, member);
  }

  /** Writes low + width × draw into `out[from..to)`, for the members from 0. */
  spread(low: number, width: number, out: Float64Array, from: number, to: number): void {
    const { inner, outer } = this;
    for (let i = from; i < to; i++) out[i] = low + width * uniform(inner, outer, i - from);
  }

  /** The same with `bit`, flipped where the draw is below the chance. */
  flip(bit: number, chance: number, out: Float64Array, from: number, to: number): void {
    const { inner, outer } = this;
    const start = bit | 0;
    // As arithmetic, since a branch here could not be predicted.
    for (let i = from; i < to; i++) out[i] = start ^ +(uniform(inner, outer, i - from) < chance);
  }
}

function uniform(inner: number, outer: number, member: number): number {
  return (mix(mix((inner + member) | 0) ^ outer) >>> 0) / 2 ** 32;
}

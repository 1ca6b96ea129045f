import { RandomStream } from "../../../../../core/worlds/random";

/** Replaces Math.random, which takes no seed. */
export function seedRandom(seed: number): void {
  const stream = new RandomStream(seed, 0);
  let draws = 0;
  Math.random = () => {
    stream.seek(Math.floor(draws / 2 ** 32));
    return stream.draw(draws++ % 2 ** 32);
  };
}

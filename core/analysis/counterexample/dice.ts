import { RandomStream } from "../../worlds/random";

/** Apart from the world's streams, which count up from 0, and the learner's. */
const SEARCH_STREAM = -2;

/** Seeded draws, one after another. */
export class Dice {
  private readonly stream: RandomStream;
  private drawn = 0;

  constructor(seed: number) {
    this.stream = new RandomStream(seed, SEARCH_STREAM);
    this.stream.seek(1);
  }

  fraction(): number {
    return this.stream.draw(this.drawn++);
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  flip(chance = 0.5): boolean {
    return this.fraction() < chance;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}

// A file's numbers can change while the scenario's text stays the same.
import { Ledger } from "../learners/ledger";
import { Round, type World } from "../worlds/world";
import { unlike } from "./playback";

const known = new WeakMap<World, number[]>();

/** A hash of every day of a world that neither adapts nor has programs. */
export function fingerprintOf(world: World): number[] {
  const hash = known.get(world) ?? hashDays(world);
  known.set(world, hash);
  return hash;
}

function hashDays(world: World): number[] {
  const round = new Round(world.setting.experts);
  const encounter = world.meet({
    tapes: [],
    learner: unlike(world.setting),
    ledger: new Ledger(world),
    isReference: false,
  });
  const outcome = new Float64Array(1);
  const costs = new Float64Array(world.setting.experts);
  const words = [round.advice, costs, outcome].map(
    ({ buffer, byteOffset, length }) => new Int32Array(buffer, byteOffset, 2 * length),
  );
  let [first, second] = [1, 2];
  for (round.day = 1; round.day <= world.setting.days; round.day++) {
    encounter.advise(round);
    encounter.reveal(round);
    outcome[0] = round.outcome;
    costs.set(round.costs);
    for (const list of words) {
      for (let i = 0; i < list.length; i++) {
        first = Math.imul(first ^ (first >>> 15) ^ list[i], 0x21f0aaad);
        second = Math.imul(second ^ (second >>> 13) ^ list[i], 0x735a2d97);
      }
    }
  }
  return [first, second];
}

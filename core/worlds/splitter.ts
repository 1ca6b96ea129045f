// The worst case for halving: it forces ⌊log2 n⌋ mistakes while one expert stays perfect.
import type { ScenarioSpec } from "../scenario/schema";
import { defaultName } from "./panel";
import { forecastSetting } from "./setting";
import { settleDays } from "./size";
import { Support } from "./support";
import { contraryTo, type Encounter, type World } from "./world";

export function splitterWorld(spec: ScenarioSpec, experts: number): World {
  const days = settleDays(spec, [{ what: "the weather", path: ["weather"], days: undefined }], experts, ["experts"]);
  const bit = Support.of([0, 1]);
  return {
    setting: forecastSetting({ days, experts }, spec.loss ?? "absolute", { forecasts: bit, outcomes: bit, costs: bit }),
    names: Array.from({ length: experts }, (_, expert) => defaultName(expert)),
    description: "the splitter's weather",
    adaptive: true,
    watchesForecast: true,
    meet: () => meetSplitter(experts),
  };
}

function meetSplitter(experts: number): Encounter {
  // The never-wrong experts are always neighbours: [from, to).
  const perfect = { from: 0, to: experts };
  const middle = (): number => perfect.from + Math.ceil((perfect.to - perfect.from) / 2);
  return {
    state: [perfect],
    advise(round) {
      round.advice.fill(0).fill(1, perfect.from, middle());
    },
    reveal(round) {
      round.outcome = perfect.to - perfect.from === 1 ? 1 : contraryTo(round.chance);
      if (round.outcome === 1) perfect.to = middle();
      else perfect.from = middle();
    },
  };
}

// Real forecasts and outcomes, from a CSV file.
import type { ScenarioSpec, TableSpec } from "../scenario/schema";
import type { Table } from "../scenario/table/table";
import { forecastSetting } from "./setting";
import { settleDays } from "./size";
import { Support } from "./support";
import { countSleepers, lossOf, type World } from "./world";

const FILE = ["table", "file"];

export function tableWorld(spec: ScenarioSpec, { file, range }: TableSpec, table: Table): World {
  const { values, outcomes } = table;
  const experts = table.experts.length;
  const days = settleDays(spec, [{ what: file, path: FILE, days: outcomes.length }], experts, FILE);
  const loss = spec.loss ?? "absolute";

  const costs = new Support();
  const wakesOn = new Int32Array(experts);
  for (let day = days; day >= 1; day--) {
    for (let i = 0; i < experts; i++) {
      const forecast = values[(day - 1) * experts + i];
      if (Number.isNaN(forecast)) continue;
      costs.add(lossOf(loss, forecast, outcomes[day - 1]));
      wakesOn[i] = day;
    }
  }
  const forecasts = Support.of(values);
  const supports = { forecasts, outcomes: Support.of(outcomes), costs };
  return {
    setting: forecastSetting({ days, experts }, loss, supports, { range, path: ["table", "range"] }),
    names: table.experts,
    labels: table.labels ?? undefined,
    description: `forecasts from ${file.split(/[/\\]/).at(-1)}`,
    adaptive: false,
    table,
    wakesOn: forecasts.sleeps ? wakesOn : undefined,
    meet: () => ({
      state: [],
      advise(round) {
        const start = (round.day - 1) * experts;
        for (let i = 0; i < experts; i++) round.advice[i] = values[start + i];
        if (forecasts.sleeps) round.sleepers = countSleepers(round.advice);
      },
      reveal(round) {
        round.outcome = outcomes[round.day - 1];
      },
    }),
  };
}

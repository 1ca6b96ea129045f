// Synthetic inputs for the editor's benchmark. Each scenario's title is its file's name.
import { RandomStream } from "../../../core/worlds/random";
import type { Files } from "../../editor/driver/editor";

const TABLE_BYTES = 50e6;
const TABLE_EXPERTS = 20;
const COIN = { type: "coin", p: 0.5 };
const HEDGE = { type: "hedge" };

function uniformCosts(count: number, days: number): object {
  const costs = { type: "uniform", low: 0, high: 1 };
  return { days, costs: { columns: [{ name: "Expert", count, costs }] }, learners: [HEDGE] };
}

function table(): string {
  const random = new RandomStream(1, 0);
  const names = Array.from({ length: TABLE_EXPERTS }, (_, expert) => `model${expert + 1}`);
  const lines = [["day", "rain", ...names].join()];
  for (let day = 1, bytes = 0; bytes < TABLE_BYTES; day++) {
    random.seek(day);
    const forecasts = names.map((_, expert) => random.draw(expert + 1).toFixed(4));
    lines.push([day, Math.round(random.draw(0)), ...forecasts].join());
    bytes += lines[day].length + 1;
  }
  return lines.join("\n");
}

export function benchFiles(): Files {
  const scenarios = {
    small: {
      days: 2000,
      weather: COIN,
      experts: [{ name: "Expert", count: 16, forecasts: COIN }],
      learners: [HEDGE, { type: "weighted-majority" }],
    },
    other: uniformCosts(2, 10),
    long: uniformCosts(100, 1e6),
    wide: uniformCosts(10_000, 1000),
    table: { table: { file: "days.csv", outcome: "rain" }, learners: [HEDGE] },
  };
  const texts = Object.entries(scenarios).map(([title, scenario]) => [
    `${title}.panel.json`,
    JSON.stringify({ title, seed: 1, ...scenario }, null, 2),
  ]);
  return { ...Object.fromEntries(texts), "days.csv": table() };
}

// The rulings as Chart.js axes.
import type { Scale, ScaleOptions } from "chart.js";
import type { ChartSpec } from "./chart-spec";
import { dayRuling, type Ruling, valueRuling } from "./ticks";

type Axis = ScaleOptions<"linear">;

export function dayAxis({ days }: ChartSpec): Axis {
  return axisOf((scale) => dayRuling(days, scale?.maxWidth ?? 0));
}

export function valueAxis(spec: ChartSpec): Axis {
  return axisOf(() => valueRuling(spec));
}

/** An axis that spans just its data. Chart.js would pad it, or count its ticks from an end that is not round. */
function axisOf(rulingOf: (scale?: Scale) => Ruling): Axis {
  const { fromZero, ends, label } = rulingOf();
  return {
    bounds: "data",
    beginAtZero: fromZero,
    ...(ends && { min: Math.min(...ends), max: Math.max(...ends), reverse: ends[0] > ends[1] }),
    afterBuildTicks: (scale) => {
      scale.ticks = rulingOf(scale)
        .ticks(scale.min, scale.max)
        .map((value) => ({ value }));
    },
    ticks: { maxRotation: 0, autoSkip: false, callback: (value) => label(Number(value)) },
  };
}

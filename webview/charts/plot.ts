// Draws a chart's axes and lines with Chart.js. Whatever moves with the day is laid over the canvas instead.
import {
  Chart,
  type ChartArea,
  type ChartDataset,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
  type ScaleOptions,
} from "chart.js";
import { dayAxis, valueAxis } from "./axes";
import { type ChartSpec, endsEarly, type Line } from "./chart-spec";
import { heatPlugin } from "./heat";
import { chooseLabels, type Label } from "./labels";
import { marksPlugin } from "./marks";
import { linePoints, type Point } from "./points";
import { colourOf } from "./theme";

Chart.register(LineController, LineElement, PointElement, LinearScale);

const FONT_SIZE = 11;
/** Most charts' ticks fit in this, so that their days line up. */
const AXIS_WIDTH = 40;
/** Room for the last day's tick, where there are no labels. */
const LEAST_MARGIN = 16;
const STROKES: Record<Exclude<Line["stroke"], "marks">, { borderWidth: number; borderDash: number[] }> = {
  bold: { borderWidth: 2.25, borderDash: [] },
  solid: { borderWidth: 1.5, borderDash: [] },
  dashed: { borderWidth: 1.5, borderDash: [5, 3] },
  dotted: { borderWidth: 2, borderDash: [2, 3] },
};

/** Where things landed on the canvas, in CSS pixels. */
export interface Geometry {
  readonly spec: ChartSpec;
  readonly area: ChartArea;
  readonly labels: readonly Label[];
  x(day: number): number;
  y(value: number): number;
  dayAt(x: number): number;
}

/** Calls `laidOut` now and after each resize. Gives a function that frees the canvas. */
export function plot(canvas: HTMLCanvasElement, spec: ChartSpec, laidOut: (geometry: Geometry) => void): () => void {
  const font = { family: getComputedStyle(canvas).fontFamily, size: FONT_SIZE };
  const labelsAt = (width: number): Label[] => chooseLabels(spec, width, `${font.size}px ${font.family}`);
  const styled = (axis: ScaleOptions<"linear">, grid: boolean): ScaleOptions<"linear"> => ({
    ...axis,
    type: "linear",
    border: { display: false },
    grid: { display: grid, color: colourOf("--grid"), drawTicks: false },
    ticks: { ...axis.ticks, color: colourOf("--muted"), font, padding: 6 },
  });
  const report: Plugin<"line"> = {
    id: "geometry",
    afterUpdate: ({ chartArea, width, scales: { x, y } }) =>
      laidOut({
        spec,
        area: chartArea,
        labels: labelsAt(width),
        x: (day) => x.getPixelForValue(day),
        y: (value) => y.getPixelForValue(value),
        dayAt: (pixel) => x.getValueForPixel(pixel) as number,
      }),
  };
  const chart = new Chart(canvas, {
    type: "line",
    data: { datasets: spec.lines.flatMap(datasets) },
    options: {
      animation: false,
      parsing: false,
      events: [],
      maintainAspectRatio: false,
      layout: {
        autoPadding: false,
        padding: ({ chart }) => ({
          top: 10,
          right: Math.max(LEAST_MARGIN, ...labelsAt(chart.width).map(({ width }) => width)),
        }),
      },
      scales: {
        x: styled(dayAxis(spec), false),
        y: {
          ...styled(valueAxis(spec), spec.axis !== "experts"),
          afterFit: (scale) => {
            scale.width = Math.max(scale.width, AXIS_WIDTH);
          },
        },
      },
    },
    plugins: [
      report,
      marksPlugin(spec),
      ...(spec.heat ? [heatPlugin(spec.heat, spec.experts.length, colourOf("--blue"))] : []),
    ],
  });
  return () => chart.destroy();
}

/** The line, then its marks. They are sets of their own because styling each point of a long line is slow. */
function datasets(line: Line): ChartDataset<"line", Point[]>[] {
  if (line.stroke === "marks") return [];
  const data = linePoints(line);
  const drawn = (index: number): boolean => !Number.isNaN(data[index]?.y ?? Number.NaN);
  const lone = data.filter((_, index) => drawn(index) && !drawn(index - 1) && !drawn(index + 1));
  const end = endsEarly(line) ? data.filter((_, index) => drawn(index)).slice(-1) : [];
  const colour = colourOf(line.tone);
  const shared = { clip: false, borderColor: colour, backgroundColor: colour } as const;
  const marks = { ...shared, showLine: false, pointBorderWidth: 2 };
  const sets: ChartDataset<"line", Point[]>[] = [
    { ...shared, ...STROKES[line.stroke], data, borderJoinStyle: "round", pointRadius: 0 },
    { ...marks, data: lone, pointRadius: 1 },
    { ...marks, data: end, pointRadius: 5, pointStyle: "crossRot" },
  ];
  return sets.filter((set) => set.data.length > 0);
}

// Draws a chart's axes and lines with Chart.js. Whatever moves with the day is laid over the canvas instead.
import {
  Chart,
  type ChartDataset,
  type ChartOptions,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  type ScaleOptions,
} from "chart.js";
import { markerAt, markerPath } from "../pictures/markers";
import { endsEarly, type Line, laneOf } from "./chart-spec";
import { type Axis, FONT_SIZE, type Geometry, TICK_GAP } from "./geometry";
import { paintHeat } from "./heat";
import { linePoints, type Point } from "./points";
import { colourOf } from "./theme";

Chart.register(LineController, LineElement, PointElement, LinearScale);

/** The page sizes the canvas and handles its events. */
const STILL: ChartOptions<"line"> = {
  responsive: false,
  maintainAspectRatio: false,
  animation: false,
  parsing: false,
  events: [],
};

const STROKES: Record<Exclude<Line["stroke"], "marks">, { borderWidth: number; borderDash: number[] }> = {
  bold: { borderWidth: 2.25, borderDash: [] },
  solid: { borderWidth: 1.5, borderDash: [] },
  dashed: { borderWidth: 1.5, borderDash: [5, 3] },
  dotted: { borderWidth: 2, borderDash: [2, 3] },
};

/** One chart serves a canvas through every zoom and edit, since making one costs more than updating it. */
export class Plot {
  private readonly chart: Chart<"line", Point[]>;
  private geometry: Geometry | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const beforeDatasetsDraw = ({ ctx }: Chart): void => this.geometry && paintUnderLines(ctx, this.geometry);
    const plugins = [{ id: "underLines", beforeDatasetsDraw }];
    this.chart = new Chart(canvas, { type: "line", data: { datasets: [] }, options: { ...STILL }, plugins });
  }

  /** The chart is held to `geometry`, by which the cursor and the labels are placed too. */
  draw(geometry: Geometry): void {
    const { chart, canvas } = this;
    const { spec, area, width, height } = geometry;
    // Resizing draws too, so it comes while a new chart is still empty.
    if (this.geometry?.width !== width || this.geometry.height !== height) {
      chart.resize(width, height);
      // Chart.js pins the size, but the page's layout must go on deciding it.
      Object.assign(canvas.style, { width: "100%", height: "100%" });
    }
    this.geometry = geometry;
    chart.data.datasets = spec.lines.flatMap(datasets);
    chart.options = {
      ...STILL,
      layout: { autoPadding: false, padding: { top: area.top, right: width - area.right } },
      scales: {
        x: scaleOf(geometry.dayAxis, geometry, false, { height: height - area.bottom }),
        y: scaleOf(geometry.valueAxis, geometry, spec.axis !== "experts", { width: area.left }),
      },
    };
    chart.update("none");
  }

  dispose(): void {
    this.chart.destroy();
  }
}

function scaleOf(
  { from, to, ticks }: Axis,
  { fontFamily }: Geometry,
  ruled: boolean,
  size: { width: number } | { height: number },
): ScaleOptions<"linear"> {
  return {
    type: "linear",
    min: Math.min(from, to),
    max: Math.max(from, to),
    reverse: from > to,
    border: { display: false },
    grid: { display: ruled, color: colourOf("--grid"), drawTicks: false },
    afterBuildTicks(scale) {
      scale.ticks = ticks.map(({ value }) => ({ value }));
    },
    afterFit(scale) {
      Object.assign(scale, size, { paddingLeft: 0, paddingRight: 0, paddingTop: 0, paddingBottom: 0 });
    },
    ticks: {
      autoSkip: false,
      maxRotation: 0,
      color: colourOf("--muted"),
      font: { family: fontFamily, size: FONT_SIZE },
      padding: TICK_GAP,
      callback: (_value, index) => ticks[index].text,
    },
  };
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
    { ...shared, ...STROKES[line.stroke], data, borderJoinStyle: "bevel", pointRadius: 0 },
    { ...marks, data: lone, pointRadius: 1 },
    { ...marks, data: end, pointRadius: 5, pointStyle: "crossRot" },
  ];
  return sets.filter((set) => set.data.length > 0);
}

/** The heat map, and marks in the shapes that a saved chart has. */
function paintUnderLines(brush: CanvasRenderingContext2D, geometry: Geometry): void {
  const { spec, area, x, y } = geometry;
  brush.save();
  if (spec.heat) paintHeat(brush, geometry, spec.heat, colourOf("--blue"));
  for (const line of spec.lines.toReversed()) {
    if (line.stroke !== "marks") continue;
    const points = linePoints(line);
    const size = points.length > (area.right - area.left) / 4 ? 1.3 : 2.6;
    const [marker, lane] = [markerAt(spec.lines.indexOf(line)), laneOf(spec, line)];
    brush.fillStyle = colourOf(line.tone);
    brush.fill(new Path2D(points.map((point) => markerPath(marker, x(point.x), y(point.y + lane), size)).join("")));
  }
  brush.restore();
}

// Paints a chart's axes and lines. Whatever moves with the day is laid over the canvas instead.
import { clamp } from "../clamp";
import { markerAt, markerPath } from "../pictures/markers";
import { endsEarly, type Line, laneOf } from "./chart-spec";
import { type Geometry, TICK_GAP } from "./geometry";
import { paintHeat } from "./heat";
import { linePoints } from "./points";
import { textWidth } from "./text-width";
import { colourOf } from "./theme";

type Brush = CanvasRenderingContext2D;

const STROKES: Record<Exclude<Line["stroke"], "marks">, { width: number; dash: number[] }> = {
  bold: { width: 2.25, dash: [] },
  solid: { width: 1.5, dash: [] },
  dashed: { width: 1.5, dash: [5, 3] },
  dotted: { width: 2, dash: [2, 3] },
};
const CROSS = 3.5;

export function paint(canvas: HTMLCanvasElement, geometry: Geometry): void {
  const { spec, width, height } = geometry;
  const brush = canvas.getContext("2d") as Brush;
  const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  if (canvas.width === across && canvas.height === down) brush.reset();
  else Object.assign(canvas, { width: across, height: down });
  brush.scale(devicePixelRatio, devicePixelRatio);
  paintAxes(brush, geometry);
  if (spec.heat) paintHeat(brush, geometry, spec.heat, colourOf("--blue"));
  for (const line of spec.lines.toReversed()) {
    brush.strokeStyle = brush.fillStyle = colourOf(line.tone);
    if (line.stroke === "marks") paintMarks(brush, geometry, line);
    else paintLine(brush, geometry, line, STROKES[line.stroke]);
  }
}

function paintAxes(brush: Brush, { spec, area, font, width, dayTicks, valueTicks }: Geometry): void {
  brush.fillStyle = colourOf("--grid");
  if (spec.axis !== "experts")
    for (const { at } of valueTicks) brush.fillRect(area.left, Math.round(at), area.right - area.left, 1);
  brush.font = font;
  brush.fillStyle = colourOf("--muted");
  brush.textBaseline = "middle";
  brush.textAlign = "right";
  for (const { at, text } of valueTicks) brush.fillText(text, area.left - TICK_GAP, at);
  brush.textAlign = "center";
  for (const { at, text } of dayTicks) {
    const half = textWidth(text, font) / 2;
    brush.fillText(text, clamp(at, half, width - half), area.bottom + 2 * TICK_GAP);
  }
}

function paintLine(brush: Brush, { x, y }: Geometry, line: Line, { width, dash }: (typeof STROKES)["bold"]): void {
  const points = linePoints(line);
  const drawn = (index: number): boolean => !Number.isNaN(points[index]?.y ?? Number.NaN);
  let last: [number, number] | undefined;
  brush.beginPath();
  for (const [index, point] of points.entries()) {
    if (!drawn(index)) continue;
    last = [x(point.x), y(point.y)];
    if (drawn(index - 1)) brush.lineTo(...last);
    else if (drawn(index + 1)) brush.moveTo(...last);
    else brush.fillRect(last[0] - 1.5, last[1] - 1.5, 3, 3);
  }
  brush.lineWidth = width;
  brush.lineJoin = "bevel";
  brush.setLineDash(dash);
  brush.stroke();
  if (!last || !endsEarly(line)) return;
  brush.lineWidth = 2;
  brush.setLineDash([]);
  const [size, half] = [2 * CROSS, CROSS];
  brush.stroke(new Path2D(`M${last[0] - half} ${last[1] - half}l${size} ${size}m0 ${-size}l${-size} ${size}`));
}

function paintMarks(brush: Brush, { spec, area, x, y }: Geometry, line: Line): void {
  const points = linePoints(line);
  const size = points.length > (area.right - area.left) / 4 ? 1.3 : 2.6;
  const [marker, lane] = [markerAt(spec.lines.indexOf(line)), laneOf(spec, line)];
  brush.fill(new Path2D(points.map((point) => markerPath(marker, x(point.x), y(point.y + lane), size)).join("")));
}

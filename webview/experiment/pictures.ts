// An experiment's two charts, for the page and for print: a figure against the sweep, and against the day.
import type { Figure, Spread, Summary } from "../../core/analysis/experiment/contract";
import { tellMean, tellValue } from "../../core/analysis/experiment/wording";
import { capital } from "../../core/text/capital";
import { counted, formatCount, formatNumber } from "../../core/text/numbers";
import { dayRuling, LOGS, NUMBERS } from "../charts/ticks";
import { type Framed, spanOf } from "../pictures/axes";
import { marked, markerPath } from "../pictures/markers";
import { px, type Shape, stroked } from "../pictures/picture";
import { type Curve, plotPicture } from "../pictures/plot-picture";
import type { ScenePicture } from "../pictures/scene-picture";
import { learnerTone } from "../tones";

export const BANDS = {
  "95": { label: "95% interval", says: "95% interval of the mean (Student's t)" },
  sd: { label: "Standard deviation", says: "± 1 standard deviation of the runs" },
  range: { label: "Min to max", says: "least to greatest run" },
};
export type Band = keyof typeof BANDS;

/** The room that the days' ticks are spaced for, so that they fit the narrowest chart. */
const TICKS_WIDTH = 220;
const MOST_ROWS = 10;

export interface Look {
  readonly figure: Summary["figures"][number];
  readonly band: Band;
  readonly learners: readonly number[];
}

interface SweepPicture extends ScenePicture {
  /** The point nearest to a place on the picture, drawn at that width. */
  pointAt(x: number, y: number, width: number): { value: number; learner: number } | undefined;
}

export function figureNamed({ figures }: Summary, name: Figure | null): Look["figure"] | undefined {
  return figures.find((figure) => figure.name === name) ?? figures[0];
}

/** `shown` is the value to mark on the page, and is left out for print. */
export function sweepPicture(summary: Summary, look: Look, shown?: number | null): SweepPicture | undefined {
  const { sweep, points, repeats } = summary;
  if (!sweep) return undefined;
  const { figure, band } = look;
  const place = (value: number): number => (sweep.log ? Math.log(value) : value);
  const rows = look.learners.flatMap((learner) => {
    const finals = points.map(({ learners }) => learners[learner].final[figure.name]);
    return finals.some(Boolean) ? [{ learner, finals }] : [];
  });
  const dots = rows.flatMap(({ learner, finals }, row) =>
    finals.flatMap((final, i) => (final ? [{ ...final, learner, row, value: sweep.values[i] }] : [])),
  );
  const [horizon, another] = new Set(points.map(({ days }) => days[days.length - 1]));
  const when = another ? "On the last day." : `On day ${formatCount(horizon)}.`;
  let frame: Framed;
  const picture = plotPicture({
    name: "sweep",
    title: `${titleOf(summary, look)} against ${sweep.label}`,
    caption: [when, captionOf(summary, look, "Bars"), shown === undefined ? "" : "Click a point to open a run."]
      .filter(Boolean)
      .join(" "),
    across: {
      ...(sweep.log ? LOGS : NUMBERS),
      ends: spanOf(sweep.values.map(place), 0.05),
      name: sweep.log ? `${sweep.label} (log scale)` : sweep.label,
    },
    up: {
      ...NUMBERS,
      ends: spanOf([0, ...dots.flatMap((dot) => edgesOf(dot, band))], 0.03),
      name: capital(figure.label),
    },
    curves: rows.map(({ learner, finals }) => ({
      ...curveOf(summary, learner),
      points: finals.map((final, i) => ({ x: place(sweep.values[i]), y: final?.mean ?? Number.NaN })),
    })),
    backdrop: {
      keys: [],
      draw(drawn): Shape[] {
        frame = drawn;
        const { box, grid, x, y } = drawn;
        const marks = dots.flatMap((dot) => {
          const { tone, marker = "circle", hollow } = picture.keys[dot.row];
          const at = x(place(dot.value));
          const [low, high] = edgesOf(dot, band).map((edge) => px(y(edge)));
          return [
            ...(repeats > 1 && low > high
              ? [stroked(`M${px(at - 4)} ${low}h8m-4 0V${high}m-4 0h8`, tone, { width: 1.2 })]
              : []),
            marked(
              markerPath(marker, at, y(dot.mean), marker === picture.keys[dot.row].marker ? 3.4 : 2.2),
              tone,
              hollow,
            ),
          ];
        });
        const column = typeof shown === "number" ? `M${px(x(place(shown)))} ${box.top}V${box.bottom}` : "";
        return [grid, stroked(column, "--muted", { width: 14, opacity: 0.15 }), ...marks];
      },
    },
  });
  return {
    ...picture,
    table: [
      [sweep.label, ...rows.map(({ learner }) => summary.learners[learner])],
      ...sweep.values.map((value, i) => [String(value), ...rows.map(({ finals }) => cellOf(finals[i], band, repeats))]),
    ],
    pointAt(x, y, width) {
      picture.draw(width);
      const across = ({ value }: { value: number }): number => Math.abs(frame.x(place(value)) - x);
      const up = ({ mean }: Spread): number => Math.abs(frame.y(mean) - y);
      return dots.toSorted((a, b) => across(a) - across(b) || up(a) - up(b))[0];
    },
  };
}

/** Undefined if the summary has no curves at that value. */
export function meanPicture(summary: Summary, look: Look, value: number | null): ScenePicture | undefined {
  const { figure, band } = look;
  const point = summary.points.find((each) => each.value === value);
  if (!point) return undefined;
  const { days } = point;
  const rows = look.learners.flatMap((learner) => {
    const curve = point.learners[learner].curves[figure.name];
    if (!curve) return [];
    const { mean, sd, margin, min, max } = curve;
    return [
      {
        learner,
        spreads: days.map((_, i) => ({ mean: mean[i], sd: sd[i], margin: margin[i], min: min[i], max: max[i] })),
      },
    ];
  });
  const picture = plotPicture({
    name: value === null ? "mean" : `mean-${value}`,
    title: `${titleOf(summary, look)} by day`,
    caption: [value === null ? "" : `With ${tellValue(summary, value)}.`, captionOf(summary, look, "Bands")]
      .join(" ")
      .trim(),
    across: { ...dayRuling(days[days.length - 1], TICKS_WIDTH), name: "Day" },
    up: { ...NUMBERS, fromZero: true, name: capital(figure.label) },
    curves: rows.map(({ learner, spreads }) => {
      const along = (read: (spread: Spread) => number) => spreads.map((spread, i) => ({ x: days[i], y: read(spread) }));
      const [low, high] = [0, 1].map((side) => along((spread) => edgesOf(spread, band)[side]));
      return {
        ...curveOf(summary, learner),
        points: along(({ mean }) => mean),
        band: summary.repeats > 1 ? { low, high } : undefined,
      };
    }),
  });
  const step = Math.ceil((days.length - 1) / MOST_ROWS) || 1;
  const read = [...days.keys()].filter((i) => (days.length - 1 - i) % step === 0);
  return {
    ...picture,
    table: [
      ["Day", ...rows.map(({ learner }) => summary.learners[learner])],
      ...read.map((i) => [
        formatCount(days[i]),
        ...rows.map(({ spreads }) => cellOf(spreads[i], band, summary.repeats)),
      ]),
    ],
  };
}

function curveOf({ learners }: Summary, learner: number): Omit<Curve, "points"> {
  return { name: learners[learner], tone: learnerTone(learner, -1), stroke: "solid" };
}

function titleOf({ repeats }: Summary, { figure }: Look): string {
  return capital(`${repeats > 1 && !figure.label.startsWith("mean") ? "mean " : ""}${figure.label}`);
}

function captionOf({ repeats }: Summary, { band }: Look, marks: string): string {
  return repeats > 1 ? `${counted(repeats, "run")}. ${marks}: ${BANDS[band].says}.` : "";
}

function edgesOf({ mean, sd, margin, min, max }: Spread, band: Band): [number, number] {
  const half = band === "sd" ? sd : margin;
  return band === "range" ? [min, max] : [mean - half, mean + half];
}

export function cellOf(spread: Spread | undefined, band: Band, repeats: number): string {
  if (!spread) return "none";
  const { mean, sd, min, max } = spread;
  if (band === "range" && repeats > 1) return `${formatNumber(mean)} (${formatNumber(min)} to ${formatNumber(max)})`;
  return tellMean(band === "sd" ? { mean, margin: sd } : spread);
}

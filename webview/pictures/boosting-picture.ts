// The examples, sized by weight, with this round's stump and the combined vote.
import { formatCount, formatDigits, formatShare } from "../../core/text/numbers";
import type { BoostingScene, Point, Regions } from "../../core/trace/scene";
import { NUMBERS } from "../charts/ticks";
import { clamp } from "../clamp";
import { formatSigned } from "../words";
import { type Axis, type Framed, framed, spanOf } from "./axes";
import { marked, markerPath } from "./markers";
import { type Drawing, filled, type Key, lettered, outline, px, type Shape, stroked } from "./picture";
import type { ScenePicture } from "./scene-picture";

const CLASSES = [
  { sign: 1, name: "Label +1", tone: "--blue", marker: "circle" },
  { sign: -1, name: "Label −1", tone: "--orange", marker: "triangle" },
] as const;
const STUMP = { name: "This round's stump", tone: "--purple", stroke: { width: 2, dash: "6 4" } } as const;
const BOUNDARY = { name: "Combined boundary", tone: "--text", stroke: { width: 1.5 } } as const;
const WASH = 0.16;
const MOST_READ = 16;

export function boostingPicture(scene: BoostingScene, names: readonly string[]): ScenePicture {
  const { axes, points, examples, regions } = scene;
  const vote: Key[] = regions ? [BOUNDARY, { name: "The vote says +1", tone: "--blue", wash: WASH }] : [];
  const notes = [
    "Size shows the weight that this round's stump was chosen for.",
    points.length < examples &&
      `The heaviest and a sample are drawn: ${formatCount(points.length)} of ${formatCount(examples)}.`,
    !regions && "The combined boundary has too many features or pieces to draw.",
  ];
  const verdict = (wrong: boolean): string => (wrong ? "wrong" : "right");
  return {
    name: "examples",
    title: "Examples, stump and combined vote",
    caption: notes.filter(Boolean).join(" "),
    wide: true,
    keys: [
      ...CLASSES,
      { name: "Hollow: the vote gets it wrong", tone: "--muted", marker: "circle", hollow: true },
      STUMP,
      ...vote,
    ],
    table: [
      ["Heaviest examples", ...axes, "Label", "Share", "Stump", "Vote"],
      ...points
        .slice(0, MOST_READ)
        .map(({ example, at, label, share, stumpWrong, voteWrong }) => [
          names[example],
          ...at.map((value) => formatDigits(value)),
          formatSigned(label),
          formatShare(share),
          verdict(stumpWrong),
          verdict(voteWrong),
        ]),
    ],
    draw: (width) => draw(scene, width),
  };
}

function draw(scene: BoostingScene, width: number): Drawing {
  const { axes, points, regions, examples } = scene;
  const [across, up = null] = axes.map((name, axis): Axis => {
    const values = points.map(({ at }) => at[axis]);
    return { ...NUMBERS, name, values, ends: spanOf(values, 0.08) };
  });
  const height = up ? clamp(width * 0.75, 280, 440) : 170;
  const frame = framed(across, up, width, height);
  const even = clamp((up ? 55 : 30) / Math.sqrt(examples), 1.6, 7);
  // With one feature, each label has a row of its own.
  const path = (marker: "circle" | "triangle", { at: [x, y], label, share }: Point): string =>
    markerPath(marker, frame.x(x), frame.y(y ?? 0.45 + label / 5), clamp(even * Math.sqrt(share * examples), 1.5, 20));
  const dots = [false, true].flatMap((wrong) =>
    CLASSES.map(({ sign, tone, marker }): Shape => {
      const d = points.flatMap((point) =>
        point.label === sign && point.voteWrong === wrong ? path(marker, point) : [],
      );
      return wrong ? marked(d.join(""), tone, true) : filled(d.join(""), tone, 0.8);
    }),
  );
  return {
    height,
    shapes: [...(regions ? drawVote(regions, frame) : []), ...frame.shapes, ...dots, ...drawStump(scene, frame)],
  };
}

function drawVote({ thresholds: [across, up = []], signs }: Regions, { box, x, y }: Framed): Shape[] {
  const xs = [box.left, ...across.map((cut) => clamp(x(cut), box.left, box.right)), box.right].map(px);
  const ys = [box.bottom, ...up.map((cut) => clamp(y(cut), box.top, box.bottom)), box.top].map(px);
  let [region, boundary] = ["", ""];
  for (const [j, row] of signs.entries()) {
    let start = 0;
    for (const [i, sign] of row.entries()) {
      if (j > 0 && sign !== signs[j - 1][i]) boundary += `M${xs[i]} ${ys[j]}H${xs[i + 1]}`;
      if (sign === row[i + 1]) continue;
      if (sign > 0) region += outline({ left: xs[start], right: xs[i + 1], bottom: ys[j], top: ys[j + 1] });
      if (i + 1 < row.length) boundary += `M${xs[i + 1]} ${ys[j]}V${ys[j + 1]}`;
      start = i + 1;
    }
  }
  return [filled(region, "--blue", WASH), stroked(boundary, BOUNDARY.tone, BOUNDARY.stroke)];
}

/** Its line, with what it says on each side. */
function drawStump({ stump: { axis, threshold, sign } }: BoostingScene, { box, x, y }: Framed): Shape[] {
  const say = (text: string, atX: number, atY: number, anchor: "start" | "end"): Shape =>
    lettered(text, atX, atY, { anchor, tone: STUMP.tone });
  if (threshold === null) return [say(`Stump: all ${formatSigned(sign)}`, box.left + 6, box.top + 11, "start")];
  const at = px(axis === 0 ? clamp(x(threshold), box.left, box.right) : clamp(y(threshold), box.top, box.bottom));
  const [above, below] = [formatSigned(sign), formatSigned(-sign)];
  const line = axis === 0 ? `M${at} ${box.top}V${box.bottom}` : `M${box.left} ${at}H${box.right}`;
  return [
    stroked(line, STUMP.tone, STUMP.stroke),
    ...(axis === 0
      ? [say(above, at + 5, box.top + 11, "start"), say(below, at - 5, box.top + 11, "end")]
      : [say(above, box.right - 4, at - 10, "end"), say(below, box.right - 4, at + 11, "end")]),
  ];
}

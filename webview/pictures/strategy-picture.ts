// One player's current and averaged strategies: on a triangle for three actions, and otherwise as bars.
import { capital } from "../../core/text/capital";
import { formatCount, formatShare } from "../../core/text/numbers";
import type { Strategies } from "../../core/trace/scene";
import type { Samples } from "../../core/trace/source";
import { marked, markerPath } from "./markers";
import {
  type Drawing,
  filled,
  fitted,
  type Key,
  lettered,
  outline,
  type Shape,
  stroked,
  through,
  widthOf,
} from "./picture";
import type { ScenePicture } from "./scene-picture";

export interface Player extends Strategies {
  readonly side: "row" | "column";
  readonly actions: readonly string[];
  readonly optimal: readonly number[] | null;
}

const MOST_BARS = 10;
const CURRENT = { name: "Current", tone: "--blue" } as const;
const AVERAGE = { name: "Average so far", tone: "--orange" } as const;
const EQUILIBRIUM = { name: "Equilibrium", tone: "--text", marker: "star", hollow: true } as const;

export function strategyPicture(player: Player, samples: Samples, day: number): ScenePicture {
  const { side, actions, strategy, average, optimal } = player;
  const shown = [...actions.keys()]
    .sort((a, b) => Math.max(average[b], strategy[b]) - Math.max(average[a], strategy[a]))
    .slice(0, MOST_BARS)
    .sort((a, b) => a - b);
  const triangle = actions.length === 3;
  const keys: Key[] = triangle
    ? [
        { ...CURRENT, marker: "circle", stroke: { width: 1, opacity: 0.6 } },
        { ...AVERAGE, marker: "diamond", stroke: { width: 2 } },
      ]
    : [
        { ...CURRENT, name: "Current (upper bar)", wash: 1 },
        { ...AVERAGE, name: "Average so far (lower bar)", wash: 0.6 },
      ];
  const strategies = [strategy, average, ...(optimal ? [optimal] : [])];
  return {
    name: `${side}-strategy`,
    title: `${capital(side)} player's strategy`,
    caption: triangle
      ? "Each corner: current · average"
      : shown.length < actions.length
        ? `The ${MOST_BARS} most played of ${formatCount(actions.length)} actions`
        : "The chance of each action",
    keys: optimal ? [...keys, EQUILIBRIUM] : keys,
    table: [
      ["Action", ...[CURRENT, AVERAGE, EQUILIBRIUM].slice(0, strategies.length).map(({ name }) => name)],
      ...shown.map((action) => [actions[action], ...strategies.map((shares) => formatShare(shares[action]))]),
    ],
    draw: (width) => (triangle ? drawTriangle(player, samples, day, width) : drawBars(player, shown, width)),
  };
}

function drawTriangle(player: Player, { days, trails }: Samples, day: number, width: number): Drawing {
  const { side, actions, strategy, average, optimal } = player;
  const base = Math.min(width - 24, width > 560 ? 380 : 250);
  const [left, top, rise] = [(width - base) / 2, 40, (base * Math.sqrt(3)) / 2];
  const at = ([a, , c]: readonly number[]): [number, number] => [left + base * (a / 2 + c), top + rise * (1 - a)];
  const past = days.findLastIndex((each) => each < day) + 1;
  const trail = (kind: "Share" | "Average", now: readonly number[]): [number, number][] => [
    ...days.slice(0, past).map((_, i) => at(([0, 1, 2] as const).map((k) => trails[`${side}${kind}${k}`]?.[i] ?? 0))),
    at(now),
  ];
  const current = trail("Share", strategy);
  // A line between days that are far apart would show a way that the strategy never took.
  const everyDay = days.length === days.at(-1);
  const corner = (action: number, x: number, y: number, anchor: "start" | "middle" | "end"): Shape[] => [
    lettered(fitted(actions[action], width / 2 - 8), x, y, { anchor }),
    lettered(`${formatShare(strategy[action])} · ${formatShare(average[action])}`, x, y + 15, {
      anchor,
      tone: "--muted",
    }),
  ];
  const bottom = top + rise;
  return {
    height: bottom + 40,
    shapes: [
      stroked(`M${left} ${bottom}h${base}L${width / 2} ${top}z`, "--muted", { width: 1 }),
      everyDay
        ? stroked(through(current), CURRENT.tone, { width: 1, opacity: 0.6 })
        : filled(current.map(([x, y]) => markerPath("square", x, y, 0.9)).join(""), CURRENT.tone, 0.6),
      stroked(through(trail("Average", average)), AVERAGE.tone, { width: 2 }),
      ...(optimal ? [marked(markerPath("star", ...at(optimal), 7), EQUILIBRIUM.tone, true)] : []),
      marked(markerPath("circle", ...at(strategy), 5), CURRENT.tone),
      marked(markerPath("diamond", ...at(average), 4), AVERAGE.tone),
      ...corner(0, width / 2, 10, "middle"),
      ...corner(1, left - 10, bottom + 15, "start"),
      ...corner(2, left + base + 10, bottom + 15, "end"),
    ],
  };
}

function drawBars({ actions, strategy, average, optimal }: Player, shown: readonly number[], width: number): Drawing {
  const row = 34;
  const nameWidth = Math.min(width / 3, Math.max(...shown.map((action) => widthOf(actions[action]))));
  const [left, right] = [nameWidth + 12, width - 58];
  const x = (share: number): number => left + share * (right - left);
  const shapes = shown.flatMap((action, place): Shape[] => {
    const middle = (place + 0.5) * row;
    const bar = (share: number, top: number, { tone }: Key, opacity: number): Shape[] => [
      filled(outline({ left, right, top, bottom: top + 11 }), "--grid", 0.5),
      filled(outline({ left, right: x(share), top, bottom: top + 11 }), tone, opacity),
      lettered(formatShare(share), width - 1, top + 5.5, { anchor: "end" }),
    ];
    return [
      lettered(fitted(actions[action], nameWidth), 0, middle, { anchor: "start" }),
      ...bar(strategy[action], middle - 12, CURRENT, 1),
      ...bar(average[action], middle + 1, AVERAGE, 0.6),
      ...(optimal ? [marked(markerPath("star", x(optimal[action]), middle + 6, 4), EQUILIBRIUM.tone, true)] : []),
    ];
  });
  return { height: shown.length * row, shapes };
}

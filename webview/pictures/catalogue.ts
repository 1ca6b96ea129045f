// The pictures of one frame.
import { formatCount } from "../../core/text/numbers";
import type { Frame } from "../state/frames";
import { nounsOf } from "../words";
import { boostingPicture } from "./boosting-picture";
import { matrixPicture } from "./matrix-picture";
import type { ScenePicture } from "./scene-picture";
import { strategyPicture } from "./strategy-picture";

export function scenePictures({ scene, overview: { experts, game }, runs, day }: Frame): ScenePicture[] {
  if (scene?.kind === "boosting") return [boostingPicture(scene, experts)];
  if (!scene || !game) return [];
  const { samples } = runs[0].window;
  return [
    ...matrixPicture(experts, game, scene),
    strategyPicture({ ...scene.row, side: "row", actions: experts, optimal: game.optimal }, samples, day),
    strategyPicture({ ...scene.column, side: "column", actions: game.columns, optimal: null }, samples, day),
  ];
}

/** What a saved picture is of. A scene is of one day. */
export function subtitleOf({ overview, learner, day }: Frame, scene = false): string {
  const when = scene && `${nounsOf(overview, learner).day} ${formatCount(day)}`;
  return [overview.title, overview.learners[learner].name, when].filter(Boolean).join(" · ");
}

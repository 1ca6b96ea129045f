// Where boosting's examples come from: the scenario's own points, or a CSV file.
import { type Finding, reject } from "../scenario/problem";
import type { ExamplesSpec, ScenarioSpec } from "../scenario/schema";
import type { TableReader } from "../scenario/table/table";
import { boostingWorld, writtenExamples } from "./boosting/boosting";
import type { World } from "./world";

export async function examplesWorld(
  spec: ScenarioSpec,
  { points, labels, file, label, features }: ExamplesSpec,
  readTable: TableReader,
  notes: Finding[],
): Promise<World> {
  const refuse = (message: string, ...key: string[]): never => reject(["boosting", ...key], message, { onKey: true });
  if (file === undefined) {
    if (!points) return refuse('Say where the examples come from: add "points" with "labels", or "file" with "label".');
    if (label !== undefined) refuse('"label" names a column of a "file". With "points", list the "labels".', "label");
    if (!labels) return refuse('"labels" is missing. Add it, with +1 or −1 for each point.');
    return boostingWorld(spec, writtenExamples({ points, labels, features }), ["boosting", "points"]);
  }
  if (points) refuse('The examples already come from "file". Keep one of the two.', "points");
  if (labels) refuse('With a "file", name the column of labels in "label", and remove this.', "labels");
  if (label === undefined) refuse('Name the column of labels: add "label", such as "label": "y".');
  const table = await readTable({ key: "boosting", file, outcome: label, experts: features });
  notes.push(...table.notes);
  const examples = { values: table.values, features: table.experts, labels: table.outcomes };
  return boostingWorld(spec, examples, ["boosting", "file"]);
}

// Labelled examples for boosting: a row for each, with a column of labels and columns of features.
import { reject } from "../problem";
import { Form } from "./cell-reader";
import type { Column } from "./column";
import { kindOf } from "./column-kind";
import { findHeader } from "./find-header";
import type { Grid } from "./grid";
import { countsRows } from "./header";
import { plainNumbers, readAll } from "./plain-numbers";
import type { Sheet } from "./sheet";
import { Source } from "./source";
import { checkPercentSigns } from "./spelling";
import type { Table, TableRequest } from "./table";
import { quote } from "./wording";

const LABELS = "Labels are +1 and −1, or 1 and 0, or yes and no.";

export function readExamples(sheet: Sheet, request: TableRequest): Table {
  const { key, outcome = "", experts: listed } = request;
  const header = findHeader(sheet, outcome, true);
  const source = new Source(request, sheet, header);
  const taken = new Set([header.find(outcome, [key, "label"])]);
  const [label] = taken;
  const chosen = listed?.map((name, at) => {
    const path = [key, "features", at];
    const index = header.find(name, path);
    if (taken.has(index))
      reject(path, `${quote(name)} is ${index === label ? "the label" : "listed twice"}. Remove it.`);
    taken.add(index);
    return index;
  });
  const grid = readAll(source);
  const { columns, lines } = grid;

  const others = chosen ? [] : columns.filter((each) => each.index !== label && kindIn(source, each) !== "padding");
  const features = chosen?.map((index) => columns[index]) ?? others.filter((each) => isFeature(source, each));
  if (features.length === 0)
    sheet.rejectLine(header.row.line, `${sheet.file} has no named column of numbers besides the label. Add one.`);
  for (const column of features) {
    // Finding a name again refuses one that is repeated.
    if (!chosen) header.find(header.names[column.index], sheet.path);
    checkPercentSigns(source, column);
  }
  const orList = chosen ? "" : ' If the column is no feature, list the "features".';
  const all = plainNumbers(source, grid, features, `Every example needs a value for every feature.${orList}`);
  const values = new Float64Array(lines.length * features.length);
  for (let row = 0, at = 0; row < lines.length; row++) {
    for (const { index } of features) values[at++] = all[row * columns.length + index];
  }
  const leftOut = others.filter((each) => !isFeature(source, each)).map(({ index }) => index);
  return {
    experts: features.map(({ index }) => header.names[index]),
    values,
    outcomes: labelsOf(source, grid, label),
    labels: null,
    lines,
    pending: [],
    notes: [
      ...header.notes,
      ...source.leftOut(leftOut, "a feature is a named column of numbers that does not just number the rows."),
      ...grid.notes,
    ],
  };
}

function kindIn({ header }: Source, column: Column): ReturnType<typeof kindOf> {
  return kindOf(column, header);
}

function isFeature(source: Source, column: Column): boolean {
  const kind = kindIn(source, column);
  if (kind !== "calendar") return kind === "numbers" || kind === "rising";
  return !column.has(Form.text) && !(column.rising && countsRows(source.header.names[column.index]));
}

function labelsOf(source: Source, { values, columns, lines }: Grid, label: number): Float64Array {
  const written = Float64Array.from(lines, (_, row) => values[row * columns.length + label]);
  const negative = written.find((value) => value === 0 || value === -1);
  const stray = written.findIndex((value) => value !== 1 && value !== negative);
  if (stray >= 0) source.rejectCell(lines[stray], label, `is not a label like the others. ${LABELS}`);
  return written.map((value) => (value === 1 ? 1 : -1));
}

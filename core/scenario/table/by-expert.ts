// Costs or rewards with a row per expert and a column per day. The header and the column of names are both optional.
import { suggest } from "../near-miss";
import { type Finding, reject } from "../problem";
import { Form, formOf, isNumber, looksMistyped } from "./cell-reader";
import { checkExpertRows } from "./early-size";
import { countsUp, firstRowOf } from "./find-header";
import type { Grid } from "./grid";
import { cleanName, countsRows, fold, Header, tellsTime } from "./header";
import { plainNumbers, readAll } from "./plain-numbers";
import { extent, type Row, type Sheet } from "./sheet";
import { Source } from "./source";
import type { Table, TableRequest } from "./table";
import { listLines, quote } from "./wording";

/** What stands above a column of names, even where the names are numbers. */
const CORNER = /^(|name|expert|arm|action)s?$/i;

export function readByExpert(sheet: Sheet, request: TableRequest): Table {
  const at = firstRowOf(sheet);
  const row = sheet.sample[at];
  const notes: Finding[] = [];
  if (at > 0) {
    const above = sheet.sample.slice(0, at).map(({ line }) => line);
    notes.push(sheet.aboutLine(above[0], `Skipped ${listLines(above)}: the table starts on line ${row.line}.`));
  }
  const header = new Header(sheet, row, namesDays(sheet, row, notes), notes);
  const source = new Source(request, sheet, header);
  // The first column may prove to hold names, unless it starts with a number under no heading for them.
  const unnamed = isNumber(header.firstDay?.cells[0] ?? "") && !(header.written && isCorner(header.names[0]));
  checkExpertRows(source, header.names.length - Number(!unnamed));
  const grid = readAll(source);
  const { columns, lines, texts } = grid;
  const [first] = columns;
  const worded = 2 * (first.texts + first.words) > lines.length && !looksMistyped(first.firstText);
  const named = columns.length > 1 && (worded || (header.written && isCorner(header.names[0])));
  const days = columns.slice(Number(named));
  const values = plainNumbers(source, grid, days, `Every expert needs a ${request.key.slice(0, -1)} on every day.`);

  // Row numbers, as pandas and R write them, are no names.
  const numbered = !named || (!worded && header.names[0] === "");
  const names = texts.map((text, index) => (numbered ? `Expert ${index + 1}` : cleanName(text)));
  const rows = chooseRows(source, grid, names);
  const turned = new Float64Array(days.length * rows.length);
  for (const [day, { index }] of days.entries()) {
    for (let i = 0; i < rows.length; i++) turned[day * rows.length + i] = values[rows[i] * columns.length + index];
  }
  const labels = days.map(({ index }) => header.names[index]);
  return {
    experts: rows.map((index) => names[index]),
    values: turned,
    outcomes: new Float64Array(0),
    labels: header.written && !countsFromStart(labels) ? labels : null,
    lines: new Int32Array(days.length).fill(row.line),
    pending: [],
    notes: [...notes, ...grid.notes],
  };
}

function isCorner(name: string): boolean {
  return CORNER.test(name) || countsRows(name) || tellsTime(name);
}

function countsFromStart(cells: readonly string[]): boolean {
  return ["0", "1"].includes(cleanName(cells[0])) && countsUp(cells);
}

/** Whether the first row is a header, and not the first expert. */
function namesDays(sheet: Sheet, { cells: all, line }: Row, notes: Finding[]): boolean {
  const cells = all.slice(0, extent(all));
  const rest = cells.length > 1 ? cells.slice(1) : cells;
  if (rest.every((cell) => formOf(cell) === Form.text && !looksMistyped(cell))) return true;
  if (isCorner(cleanName(cells[0]))) return countsUp(rest) || cleanName(cells[0]) !== "";
  const numbers = isNumber(cells[0]) ? cells : rest;
  if (numbers.length < 3 || !countsFromStart(numbers)) return false;
  const below = sheet.sample.filter((row) => row.line > line).flatMap((row) => row.cells.slice(1));
  if (below.length === 0 || below.some((cell) => Math.abs(Number(cell.replace(",", "."))) > 1)) {
    const message = `Line ${line} of ${sheet.file} could number the days or be the first expert.`;
    sheet.rejectLine(line, `${message} Start the file with a header that has letters in it, such as "day 1".`);
  }
  notes.push(sheet.aboutLine(line, `Line ${line} counts up, so it numbers the days and is no expert.`));
  return true;
}

function chooseRows(source: Source, { lines }: Grid, names: readonly string[]): number[] {
  const { key, experts, file } = source.request;
  const rows = new Map<string, number>();
  for (const [row, name] of names.entries()) {
    if (name === "") source.rejectCell(lines[row], 0, "should name an expert, as the other rows do.");
    if (rows.has(fold(name))) source.rejectCell(lines[row], 0, "names an earlier row too. Give each its own name.");
    rows.set(fold(name), row);
  }
  const taken = new Set<number>();
  return (experts ?? names).map((name, at) => {
    const path = [key, "experts", at];
    const row = rows.get(fold(name));
    if (row === undefined) {
      const { advice, meant } = suggest(name, names);
      reject(path, `${file} has no row named ${quote(name)}. ${advice}`, { meant });
    }
    if (taken.has(row)) reject(path, `${quote(name)} is listed twice. Remove one.`);
    taken.add(row);
    return row;
  });
}

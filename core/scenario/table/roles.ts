// Which columns are the outcome, the label and the experts.
import { formatCount } from "../../text/numbers";
import { MAX_EXPERTS } from "../limits";
import { type Finding, type Path, reject } from "../problem";
import { CellReader, Form } from "./cell-reader";
import { Column } from "./column";
import { hasDoubtfulDates, isForecast, type Kind, kindOf } from "./column-kind";
import type { Grid } from "./grid";
import { namesDays } from "./header";
import type { Source } from "./source";
import { quote } from "./wording";

/** The columns that the scenario names, as places in a row. */
interface Named {
  readonly outcome?: number;
  readonly label?: number;
  readonly experts?: readonly { readonly name: string; readonly index: number; readonly path: Path }[];
}

export interface Expert {
  readonly name: string;
  readonly column: Column;
  /** Where the scenario asks for it. */
  readonly path: Path;
}

export interface Roles {
  readonly outcome?: Column;
  /** A place in a row. */
  readonly label?: number;
  readonly experts: readonly Expert[];
  readonly notes: readonly Finding[];
}

interface Candidate {
  readonly column: Column;
  readonly kind: Kind;
}

const LEFT_OUT: Partial<Record<Kind, string>> = {
  text: "an expert's column holds numbers, not text.",
  calendar: 'days and dates are no experts unless "experts" lists them.',
  words: 'words such as yes and no are forecasts only where "experts" lists the column.',
  unnamed: "an expert needs a name in the header.",
};

export function findNamed(source: Source): Named {
  const { request, header } = source;
  const { key } = request;
  const find = (field: "outcome" | "label"): number | undefined => {
    const name = request[field];
    return name === undefined ? undefined : header.find(name, [key, field]);
  };
  const [outcome, label] = [find("outcome"), find("label")];
  if (request.experts) checkCount(request.experts.length, [key, "experts"]);
  else checkWidth(source, [outcome, label]);
  const taken = new Set<number>();
  const experts = request.experts?.map((name, at) => {
    const path = [key, "experts", at];
    const index = header.find(name, path);
    if (index === outcome)
      reject(path, `${quote(name)} is the outcome, so it cannot be an expert too. Remove it here.`);
    if (taken.has(index)) reject(path, `${quote(name)} is listed twice. Remove one.`);
    taken.add(index);
    return { name, index, path };
  });
  return { outcome, label, experts };
}

/**
 * Refuses too many experts by the first rows, before the rest are read. `taken` are columns that are no experts, and
 * `spare` more will be taken later.
 */
export function checkWidth(source: Source, taken: readonly (number | undefined)[], spare = 0): void {
  if (source.header.names.length > MAX_EXPERTS) checkCount(expertsInSample(source, taken) - spare, source.sheet.path);
}

/** How many experts the first rows show. */
export function expertsInSample({ header, sheet }: Source, taken: readonly (number | undefined)[]): number {
  const { names, firstDay } = header;
  const rows = sheet.sample.filter(({ line }) => line >= (firstDay?.line ?? Infinity));
  const reader = new CellReader();
  const kinds = names.map((_, index) => {
    const column = new Column(index, reader);
    if (!taken.includes(index)) for (const { cells, line } of rows) column.read(cells[index] ?? "", line);
    return column.numbers + column.texts > 0 ? kindOf(column, header) : "padding";
  });
  const label = kinds.find((kind) => kind === "text" || kind === "calendar" || kind === "rising");
  return kinds.filter(isForecast).length - Number(label === "rising");
}

/** `grid` holds every column of the file. */
export function assignRoles(source: Source, named: Named, grid: Grid): Roles {
  const { header, sheet } = source;
  const taken = new Set([named.outcome, named.label, ...(named.experts ?? []).map(({ index }) => index)]);
  const free = grid.columns
    .filter(({ index }) => !taken.has(index))
    .map((column) => ({ column, kind: kindOf(column, header) }));
  const outcome = named.outcome === undefined ? undefined : grid.columns[named.outcome];

  // Rising integers stay an expert's in a file with no header, and where no other column could be one.
  const spare =
    header.written && (named.experts !== undefined || free.filter(({ kind }) => isForecast(kind)).length > 1);
  const isLabel = ({ column, kind }: Candidate): boolean =>
    (kind === "text" || kind === "calendar" || (kind === "rising" && spare)) &&
    2 * (column.texts + column.numbers + column.words) >= grid.lines.length;
  const found = named.label === undefined ? free.find(isLabel) : undefined;
  const label = named.label ?? found?.column.index;
  if (named.experts) {
    const experts = named.experts.map(({ name, index, path }) => ({ name, column: grid.columns[index], path }));
    return { outcome, label, experts, notes: [] };
  }

  const rest = free.filter((candidate) => candidate !== found);
  // Beside columns of numbers, a column of yes and no is more likely a fact about the day than a forecast.
  const wordsCount = outcome !== undefined && !rest.some(({ column, kind }) => isForecast(kind) && column.numbers > 0);
  const isExpert = ({ kind }: Candidate): boolean => (kind === "words" ? wordsCount : isForecast(kind));
  const experts = rest
    .filter(isExpert)
    .map(({ column }) => ({ name: header.names[column.index], column, path: sheet.path }));
  checkCount(experts.length, sheet.path);
  if (experts.length === 0) rejectNoExperts(source, found ? [...rest, found] : rest);
  // Finding a name again refuses one that is repeated.
  for (const { name } of experts) header.find(name, sheet.path);

  const notes = Object.entries(LEFT_OUT).flatMap(([kind, reason]) => {
    const left = rest.filter((candidate) => candidate.kind === kind && !isExpert(candidate));
    return source.leftOut(
      left.map(({ column }) => column.index),
      reason,
    );
  });
  if (found && mayBeExpert(found, header.names[found.column.index])) {
    const { cause } = sheet.cell(header.row.line, found.column.index);
    const message = `The numbers in ${header.describe(found.column.index)} label the days.`;
    notes.push({ path: sheet.path, message: `${message} If they are an expert's, list the "experts".`, cause });
  }
  return { outcome, label, experts, notes };
}

/** Whether a column that was taken for the label leaves room for doubt. */
function mayBeExpert({ column, kind }: Candidate, name: string): boolean {
  if (kind === "text") return column.numbers > 0 && name !== "" && !namesDays(name);
  if (column.dated || /dat[eu]|fecha|stamp/i.test(name)) return hasDoubtfulDates(column, name);
  return kind === "calendar" ? !column.rising : !/^[nt]$|day|time/i.test(name);
}

function rejectNoExperts(source: Source, candidates: readonly Candidate[]): never {
  const { request, sheet, header } = source;
  const message = `${request.file} has no named column of numbers${request.outcome ? " besides the outcome" : ""}.`;
  const text = candidates.find(({ column }) => column.texts > 0)?.column;
  const mend = "Give each expert a named column of plain numbers.";
  if (text) source.rejectCell(text.firstLine(Form.text), text.index, `is not a number, and ${message} ${mend}`);
  return sheet.rejectLine(header.row.line, `${message} ${mend}`);
}

function checkCount(experts: number, path: Path): void {
  if (experts <= MAX_EXPERTS) return;
  reject(path, `There are more columns of experts than the limit of ${formatCount(MAX_EXPERTS)}. Use fewer.`);
}

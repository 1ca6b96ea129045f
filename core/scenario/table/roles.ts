// Which columns are the outcome, the label and the experts.
import { formatCount } from "../../text/numbers";
import { MAX_EXPERTS } from "../limits";
import { type Finding, type Path, reject } from "../problem";
import { Form, looksMistyped } from "./cell-reader";
import type { Column } from "./column";
import type { Grid } from "./grid";
import { countsRows, tellsTime } from "./header";
import type { Source } from "./source";
import { quote } from "./wording";

/** The columns that the scenario names, as places in a row. */
export interface Named {
  readonly outcome?: number;
  readonly label?: number;
  readonly experts?: readonly number[];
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

export function findNamed({ request, header }: Source): Named {
  const { key } = request;
  const find = (field: "outcome" | "label"): number | undefined => {
    const name = request[field];
    return name === undefined ? undefined : header.find(name, [key, field]);
  };
  const [outcome, label] = [find("outcome"), find("label")];
  const taken = new Set<number>();
  checkCount(request.experts?.length ?? 0, [key, "experts"]);
  const experts = request.experts?.map((name, at) => {
    const path = [key, "experts", at];
    const column = header.find(name, path);
    if (column === outcome)
      reject(path, `${quote(name)} is the outcome, so it cannot be an expert too. Remove it here.`);
    if (taken.has(column)) reject(path, `${quote(name)} is listed twice. Remove one.`);
    taken.add(column);
    return column;
  });
  return { outcome, label, experts };
}

/** `grid` holds every column of the file. */
export function assignRoles(source: Source, named: Named, grid: Grid): Roles {
  const { request, header, sheet } = source;
  const listed = new Set(named.experts);
  const free = grid.columns.filter(
    ({ index }) => index !== named.outcome && index !== named.label && !listed.has(index),
  );
  const outcome = named.outcome === undefined ? undefined : grid.columns[named.outcome];
  const nameOf = (column: Column): string => header.names[column.index];
  const isCalendar = (column: Column): boolean =>
    tellsTime(nameOf(column)) || (countsRows(nameOf(column)) && (column.rising || isText(column)));
  const isIndex = (column: Column): boolean => nameOf(column) === "" && column.rising && !column.has(Form.text);
  // Two days of 0 and 1 are an expert's, and so is the only column of numbers or any in a file with no header.
  const mayBeExpert = (column: Column): boolean => nameOf(column) !== "" && !isText(column) && !isCalendar(column);
  const spare = header.written && (named.experts !== undefined || free.filter(mayBeExpert).length > 1);
  const rises = (column: Column): boolean =>
    spare && column.rising && column.forms & Form.number && !column.has(Form.blank | Form.text | Form.word)
      ? column.numbers > 1 && column.lastNumber > 1
      : false;
  const isLabel = (column: Column): boolean =>
    column.has(~Form.blank) && !isIndex(column) && (isText(column) || isCalendar(column) || rises(column));
  const found = named.label === undefined ? free.find(isLabel) : undefined;
  const label = named.label ?? found?.index;

  if (named.experts && request.experts) {
    const experts = request.experts.map((name, at) => ({
      name,
      column: grid.columns[named.experts?.[at] ?? 0],
      path: [request.key, "experts", at],
    }));
    return { outcome, label, experts, notes: [] };
  }

  const rest = free.filter((column) => column !== found);
  const candidates = rest.filter(mayBeExpert);
  // Beside columns of numbers, a column of yes and no is more likely a fact about the day than a forecast.
  const wordsCount = outcome !== undefined && !candidates.some((column) => column.has(Form.number));
  const isWords = (column: Column): boolean => column.has(Form.word) && !column.has(Form.number) && !wordsCount;
  const chosen = candidates.filter((column) => !isWords(column));
  checkCount(chosen.length, sheet.path);
  if (chosen.length === 0) {
    const message = `${request.file} has no named column of numbers${outcome ? " besides the outcome" : ""}.`;
    const text = rest.find((column) => column.has(Form.text)) ?? found;
    if (!text?.has(Form.text)) return sheet.rejectLine(header.row.line, `${message} Add a column for each expert.`);
    source.rejectCell(text.firstLine(Form.text), text.index, `is not a number, and ${message} Write plain numbers.`);
  }
  // Finding a name again refuses one that is repeated.
  for (const column of chosen) header.find(nameOf(column), sheet.path);

  const hasName = (column: Column): boolean => nameOf(column) !== "";
  const leftOut = (test: (column: Column) => boolean, reason: string): Finding[] =>
    source.leftOut(
      rest.filter(test).map(({ index }) => index),
      reason,
    );
  const notes = [
    ...leftOut((column) => hasName(column) && isText(column), "text is neither a forecast nor a cost."),
    ...leftOut(
      (column) => !isText(column) && isCalendar(column),
      'days and dates are no experts unless "experts" lists them.',
    ),
    ...leftOut(
      (column) => mayBeExpert(column) && isWords(column),
      'words such as yes and no count only where "experts" lists the column.',
    ),
    ...leftOut(
      (column) => !hasName(column) && column.has(~Form.blank) && !(column.index === 0 && isIndex(column)),
      "an expert needs a name in the header.",
    ),
  ];
  if (found && rises(found) && !isCalendar(found) && !/date|day|time|year/i.test(nameOf(found))) {
    const message = `holds rising whole numbers, so it labels the days. If it is an expert, list the "experts".`;
    const { cause } = sheet.cell(header.row.line, found.index);
    notes.push({ path: sheet.path, message: `Column ${quote(nameOf(found))} ${message}`, cause });
  }
  return {
    outcome,
    label,
    experts: chosen.map((column) => ({ name: nameOf(column), column, path: sheet.path })),
    notes,
  };
}

/** A column of numbers with slips in it, or with one sign for "missing" throughout, is not text: its cells are errors. */
function isText(column: Column): boolean {
  if (column.texts === 0) return false;
  if (column.numbers > 0) return column.varied && column.texts > 2 * column.numbers;
  return column.has(Form.word) ? column.varied : !looksMistyped(column.firstText);
}

function checkCount(experts: number, path: Path): void {
  if (experts <= MAX_EXPERTS) return;
  reject(path, `There are ${formatCount(experts)} experts, and the limit is ${formatCount(MAX_EXPERTS)}. Use fewer.`);
}

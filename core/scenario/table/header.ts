// The columns' names, and which column a name means.

import { suggest } from "../near-miss";
import { type Finding, type Path, reject } from "../problem";
import { cleanCell, Form, formOf, isNumber, looksMistyped } from "./cell-reader";
import { extent, type Row, type Sheet } from "./sheet";
import { quote } from "./wording";

/** Names that say that a column tells the time. */
const TIME_NAME =
  /^(datum|fecha|дата|日付|日期|날짜|time|year|jahr|année|año|anno|год|年|month|monat|mois|mes|mese|месяц|月|doy)$|(^|[ _.])(date|datetime|timestamp)$/i;
/** Names that say that a column numbers the rows, if its cells agree. */
const COUNTER_NAME = /^(day|tag|jour|día|giorno|день|日|week|woche|semaine|round|step|period|trial|row|index|id|#)$/i;
/** What pandas calls a column with no name. */
const NO_NAME = /^Unnamed: \d+$/;

export class Header {
  /** Up to the last column that has a name. Empty for one that has none. */
  readonly names: readonly string[];
  private readonly columnsByName = new Map<string, number[]>();
  /** The first row of values. */
  readonly firstDay: Row | undefined;

  /** Where the file has no header, `row` is its first day, `written` is false and the names are made up. */
  constructor(
    private readonly sheet: Sheet,
    readonly row: Row,
    readonly written: boolean,
    readonly notes: readonly Finding[],
  ) {
    const next = sheet.sample.find(({ line }) => line > row.line);
    this.firstDay = written ? next : row;
    const [first] = row.cells;
    const labels = formOf(first) === Form.text && !looksMistyped(first) && !isNumber(next?.cells[0] ?? "") ? 1 : 0;
    this.names = row.cells.slice(0, extent(row.cells)).map((cell, column) => {
      if (written) return NO_NAME.test(cell) ? "" : cleanName(cell);
      return column < labels ? "" : `Expert ${column + 1 - labels}`;
    });
    this.names.forEach((name, column) => {
      const namesakes = this.columnsByName.get(fold(name));
      if (namesakes) namesakes.push(column);
      else if (name !== "") this.columnsByName.set(fold(name), [column]);
    });
  }

  /** The column, from 0, that the scenario names at `path`. Names that differ only in case or spaces are repeats. */
  find(name: string, path: Path): number {
    const [column, repeat] = this.columnsByName.get(fold(name)) ?? this.rejectUnknown(name, path);
    if (repeat === undefined) return column;
    const [one, other] = [this.names[column], this.names[repeat]];
    const named =
      one === other ? `both named ${quote(one)}` : `${quote(one)} and ${quote(other)}, one name in any case`;
    const message = `Columns ${column + 1} and ${repeat + 1} on line ${this.row.line} are ${named}.`;
    reject(path, `${message} Give each its own name.`, { cause: this.sheet.cell(this.row.line, repeat).cause });
  }

  /** Such as `column "Ben"` or `column 3`. */
  describe(column: number): string {
    return `column ${this.written && this.names[column] ? quote(this.names[column]) : column + 1}`;
  }

  private rejectUnknown(name: string, path: Path): never {
    const known = this.names.filter((other) => other !== "");
    const { advice, meant } = suggest(name, known);
    const { file } = this.sheet;
    if (known.length > 1 || meant !== undefined) {
      const { cause } = this.sheet.aboutLine(this.row.line, "");
      reject(path, `${file} has no column ${quote(name)} on line ${this.row.line}. ${advice}`, { cause, meant });
    }
    const message = `Line ${this.row.line} of ${file} is one cell, ${quote(known.join(""))}, with no column ${quote(name)}.`;
    this.sheet.rejectLine(this.row.line, `${message} Separate the columns with commas, semicolons or tabs.`);
  }
}

export function tellsTime(name: string): boolean {
  return TIME_NAME.test(name);
}

export function countsRows(name: string): boolean {
  return COUNTER_NAME.test(name);
}

export function namesDays(name: string): boolean {
  return tellsTime(name) || countsRows(name);
}

export function cleanName(cell: string): string {
  return cleanCell(cell).replace(/\s+/g, " ").normalize();
}

/** Equal for names that differ only in case, spacing or how their accents are encoded. */
export function fold(name: string): string {
  return cleanName(name).toLowerCase();
}

import { type Finding, type Path, Rejection } from "../problem";
import type { Header } from "./header";
import type { Sheet } from "./sheet";
import type { TableRequest } from "./table";
import { quote } from "./wording";

/** A file as a scenario asks for it, and findings that point into both. */
export class Source {
  constructor(
    readonly request: TableRequest,
    readonly sheet: Sheet,
    readonly header: Header,
  ) {}

  /** Its message starts like `"0,5" in column "Ben" on line 4` and goes on with `rest`. */
  aboutCell(line: number, column: number, rest: string, path: Path = this.sheet.path): Finding {
    const { text, cause } = this.sheet.cell(line, column);
    const cell = text.trim() === "" ? "The empty cell" : quote(text);
    return { path, message: `${cell} in ${this.header.describe(column)} on line ${cause.span.line} ${rest}`, cause };
  }

  rejectCell(line: number, column: number, rest: string, path?: Path): never {
    throw new Rejection([this.aboutCell(line, column, rest, path)]);
  }

  /** One note for any number of columns, at the first one's name. */
  leftOut(columns: readonly number[], reason: string, path: Path = this.sheet.path): Finding[] {
    if (columns.length === 0) return [];
    const shown = columns.slice(0, MOST_NAMED).map((column) => this.header.describe(column).replace("column ", ""));
    const more = columns.length > MOST_NAMED ? ` and ${columns.length - MOST_NAMED} more` : "";
    const message = `Left out column${columns.length > 1 ? "s" : ""} ${shown.join(", ")}${more}: ${reason}`;
    return [{ path, message, cause: this.sheet.cell(this.header.row.line, columns[0]).cause }];
  }
}

const MOST_NAMED = 10;

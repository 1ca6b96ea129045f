// A file's text as rows of cells, and the way back from a cell to its place.
/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import { formatCount } from "../../text/numbers";
import { MAX_DAYS, MAX_EXPERTS } from "../limits";
import { type Cause, type Finding, type Path, Rejection, reject } from "../problem";
import { isNumber } from "./cell-reader";
import { chooseDelimiter, DELIMITERS } from "./delimiter";
import { quote } from "./wording";

export interface Row {
  readonly cells: readonly string[];
  /** Where it starts, from 1. A quoted cell may carry it over further lines. */
  readonly line: number;
}

/** A cell as written, with its place. */
export interface Cell {
  readonly text: string;
  readonly cause: Cause;
}

/** The delimiter and the header are looked for in this many rows, or fewer where they are long. */
const SAMPLE = { rows: 100, fewestRows: 8, characters: 1e5 };
/** In characters. */
const BLOCK = 2 ** 14;
/** Leaves room for a title and a header. */
const MAX_LINES = MAX_DAYS + SAMPLE.rows;
/** Leaves room for columns that are no experts. */
const MAX_COLUMNS = 2 * MAX_EXPERTS;
/** Below the header, a shorter line is cheap to split, and is then refused as ragged if it has too many cells. */
const LONG_LINE = 1e7;

export class Sheet {
  readonly delimiter: string;
  /** No fewer than the rows that `eachRow` visits. */
  readonly mostRows: number;
  /** The first rows that hold anything. */
  readonly sample: Row[] = [];
  readonly text: string;
  /** The line of the row that `indent` moved. */
  private indented?: number;

  /** `path` is where the scenario names `file`. */
  constructor(
    text: string,
    readonly file: string,
    readonly path: Path,
    readonly rowIs: "day" | "expert" | "example" = "day",
  ) {
    // Neither change moves a cell from the line and column that an editor shows.
    this.text = this.withLineFeeds(text.replace(/^\uFEFF+/, ""));
    this.checkEncoding();
    const { lines, sampleEnd } = this.measure();
    this.mostRows = lines;
    const declared = /^"?sep=([^"\n])"?[,;\t ]*(?:\n|$)/i.exec(this.text)?.[1];
    this.delimiter = declared ?? chooseDelimiter(this.text.slice(0, sampleEnd));
    const firstLine = declared ? 2 : 1;
    this.split(firstLine, (cells, line, end) => {
      if (!isEmpty(cells)) this.sample.push({ cells, line });
      return end < sampleEnd || this.sample.length < SAMPLE.fewestRows;
    });
  }

  /** Visits the rows that hold anything. None is kept, so that memory does not grow with the cells. */
  eachRow(fromLine: number, visit: (cells: readonly string[], line: number) => void): void {
    this.split(fromLine, (cells, line) => {
      if (!isEmpty(cells)) visit(cells, line);
      return true;
    });
  }

  /** The row with an empty cell before its first. From now on, `cell` counts its columns in that way. */
  indent({ cells, line }: Row): Row {
    this.indented = line;
    return { cells: ["", ...cells], line };
  }

  startsWithQuote(line: number): boolean {
    return this.text[this.offsetOf(line)] === '"';
  }

  /** Reads the row at `line` again, which spares the first reading from keeping places. `place` counts from 0. */
  cell(line: number, place: number): Cell {
    const column = line === this.indented ? Math.max(place - 1, 0) : place;
    let row: readonly string[] = [];
    this.split(line, (cells) => {
      row = cells;
      return false;
    });
    const endOf = (text: string, start: number): number =>
      start + (this.text[start] === '"' ? text.replaceAll('"', '""').length + 2 : text.length);
    let start = this.offsetOf(line);
    for (let at = 0; at < column; at++) start = this.text.indexOf(this.delimiter, endOf(row[at], start)) + 1;
    const written = this.text.slice(start, endOf(row[column], start));
    const from = start + written.length - written.trimStart().length;
    return { text: row[column], cause: this.cause(from, from + written.trim().length) };
  }

  /** A finding about a whole line. */
  aboutLine(line: number, message: string): Finding {
    const start = this.offsetOf(line);
    return { path: this.path, message, cause: this.cause(start, this.lineEnd(start)) };
  }

  rejectLine(line: number, message: string): never {
    throw new Rejection([this.aboutLine(line, message)]);
  }

  /** Goes on while `visit` returns true. Its `end` is the offset of the next row. */
  private split(fromLine: number, visit: (cells: string[], line: number, end: number) => boolean): void {
    const base = this.offsetOf(fromLine);
    // Papaparse would drop a byte-order mark at the start of the slice, and so shift every offset.
    const rest = this.text[base] === "\uFEFF" ? ` ${this.text.slice(base + 1)}` : this.text.slice(base);
    let line = fromLine;
    let start = base;
    Papa.parse(rest, {
      delimiter: this.delimiter,
      newline: "\n",
      // Its fast mode splits the whole text into lines first, and is slower.
      fastMode: false,
      step: ({ data, errors, meta }, parser) => {
        if (errors.length > 0) this.rejectQuote(base + errors[0].index - 1, errors[0].code === "MissingQuotes");
        const end = base + meta.cursor;
        const first = line;
        for (; start < end; line++) start = this.lineEnd(start) + 1;
        if (line > first + 1) this.checkLineBreaks(data, first, line - 1);
        if (!visit(data, first, end)) parser.abort();
      },
    });
  }

  /** Two stray quotes, such as ditto marks, make one cell of all that lies between them. */
  private checkLineBreaks(cells: readonly string[], first: number, last: number): void {
    // Without the quotes, the cell's first line would end a row and its last would start one.
    const holdsRow = (cell: string, column: number): boolean => {
      const lines = cell.split("\n").map((line) => line.split(this.delimiter));
      const fits = lines[0].length === cells.length - column && lines.at(-1)?.length === column + 1;
      return lines.length > 1 && fits && lines.flat().some(isNumber);
    };
    if (cells.length < 2 || !cells.some(holdsRow)) return;
    const message = `A quote on line ${first} is closed only on line ${last}, so a whole row is read as part of one cell.`;
    const mend =
      "Write out what a ditto mark stands for, or remove the stray quotes. If it is one cell, put it on one line.";
    this.rejectLine(first, `${message} ${mend}`);
  }

  /** One `replace` over millions of lines takes gigabytes, so this goes a block at a time. */
  private withLineFeeds(text: string): string {
    if (!text.includes("\r")) return text;
    const blocks: string[] = [];
    let filled = 0;
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = start + BLOCK + Number(text[start + BLOCK] === "\n");
      const lines = text.slice(start, end).split("\r\n");
      // The last is counted with the next block, where it may go on.
      for (let at = 0; at < lines.length - 1; at++) if (lines[at] !== "") filled++;
      if (filled > MAX_LINES) this.rejectLength();
      blocks.push(lines.join("\n").split("\r").join("\n"));
    }
    return blocks.join("");
  }

  private checkEncoding(): void {
    const faults = ["\uFFFD", "\0"].map((sign) => this.text.indexOf(sign)).filter((at) => at >= 0);
    if (faults.length === 0) return;
    const at = Math.min(...faults);
    const cause = this.cause(at, at + 1);
    const mend = this.text.startsWith("PK\x03\x04") ? "It looks like a workbook: save the sheet" : "Save it again";
    const message = `${this.file} is not UTF-8 text: line ${cause.span.line} holds bytes of another encoding.`;
    reject(this.path, `${message} ${mend} as "CSV UTF-8".`, { cause });
  }

  /** Counts the lines that are not empty, and refuses what is past the limits before any of it is split. */
  private measure(): { lines: number; sampleEnd: number } {
    let lines = 0;
    let sampleEnd = 0;
    for (let start = 0, end = 0; start < this.text.length; start = end + 1) {
      end = this.lineEnd(start);
      if (end === start) continue;
      if (end - start > (lines < SAMPLE.fewestRows ? MAX_COLUMNS : LONG_LINE)) this.checkWidth(start, end);
      if (++lines > MAX_LINES) this.rejectLength();
      if (lines <= SAMPLE.fewestRows || (lines <= SAMPLE.rows && start < SAMPLE.characters)) sampleEnd = end;
    }
    return { lines, sampleEnd };
  }

  rejectLength(): never {
    reject(this.path, `${this.file} has more rows than the limit of ${formatCount(MAX_DAYS)} days. Use a part of it.`);
  }

  private checkWidth(start: number, end: number): void {
    const line = this.text.slice(start, end);
    if (DELIMITERS.every((delimiter) => line.split(delimiter, MAX_COLUMNS + 1).length <= MAX_COLUMNS)) return;
    const cause = this.cause(start, start + 1);
    const message = `Line ${cause.span.line} of ${this.file} has over ${formatCount(MAX_COLUMNS)} cells`;
    const limit =
      this.rowIs === "expert"
        ? "which is the limit. For more days, give the file a row per day."
        : `and the limit is ${formatCount(MAX_EXPERTS)} experts. Use fewer columns.`;
    reject(this.path, `${message}, ${limit}`, { cause });
  }

  private rejectQuote(at: number, unclosed: boolean): never {
    const end = this.lineEnd(at);
    const cause = this.cause(at, end);
    const fault = unclosed ? "is never closed" : "is not closed at the end of its cell";
    const message = `The quote that opens ${quote(this.text.slice(at + 1, end))} on line ${cause.span.line} ${fault}.`;
    reject(this.path, `${message} Close it, and write any quote inside the cell twice.`, { cause });
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end < 0 ? this.text.length : end;
  }

  private offsetOf(line: number): number {
    let offset = 0;
    for (let passed = 1; passed < line; passed++) offset = this.lineEnd(offset) + 1;
    return offset;
  }

  private cause(start: number, end: number): Cause {
    let line = 1;
    let lineStart = 0;
    const advance = (offset: number): [number, number] => {
      for (let next = this.lineEnd(lineStart); next < offset; next = this.lineEnd(lineStart)) {
        line++;
        lineStart = next + 1;
      }
      return [line, offset - lineStart + 1];
    };
    const [firstLine, column] = advance(start);
    const [endLine, endColumn] = advance(end);
    return { file: this.file, span: { line: firstLine, column, endLine, endColumn } };
  }
}

/** The number of cells up to the last that holds anything. */
export function extent(cells: readonly string[]): number {
  let count = cells.length;
  while (count > 0 && cells[count - 1].trim() === "") count--;
  return count;
}

function isEmpty(cells: readonly string[]): boolean {
  return extent(cells) === 0;
}

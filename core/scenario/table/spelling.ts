// Whether the cells of the columns in use can be read one way only.
import { Rejection } from "../problem";
import { Form, type Mark } from "./cell-reader";
import type { Column } from "./column";
import type { Roles } from "./roles";
import type { Source } from "./source";

/** Each column reports its first bad cell; this many are shown. */
const MOST_FINDINGS = 10;
const NEAR_THOUSANDS = 100;

export function checkCells(source: Source, { outcome, experts }: Roles): void {
  const { key, experts: listed } = source.request;
  const orList = listed ? "" : ' If the column is no expert, list the "experts".';
  const faulty = Form.text | (outcome ? 0 : Form.word | Form.blank);
  const rest = outcome
    ? `is not a number. Correct it, or leave it empty if the expert gave no forecast.${orList}`
    : `is not a number. Every expert needs a ${key.slice(0, -1)} on every day.${orList}`;
  const faults = experts
    .filter(({ column }) => column.has(faulty))
    .map(({ column, path }) => ({ line: column.firstLine(faulty), column, path, rest }));
  if (outcome?.has(Form.text)) {
    const rest = "is not an outcome. Write a number, true or false, yes or no, or rain or dry, or leave it empty.";
    faults.push({ line: outcome.firstLine(Form.text), column: outcome, path: [key, "outcome"], rest });
  }
  if (faults.length === 0) return;
  const first = faults.sort((a, b) => a.line - b.line).slice(0, MOST_FINDINGS);
  throw new Rejection(first.map((fault) => source.aboutCell(fault.line, fault.column.index, fault.rest, fault.path)));
}

/** The mark that groups thousands in cells such as 1,234, going by the other numbers. None if they are decimals. */
export function findThousands(source: Source, columns: readonly Column[]): Mark | undefined {
  const point = columns.some((column) => column.has(Form.point));
  const comma = columns.some((column) => column.has(Form.comma));
  const unclearPoint = columns.find((column) => column.has(Form.unclearPoint));
  const unclearComma = columns.find((column) => column.has(Form.unclearComma));
  if (point !== comma) {
    const form = point ? Form.unclearComma : Form.unclearPoint;
    const grouped = columns.filter((column) => column.has(form));
    // Among small numbers, it is as likely a slip of the decimal mark as a thousand.
    const small = grouped.find((column) => (column.size ?? NEAR_THOUSANDS) < NEAR_THOUSANDS);
    if (small) rejectUnclear(source, small, form);
    if (grouped.length === 0) return undefined;
    return point ? "," : ".";
  }
  if (unclearComma) rejectUnclear(source, unclearComma, Form.unclearComma);
  // Semicolons are the delimiter of the countries that write a thousand as 1.000.
  if (unclearPoint && (comma || source.sheet.delimiter === ";")) rejectUnclear(source, unclearPoint, Form.unclearPoint);
  return undefined;
}

function rejectUnclear(source: Source, column: Column, form: number): never {
  const line = column.firstLine(form);
  const text = source.sheet.cell(line, column.index).text.trim();
  const [whole, decimal] = [text.replace(/[.,]/, ""), text.replace(/[.,]\d{3}/, "$&0")];
  const rest = "could have thousands or decimals, and the other numbers do not settle which.";
  source.rejectCell(line, column.index, `${rest} Write ${whole} or ${decimal}.`);
}

/** Among percentages, a bare 1 may be 1% or 100%. */
export function checkPercentSigns(source: Source, column: Column): void {
  if (!column.has(Form.percent) || !column.has(Form.bare)) return;
  const rest = `has no percent sign, but line ${column.firstLine(Form.percent)} has one.`;
  source.rejectCell(column.firstLine(Form.bare), column.index, `${rest} Write the whole column one way.`);
}

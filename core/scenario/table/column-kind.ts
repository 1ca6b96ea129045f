// What a column is, going by its name and its cells.
import { Form, looksMistyped } from "./cell-reader";
import type { Column } from "./column";
import { countsRows, type Header, tellsTime } from "./header";

export type Kind =
  /** Numbers or blanks, perhaps with slips among them. */
  | "numbers"
  /** An integer on every row, each above the one before. */
  | "rising"
  /** Such as yes and no. */
  | "words"
  | "text"
  /** Numbers that its name or their spelling shows to be dates or days. */
  | "calendar"
  /** Values with no name above them. */
  | "unnamed"
  /** No name, and either nothing or the row numbers that pandas and R write. */
  | "padding";

/** Each of these could also be an expert's name. */
const DATE_NAME = /^dat[ao]$/i;
const ROW_NUMBER_NAME = /^(n|t|n[or]\.?)$/i;
const YEAR_THEN_PARTS = /(^|,)(year|yyyy)(,(mo|mm|dy|dd|day|month|hr)){1,3}$/i;

export function kindOf(column: Column, header: Header): Kind {
  const name = header.names[column.index];
  if (isText(column)) return "text";
  const onlyNumbers = !column.has(Form.text | Form.word | Form.blank);
  if (name === "") {
    const isIndex = column.index === 0 && onlyNumbers && column.whole && column.rising;
    return isIndex || column.forms === Form.blank ? "padding" : "unnamed";
  }
  // Integers that stay within ±1 are forecasts or costs, even if a few days of them happen to rise.
  const counts = column.whole && (column.size ?? 0) > 1;
  const numbersRows = countsRows(name) && column.whole && (counts || column.rising);
  if (column.forms !== Form.blank && (tellsTime(name) || numbersRows || showsDays(column, header))) return "calendar";
  if (column.words > 0 && column.numbers === 0) return "words";
  return onlyNumbers && counts && column.rising && column.numbers > 1 ? "rising" : "numbers";
}

/** Whether the cells bear out a name that alone would not settle it. Only dates such as 20270131 need no name. */
function showsDays({ index, numbers, dated, whole, counting, size = 0 }: Column, { names }: Header): boolean {
  const name = names[index];
  if (numbers === 0) return false;
  if (dated && ((whole && numbers > 1) || DATE_NAME.test(name) || countsRows(name))) return true;
  if (!whole) return false;
  if (ROW_NUMBER_NAME.test(name)) return counting && numbers > 2;
  return size <= 31 && YEAR_THEN_PARTS.test(names.slice(Math.max(index - 3, 0), index + 1).join());
}

/** Whether "Data" over cells such as 20.05 was taken for dates, though it may be an expert's prices. */
export function hasDoubtfulDates({ dated, whole }: Column, name: string): boolean {
  return dated && !whole && DATE_NAME.test(name);
}

export function isForecast(kind: Kind): boolean {
  return kind === "numbers" || kind === "rising" || kind === "words";
}

/** A column of values with slips in it, or with one sign for "missing" throughout, is not text: its cells are errors. */
function isText({ texts, numbers, words, varied, firstText }: Column): boolean {
  if (texts === 0 || looksMistyped(firstText)) return false;
  return numbers + words === 0 || (varied && texts > 2 * numbers + words);
}

// The columns that date or number the days, and whether a row's label is like the others.
import { Form, formOf, isNumber } from "./cell-reader";
import { type Header, namesDays } from "./header";
import type { Sheet } from "./sheet";

/** Goes by the first rows. */
export class Labels {
  /** Places in a row. */
  readonly columns: readonly number[];
  /** Whether every day's label holds a digit, a pattern that a row can break. Names of weekdays do not. */
  readonly patterned: boolean;
  /** The second row, since the first may be a total. */
  private readonly model: readonly string[];

  constructor(sheet: Sheet, { names, firstDay }: Header) {
    const rows = sheet.sample.filter(({ line }) => line >= (firstDay?.line ?? 0)).map(({ cells }) => cells);
    const [before = [], model = [], after = []] = rows;
    const isText = (at: number): boolean => formOf(model[at] ?? "") === Form.text;
    const places = names.map((_, at) => at);
    const dates = places.find(
      (at) => isText(at) && hasDigit(model[at]) && (hasDigit(before[at]) || hasDigit(after[at])),
    );
    const numbersDays = (at: number): boolean =>
      (namesDays(names[at]) ||
        (at === 0 && (names[0] === "" || (Number(before[0]) === 1 && Number(model[0]) === 2)))) &&
      isNumber(model[at] ?? "");
    const numbered = places.filter((at) => at === dates || numbersDays(at));
    const fits = rows.slice(1).map((cells) => numbered.every((at) => hasDigit(cells[at])));
    this.model = model;
    const last = fits.lastIndexOf(true);
    // A label that is missing between two days, or from most rows, shows that a day can do without.
    this.patterned = numbered.length > 0 && fits.slice(0, last).every(Boolean) && 2 * (last + 2) >= rows.length;
    this.columns = numbered.length > 0 ? numbered : places.filter(isText).slice(0, 1);
  }

  areBrokenBy(cells: readonly string[]): boolean {
    return this.patterned && this.columns.some((at) => !hasDigit(cells[at]));
  }

  /** As by "Sum 2027" under "2027-01-31", but also by "Feb 1", which is a day. */
  areVariedBy(cells: readonly string[]): boolean {
    return this.patterned && this.columns.some((at) => /^\s*\d/.test(this.model[at]) && /^\s*\p{L}/u.test(cells[at]));
  }
}

function hasDigit(label = ""): boolean {
  return /\d/.test(label);
}

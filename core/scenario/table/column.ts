import { type CellReader, Form } from "./cell-reader";

const UNCLEAR = Form.unclearPoint | Form.unclearComma;
/** Dates that read as numbers: 20270131, 31.01 and 2027.01. */
const DATE = /^\s*((19|20)\d\d(0[1-9]|1[0-2])([0-2]\d|3[01])|(0?[1-9]|[12]\d|3[01]|(19|20)\d\d)\.(0[1-9]|1[0-2]))\s*$/;

/** Reads a column's cells and tallies how they are written, which decides what the column is. */
export class Column {
  /** The `Form` bits of all its cells. */
  forms = 0;
  numbers = 0;
  words = 0;
  texts = 0;
  /** Whether its text cells differ from one another, as a sign for "missing" would not. */
  varied = false;
  /** Whether its numbers are all integers. */
  whole = true;
  /** Whether each number is above the one before. */
  rising = true;
  /** Whether its numbers are 0, 1, 2, … or 1, 2, 3, … */
  counting = true;
  /** Whether each number could be a date. */
  dated = true;
  /** The greatest size of a number, scaled. Cells such as 1,234 are not counted. */
  private greatest = Number.NEGATIVE_INFINITY;
  private previous = Number.NEGATIVE_INFINITY;
  private first?: number;
  firstText = "";
  private readonly firstLines: number[] = [];

  /** `index` is its place in a row, from 0. */
  constructor(
    readonly index: number,
    private readonly reader: CellReader,
  ) {}

  /** The same column with nothing read. */
  afresh(): Column {
    return new Column(this.index, this.reader);
  }

  read(cell: string, line: number): number {
    const value = this.reader.read(cell);
    const { form } = this.reader;
    if (form & ~this.forms) this.meet(form, line);
    if (form & Form.number) {
      this.numbers++;
      if (!(form & Form.integer)) this.whole = false;
      if (value <= this.previous) this.rising = false;
      this.previous = value;
      if (this.counting) {
        this.first ??= Number(cell);
        this.counting = (this.first === 0 || this.first === 1) && Number(cell) === this.first + this.numbers - 1;
      }
      if (this.dated) this.dated = DATE.test(cell);
      if (!(form & UNCLEAR) && Math.abs(value) > this.greatest) this.greatest = Math.abs(value);
    } else if (form === Form.word) {
      this.words++;
    } else if (form === Form.text) {
      if (this.texts++ === 0) this.firstText = cell;
      else this.varied ||= cell !== this.firstText;
    }
    return value;
  }

  /** The greatest size of a number as it is written, or undefined if none can be read in just one way. */
  get size(): number | undefined {
    return this.greatest < 0 ? undefined : this.greatest / Math.abs(this.reader.scale);
  }

  /** Whether any cell has any of these `Form` bits. */
  has(forms: number): boolean {
    return (this.forms & forms) > 0;
  }

  /** The first line with any of these `Form` bits, or Infinity. */
  firstLine(forms: number): number {
    return Math.min(...this.firstLines.filter((_, bit) => forms & (1 << bit)));
  }

  private meet(form: number, line: number): void {
    for (let bit = 0; form >> bit; bit++) if (form & (1 << bit)) this.firstLines[bit] ??= line;
    this.forms |= form;
  }
}

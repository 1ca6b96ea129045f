// One cell's text into a number, and how it was written.

/** Bits that describe a cell. */
export const Form = {
  blank: 1,
  text: 2,
  /** Such as yes or dry. */
  word: 4,
  number: 8,
  /** Such as 12 or 12.0, before any scale. */
  integer: 16,
  percent: 32,
  /** A number other than 0 with no percent sign. */
  bare: 64,
  /** Shows that the decimal mark is a point, as 0.25 and 1,234.5 do. */
  point: 128,
  comma: 256,
  /** As in 1.234, where the point may be a decimal mark or may group thousands. */
  unclearPoint: 512,
  unclearComma: 1024,
} as const;

export type Mark = "." | ",";

const BLANKS = new Set(["", "na", "n/a", "#n/a", "<na>", "nan", "null"]);
// After the English come true and false, then yes and no, in German, French, Spanish and Dutch.
const WORDS = new Map([
  ..."true t yes y rain r wahr vrai verdadero waar ja oui sí".split(" ").map((word) => [word, 1] as const),
  ..."false f no n dry d falsch faux falso onwaar nein non nee".split(" ").map((word) => [word, 0] as const),
]);
const NUMBER = /^([-+−–]?)([.,]?\d[\d.,'’\s]{0,400}?)(?:e([-+−]?\d{1,4}))?\s?(%?)$/i;
const FULL_WIDTH = /[％-９]/g;
const WITH_UNIT = /^[-−]?[$€£¥]\s?[-−]?\d|^[(-]?\d*[.,]\d+\s?[^\d\s.]{1,4}$/;
/** A bound, a range of percentages, or an integer with a unit that no date has. */
const MEASURE = /^[<>≤≥~≈]=?\s?[-−]?[.,]?\d|^[-−]?\d[\d\s.,–-]*(%|°\s?[CF]?|[$€£¥]|[mc]m|pct|percent)$/i;
const UNGROUPED = /^(\d*)(?:([.,])(\d*))?$/;
const GROUPED = /^([1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)([.,])(\d*))?$/;
/** Those that a double holds exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
const ZERO = 48;
const POINT = 46;
const COMMA = 44;
const MINUS = 45;
const SLASH = 47;
const PERCENT = 37;

/** Gives the double nearest to the exact product of cell and scale: 35 × 0.01 is 0.35, not 0.35000000000000003. */
export class CellReader {
  /** Of the cell that was read last. A field, so that reading allocates nothing. */
  form = 0;
  /** The scale is `factor` × 10^`power`. */
  private readonly factor: number;
  private readonly exactFactor: bigint;
  private readonly power: number;
  private readonly percentPower: number;

  /** `thousands` is the mark that groups digits in unclear cells; without it they are read as decimals. */
  constructor(
    readonly scale = 1,
    private readonly thousands?: Mark,
  ) {
    const [mantissa, exponent] = scale.toExponential().split("e");
    const [whole, fraction = ""] = mantissa.split(".");
    this.exactFactor = BigInt(whole + fraction);
    this.factor = Number(this.exactFactor);
    this.power = Number(exponent) - fraction.length;
    // A scale of 0.01 says what a percent sign says, so together they divide by 100 once.
    this.percentPower = scale === 0.01 ? 0 : -2;
  }

  /** NaN for a blank and for text. Words are 1 or 0 at any scale. */
  read(cell: string): number {
    // Nearly every cell is digits with at most a minus, one mark and a percent sign; this loop reads those.
    const last = cell.length - 1;
    if (last < 0) return this.readOther(cell);
    const negative = cell.charCodeAt(0) === MINUS;
    const percent = cell.charCodeAt(last) === PERCENT;
    const start = negative ? 1 : 0;
    const end = percent ? last : last + 1;
    let digits = 0;
    let markAt = -1;
    for (let at = start; at < end; at++) {
      const code = cell.charCodeAt(at);
      if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
      else if (markAt < 0 && (code === POINT || code === COMMA)) markAt = at;
      else if (code === MINUS || code === SLASH) return this.readDate();
      else return this.readOther(cell);
    }
    if (end - start <= (markAt < 0 ? 0 : 1)) return this.readOther(cell);

    const places = markAt < 0 ? 0 : end - markAt - 1;
    let power = this.power + (percent ? this.percentPower : 0) - places;
    let form = Form.number | (percent ? Form.percent : digits === 0 ? 0 : Form.bare);
    const point = markAt >= 0 && cell.charCodeAt(markAt) === POINT;
    if (!percent && (places === 0 || (cell.charCodeAt(last) === ZERO && digits % 10 ** places === 0))) {
      form |= Form.integer;
    }
    if (places === 3 && markAt > start && markAt <= start + 3 && cell.charCodeAt(start) !== ZERO) {
      form |= point ? Form.unclearPoint : Form.unclearComma;
      if (this.thousands === (point ? "." : ",")) power += 3;
    } else if (markAt >= 0) form |= point ? Form.point : Form.comma;
    this.form = form;

    const product = (negative ? -digits : digits) * this.factor;
    if (product === 0) return 0;
    // One operation on two exact doubles is correctly rounded.
    if (Math.abs(product) <= Number.MAX_SAFE_INTEGER && Math.abs(power) < POWERS_OF_TEN.length) {
      return power < 0 ? product / POWERS_OF_TEN[-power] : product * POWERS_OF_TEN[power];
    }
    if (point && !percent && this.factor === 1 && power === -places) return Number(cell);
    return this.multiply(markAt < 0 ? cell.slice(0, end) : cell.slice(0, markAt) + cell.slice(markAt + 1, end), power);
  }

  /** Most rows have one, and no number starts as it does. */
  private readDate(): number {
    this.form = Form.text;
    return Number.NaN;
  }

  private readOther(cell: string): number {
    const text = cleanCell(cell).replace(FULL_WIDTH, (sign) => sign.normalize("NFKC"));
    if (text !== cell) return this.read(text);
    const lower = text.toLowerCase();
    const word = WORDS.get(lower);
    this.form = BLANKS.has(lower) ? Form.blank : word === undefined ? Form.text : Form.word;
    const parts = this.form === Form.text && NUMBER.exec(text);
    if (!parts) return word ?? Number.NaN;

    const [, sign, body, exponent, percent] = parts;
    const minus = sign === "" || sign === "+" ? "" : "-";
    const plain = UNGROUPED.exec(body);
    if (plain && exponent === undefined) return this.read(minus + body + percent);
    const grouped = plain ? null : GROUPED.exec(body);
    if (!plain && !grouped) return Number.NaN;
    const mark = plain ? plain[2] : (grouped?.[3] ?? { ",": ".", ".": "," }[grouped?.[2] ?? ""]);
    const places = (plain ? plain[3] : grouped?.[4])?.length ?? 0;
    const power = Number(exponent?.replace("−", "-") ?? 0) - places + this.power + (percent ? this.percentPower : 0);
    const value = this.multiply(minus + body.replace(/\D/g, ""), power);
    this.form = Form.number | (percent ? Form.percent : value === 0 ? 0 : Form.bare);
    if (mark) this.form |= mark === "." ? Form.point : Form.comma;
    return value;
  }

  private multiply(digits: string, power: number): number {
    // Adding 0 turns −0 into 0.
    return Number(`${this.factor === 1 ? digits : BigInt(digits) * this.exactFactor}e${power}`) + 0;
  }
}

/** Without the spaces around it, or the quotes that the splitter keeps when a space comes before them. */
export function cleanCell(cell: string): string {
  const text = cell.trim();
  return text !== cell && cell[0] !== '"' && /^"[^"]*"$/.test(text) ? text.slice(1, -1).trim() : text;
}

const unscaled = new CellReader();

export function formOf(cell: string): number {
  unscaled.read(cell);
  return unscaled.form;
}

/** Whether text is nearly a number, as O.25, 0.8 mm, <5% and $12 are. */
export function looksMistyped(text: string): boolean {
  if (WITH_UNIT.test(text.trim()) || MEASURE.test(text.trim())) return true;
  return /\d/.test(text) && /[.,]/.test(text) && isNumber(text.replace(/[Oo]/g, "0").replace(/[Il]/g, "1"));
}

export function isNumber(cell: string): boolean {
  return (formOf(cell) & Form.number) > 0;
}

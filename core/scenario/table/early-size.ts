// A table's size from its lines and its first rows, so that one that is too large is refused before it is read.
import { counted } from "../../text/numbers";
import { MAX_EXPERTS } from "../limits";
import { expertsInSample } from "./roles";
import type { Source } from "./source";

/** For a row per day. `taken` are the columns of the outcome and the label. */
export function checkDayRows(source: Source, taken: readonly (number | undefined)[]): void {
  const { checkSize, experts: listed } = source.request;
  if (!checkSize) return;
  const experts = listed?.length ?? expertsInSample(source, taken);
  checkRows(source, (days) => checkSize({ days, experts }));
}

/** For a row per expert or example. */
export function checkExpertRows(source: Source, days?: number): void {
  const { sheet, request } = source;
  const listed = sheet.rowIs === "expert" ? request.experts?.length : undefined;
  checkRows(source, (rows) => {
    if (rows > MAX_EXPERTS) {
      const message = `${sheet.file} has more rows than the limit of ${counted(MAX_EXPERTS, sheet.rowIs)}.`;
      sheet.rejectLine(filledLines(source, MAX_EXPERTS + 1).last, `${message} Use a part of it.`);
    }
    request.checkSize?.({ days, experts: listed ?? rows });
  });
}

/** Spreadsheets write empty rows as delimiters. Leaving those out takes a pass, which only a refusal is worth. */
function checkRows(source: Source, check: (rows: number) => void): void {
  try {
    check(source.sheet.mostRows);
  } catch {
    check(filledLines(source).count);
  }
}

/** The lines under the header that hold anything, up to `most` of them. */
function filledLines({ sheet: { text, delimiter }, header }: Source, most = Infinity): { count: number; last: number } {
  const first = header.firstDay?.line ?? Infinity;
  const isPadding = (mark: string): boolean => mark === delimiter || mark === " " || mark === "\t" || mark === '"';
  let [count, last] = [0, 0];
  for (let at = 0, line = 1; at < text.length && count < most; line++) {
    while (isPadding(text[at])) at++;
    if (line >= first && at < text.length && text[at] !== "\n") {
      count++;
      last = line;
    }
    at = text.indexOf("\n", at) + 1 || text.length;
  }
  return { count, last };
}

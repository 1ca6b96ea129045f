import { expect, test } from "vitest";
import { MAX_DAYS, MAX_EXPERTS } from "../../core/scenario/limits";
import { CLEAN, COSTS, read, refusal } from "./table-fixtures";

test("a mistyped cell is quoted, named and marked", () => {
  expect(refusal(CLEAN.replace("0.07", " O.07 "), { experts: ["Omar", "Inès"] })).toMatchObject({
    path: ["table", "experts", 1],
    message:
      '"O.07" in column "Inès" on line 3 is not a number. Correct it, or leave it empty if the expert gave no forecast.',
    cause: { file: "days.csv", span: { line: 3, column: 13, endLine: 3, endColumn: 17 } },
  });
});

test.each([
  ["a slip on the first day", CLEAN.replace("0.7", "abc"), "abc", /"Inès" on line 2/],
  ["a slip in a column's only cell", "A,B,rain\nO.5,0.5,1\n,0.5,0", "O.5", /not a number/],
  ["a slip in a word", "A,B,rain\nrian,dry,1\nrain,dry,0", "rian", /not a number/],
  ["a slip after quoted line breaks", 'd,A,rain\r\n"a\r\nb",0.5,1\r\n"c,""\r\nd" ,"0..5",0', '"0..5"', /line 5/],
  ["one sign for missing on most days", "A,B,rain\n?,1,1\n?,1,1\n?,1,1\n0.5,1,0", "?", /leave it empty/],
  ["a unit throughout", "A,B,rain\n0.5 mm,1,3\n0.7 mm,1,2", "0.5 mm", /not a number/],
  ["infinity", CLEAN.replace("0.9", "inf"), "inf", /not a number/],
  ["hexadecimal", CLEAN.replace("0.9", "0x1"), "0x1", /not a number/],
  ["a mistyped outcome", CLEAN.replace("0.5,0", "0.5,maybe"), "maybe", /not an outcome/],
  ["percentages against 0 and 1", "A,rain\n1,1\n80,0", "80", /"scale": 0.01/],
  ["a missing percent sign", "A,rain\n80%,1\n1,0", "1", /line 2 has one/],
  ["percent signs on the outcome alone", "A,rain\n44.5,43%", "44.5", /"scale": 0.01/],
  ["percent signs on the forecasts alone", "A,rain\n44%,43", "43", /"scale": 100/],
  ["an unclear comma", 'A,rain\n"1,234",7', '"1,234"', /Write 1234 or 1,2340/],
  ["an unclear point", "A;rain\n1.234;7", "1.234", /Write 1234 or 1.2340/],
  ["a point among small decimal commas", "A;rain\n0,5;7\n1.234;7", "1.234", /thousands or decimals/],
  ["a huge forecast", "A,rain\n1e999,7", "1e999", /limit/],
  ["a huge outcome", "A,rain\n1,-2e15", "-2e15", /limit/],
  ["a short row", CLEAN.replace("0.07,", ""), "2027-05-02,0.5,0", /3 cells, but the header on line 1 has 4/],
  ["a bare decimal comma", CLEAN.replace("0.07", "0,07"), "2027-05-02,0,07,0.5,0", /decimal comma/],
  ["cells that have moved over a blank", "rain,A,B\n1,0.5,0.5\n1,0,5,", "1,0,5,", /4 cells/],
  ["a last row with another delimiter", `${CLEAN}May 4;0.5;0.5;1`, "May 4;0.5;0.5;1", /1 cell/],
  ["a total among the days", "d,A,rain\na,1,1\nTotal,1,1\nb,1,1", "Total,1,1", /more days follow/],
  ["a repeated expert", CLEAN.replace("Omar", "Inès"), "Inès", /Columns 2 and 3/],
  ["a repeated outcome", CLEAN.replace("Omar", "rain"), "rain", /Columns 3 and 4/],
  ["an unclosed quote", CLEAN.replace("0.07", '"0.07'), '"0.07,0.5,0', /line 3 is never closed/],
  ["a stray quote", 'd,A,rain\n"a"b,1,1\n"c",1,1', '"a"b,1,1', /line 2 is not closed/],
  ["Latin-1", CLEAN.replace("è", "\uFFFD"), "\uFFFD", /not UTF-8/],
  ["UTF-16", [...CLEAN].join("\0"), "\0", /not UTF-8/],
  ["a workbook", "PK\x03\x04\0", "\0", /workbook/],
  ["spaces for delimiters", "day A rain\n1 0.5 1", "day A rain", /commas, semicolons or tabs/],
  ["no header", "0.5,1\n0.25,0", "0.5,1", /Add a row of names/],
  ["no header over rain and dry", "0.5,rain\n0.25,dry", "0.5,rain", /Add a row of names/],
  ["no rows", "A,rain\n", "A,rain", /no rows/],
  ["no outcomes", "A,rain\n0.5,", "A,rain", /no day to play/],
  ["no experts", "date,rain\nMay,1", "May", /no named column of numbers/],
  ["nothing", " \n,,\n", undefined, /is empty/],
])("%s", (_, text, marked, message) => {
  expect(refusal(text)).toMatchObject({ marked, message: expect.stringMatching(message) });
});

test.each([
  ["an empty cost", "A,B\n1,\n0,1", "", /The empty cell in column "B" on line 2/],
  ["a word", "A,B\n1,yes\n0,1", "yes", /needs a cost/],
  ["a slip in the first cell, with no header", "abc,0.5\n0.25,1", "abc", /column 1 on line 1/],
  ["a short first row, with no header", "1,0\n1,0,1\n0,0,1", "1,0,1", /line 1 has 2/],
  ["a short header", "A,B\n1,0,1\n0,0,1", "1,0,1", /the header on line 1 has 2/],
  ["names or a day", "town,1,2\nOslo,0,1", "town,1,2", /names or the first day/],
  ["one column or two", "Bus\n0,5\n0,25", "0,5", /decimal comma/],
])("costs: %s", (_, text, marked, message) => {
  expect(refusal(text, COSTS)).toMatchObject({
    path: ["costs", "file"],
    marked,
    message: expect.stringMatching(message),
  });
});

test("names that the scenario gets wrong are marked in the scenario", () => {
  expect(refusal(`Title\n${CLEAN}`, { outcome: "rian" })).toMatchObject({ path: ["table", "outcome"], meant: "rain" });
  expect(refusal(CLEAN, { experts: ["Omar", "Ines"] })).toMatchObject({ path: ["table", "experts", 1], meant: "Inès" });
  expect(refusal(CLEAN, { label: "weekday" }).message).toContain('Use one of "date", "Inès", "Omar", "rain".');
  expect(refusal(CLEAN, { experts: ["Omar", "omar"] }).message).toContain("listed twice");
  expect(refusal(CLEAN, { experts: ["rain"] }).message).toContain("is the outcome");
  expect(refusal(CLEAN, { scale: 10 })).toMatchObject({ path: ["table", "scale"], marked: "0.7" });
});

test("limits", { timeout: 30_000 }, () => {
  const wide = (experts: number): string => `${"0.5,".repeat(experts - 1)}0.5`;
  expect(read(wide(MAX_EXPERTS), COSTS).experts).toHaveLength(MAX_EXPERTS);
  expect(refusal(wide(MAX_EXPERTS + 1), COSTS).message).toContain("100,000");
  expect(() => read(",".repeat(5e7), COSTS)).toThrow("100,000 experts");
  expect(() => read("1\n".repeat(MAX_DAYS + 1000), COSTS)).toThrow("10,000,000 days");
});

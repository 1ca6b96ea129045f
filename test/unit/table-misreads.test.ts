// Rows and columns that could pass for days and experts. Every table here is synthetic.
import { describe, expect, test } from "vitest";
import { MAX_EXPERTS } from "../../core/scenario/limits";
import { CLEAN, COSTS, marked, plain, read, refusal } from "./table-fixtures";

/** From rows with " / " between them. */
const csv = (rows: string): string => rows.replaceAll(" / ", "\n");
const notes = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe("totals", () => {
  const DAYS = "2027-01-01,20,25,21 / 2027-01-02,18,22,19";
  const TABLE = `date,A,B,rain / ${DAYS}`;

  test.each([
    [`${TABLE} /  / ,38,47,40`, "line 5"],
    [`${TABLE} / Summe,38,47,40`, "line 4"],
    [`${TABLE} / Summe 2027,38,47,40`, "line 4"],
    [`${TABLE} / Moyenne,19,23.5,20`, "line 4"],
    [`${TABLE} / Std dev,1.41,2.12,1.41`, "line 4"],
    [`${TABLE} / Mean,19,23.5,20 / SD,1.4,2.1,1.4`, "lines 4–5"],
    [`${TABLE} / Max,20,25,21 / All,38,47,40`, "lines 4–5"],
    [`date,A,B,rain / Total,38,47,40 / ${DAYS}`, "line 2"],
    [`date,A,B,rain / Gesamt,38,47,40 / ${DAYS}`, "line 2"],
    ["n,A,B,rain / 1,20,25,21 / 2,18,22,19 / ,38,47,40", "line 4"],
    [",date,A,B,rain / 0,1 May,20,25,21 / 1,2 May,18,22,19 / 2,Total,38,47,40", "line 4"],
    ["A,B,rain / 20,25,21 / 18,22,19 /  / 38,47,40", "line 5"],
  ])("%s skips %s", (rows, lines) => {
    expect(plain(csv(rows))).toMatchObject({
      experts: ["A", "B"],
      values: [20, 25, 18, 22],
      outcomes: [21, 19],
      notes: notes(new RegExp(`^Skipped ${lines}\\b`)),
    });
  });

  test("the sums of a week need no dates above them", () => {
    const week = "day,A,rain / Mo,1,2 / Di,3,2 / Mi,1,4 / Do,2,2 / Fr,1,3 / Summe,8,13";
    expect(plain(csv(week)).outcomes).toEqual([2, 2, 4, 2, 3]);
  });

  test.each([
    [`${TABLE} / today,20,23.5,21`, [/line 4 the label/]],
    [`${TABLE} / ,20,25,21`, [/line 4 the label/]],
    ["date,A,B,rain / d1,1,0,0 / d2,0,1,1 / today,1,1,1", [/line 4 the label/]],
    ["day,A,B,rain / Mon,20,25,21 / Tue,18,23,19 / Wed,19,24,20", [/line 4 the numbers/]],
    ["A,B,rain / 20,25,21 / 18,22,19 / 38,47,40", [/line 4 the numbers/]],
    [`${TABLE} / 2027-01-03,38,47,40`, []],
    [`${TABLE} / Jan 3,17,21,20`, []],
    ["date,A,B,rain / 1 May,0,1,0 / 2 May,1,0,1 / Sum 2027,1,1,1", [/line 4 the numbers/]],
    [`${TABLE} / Jan 3,19,23.5,20`, [/line 4 the numbers/]],
    ["date,A,B,rain / Jan 1,20,25,21 / 2 Jan,18,22,19 / 2027-01-03,17,21,20", []],
    ["date,A,B,rain / Jan 1,20,25,21 / Jan 2,18,22,19 / 2027-01-03,38,47,40", []],
  ])("%s keeps its last day", (rows, patterns) => {
    expect(plain(csv(rows))).toMatchObject({ lines: [2, 3, 4], notes: notes(...patterns) });
  });

  test.each([
    ["the mean after an empty row", "A,rain / 20,21 / 18,19 /  / 19,20", [21, 19, 20]],
    ["sums after one of several empty rows", "A,rain / 1,1 /  / 0,1 / 1,0 /  / 2,2", [1, 1, 0, 2]],
    ["sums after a remark of two lines", 'A,rain,note / 1,1,x / 1,2,"wet / cold" / 2,3,y', [1, 2, 3]],
    ["one sum among zeros", "day,A,rain / Mo,0,0 / Tu,1,0 / We,0,4 / Th,2,0 / Fr,0,0 / Sa,3,4", [0, 0, 4, 0, 0, 4]],
    [
      "the mean, where other days lack dates too",
      "date,A,rain / 1 May,2,1 / 2 May,6,3 / ,2,1 / 4 May,6,3 / ,4,2",
      [1, 3, 1, 3, 2],
    ],
    [
      "the mean, where most labels have no digit",
      "place,A,rain / Area 51,2,1 / Paris 13,6,3 / Rome,2,1 / Oslo,6,3 / Bern,4,2",
      [1, 3, 1, 3, 2],
    ],
  ])("a day may hold %s", (_, rows, outcomes) => {
    const table = plain(csv(rows));
    expect(table.outcomes).toEqual(outcomes);
    expect(table.notes.at(-1)).toMatch(/the numbers may sum up/);
  });
});

test.each([
  ['d,A,rain,note / d1,0.7,1,wet / d2,0.1,0," / d3,0.9,1," / d4,0.9,1,ok', 'd2,0.1,0,"', /line 3 .* line 4.*ditto/],
  ['d,note,A,rain / d1,x,0.7,1 / d2,",0.1,0 / d3,",0.9,1', 'd2,",0.1,0', /line 3 .* line 4.*ditto/],
  ['A,note,rain / 0.7,x,1 / 0.1,",0 / 0.9,",1', '0.1,",0', /line 3 .* line 4.*ditto/],
  ["Ana,Ben,rain / <5%,20%,0 / >95%,70%,1", "<5%", /"Ana" on line 2 is not a number/],
  ["Ana,Ben,rain / 7°,2,5 / 1°,4,3", "7°", /"Ana" on line 2 is not a number/],
  ["A,rain / 70,1 / 10,0 / 90,11", "11", /line 4 is the only .*"scale": 0.01/],
  [`A,rain / ${"70,1 / 10,0 / ".repeat(9)}50,-999 / 50,10`, "-999", /line 20 is the first of only 2/],
  ["A,rain / 0.7,yes / 0.1,no / 0.1,7", "7", /line 4 is not 0 or 1/],
  ["A,Rain,rain / 0.7,1,1", "rain", /Columns 2 and 3 .*"Rain" and "rain"/],
  ["A,a ,rain / 0.7,1,1", "a", /Columns 1 and 2/],
  [CLEAN + CLEAN, "date,Inès,Omar,rain", /Line 5 repeats the header on line 1/],
  ["date,A,B,rain / ,%,%,0/1 / d1,1,0,1", ",%,%,0/1", /Line 2, .* units/],
  ["A,rain / 1,5,1 / 2,5,0", "1,5,1", /decimal comma/],
  ['"date","A","rain" / "1",0,5,1 / "2",0,5,0', '"1",0,5,1', /decimal comma/],
  ["day\tA\train / 1\t0.7\t0.2\t1 / 2\t0.1\t0.4\t0", "1\t0.7\t0.2\t1", /has 4 cells/],
])("%j is refused", (rows, marked, message) => {
  expect(refusal(csv(rows))).toMatchObject({ marked, message: expect.stringMatching(message) });
});

test("a remark may hold commas and line breaks", () => {
  expect(plain('A,rain,note\n0.5,1,"wet, cold,\nand grey, too"\n0.25,0,x').outcomes).toEqual([1, 0]);
  expect(plain('A,rain,note\n0.5,1,"gauges: 3, 4, 5,\nthen 8, 9"\n0.25,0,x').outcomes).toEqual([1, 0]);
});

test("amounts that are often 0 or 1 are read as they are", () => {
  expect(plain(csv("A,rain / 12,0 / 0,0 / 0,0 / 9,7 / 3,4")).outcomes).toEqual([0, 0, 0, 7, 4]);
  expect(plain(csv("A,rain / 12,1 / 0,0 / 9,11"), { scale: 1 }).values).toEqual([12, 0, 9]);
});

test("a false alarm among amounts is no percentage", () => {
  expect(plain(csv("A,rain / 12,0 / 0,0 / 0,0 / 9,7.5"))).toMatchObject({ values: [12, 0, 0, 9], notes: [] });
  expect(plain(csv("A,rain / 12,0 / 2,1 / 0,0 / 9,7"))).toMatchObject({
    values: [12, 2, 0, 9],
    notes: notes(/"7" .* the only outcome/),
  });
});

test.each([
  ["Data", "30.01", "31.01", "01.02"],
  ["Дата", "30.01", "31.01", "01.02"],
  ["when", "20270103", "20270102", "20270101"],
  ["period", "2027.01", "2027.02", "2027.03"],
  ["doy", "364", "365", "1"],
  ["Jahr;Monat", "2026;11", "2026;12", "2027;1"],
  ["YEAR;MO;DY", "2027;1;30", "2027;1;31", "2027;2;1"],
  ["date;n", "a;1", "b;2", "c;3"],
])("%s is no expert", (name, ...days) => {
  const text = csv(`${name};A;B;rain / ${days[0]};7;2;5 / ${days[1]};1;3;2 / ${days[2]};2;2;2`);
  expect(plain(text)).toMatchObject({ experts: ["A", "B"], values: [7, 2, 1, 3, 2, 2] });
});

test("experts may have names that dates have too", () => {
  expect(plain(csv("Data,Mo,N,rain / 7.5,3,9,5 / 1.5,2,4,2"))).toMatchObject({
    experts: ["Data", "Mo", "N"],
    notes: [],
  });
});

test.each([
  ["Data", [0.05, 0.11, 0.02]],
  ["N", [0, 1, 3]],
  ["T", [1, 2]],
])("%s over %j is an expert", (name, forecasts) => {
  const rows = forecasts.map((forecast, at) => `d${at},${forecast},${forecast}`);
  expect(plain(`date,${name},rain\n${rows.join("\n")}`)).toMatchObject({ experts: [name], values: forecasts });
});

test("prices that pass for dates do not label the days in silence", () => {
  expect(plain(csv("Data,A,rain / 20.03,20.5,20.1 / 20.04,20.2,20.3")).notes).toEqual(notes(/"Data" label the days/));
});

test("a column far from the outcomes gets a note, unless it is listed", () => {
  const text = csv("x;A;rain / 30.01;7;5 / 31.01;1;2 / 01.02;2;2");
  expect(plain(text).notes).toEqual(notes(/column "x" lie far outside .*\[2, 5\]/));
  expect(plain(text, { experts: ["x", "A"] }).notes).toEqual([]);
});

test.each(["\t", ",", ";"])("R's row numbers need no cell in the header, with %j", (delimiter) => {
  const text = csv('"A"|"B"|"C"|"rain" / "1"|0.7|NA|0.2|1 / "3"|0.1|NA|0.4|0').replaceAll("|", delimiter);
  expect(plain(text)).toMatchObject({ experts: ["A", "C"], values: [0.7, 0.2, 0.1, 0.4], outcomes: [1, 0] });
  expect(read(text).notes.map((note) => marked(text, note))).toEqual(['"B"']);
  expect(plain(csv("A\tB / 1\t0.5\t1 / 2\t0\t0.25"), COSTS).values).toEqual([0.5, 1, 0, 0.25]);
});

test("the first rows tell whether there are too many experts", { timeout: 30_000 }, () => {
  const table = (experts: number): string => {
    const names = Array.from({ length: experts }, (_, at) => `e${at}`);
    const rows = Array.from({ length: 9 }, (_, at) => `${at},${at + 5},${"0,".repeat(experts)}1`);
    return `,k,${names},rain\n${rows.join("\n")}`;
  };
  expect(read(table(MAX_EXPERTS)).experts).toHaveLength(MAX_EXPERTS);
  expect(refusal(`${table(MAX_EXPERTS + 1)}\n0,0`).message).toContain("limit of 100,000");
});

import { describe, expect, test } from "vitest";
import { tableReader } from "../../core/scenario/table/read-table";
import { CLEAN, COSTS, plain } from "./table-fixtures";

const DATES = ["2027-05-01", "2027-05-02", "2027-05-03"];
const NUMBERS = { experts: ["Inès", "Omar"], values: [0.7, 0.35, 0.07, 0.5, 0.9, 0.125], outcomes: [1, 0, 1] };
const eachLine = (change: (line: string, at: number) => string): string =>
  CLEAN.trim().split("\n").map(change).join("\n");
const outcomes = (yes: string, no: string): string => CLEAN.replace(/[01]$/gm, (cell) => (cell === "1" ? yes : no));
const european = CLEAN.replaceAll(",", ";").replaceAll(".", ",");

describe("a file as people save it gives what the clean one does", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "byte-order mark": `\uFEFF${CLEAN}`,
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      CR: CLEAN.replaceAll("\n", "\r"),
      "mixed line ends": CLEAN.replace("\n", "\r\n").trim(),
      semicolons: CLEAN.replaceAll(",", ";"),
      tabs: CLEAN.replaceAll(",", "\t"),
      bars: CLEAN.replaceAll(",", "|"),
      "sep= line": `sep=;\r\n${european}`,
      "decimal commas": european,
      "decimal commas and tabs": european.replaceAll(";", "\t"),
      "quoted decimal commas": CLEAN.replace(/0\.(\d+)/g, '"0,$1"'),
      "all quoted": CLEAN.replace(/[^,\n]+/g, '"$&"'),
      "spaces before quotes": CLEAN.replace(/[^,\n]+/g, ' "$&"'),
      "padded with spaces and tabs": CLEAN.replaceAll(",", " ,\t"),
      title: `May forecasts\n\n${CLEAN}`,
      "padded title that is the outcome's name": `Rain,,,\n,,,\n${CLEAN}`,
      "title with commas over semicolons": `Rain, May, north, coast, all\n${european}`,
      "empty rows": CLEAN.replaceAll("\n", "\n\n,,,\n  \n"),
      "header case and spaces": CLEAN.replace("rain", " RAIN ").replace("Omar", " Omar"),
      "decomposed accents": CLEAN.normalize("NFD"),
      "unnamed index": eachLine((line, at) => `${at === 0 ? "" : at - 1},${line}`),
      "index read back by pandas": eachLine((line, at) => `${at === 0 ? "Unnamed: 0" : at - 1},${line}`),
      "unnamed dates": CLEAN.replace("date", ""),
      "dates last": eachLine((line) => line.replace(/^([^,]*),(.*)/, "$2,$1")),
      "trailing delimiters": eachLine((line) => `${line},,`),
      "trailing delimiters under the header only": eachLine((line, at) => (at === 0 ? line : `${line},`)),
      "percent signs": CLEAN.replace("0.7,0.35", "70%,35 %")
        .replace("0.07,0.5", "7%,50%")
        .replace("0.9,0.125", "90%,12.5%"),
      "other spellings": CLEAN.replace("0.7", ".7")
        .replace("0.35", "+0.350")
        .replace("0.07", "7E-02")
        .replace("0.9", "０．９"),
      "true and false": outcomes("TRUE", "False"),
      "yes and no": outcomes("Yes", "no"),
      "rain and dry": outcomes("rain", "Dry"),
      "R and D": outcomes("R", "D"),
      "WAHR and FALSCH": outcomes("WAHR", "FALSCH"),
      "1.0 and 0.0": outcomes("1.0", "0.0"),
    }),
  )("%s", (_, text) => {
    expect(plain(text)).toMatchObject({ ...NUMBERS, labels: DATES, notes: [] });
  });

  test.each([
    [["01/05/2027", "02/05/2027", "03/05/2027"]],
    [["1.5.2027", "2.5.2027", "3.5.2027"]],
    [["May 1, 2027", "May 2, 2027", "May 3, 2027"]],
    [["2027年5月1日", "2027年5月2日", "2027年5月3日"]],
    [["46508.5", "46509.5", "46510.5"]],
    [["20270503", "20270502", "20270501"]],
    [["01.05", "02.05", "03.05"]],
  ])("dates such as %j are kept as written", (labels) => {
    const text = DATES.reduce((changed, date, at) => changed.replace(date, `"${labels[at]}"`), CLEAN);
    expect(plain(text)).toMatchObject({ ...NUMBERS, labels, notes: [] });
  });

  test("quoted line breaks keep the lines right", () => {
    const text = 'day,"Inès\r\nRoy",rain\r\n"a\r\n\r\nb ""c""",0.5,1\r\n\r\nd,0.25,0';
    expect(plain(text)).toMatchObject({ experts: ["Inès Roy"], labels: ['a\n\nb "c"', "d"], lines: [3, 7] });
  });

  test.each([0, 1, 2, 3, 4, 5, 6])("a long file with CRLF keeps its lines, after a header with %i spaces", (spaces) => {
    const { lines } = plain(`A,rain${" ".repeat(spaces)}\r\n${"0.5,1\r\n".repeat(6000)}`);
    expect([lines.length, lines.at(-1)]).toEqual([6000, 6001]);
  });

  test("names match in any script, case and encoding, and keep the scenario's spelling", () => {
    const table = plain("ИВАН,Zoe\u0308,雨\n0.5,0.25,1", { outcome: "雨", experts: ["Zoë", "Иван"] });
    expect(table).toMatchObject({ experts: ["Zoë", "Иван"], values: [0.25, 0.5] });
  });

  test("experts may be named by numbers", () => {
    expect(plain("Title\n0,0.5,rain\n0.1,0.2,1")).toMatchObject({ experts: ["0", "0.5"], values: [0.1, 0.2] });
  });
});

describe("numbers", () => {
  const values = (cells: string[], scale?: number): number[] =>
    plain(`day;A\n${cells.map((cell) => `x;${cell}`).join("\n")}`, { ...COSTS, scale }).values;

  test("a scale gives the double nearest the decimal product", () => {
    expect(values(["35", "57", "1.1", "0.5608382112793981234"], 0.01)).toEqual([
      0.35,
      0.57,
      0.011,
      Number("0.005608382112793981234"),
    ]);
    expect(values(["0.1", "1.1", "1e-30"], 3)).toEqual([0.3, 3.3, 3e-30]);
  });

  test("a scale of 0.01 and a percent sign divide by 100 once; other scales apply as well", () => {
    expect(values(["7%", "35"], 0.01)).toEqual([0.07, 0.35]);
    expect(values(["7%", "0"], 100)).toEqual([7, 0]);
  });

  test("minus signs", () => {
    expect(values(["−0,5", "–2", "-0,0", "1e−2", "-7,5e1"])).toEqual([-0.5, -2, 0, 0.01, -75]);
  });

  test("other numbers settle what 1,234 and 1.234 are", () => {
    expect(values(["1,234", "0,5"])).toEqual([1.234, 0.5]);
    expect(values(["1.234", "0.5"])).toEqual([1.234, 0.5]);
    expect(values(["1,234", "987.5"])).toEqual([1234, 987.5]);
    expect(values(["1.234", "2.345,5"])).toEqual([1234, 2345.5]);
    expect(values(["1 234,5", "1\u202F234", "1'234'567"])).toEqual([1234.5, 1234, 1234567]);
    expect(plain("A,B\n1.234,2.345", COSTS).values).toEqual([1.234, 2.345]);
  });

  test("forecasts are not clipped, and outcomes are not scaled", () => {
    expect(plain("A,rain\n150,1\n-1,0", { scale: 0.01 })).toMatchObject({
      values: [1.5, -0.01],
      outcomes: [1, 0],
      notes: [],
    });
  });
});

describe("columns", () => {
  test("rising integers label the days, with a note unless their name says so", () => {
    expect(plain("day,A,rain\n1.0,0.5,1\n2.0,0.5,0")).toMatchObject({
      experts: ["A"],
      labels: ["1.0", "2.0"],
      notes: [],
    });
    expect(plain("k,A,rain\n4,50,1\n9,50,0", { scale: 0.01 })).toMatchObject({
      experts: ["A"],
      labels: ["4", "9"],
      notes: [expect.stringContaining('column "k" label')],
    });
  });

  test("numbers that are a label by their name alone get a note", () => {
    const notes = [expect.stringContaining('column "time" label')];
    expect(plain("time,money\n0.5,1\n0.25,0", COSTS)).toMatchObject({ experts: ["money"], notes });
  });

  test("an expert whose few numbers happen to rise stays an expert", () => {
    expect(plain("A,B\n-1,1\n0,0\n1,-1", COSTS)).toMatchObject({ experts: ["A", "B"], labels: null });
    expect(plain("A,rain\n10,11\n20,19")).toMatchObject({ experts: ["A"], labels: null });
    expect(plain("date,A,B,rain\nx,10,9,11\ny,20,9,19").experts).toEqual(["A", "B"]);
  });

  test("whatever is left out gets a note", () => {
    const table = plain("date,day,,A,B,town,windy,rain,\nx,1,7,0.5,NA,Oslo,yes,1,\ny,2,3,0.5,,Rome,no,0,checked");
    expect(table).toMatchObject({ experts: ["A"], labels: ["x", "y"] });
    expect(table.notes).toEqual(
      ['"town"', '"day"', '"windy"', "column 3", '"B": no forecast', "line 3"].map((part) =>
        expect.stringContaining(part),
      ),
    );
  });

  test("words are forecasts where they are listed or no column holds numbers", () => {
    expect(plain("A,B,rain\nrain,dry,rain\nrain,,dry", { experts: ["B", "A"] }).values).toEqual([0, 1, NaN, 1]);
    expect(plain("day,A,B,rain\n1,rain,dry,rain\n2,yes,no,dry").values).toEqual([1, 0, 1, 0]);
  });

  test("a chosen label, and faults in columns that are not used", () => {
    const table = plain("x,x,town,A,rain\n1,O.5,Oslo,0.5,1", { label: "Town", experts: ["A"] });
    expect(table).toMatchObject({ labels: ["Oslo"], values: [0.5], notes: [] });
  });
});

describe("rows", () => {
  test("a blank is asleep; rows with no outcome or forecast, and experts with no day, are noted", () => {
    expect(plain("date,A,B,C,rain\na,0.1,NA,,1\nb,,,,0\nc,n/a,0.2,,0\nd,0.3,0.3,0.3,\ne,0.3,,,NA")).toEqual({
      experts: ["A", "B"],
      values: [0.1, NaN, NaN, 0.2],
      outcomes: [1, 0],
      labels: ["a", "c"],
      lines: [2, 4],
      notes: [
        "Skipped 2 rows with no outcome: lines 5–6.",
        "Skipped 1 row with no forecast: line 3.",
        'Left out column "C": no forecast on any day.',
      ],
    });
  });

  test.each(["Total,1.67,0.975,2", "Source: synthetic"])("%s under the table is not a day", (footer) => {
    expect(plain(CLEAN + footer)).toMatchObject({ ...NUMBERS, notes: [expect.stringContaining("Skipped line 5")] });
  });

  test("lines with numbers above the header are noted", () => {
    const notes = ["Skipped lines 1–2: the table starts on line 3."];
    expect(plain(`Outcome,rain\nYear,2027\n${CLEAN}`)).toMatchObject({ ...NUMBERS, notes });
  });

  test("a likely code for missing, and a lone outcome that is not 0 or 1, are noted", () => {
    expect(plain(CLEAN.replace("0.9", "-999")).notes).toEqual([expect.stringMatching(/^"-999" .* line 4/)]);
    expect(plain(`A,rain\n${"0.5,1\n".repeat(10)}0.5,11`).notes).toEqual([expect.stringMatching(/^"11" .* line 12/)]);
  });
});

describe("cost tables", () => {
  test.each([
    ["Bus,Bike\n0.5,-1\n0,0.25", ["Bus", "Bike"]],
    ["Costs, in May\nBus,Bike\n0.5,-1\n0,0.25", ["Bus", "Bike"]],
    ["Costs\n\nround;Bus;Bike\n1;0,5;-1\n2;0;0,25", ["Bus", "Bike"]],
    [",0,1\n0,0.5,-1\n1,0,0.25", ["0", "1"]],
    ["Bus,538\n0.5,-1\n0,0.25", ["Bus", "538"]],
    ["0.5,-1\n0,0.25", ["Expert 1", "Expert 2"]],
    ["0,5;-1\n0;0,25", ["Expert 1", "Expert 2"]],
    ["2027-05-01,0.5,-1\n2027-05-02,0,0.25", ["Expert 1", "Expert 2"]],
  ])("%j", (text, experts) => {
    expect(plain(text, COSTS)).toMatchObject({ experts, values: [0.5, -1, 0, 0.25], outcomes: [] });
  });

  test("a first row of numbers is a day, even if it could be names", () => {
    const notes = [expect.stringContaining("it is day 1")];
    expect(plain("0,1,2\n5,1,0", COSTS)).toMatchObject({ values: [0, 1, 2, 5, 1, 0], labels: null, notes });
  });
});

test("the reader reads the file that is asked for, and says why if it cannot", async () => {
  const reader = tableReader(async (file) => {
    if (file === "days.csv") return CLEAN;
    throw new Error("there is no such file");
  });
  expect((await reader({ key: "table", file: "days.csv", outcome: "rain" })).experts).toEqual(NUMBERS.experts);
  await expect(reader({ key: "costs", file: "gone.csv" })).rejects.toMatchObject({
    findings: [{ path: ["costs", "file"], message: "Cannot read gone.csv: there is no such file." }],
  });
});

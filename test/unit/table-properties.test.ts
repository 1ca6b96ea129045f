import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_MAGNITUDE } from "../../core/scenario/limits";
import { type Finding, Rejection } from "../../core/scenario/problem";
import { CellReader } from "../../core/scenario/table/cell-reader";
import type { Table } from "../../core/scenario/table/table";
import { CLEAN, COSTS, marked, plain, read, refusal } from "./table-fixtures";

const SEEDED = { seed: 2027, numRuns: 3000 };
const SAMPLES = [
  CLEAN,
  'Title;;\r\n;day;"A\nB";C;rain\r\n0;1;1,234;70%;yes\r\n1;2;0,5;NA;no\r\nTotal;;;;',
  "0.5,-1,1e3\n0,0.25,2\n",
  "sep=\t\nInès\train\n1 234,5\t7\n\t8\n",
];
const PIECES = [...',;\t|\n\r" .-−%e019x\0\uFEFF', "", "NA", "rain", "1e999", "1,234", "Total", "sep=,\n", '""', "😀"];
const edit = fc.record({ at: fc.nat(200), cut: fc.nat(6), piece: fc.constantFrom(...PIECES) });
const request = fc.constantFrom(
  {},
  COSTS,
  { scale: 0.01 },
  { experts: ["Inès"] },
  { label: "date" },
  { ...COSTS, scale: 3 },
);

function checkFinding(text: string, finding: Finding): void {
  expect(finding.message).not.toMatch(/undefined|NaN|Infinity|\n/);
  if (!finding.cause) return;
  const { line, column, endLine, endColumn } = finding.cause.span;
  const lines = text.split(/\r\n?|\n/);
  expect(line >= 1 && column >= 1 && (endLine - line || endColumn - column) >= 0).toBe(true);
  expect(endColumn).toBeLessThanOrEqual(lines[endLine - 1].length + 1);
  const quoted = /^"([\w.%-]+)" in column/.exec(finding.message);
  if (quoted) expect(marked(text, finding)).toContain(quoted[1]);
}

function checkTable({ experts, values, outcomes, labels, lines }: Table, costs: boolean): void {
  expect(experts.length * lines.length).toBeGreaterThan(0);
  expect(new Set(experts).size).toBe(experts.length);
  expect(values).toHaveLength(experts.length * lines.length);
  expect(outcomes).toHaveLength(costs ? 0 : lines.length);
  expect(labels?.filter((label) => typeof label === "string") ?? lines).toHaveLength(lines.length);
  const fits = (value: number): boolean => Math.abs(value) <= MAX_MAGNITUDE;
  expect(outcomes.every(fits)).toBe(true);
  expect(values.every((value) => fits(value) || (!costs && Number.isNaN(value)))).toBe(true);
  for (let day = 0; day < lines.length; day++) {
    expect(values.subarray(day * experts.length, (day + 1) * experts.length).some(fits)).toBe(true);
  }
}

test("a mutated file gives a sound table or a located rejection", async () => {
  const property = fc.property(
    fc.constantFrom(...SAMPLES),
    fc.array(edit, { maxLength: 5 }),
    request,
    (sample, edits, asked) => {
      const text = edits.reduce((old, { at, cut, piece }) => {
        const from = at % (old.length + 1);
        return old.slice(0, from) + piece + old.slice(from + cut);
      }, sample);
      let findings: readonly Finding[];
      try {
        const table = read(text, asked);
        checkTable(table, "key" in asked);
        findings = table.notes;
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        findings = error.findings;
        expect(findings.length).toBeGreaterThan(0);
      }
      for (const finding of findings) checkFinding(text, finding);
    },
  );
  await fc.assert(property, SEEDED);
});

test("one mistyped cell is always the error, wherever it is", async () => {
  const row = fc.array(fc.constantFrom("0", "1", "0.5", "0.25"), { minLength: 3, maxLength: 3 });
  const slip = fc.constantFrom("O.5", "0.5x", "0..5", "abc", "?", "-", "1-");
  const property = fc.property(
    fc.array(row, { minLength: 2, maxLength: 5 }),
    fc.nat(),
    fc.nat(2),
    slip,
    fc.boolean(),
    (rows, day, column, cell, costs) => {
      const slipped = rows.map((cells, at) => (at === day % rows.length ? cells.with(column, cell) : cells));
      expect(refusal(["A,B,rain", ...slipped].join("\n"), costs ? COSTS : {}).marked).toBe(cell);
    },
  );
  await fc.assert(property, SEEDED);
});

test("any double that is written out is read back", async () => {
  const number = fc.double({ min: -MAX_MAGNITUDE, max: MAX_MAGNITUDE, noNaN: true });
  const property = fc.property(number, (value) => {
    expect(plain(`A,B\n${value},0.5`, COSTS).values[0]).toBe(value + 0);
    expect(plain(`A;B\n${String(value).replace(".", ",")};0,5`, COSTS).values[0]).toBe(value + 0);
  });
  await fc.assert(property, SEEDED);
});

test("a scaled cell is the exact product, rounded once", async () => {
  const digits = fc.oneof(fc.bigInt(0n, 10n ** 6n), fc.bigInt(0n, 10n ** 20n));
  const property = fc.property(
    digits,
    fc.integer({ min: 1, max: 20 }),
    fc.integer({ min: 1, max: 999 }),
    fc.nat(6),
    (cell, places, factor, shift) => {
      const padded = String(cell).padStart(places + 1, "0");
      const reader = new CellReader(Number(`${factor}e-${shift}`));
      const value = reader.read(`${padded.slice(0, -places)}.${padded.slice(-places)}`);
      expect(value).toBe(Number(`${cell * BigInt(factor)}e-${places + shift}`));
    },
  );
  await fc.assert(property, SEEDED);
});

// A CSV file into a table: split it, find the header, read the numbers, choose the columns, then the days.
import { rejectUnreadable } from "../unreadable";
import { readByExpert } from "./by-expert";
import { CellReader, Form, formOf, type Mark } from "./cell-reader";
import { Column } from "./column";
import { selectDays } from "./days";
import { checkDayRows, checkExpertRows } from "./early-size";
import { readExamples } from "./examples";
import { findHeader } from "./find-header";
import { type Grid, readGrid } from "./grid";
import { assignRoles, findNamed } from "./roles";
import { Sheet } from "./sheet";
import { withoutSigns } from "./signs";
import { checkSizes } from "./sizes";
import { Source } from "./source";
import { checkCells, checkPercentSigns, findThousands } from "./spelling";
import type { Table, TableReader, TableRequest } from "./table";

export function tableReader(readText: (file: string) => Promise<string>): TableReader {
  return async (request) => {
    const text = await readText(request.file).catch((error: Error) =>
      rejectUnreadable(request.file, [request.key, "file"], error),
    );
    return parseTable(text, request);
  };
}

/** Throws a `Rejection` for a file that is wrong or that could be read in two ways. */
export function parseTable(text: string, request: TableRequest): Table {
  const sheet = new Sheet(
    text,
    request.file,
    [request.key, "file"],
    request.key === "boosting" ? "example" : request.rowPer,
  );
  if (request.key === "boosting") {
    checkExpertRows(new Source(request, sheet, findHeader(sheet, request.outcome, true)));
    return readExamples(sheet, request);
  }
  if (request.rowPer === "expert") return readByExpert(sheet, request);
  const header = findHeader(sheet, request.outcome ?? request.label ?? request.experts?.[0], request.key === "table");
  const source = new Source(request, sheet, header);
  const named = findNamed(source);
  checkDayRows(source, [named.outcome, named.label]);
  const read = (label: number | undefined, thousands?: Mark): Grid => {
    const [plain, scaled] = [new CellReader(1, thousands), new CellReader(request.scale, thousands)];
    const columns = header.names.map((_, index) => new Column(index, index === named.outcome ? plain : scaled));
    return readGrid(sheet, header, columns, label);
  };

  // The label and the meaning of 1,234 are known only after the last row. Where the usual answers prove wrong, read again.
  const firstText = header.firstDay?.cells
    .slice(0, header.names.length)
    .findIndex((cell) => formOf(cell) === Form.text);
  const usualLabel = named.label ?? Math.max(firstText ?? 0, 0);
  let grid = read(usualLabel);
  const roles = assignRoles(source, named, grid);
  checkCells(source, roles);
  const experts = roles.experts.map(({ column }) => column);
  const outcome = roles.outcome ? [roles.outcome] : [];
  for (const column of request.scale === 0.01 ? outcome : [...outcome, ...experts]) checkPercentSigns(source, column);
  const thousands = findThousands(source, [...outcome, ...experts]);
  if (thousands || (roles.label ?? usualLabel) !== usualLabel) grid = read(roles.label, thousands);

  const { table: written, awake } = selectDays(source, grid, roles);
  const table = withoutSigns(source, written, roles);
  const oddities = checkSizes(source, table, awake, roles.outcome);
  return { ...table, notes: [...header.notes, ...roles.notes, ...table.notes, ...grid.notes, ...oddities] };
}

// For files in which every cell in use must be a plain number: nothing sleeps, and no row is skipped.
import { CellReader, Form, type Mark } from "./cell-reader";
import { Column } from "./column";
import { type Grid, readGrid } from "./grid";
import { isHuge, TOO_LARGE } from "./sizes";
import type { Source } from "./source";
import { findThousands } from "./spelling";

/** `texts` holds each row's first cell. */
export function readAll({ sheet, header }: Source, thousands?: Mark): Grid {
  const reader = new CellReader(1, thousands);
  const columns = header.names.map((_, index) => new Column(index, reader));
  return readGrid(sheet, header, columns, 0);
}

/** The grid's values, once those in `used` are known to be numbers. `mend` follows "is not a number." */
export function plainNumbers(source: Source, grid: Grid, used: readonly Column[], mend: string): Float64Array {
  const faults = Form.text | Form.word | Form.blank;
  const [faulty] = used
    .filter((column) => column.has(faults))
    .sort((a, b) => a.firstLine(faults) - b.firstLine(faults));
  if (faulty) source.rejectCell(faulty.firstLine(faults), faulty.index, `is not a number. ${mend}`);
  const thousands = findThousands(source, used);
  const { values, lines, columns } = thousands ? readAll(source, thousands) : grid;
  for (const { index, size = 0 } of used) {
    const row = isHuge(size) ? lines.findIndex((_, at) => isHuge(values[at * columns.length + index])) : -1;
    if (row >= 0) source.rejectCell(lines[row], index, TOO_LARGE);
  }
  return values;
}

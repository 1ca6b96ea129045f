// From every row and column that was read to those that can be played.
import { counted } from "../../text/numbers";
import type { Finding } from "../problem";
import type { Grid } from "./grid";
import type { Expert, Roles } from "./roles";
import type { Source } from "./source";
import type { PendingRow, Table } from "./table";
import { listLines } from "./wording";

/** The table takes over the grid's arrays, so that the numbers are held once. `awake` are the table's experts. */
export function selectDays(source: Source, grid: Grid, roles: Roles): { table: Table; awake: readonly Expert[] } {
  const { sheet, header, request } = source;
  const { values, lines, texts } = grid;
  const { outcome, experts } = roles;
  const stride = grid.columns.length;
  const places = experts.map(({ column }) => column.index);
  const noOutcome: number[] = [];
  const noForecast: number[] = [];
  const waiting: { row: number; after: number }[] = [];
  const rows = new Int32Array(lines.length);
  let days = 0;
  for (let row = 0; row < lines.length; row++) {
    const from = row * stride;
    if (outcome && Number.isNaN(values[from + outcome.index])) {
      noOutcome.push(lines[row]);
      waiting.push({ row, after: days });
    } else if (places.every((place) => Number.isNaN(values[from + place]))) noForecast.push(lines[row]);
    else rows[days++] = row;
  }
  if (days === 0) {
    const lack = noForecast.length === 0 ? "an outcome" : "both an outcome and a forecast";
    sheet.rejectLine(
      header.row.line,
      `No row of ${request.file} has ${lack}, so there is no day to play. Fill one in.`,
    );
  }

  const played = rows.subarray(0, days);
  const wakes = ({ column }: Expert): boolean =>
    played.some((row) => !Number.isNaN(values[row * stride + column.index]));
  const awake = experts.filter(wakes);
  const asleep = experts.filter((expert) => !wakes(expert));
  const kept = awake.map(({ column }) => column.index);
  const labelled = roles.label !== undefined;
  const pending = waiting.flatMap(({ row, after }): PendingRow[] => {
    const said = kept.map((place) => values[row * stride + place]);
    if (said.every(Number.isNaN)) return [];
    const forecasts = said.map((forecast) => (Number.isNaN(forecast) ? null : forecast));
    return [{ label: labelled ? texts[row] : null, line: lines[row], after, forecasts }];
  });
  const outcomes = new Float64Array(outcome ? days : 0);
  // "experts" may list the columns in any order, so a row is copied out before it is overwritten.
  const forecasts = new Float64Array(kept.length);
  for (let day = 0; day < days; day++) {
    const from = rows[day] * stride;
    if (outcome) outcomes[day] = values[from + outcome.index];
    for (let at = 0; at < kept.length; at++) forecasts[at] = values[from + kept[at]];
    for (let at = 0; at < kept.length; at++) values[day * kept.length + at] = forecasts[at];
    if (labelled) texts[day] = texts[rows[day]];
    lines[day] = lines[rows[day]];
  }

  const skipped = (missing: readonly number[], what: string): Finding[] =>
    missing.length === 0
      ? []
      : [
          sheet.aboutLine(
            missing[0],
            `Skipped ${counted(missing.length, "row")} with no ${what}: ${listLines(missing)}.`,
          ),
        ];
  const sleepers = asleep.map(({ column }) => column.index);
  const table = {
    experts: awake.map(({ name }) => name),
    values: values.subarray(0, days * kept.length),
    outcomes,
    labels: labelled ? texts.slice(0, days) : null,
    lines: lines.subarray(0, days),
    pending,
    notes: [
      ...skipped(noOutcome, "outcome"),
      ...skipped(noForecast, "forecast"),
      ...source.leftOut(sleepers, "no forecast on any day.", asleep[0]?.path),
    ],
  };
  return { table, awake };
}

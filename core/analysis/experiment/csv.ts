// An experiment's summary as one tidy table.
import { CSV_START, csvCell, csvName } from "../../text/csv";
import type { Summary } from "./contract";

const HEADINGS = ["learner", "figure", "day", "runs", "mean", "sd", "low95", "high95", "min", "max"];

/** A row for each value, learner, figure and sampled day. One run has no spread, so those cells are empty. */
export function summaryCsv({ sweep, repeats, learners, figures, points }: Summary): string {
  const names = learners.map(csvName);
  const rows = points.flatMap(({ value, days, learners: outcomes }) =>
    outcomes.flatMap(({ curves }, learner) =>
      figures.flatMap(({ name }) => {
        const curve = curves[name];
        if (!curve) return [];
        const { mean, sd, margin, min, max } = curve;
        return days.map((day, i) => {
          const spread = repeats > 1 ? [sd[i], mean[i] - margin[i], mean[i] + margin[i]] : ["", "", ""];
          return [...(sweep ? [value] : []), names[learner], name, day, repeats, mean[i], ...spread, min[i], max[i]];
        });
      }),
    ),
  );
  const lines = [[...(sweep ? [csvCell(sweep.label)] : []), ...HEADINGS], ...rows];
  return `${CSV_START}${lines.map((cells) => cells.join(",")).join("\r\n")}\r\n`;
}

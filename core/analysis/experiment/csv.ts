// An experiment's summary as one tidy table.
import type { Summary } from "./contract";

type Cell = string | number | null;

/** A row for each value, learner, figure and sampled day or, where there are no curves, the last day. */
export function summaryRows({ sweep, repeats, learners, figures, points }: Summary, curves: boolean): Cell[][] {
  const spread = (value: number): Cell => (repeats > 1 ? value : null);
  const rows = points.flatMap(({ value, days, learners: outcomes }) =>
    outcomes.flatMap((outcome, learner) =>
      figures.flatMap(({ name }) => {
        const [curve, final] = [outcome.curves[name], outcome.final[name]];
        if (!final) return [];
        const lead = [...(sweep ? [value] : []), learners[learner], name];
        const onDays =
          curves && curve
            ? days.map((day, i) => ({
                day,
                mean: curve.mean[i],
                sd: curve.sd[i],
                margin: curve.margin[i],
                min: curve.min[i],
                max: curve.max[i],
              }))
            : [{ day: days[days.length - 1], ...final }];
        return onDays.map(({ day, mean, sd, margin, min, max }) => [
          ...lead,
          day,
          repeats,
          mean,
          spread(sd),
          spread(mean - margin),
          spread(mean + margin),
          min,
          max,
        ]);
      }),
    ),
  );
  return [
    [
      ...(sweep ? [sweep.label] : []),
      "learner",
      "figure",
      "day",
      "runs",
      "mean",
      "sd",
      "low95",
      "high95",
      "min",
      "max",
    ],
    ...rows,
  ];
}

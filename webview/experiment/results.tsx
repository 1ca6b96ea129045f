import type { VNode } from "preact";
import type { Figure, Summary } from "../../core/analysis/experiment/contract";
import { capital } from "../../core/text/capital";
import { SceneFigure } from "../parts/scenes";
import { choose, type ExperimentProps, openRun } from "./actions";
import { BANDS, type Band, figureNamed, meanPicture, sweepPicture } from "./pictures";
import { ValuePicker } from "./run-picker";
import { Standings } from "./standings";
import { Verdicts } from "./verdicts";

export function Results({ summary, ...props }: ExperimentProps & { summary: Summary }): VNode {
  const { view, experiment, choices } = props;
  const { shown } = experiment;
  const figure = figureNamed(summary, choices.figure);
  if (!figure) return <Verdicts view={view} summary={summary} />;
  const learners = [...summary.learners.keys()].filter(
    (index) => summary.learners.length === 1 || !choices.hidden.includes(index),
  );
  const look = { figure, band: choices.band, learners };
  const sweep = sweepPicture(summary, look, shown.value);
  const mean = meanPicture(summary, look, shown.value);
  const subtitle = view.status.peek()?.overview?.title ?? "";
  const press = (x: number, y: number, width: number): void => {
    const point = sweep?.pointAt(x, y, width);
    if (point) openRun(view, { ...shown, value: point.value }, point.learner);
  };
  return (
    <>
      <div class="control-row">
        <label>
          Figure{" "}
          <select
            value={figure.name}
            onChange={(event) => choose(view, { figure: event.currentTarget.value as Figure })}
          >
            {summary.figures.map(({ name, label }) => (
              <option key={name} value={name}>
                {capital(label)}
              </option>
            ))}
          </select>
        </label>
        {summary.repeats > 1 && (
          <label>
            Band{" "}
            <select
              value={choices.band}
              onChange={(event) => choose(view, { band: event.currentTarget.value as Band })}
            >
              {Object.entries(BANDS).map(([band, { label }]) => (
                <option key={band} value={band}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <ValuePicker {...props} />
      </div>
      <div class="charts scenes">
        {sweep && (
          <SceneFigure
            view={view}
            picture={sweep}
            saved={sweepPicture(summary, look)}
            subtitle={subtitle}
            press={press}
          />
        )}
        {mean && <SceneFigure view={view} picture={mean} subtitle={subtitle} />}
      </div>
      <Standings {...props} summary={summary} figure={figure} />
      <Verdicts view={view} summary={summary} />
    </>
  );
}

import type { VNode } from "preact";
import { counted, formatCount } from "../../core/text/numbers";
import { adviceNotation, formatForecast, shortName } from "../words";
import { type PartProps, Section } from "./section";

/** The learners' forecasts for a table's rows that have no outcome yet. */
export function Outlook({ view, frame: { overview } }: PartProps): VNode | null {
  const { outlook, learners } = overview;
  if (!outlook) return null;
  const { rows, omitted } = outlook;
  const aside = (
    <span class="hint">
      For rows with no outcome yet{adviceNotation(overview, false) === "chances" && ", as a chance of rain"}
      {omitted > 0 && `; without ${counted(omitted, "earlier row")}`}
    </span>
  );
  const write = (forecast: number, learner: number): string =>
    formatForecast(forecast, adviceNotation(overview, learners[learner].unit === "mistakes"));
  return (
    <Section view={view} name="Forecasts" aside={aside}>
      <div class="sideways">
        <table class="figures">
          <thead>
            <tr>
              <th scope="col">Row</th>
              <th scope="col">Days learnt from</th>
              {rows[0].forecasts.map((_, learner) => (
                <th key={learner} scope="col" title={learners[learner].name}>
                  {shortName(overview, learner)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, line, after, forecasts }) => (
              <tr key={line}>
                <th scope="row" title={`Line ${line} of the table`}>
                  {label ?? `line ${line}`}
                </th>
                <td class="muted">{formatCount(after)}</td>
                {forecasts.map((forecast, learner) => (
                  <td key={learner}>
                    {forecast === null ? <span class="muted">none</span> : <strong>{write(forecast, learner)}</strong>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatCount, formatNumber } from "../../core/text/numbers";
import type { Overview, Standing } from "../../core/trace/source";
import { formatSigned } from "../words";
import { type PartProps, Section } from "./section";

/** Past this rank, only the learners are listed. */
const MOST_LISTED = 30;
/** Neighbours often differ only in the fourth digit. */
const EXTRA_DIGITS = 1;

/** A table's learners and experts over the whole run. */
export function Ranking({ view, frame: { overview } }: PartProps): VNode | null {
  const { ranking } = overview;
  const table = useMemo(() => ranking && <RankingTable overview={overview} ranking={ranking} />, [overview]);
  const aside = (
    <span class="hint">Over the whole run, each against the plain average on the days that it forecast</span>
  );
  return (
    table && (
      <Section view={view} name="Ranking" aside={aside}>
        {table}
      </Section>
    )
  );
}

function RankingTable({ overview, ranking }: { overview: Overview; ranking: readonly Standing[] }): VNode {
  const listed = ranking.filter(({ kind }, place) => kind === "learner" || place < MOST_LISTED);
  return (
    <table class="figures ranking">
      <thead>
        <tr>
          {["#", "Name", "Days", "Mean cost", "Over the average"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {listed.map(({ rank, kind, index, days, from, to, meanCost, excess }) => (
          <tr key={`${kind} ${index}`}>
            <td class="muted">{rank}</td>
            <th scope="row">
              {kind === "expert" ? (
                overview.experts[index]
              ) : (
                <>
                  <strong>{overview.learners[index].name}</strong> <span class="tag drawn">learner</span>
                </>
              )}
            </th>
            <td title={`From day ${formatCount(from)} to day ${formatCount(to)}`}>{formatCount(days)}</td>
            <td>{formatNumber(meanCost, "nearest", EXTRA_DIGITS)}</td>
            <td>{formatSigned(excess)}</td>
          </tr>
        ))}
        {listed.length < ranking.length && (
          <tr class="muted">
            <td />
            <th scope="row">and {formatCount(ranking.length - listed.length)} more</th>
            <td colSpan={3} />
          </tr>
        )}
      </tbody>
    </table>
  );
}

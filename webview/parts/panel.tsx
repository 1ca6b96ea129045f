import type { VNode } from "preact";
import { formatCount, formatExact, formatNumber, formatShare, formatWeight } from "../../core/text/numbers";
import type { ExpertDay } from "../../core/trace/source";
import { expertTone, type Tone, toned } from "../tones";
import { adviceNotation, formatForecast, type Notation, totalHeading } from "../words";
import { type PartProps, Section } from "./section";
import { Steady } from "./steady";

export function Panel({ view, frame }: PartProps): VNode {
  const { overview, today } = frame;
  const learner = overview.learners[frame.learner];
  const notation = adviceNotation(overview);
  const compared = frame.reference !== null;
  const hint = today.panel.some(({ share }) => share === null) ? (
    <>
      Shares are known for a learner that has <code>weights</code>; a very long run keeps only some days'
    </>
  ) : (
    learner.bounds.length > 0 && "Pick an expert to hold the bounds against"
  );
  return (
    <Section view={view} name="Panel" aside={<span class="hint">{hint}</span>}>
      <Steady frame={frame}>
        <table class="panel">
          <thead>
            <tr>
              <th scope="col">Expert</th>
              <th scope="col" class="said">
                {overview.world === "costs" ? "Cost" : "Said"}
              </th>
              <th scope="col">
                {compared ? "Your share" : "Share"}
                {!compared && <span class="roomy"> of the vote</span>}
              </th>
              {compared && <th scope="col">Reference</th>}
              {learner.weighted && (
                <th scope="col" class="weight" title="Before the day → after it">
                  Weight
                </th>
              )}
              <th scope="col" class="total">
                {totalHeading(learner)}
              </th>
            </tr>
          </thead>
          <tbody>
            {today.panel.map((entry) => {
              const { expert } = entry;
              const name = overview.experts[expert];
              const picked = expert === frame.against;
              const tone = expertTone(learner.featured, expert);
              return (
                <tr key={expert} class={learner.weighted && entry.logBefore === null ? "muted" : undefined}>
                  <th scope="row">
                    <button
                      type="button"
                      class="choice expert"
                      aria-pressed={picked}
                      title={name}
                      onClick={() => view.holdAgainst(picked ? null : name)}
                    >
                      <span class="swatch" style={toned(tone)} />
                      <span class="name">{name}</span> {expert === today.bestExpert && <span class="tag">best</span>}
                      {expert === today.chosen && <span class="tag drawn">drawn</span>}
                    </button>
                  </th>
                  <td>
                    <Said entry={entry} notation={notation} />
                  </td>
                  <Share share={entry.share} tone={tone} />
                  {compared && <Share share={entry.referenceShare} tone={tone} />}
                  {learner.weighted && (
                    <td>
                      <Weight entry={entry} />
                    </td>
                  )}
                  <td class="total">{formatNumber(entry.total)}</td>
                </tr>
              );
            })}
            {today.others && (
              <tr class="muted">
                <th scope="row" colSpan={2} class="others">
                  the other {formatCount(today.others.count)}
                </th>
                <Share share={today.others.share} tone="--muted" />
                <td colSpan={learner.weighted || compared ? 2 : 1} />
              </tr>
            )}
          </tbody>
        </table>
      </Steady>
    </Section>
  );
}

function Said({ entry: { asleep, forecast, cost, wrong }, notation }: { entry: ExpertDay; notation: Notation }): VNode {
  if (asleep) return <span class="muted">asleep</span>;
  if (forecast === null) return <>{formatExact(cost)}</>;
  return (
    <span title={`cost ${formatExact(cost)}`}>
      {formatForecast(forecast, notation)}{" "}
      {notation !== "numbers" && (
        <span class={wrong ? "bad" : "muted"} role="img" aria-label={wrong ? "wrong" : "right"}>
          {wrong ? "✕" : "✓"}
        </span>
      )}
    </span>
  );
}

function Share({ share, tone }: { share: number | null; tone: Tone }): VNode {
  if (share === null) return <td class="muted">unknown</td>;
  return (
    <td>
      <span class="share">
        <span class="bar" style={{ ...toned(tone), "--share": share }} />
        {formatShare(share)}
      </span>
    </td>
  );
}

function Weight({ entry: { logBefore, logAfter } }: { entry: ExpertDay }): VNode {
  const write = (log: number | null, extra = 0): string =>
    log === null ? "eliminated" : formatWeight(log, "nearest", extra);
  // A small rate moves a weight only in its later digits.
  const extra = [0, 1, 2].find((digits) => write(logBefore, digits) !== write(logAfter, digits));
  if (extra === undefined) return <>{write(logBefore)}</>;
  return (
    <>
      {formatWeight(logBefore, "nearest", extra)} → <strong>{write(logAfter, extra)}</strong>
    </>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { capital } from "../../core/text/capital";
import { formatCount, formatExact, formatNumber, formatShare, formatWeight } from "../../core/text/numbers";
import type { ExpertDay } from "../../core/trace/source";
import type { Frame } from "../state/frames";
import { expertTone, type Tone, toned } from "../tones";
import { adviceNotation, formatForecast, nounsOf, scoreNoun, scoreOf, totalHeading, totalScoreOf } from "../words";
import { type PartProps, Section } from "./section";
import { Steady } from "./steady";

/** A weight past 10 to the ±10 is too long to be written twice in its column. */
const LOG_OF_LONG = 10 * Math.LN10;
/** In characters. In a narrow view, longer totals take room from the other columns. */
const WIDEST_PLAIN_TOTAL = 7;

interface Column {
  readonly heading: ComponentChildren;
  readonly kind: "said" | "portion" | "weight" | "own" | "total";
  cell(entry: ExpertDay): ComponentChildren;
}

export function Panel({ view, frame }: PartProps): VNode {
  const { overview, today } = frame;
  const learner = overview.learners[frame.learner];
  const { expert } = nounsOf(overview, frame.learner);
  const pickable = learner.bounds.some((bound) => bound.expert !== null);
  const columns = columnsOf(frame);
  // When play leaps, the heaviest are different on every frame, and refilling rows is quicker than making them.
  const leaping = view.player.stride > 1;
  const hint = today.panel.some(({ share }) => share === null) ? (
    <>
      Shares are known for a learner that has <code>weights</code>; a very long run keeps only some days'
    </>
  ) : (
    pickable && `Pick an ${expert} to hold the bounds against`
  );
  const total = totalWidth(frame);
  const own = learner.columns.length;
  const classes = ["panel", own > 0 && "fuller", own > 1 && "crowded", total > WIDEST_PLAIN_TOTAL && "long-run"];
  const heading = expert === "expert" ? "Panel" : `${capital(expert)}s`;
  return (
    <Section view={view} name="Panel" heading={heading} aside={<span class="hint">{hint}</span>}>
      <Steady frame={frame}>
        <div class="sideways">
          <table class={classes.filter(Boolean).join(" ")} style={{ "--own": own, "--total": total }}>
            <thead>
              <tr>
                <th scope="col">{capital(expert)}</th>
                {columns.map(({ heading, kind }, index) => (
                  <th
                    key={index}
                    scope="col"
                    class={kind}
                    title={kind === "weight" ? "Before → after, or before × today's factor" : undefined}
                  >
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {today.panel.map((entry, place) => (
                <tr
                  key={leaping ? place : entry.expert}
                  class={learner.weighted && entry.logBefore === null ? "muted" : undefined}
                >
                  <th scope="row">
                    <Member view={view} frame={frame} expert={entry.expert} pickable={pickable} />
                  </th>
                  {columns.map(({ kind, cell }, index) => (
                    <td key={index} class={kind}>
                      {cell(entry)}
                    </td>
                  ))}
                </tr>
              ))}
              {today.others && (
                <tr class="muted">
                  <th scope="row" colSpan={2} class="others">
                    the other {formatCount(today.others.count)}
                  </th>
                  <td>
                    <Share share={today.others.share} tone="--muted" />
                  </td>
                  {columns.slice(2).map(({ kind }, index) => (
                    <td key={index} class={kind} />
                  ))}
                </tr>
              )}
            </tbody>
          </table>
        </div>
      </Steady>
    </Section>
  );
}

/** In characters, by the last day's totals with both their decimals, so that the column holds still. */
function totalWidth({ overview, runs: [{ last }] }: Frame): number {
  const sizes = last.panel.map(({ total }) => Math.abs(totalScoreOf(overview, total, last.day)));
  return formatNumber(Math.round(Math.max(...sizes))).length + 4;
}

function columnsOf(frame: Frame): Column[] {
  const { overview, day } = frame;
  const learner = overview.learners[frame.learner];
  const { whole } = nounsOf(overview, frame.learner);
  const compared = frame.reference !== null;
  const shares = (heading: ComponentChildren, key: "share" | "referenceShare"): Column => ({
    heading,
    kind: "portion",
    cell: (entry) => <Share share={entry[key]} tone={expertTone(learner.featured, entry.expert)} />,
  });
  const ownShare = <>Share{learner.columns.length === 0 && <span class="roomy"> of {whole}</span>}</>;
  const said = overview.boosting ? "Stump" : overview.world === "costs" ? capital(scoreNoun(overview)) : "Said";
  const columns: (Column | false)[] = [
    { heading: said, kind: "said", cell: (entry) => <Said frame={frame} entry={entry} /> },
    shares(compared ? "Your share" : ownShare, "share"),
    compared && shares("Reference", "referenceShare"),
    learner.weighted && { heading: "Weight", kind: "weight", cell: (entry) => <Weight entry={entry} /> },
    ...learner.columns.map(
      (heading, index): Column => ({
        heading,
        kind: "own",
        cell: ({ columns }) => (columns[index] === null ? "–" : formatNumber(columns[index])),
      }),
    ),
    !overview.boosting && {
      heading: totalHeading(learner, scoreNoun(overview)),
      kind: "total",
      cell: ({ total }) => formatNumber(totalScoreOf(overview, total, day)),
    },
  ];
  return columns.filter((column) => column !== false);
}

function Member({ view, frame, expert, pickable }: PartProps & { expert: number; pickable: boolean }): VNode {
  const { overview, today } = frame;
  const name = overview.experts[expert];
  const picked = expert === frame.against;
  const content = (
    <>
      <span class="swatch" style={toned(expertTone(overview.learners[frame.learner].featured, expert))} />
      <span class="name">{name}</span>{" "}
      {expert === today.bestExpert && !overview.boosting && <span class="tag">best</span>}
      {expert === today.chosen && <span class="tag drawn">{nounsOf(overview, frame.learner).drawn}</span>}
    </>
  );
  return pickable ? (
    <button
      type="button"
      class="choice expert"
      aria-pressed={picked}
      title={name}
      onClick={() => view.holdAgainst(picked ? null : name)}
    >
      {content}
    </button>
  ) : (
    <span class="expert" title={name}>
      {content}
    </span>
  );
}

function Said({ frame: { overview, learner, today }, entry }: { frame: Frame; entry: ExpertDay }): VNode {
  const { asleep, forecast, cost, wrong, expert } = entry;
  if (asleep) return <span class="muted">asleep</span>;
  if (overview.boosting) return cost === 1 ? <span class="muted">✓ right</span> : <span class="bad">✕ wrong</span>;
  const notation = adviceNotation(overview);
  const score = formatExact(scoreOf(overview, cost));
  const said = forecast === null ? score : formatForecast(forecast, notation);
  if (overview.learners[learner].bandit && expert !== today.chosen) {
    return (
      <span class="hidden" title="Hidden from the learner">
        {said}
        <span class="unseen">, hidden from the learner</span>
      </span>
    );
  }
  if (forecast === null) return <>{said}</>;
  return (
    <span title={`cost ${score}`}>
      {said}{" "}
      {notation !== "numbers" && (
        <span class={wrong ? "bad" : "muted"} role="img" aria-label={wrong ? "wrong" : "right"}>
          {wrong ? "✕" : "✓"}
        </span>
      )}
    </span>
  );
}

function Share({ share, tone }: { share: number | null; tone: Tone }): VNode {
  if (share === null) return <span class="muted">unknown</span>;
  return (
    <div class="share-room">
      <span class="share">
        <span class="bar" style={{ ...toned(tone), "--share": share }} />
        {formatShare(share)}
      </span>
    </div>
  );
}

function Weight({ entry: { logBefore, logAfter } }: { entry: ExpertDay }): VNode {
  const write = (log: number | null, extra = 0): string =>
    log === null ? "eliminated" : formatWeight(log, "nearest", extra);
  // A small rate moves a weight only in its later digits.
  const extra = [0, 1, 2].find((digits) => write(logBefore, digits) !== write(logAfter, digits));
  if (extra === undefined) return <>{write(logBefore)}</>;
  if (logBefore !== null && logAfter !== null && Math.abs(logAfter) > LOG_OF_LONG) {
    const digits = [0, 1, 2, 3].find((more) => write(logAfter - logBefore, more) !== "1");
    if (digits === undefined) return <>{write(logBefore)}</>;
    return (
      <>
        {write(logBefore)} ×&nbsp;<strong>{write(logAfter - logBefore, digits)}</strong>
      </>
    );
  }
  return (
    <>
      {formatWeight(logBefore, "nearest", extra)} → <strong>{write(logAfter, extra)}</strong>
    </>
  );
}

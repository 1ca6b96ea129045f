// The output of `run`, for people.
import type { Scenario } from "../../core/scenario/load";
import { GAUGE_LABELS, NAMED_GAUGES } from "../../core/text/gauges";
import { formatApart, formatCount, formatNumber, formatShare, formatWeight } from "../../core/text/numbers";
import { tellDifference } from "../../core/text/programs";
import { overviewOf } from "../../core/trace/overview";
import { formatAgainst } from "../../core/trace/proof";
import type { Result } from "../../core/trace/result";
import type { BoundInfo, ClaimInfo, DayRecord, LearnerOverview, ProgramOverview } from "../../core/trace/source";
import { columns, indented, printable, wrap } from "./terminal";

const MARKS = { holds: "✓", violated: "✗", "not-applicable": "–" };

export function textReport(scenario: Scenario, results: readonly Result[], tellsDay: boolean): string {
  const { title, description, setting, experts } = overviewOf(scenario, []);
  const heading = [title, description, setting].flatMap((text) => wrap(text ?? ""));
  const sections = results.map(({ overview, record }) => {
    const name = overview.name === overview.algorithm ? overview.name : `${overview.name} (${overview.algorithm})`;
    if (!record) return [...wrap(`${name}: ${overview.result}`), ...wrap(overview.stopped ?? "", "  ")];
    return [
      ...wrap(`${name}: ${overview.result}`),
      ...(scenario.world.boosting ? [] : standingLines(overview, record, experts)),
      ...overview.bounds.flatMap((bound) => checkLines(bound.status, boundText(bound))),
      ...overview.claims.flatMap((claim) => checkLines(claim.status, claimText(claim))),
      ...(overview.program ? comparisonLines(overview.program, experts) : []),
      ...(tellsDay ? ["", ...dayLines(record, experts, overview.weighted)] : []),
    ];
  });
  return [heading, ...sections].map((lines) => lines.join("\n")).join("\n\n");
}

function checkLines(status: keyof typeof MARKS, text: string): string[] {
  return wrap(text, "    ").map((line, index) => (index === 0 ? `  ${MARKS[status]} ${line.trimStart()}` : line));
}

function standingLines(
  { draws, comparator }: LearnerOverview,
  record: DayRecord,
  experts: readonly string[],
): string[] {
  const best = `${experts[record.bestExpert]} (${formatNumber(record.bestCost)})`;
  const gauges = NAMED_GAUGES.flatMap((name) => {
    const value = record.gauges[name];
    return value === undefined ? [] : `${GAUGE_LABELS[name]} ${formatNumber(value)}`;
  });
  const stints = comparator?.path.map(({ expert, from }) => `${experts[expert]} from day ${formatCount(from)}`);
  return [
    `${draws ? "Realised regret" : "Regret"} ${formatNumber(record.regret)} against the best expert, ${best}`,
    gauges.length > 0 ? `Also: ${gauges.join("; ")}` : "",
    comparator ? `Compared with ${comparator.name}: ${stints?.join(", ")}` : "",
  ].flatMap((text) => wrap(text, "  "));
}

function boundText({ name, on, value, limit, reason, firstViolation }: BoundInfo): string {
  if (firstViolation !== null) return `${name}: first fails on day ${formatCount(firstViolation)}`;
  if (limit === null || value === null) return `${name} does not apply. ${reason}`;
  if (on === "meanCost") return `${name}: mean cost ≤ ${formatNumber(limit, "up")}. ${reason}`;
  return `${name}: ${on === "cost" ? "" : `${GAUGE_LABELS[on]} `}${formatAgainst(value, limit).join(" ≤ ")}`;
}

function claimText({ claim, reason, firstViolation, left, right, relation }: ClaimInfo): string {
  if (reason !== null) return `Claim ${claim} does not apply. ${reason}`;
  if (firstViolation !== null) return `Claim ${claim}: first fails on day ${formatCount(firstViolation)}`;
  const sides = left === null || right === null ? "" : `, now ${formatApart(left, right).join(` ${relation} `)}`;
  return `Claim ${claim}: holds on every day${sides}`;
}

function comparisonLines({ difference, diagnosis }: ProgramOverview, experts: readonly string[]): string[] {
  const arithmetic = difference
    ? ["The reference worked out:", ...difference.arithmetic.map((line) => `  ${printable(line)}`)]
    : [];
  return [
    ...(difference ? checkLines("violated", tellDifference(difference, experts)) : []),
    ...arithmetic.map((line) => `    ${line}`),
    ...(diagnosis ? wrap(`Diagnosis: ${diagnosis.message}`, "  ") : []),
  ];
}

function shareText(share: number | null): string {
  return share === null ? "" : formatShare(share);
}

function dayLines(record: DayRecord, experts: readonly string[], weighted: boolean): string[] {
  const rows = record.panel.map((each) => [
    experts[each.expert],
    each.asleep ? "asleep" : formatNumber(each.forecast ?? each.cost),
    shareText(each.share),
    formatNumber(each.total),
    weighted ? `${formatWeight(each.logBefore)} → ${formatWeight(each.logAfter)}` : "",
  ]);
  const { others, label } = record;
  if (others) rows.push([`the other ${formatCount(others.count)}`, "", shareText(others.share), "", ""]);
  const header = ["Expert", record.outcome === null ? "Cost" : "Said", "Share", "Total", weighted ? "Weight" : ""];
  const sentence = record.sentence.map(({ text }) => text).join("");
  return [
    ...wrap(`Day ${formatCount(record.day)}${label ? ` (${label})` : ""}. ${sentence}`, "  "),
    ...columns([header, ...rows], "  "),
    ...(record.printed ? ["  Printed:", ...indented(record.printed, "    ")] : []),
  ];
}

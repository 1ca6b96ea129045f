// The output of `run`, for people.
import type { Scenario } from "../../core/scenario/load";
import { namesFor } from "../../core/text/arms";
import { GAUGE_LABELS, NAMED_GAUGES } from "../../core/text/gauges";
import { formatApart, formatCount, formatNumber, formatShare, formatWeight } from "../../core/text/numbers";
import { tellDifference } from "../../core/text/programs";
import { asRewards } from "../../core/text/rewards";
import { overviewOf } from "../../core/trace/overview";
import { formatAgainst } from "../../core/trace/proof";
import type { Result } from "../../core/trace/result";
import type {
  Advice,
  BoundInfo,
  ClaimInfo,
  DayRecord,
  LearnerOverview,
  ProgramOverview,
} from "../../core/trace/source";
import { inNotation, mirror, totalReward } from "../../core/worlds/notation";
import type { Setting, World } from "../../core/worlds/world";
import { tableSections } from "./table-report";
import { columns, indented, printable, wrap } from "./terminal";

const MARKS = { holds: "✓", violated: "✗", "not-applicable": "–" };

export function textReport(scenario: Scenario, results: readonly Result[], tellsDay: boolean): string {
  const { title, description, setting, experts } = overviewOf(
    scenario,
    results.map(({ overview }) => overview),
  );
  const heading = [title, description, setting].flatMap((text) => wrap(text ?? ""));
  const sections = results.map(({ overview, record }) => {
    const names = namesFor(overview, experts);
    const name = overview.name === overview.algorithm ? overview.name : `${overview.name} (${overview.algorithm})`;
    if (!record) return [...wrap(`${name}: ${overview.result}`), ...wrap(overview.stopped ?? "", "  ")];
    return [
      ...wrap(`${name}: ${overview.result}`),
      ...(scenario.world.boosting ? [] : standingLines(overview, record, names)),
      ...overview.bounds.flatMap((bound) =>
        checkLines(bound.status, boundText(bound, record.day, scenario.world.setting)),
      ),
      ...overview.claims.flatMap((claim) => checkLines(claim.status, claimText(claim))),
      ...(overview.program ? comparisonLines(overview.program, names) : []),
      ...(tellsDay ? ["", ...dayLines(record, { ...scenario.world, names }, overview)] : []),
    ];
  });
  return [heading, ...sections, ...tableSections(scenario.world, results)]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function checkLines(status: keyof typeof MARKS, text: string): string[] {
  return wrap(text, "    ").map((line, index) => (index === 0 ? `  ${MARKS[status]} ${line.trimStart()}` : line));
}

function standingLines(
  { draws, comparator, bandit }: LearnerOverview,
  record: DayRecord,
  experts: readonly string[],
): string[] {
  const member = bandit ? "arm" : "expert";
  const { reward, bestReward } = record.gauges;
  const total = bestReward === undefined ? formatNumber(record.bestCost) : `reward ${formatNumber(bestReward)}`;
  const best = `${experts[record.bestExpert]} (${total})`;
  const said: readonly string[] = reward === undefined ? [] : ["reward", "bestReward", "expectedCost", "sequenceCost"];
  const gauges = NAMED_GAUGES.flatMap((name) => {
    const value = record.gauges[name];
    const against = name === "pseudoRegret" ? ` against the ${member} with the best mean` : "";
    return value === undefined || said.includes(name) ? [] : `${GAUGE_LABELS[name]} ${formatNumber(value)}${against}`;
  });
  const stints = comparator?.path.map(({ expert, from }) => `${experts[expert]} from day ${formatCount(from)}`);
  return [
    `${draws ? "Realised regret" : "Regret"} ${formatNumber(record.regret)} against the best ${member}, ${best}`,
    gauges.length > 0 ? `Also: ${gauges.join("; ")}` : "",
    comparator ? `Compared with ${comparator.name}: ${stints?.join(", ")}` : "",
  ].flatMap((text) => wrap(text, "  "));
}

function boundText(bound: BoundInfo, day: number, setting: Setting): string {
  const { name, on, value, limit, reason, firstViolation } = bound;
  if (firstViolation !== null) return `${name}: first fails on day ${formatCount(firstViolation)}`;
  if (limit === null || value === null) return `${name} does not apply. ${reason}`;
  if (setting.rewards) {
    const [reward, floor] = asRewards(bound, day, setting);
    if (floor === null) return `${name}: promises nothing here, since any play earns as much as its floor`;
    if (on === "meanCost") return `${name}: mean reward ≥ ${floor}. ${reason}`;
    return `${name}: ${on === "cost" ? "" : "expected "}reward ${reward} ≥ ${floor}`;
  }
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

function dayLines(
  record: DayRecord,
  { names: experts, setting }: World,
  { weighted, bandit }: LearnerOverview,
): string[] {
  const { rewards } = setting;
  const today = ({ forecast, cost }: Advice): number =>
    forecast !== null ? inNotation(forecast, setting) : rewards ? mirror(cost, setting) : cost;
  const rows = record.panel.map((each) => [
    experts[each.expert],
    each.asleep ? "asleep" : formatNumber(today(each)),
    shareText(each.share),
    formatNumber(rewards ? totalReward(each.total, record.day, setting) : each.total),
    weighted ? `${formatWeight(each.logBefore)} → ${formatWeight(each.logAfter)}` : "",
  ]);
  const { others, label } = record;
  if (others) rows.push([`the other ${formatCount(others.count)}`, "", shareText(others.share), "", ""]);
  const header = [
    bandit ? "Arm" : "Expert",
    record.outcome !== null ? "Said" : rewards ? "Reward" : "Cost",
    "Share",
    "Total",
    weighted ? "Weight" : "",
  ];
  const sentence = record.sentence.map(({ text }) => text).join("");
  return [
    ...wrap(`Day ${formatCount(record.day)}${label ? ` (${label})` : ""}. ${sentence}`, "  "),
    ...columns([header, ...rows], "  "),
    ...(record.printed ? ["  Printed:", ...indented(record.printed, "    ")] : []),
  ];
}

// Tells one day in words.

import { leastOf } from "../learners/least";
import { nameFor } from "../text/arms";
import { counted, formatCount, formatExact, formatNumber, formatShare, formatWeight } from "../text/numbers";
import { inNotation, mirror } from "../worlds/notation";
import type { Setting } from "../worlds/world";
import { cancelled } from "./cancelled";
import { drawsByChance } from "./gauges";
import type { Opening } from "./opening";
import { costNoun } from "./proof";
import type { Run } from "./run";
import type { Phrase } from "./source";

const MOST_NAMED = 3;

type Part = string | Phrase;

export function tellDay(run: Run, opening: Opening): Phrase[] {
  const { round, learner } = run;
  const told = run.encounter.tell?.(round);
  if (told)
    return [...told, ...[learner.aside?.(round), run.stopped].flatMap((text) => (text ? { text: ` ${text}` } : []))];
  const sentences: Part[][] = [
    ...(run.setting.kind === "costs" ? [mixing(run, opening)] : [forecasting(run, opening), outcome(run)]),
    [theOthers(run, opening)],
    [learner.aside?.(round) ?? ""],
    [
      drawsByChance(run) && !Number.isNaN(opening.shares[0])
        ? `The expected ${noun(run)}, averaged over the draw, was ${amount(run, round.expected)}.`
        : "",
    ],
    [round.sleepers > 0 ? `Asleep: ${counted(round.sleepers, "expert")}.` : ""],
    [run.leaderChanged ? newLeader(run) : ""],
  ];
  const parts = sentences
    .filter(([first]) => first !== "")
    .flatMap((sentence, i) => (i > 0 ? [" ", ...sentence] : sentence));
  return parts.map((part) => (typeof part === "string" ? { text: part } : part));
}

function strong(text: string): Phrase {
  return { text, strong: true };
}

function word(outcome: number, { signs }: Setting): string {
  if (signs) return outcome === 1 ? "rain (+1)" : "dry (−1)";
  return outcome === 1 ? "rain" : "dry";
}

function nameOf({ learner, world }: Run, expert: number): string {
  return nameFor(learner, world.names, expert);
}

function noun({ setting }: Run): string {
  return setting.rewards ? "reward" : "cost";
}

/** A day's cost, or its reward where the scenario gives those. */
function amount({ setting }: Run, cost: number): string {
  return formatExact(setting.rewards ? mirror(cost, setting) : cancelled(cost, 1, setting));
}

function forecasting(run: Run, { shares, logBefore }: Opening): Part[] {
  const { round, learner, setting } = run;
  const call = strong(word(round.forecast, setting));
  if (learner.vote && !run.playback) {
    const rain = shares.reduce((sum, share, i) => sum + share * round.advice[i], 0);
    if (run.lead === 0) {
      const heaviest = logBefore.reduce((a, b) => Math.max(a, b));
      const half = heaviest + Math.log(logBefore.reduce((sum, log) => sum + Math.exp(log - heaviest), 0) / 2);
      return [`Rain and dry tied at a weight of ${formatWeight(half)} each, so the station said `, call, "."];
    }
    const share = formatShare(round.forecast === 1 ? rain : 1 - rain);
    return [
      `${round.forecast === 1 ? "Rain" : "Dry"} had ${share === "50%" ? "just over half" : share} of the weight, so the station said `,
      call,
      ".",
    ];
  }
  const chance = setting.kind === "rain" && !setting.signs;
  const figure = strong(chance ? formatShare(round.forecast) : formatNumber(inNotation(round.forecast, setting)));
  const article = !chance ? "" : /^(8|1[18])/.test(figure.text) ? "an " : "a ";
  const ending = chance ? " chance of rain." : ".";
  if (run.playback) {
    const said = round.chosen < 0 ? "Your learner said " : `Your learner chose ${nameOf(run, round.chosen)}, who said `;
    const sure = setting.kind === "rain" && (round.forecast === 0 || round.forecast === 1);
    return sure ? [said, call, "."] : [`${said}${article}`, figure, ending];
  }
  const who = chance ? "The station" : "The learner";
  if (round.chosen >= 0) {
    const drew = `${who} ${pick(run, shares)}, who said `;
    return setting.votes ? [drew, call, "."] : [`${drew}${article}`, figure, ending];
  }
  if (!learner.commits) return [`${who} mixed the experts' forecasts into ${article}`, figure, ending];
  const followed = `${who} followed ${nameOf(run, shares.indexOf(1))} and said `;
  return setting.votes ? [followed, call, "."] : [`${followed}${article}`, figure, ending];
}

function outcome(run: Run): Part[] {
  const { round, ledger, setting } = run;
  const paid = `, which cost ${formatExact(round.paid)}.`;
  if (setting.kind === "numbers") return ["The outcome was ", strong(formatNumber(round.outcome)), paid];
  const day = [round.outcome === 1 ? "The day brought " : "The day was ", strong(word(round.outcome, setting))];
  if (costNoun(run) === "cost") return [...day, paid];
  return [...day, run.mistake ? `: mistake ${formatCount(ledger.cost)}.` : ", so it was right."];
}

function pick(run: Run, shares: Float64Array): string {
  const { round, learner, playback } = run;
  const name = nameOf(run, round.chosen);
  return playback || learner.commits
    ? `chose ${name}`
    : `drew ${name} (a chance of ${formatShare(shares[round.chosen])})`;
}

function mixing(run: Run, { shares }: Opening): Part[] {
  const { round, learner, playback } = run;
  const heaviest = leastOf((expert) => -shares[expert], shares.length);
  const name = nameOf(run, heaviest);
  let stance = `put the most weight on ${name} (${formatShare(shares[heaviest])})`;
  if (round.chosen >= 0) stance = pick(run, shares);
  else if (Number.isNaN(shares[0])) stance = "mixed the experts";
  else if (learner.commits && !playback) stance = `followed ${name}`;
  else if (shares.every((share) => share === shares[0])) stance = "spread its weight evenly";
  const { rewards } = run.setting;
  const verb = rewards ? "earned" : round.paid < 0 ? "gained" : "paid";
  return [
    `${playback ? "Your" : "The"} learner ${stance} and ${verb} `,
    strong(amount(run, rewards ? round.paid : Math.abs(round.paid))),
    ".",
  ];
}

function theOthers(run: Run, opening: Opening): string {
  if (run.learner.bandit) return `The other ${noun(run)}s stayed hidden.`;
  return run.setting.votes ? whoWasWrong(run, opening) : whoDidBest(run);
}

function whoWasWrong({ round, learner, world }: Run, { logBefore }: Opening): string {
  const wrong: number[] = [];
  let counting = 0;
  for (let i = 0; i < round.costs.length; i++) {
    // Those who were already struck off have no weight to lose.
    if (learner.potential && !(logBefore[i] > -Infinity)) continue;
    counting++;
    if (round.costs[i] > 0) wrong.push(i);
  }
  const some = counting < round.costs.length;
  if (wrong.length === 0) return some ? "Nobody who still counts was wrong." : "No expert was wrong.";
  const one = wrong.length === 1;
  const names = wrong.slice(0, MOST_NAMED).map((i) => world.names[i]);
  const listed = one ? names[0] : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
  const who =
    wrong.length > MOST_NAMED
      ? `Of the ${formatCount(counting)} ${some ? "who were left" : "experts"}, ${formatCount(wrong.length)}`
      : listed;
  const erred = `${who} ${one ? "was" : "were"} wrong`;
  const [before, after] = [logBefore[wrong[0]], learner.logWeight(wrong[0])];
  if (
    !learner.potential ||
    learner.comparator ||
    !(after < before) ||
    wrong.some((i) => Math.abs(learner.logWeight(i) - logBefore[i] - after + before) > 1e-6)
  )
    return `${erred}.`;
  if (after === -Infinity) {
    return `${erred} and ${one ? "is" : "are"} struck off, which leaves ${formatCount(counting - wrong.length)}.`;
  }
  if (one) return `${erred}, and so falls to a weight of ${formatWeight(after)}.`;
  return `${erred}, and their weights are multiplied by ${formatWeight(after - before)}.`;
}

function whoDidBest(run: Run): string {
  const { round, world } = run;
  const { costs, advice } = round;
  let [awake, best, tied] = [0, -1, 0];
  for (let i = 0; i < costs.length; i++) {
    if (Number.isNaN(advice[i])) continue;
    awake++;
    if (best < 0 || costs[i] < costs[best]) [best, tied] = [i, 1];
    else if (costs[i] === costs[best]) tied++;
  }
  if (awake < 2) return "";
  const cost = `a ${noun(run)} of ${amount(run, costs[best])}`;
  if (tied === awake) return `Every expert${round.sleepers > 0 ? " awake" : ""} had ${cost}.`;
  return `Best today: ${world.names[best]}${tied > 1 ? ` and ${counted(tied - 1, "other")}` : ""}, at ${cost}.`;
}

function newLeader(run: Run): string {
  const { ledger, learner } = run;
  const level = ledger.totals.filter((total) => total === ledger.best).length;
  return level > 1
    ? `The lead passes to ${learner.bandit ? `${counted(level, "arm")} that` : `${counted(level, "expert")} who`} are level.`
    : `${nameOf(run, ledger.leader)} takes the lead.`;
}

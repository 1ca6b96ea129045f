// Playing the weather: turns a flip or an added day into the smallest edits, so that comments and layout stay.
import type { Node } from "jsonc-parser";
import type { Play, TextEdit } from "../trace/source";
import { inNotation } from "../worlds/notation";
import { isWritten } from "../worlds/sequence";
import { letterLike, letterValue } from "./letters";
import type { Scenario } from "./load";

/** A letter of a sequence, or an escape such as \r that only looks like one. */
const LETTER_OR_ESCAPE = /\\u[\dA-Fa-f]{4}|\\.|[DRdr01]/g;

/** One value as it stands in the text. */
interface Token {
  readonly offset: number;
  readonly length: number;
  readonly letter?: string;
  readonly value: unknown;
}

/** Days can be added where the weather is written out as rain and dry, and every expert can follow. */
export function isExtendable({ spec: { weather, experts }, world }: Scenario): boolean {
  if (!isWritten(weather) || world.setting.kind !== "rain" || !Array.isArray(experts)) return false;
  return experts.every(({ forecasts }) => {
    if (isWritten(forecasts) || forecasts.type !== "phases") return true;
    const last = forecasts.phases[forecasts.phases.length - 1];
    return last.days === undefined && !isWritten(last.sequence);
  });
}

/** Undefined if the scenario does not allow it. */
export function playEdits(scenario: Scenario, play: Play): TextEdit[] | undefined {
  return play.kind === "flip" ? flip(scenario, play.day, play.expert) : append(scenario, play.outcome);
}

function flip({ world, document }: Scenario, day: number, expert: number | null): TextEdit[] | undefined {
  const written = world.written?.(day, expert);
  const node = written && document.nodeAt(written.path);
  const token = node && tokensOf(node, document.text)[written.index];
  const dry = world.setting.signs && !token?.letter ? -1 : 0;
  if (world.setting.kind !== "rain" || !token || (token.value !== dry && token.value !== 1)) return undefined;
  const flipped = token.value === 1 ? dry : 1;
  const text = token.letter ? letterLike(token.letter, flipped) : String(flipped);
  return [{ offset: token.offset, length: token.length, text }];
}

function append(scenario: Scenario, outcome: 0 | 1): TextEdit[] | undefined {
  const { spec, document } = scenario;
  if (!isExtendable(scenario) || !Array.isArray(spec.experts)) return undefined;
  const paths = [["weather"], ...spec.experts.map((_, index) => ["experts", index, "forecasts"])];
  const edits = paths.flatMap((path, index): TextEdit[] => {
    const node = document.nodeAt(path);
    const tokens = node && node.type !== "object" ? tokensOf(node, document.text) : [];
    const last = tokens.at(-1);
    if (!last) return [];
    // A written expert says again what it last said awake, since a day on which all sleep would be skipped.
    const weather = last.letter ? outcome : inNotation(outcome, scenario.world.setting);
    const value = index === 0 ? weather : (tokens.findLast((token) => token.value !== null) ?? last).value;
    const text = last.letter ? letterLike(last.letter, Number(value)) : `, ${value}`;
    return [{ offset: last.offset + last.length, length: 0, text }];
  });
  const days = document.nodeAt(["days"]);
  if (days) edits.push({ offset: days.offset, length: days.length, text: String(days.value + 1) });
  return edits.sort((a, b) => a.offset - b.offset);
}

function tokensOf(node: Node, text: string): Token[] {
  if (node.children) return node.children.map(({ offset, length, value }) => ({ offset, length, value }));
  const matches = text.slice(node.offset, node.offset + node.length).matchAll(LETTER_OR_ESCAPE);
  return [...matches].flatMap(({ 0: raw, index }) => {
    const letter: string = raw.length === 1 ? raw : JSON.parse(`"${raw}"`);
    const token = { offset: node.offset + index, length: raw.length, letter, value: letterValue(letter) };
    return "DRdr01".includes(letter) ? [token] : [];
  });
}

// Where in a scenario a sweep's values go.
import * as z from "zod";
import type { SweepSpec } from "../../scenario/experiment-schema";
import { suggest } from "../../scenario/near-miss";
import { type Path, reject } from "../../scenario/problem";
import { scenarioSchema } from "../../scenario/schema";
import { alternatives, fits } from "../../scenario/validate";

/** A place that takes a number, whether or not the scenario gives one. */
export interface Slot {
  readonly path: Path;
  /** The `name` of the nearest thing around it that has one. */
  readonly owner: string | undefined;
  readonly whole: boolean;
  readonly given: unknown;
  /** The swept name is part of the formula that is given here. */
  readonly within?: RegExp;
}

type Node = Record<string | number, unknown>;

const PARAMETER = ["sweep", "parameter"];
/** A program is not told the parameters of the learner that it is `like`, so they cannot move without it. */
const FIXED = new Set(["version", "seed", "repeats", "sweep", "like", "tolerance", "timeLimit"]);
const FORMULA_NAMES = ["t", "T", "n"];
const MOST_LISTED = 6;

export function slotsFor(scenario: unknown, { parameter, of }: SweepSpec): Slot[] {
  const wanted = parameter.split(/[.[\]\s]+/).filter(Boolean);
  if (wanted[0] === "seed") reject(PARAMETER, 'Seeds are not swept. Use "repeats", which runs one seed after another.');
  const everywhere = slotsIn(scenarioSchema, scenario, [], undefined, wanted);
  const all = of === undefined ? everywhere : ownedBy(everywhere, of);

  const exact = all.filter(({ path }) => String(path) === String(wanted));
  const named = exact.length > 0 ? exact : all.filter(({ path }) => isAbridged(wanted, path));
  const learners = named.filter(({ path }) => path[0] === "learners");
  if (learners.length > 0) return learners;
  if (named.length === 1) return named;
  if (named.length > 1) {
    const paths = named.slice(0, MOST_LISTED).map(({ path }) => `"${pathText(path)}"`);
    const more = named.length > MOST_LISTED ? ", …" : ".";
    reject(PARAMETER, `"${parameter}" is in ${named.length} places. Name one: ${paths.join(", ")}${more}`);
  }

  const formulas = inFormulas(all, parameter);
  if (formulas.length > 0) return formulas;
  const known = all.map(({ path }) => (wanted.length > 1 ? pathText(path) : String(path.findLast(isKey))));
  const { advice, meant } = suggest(parameter, [...new Set(known)]);
  reject(
    PARAMETER,
    `${of === undefined ? "This scenario" : `"${of}"`} has no number called "${parameter}". ${advice}`,
    { meant },
  );
}

/** A copy with the value in every slot. It shares whatever is unchanged. */
export function filled(scenario: unknown, slots: readonly Slot[], value: number): unknown {
  const put = (node: unknown, [key, ...rest]: Path, leaf: unknown): unknown => {
    if (key === undefined) return leaf;
    const copy = (Array.isArray(node) ? [...node] : { ...(node as Node) }) as Node;
    copy[key] = put(copy[key], rest, leaf);
    return copy;
  };
  const written = value < 0 ? `(${value})` : String(value);
  return slots.reduce(
    (node, { path, given, within }) => put(node, path, within ? String(given).replace(within, written) : value),
    scenario,
  );
}

function slotsIn(schema: z.core.$ZodType, given: unknown, path: Path, owner: Slot["owner"], wanted: string[]): Slot[] {
  const choices = alternatives(schema);
  if (typeof given !== "object" || given === null) {
    const number = choices.find((choice) => choice instanceof z.ZodNumber);
    return number ? [{ path, owner, given, whole: number.format === "safeint" }] : [];
  }
  return choices.flatMap((choice) => {
    if (Array.isArray(given)) {
      const item = choice instanceof z.ZodArray ? choice.element : choice instanceof z.ZodTuple && choice.def.items[0];
      // Lists of numbers can be huge, so only the items that the sweep names are looked at.
      const named = (index: number): boolean => isObject(given[index]) || wanted.includes(String(index));
      const indices = [...given.keys()].filter(named);
      return item ? indices.flatMap((index) => slotsIn(item, given[index], [...path, index], owner, wanted)) : [];
    }
    if (!(choice instanceof z.ZodObject && fits(choice, given))) return [];
    const node = given as Node;
    const name = typeof node.name === "string" ? node.name.trim() : owner;
    return Object.keys(choice.shape).flatMap((key) =>
      FIXED.has(key) ? [] : slotsIn(choice.shape[key], node[key], [...path, key], name, wanted),
    );
  });
}

function ownedBy(slots: readonly Slot[], name: string): Slot[] {
  const owners = [...new Set(slots.flatMap(({ owner }) => owner ?? []))];
  if (owners.includes(name)) return slots.filter(({ owner }) => owner === name);
  const { advice, meant } = suggest(name, owners);
  const mend = owners.length > 0 ? advice : 'Give the learner or the group that "name".';
  reject(["sweep", "of"], `Nothing with a number to vary is called "${name}". ${mend}`, { meant });
}

function inFormulas(slots: readonly Slot[], name: string): Slot[] {
  if (!/^[a-z]\w*$/i.test(name) || FORMULA_NAMES.includes(name)) return [];
  const within = new RegExp(`\\b${name}\\b(?!\\s*\\()`, "g");
  return slots.flatMap((slot) =>
    typeof slot.given === "string" && slot.given.search(within) >= 0 ? [{ ...slot, within }] : [],
  );
}

/** `wanted` is the path with some steps left out, but never its last. */
function isAbridged(wanted: readonly string[], path: Path): boolean {
  const found = path.reduce<number>((count, step) => count + Number(String(step) === wanted[count]), 0);
  return found === wanted.length && String(path.at(-1)) === wanted.at(-1);
}

function pathText(path: Path): string {
  return path.map((step, index) => (isKey(step) ? `${index > 0 ? "." : ""}${step}` : `[${step}]`)).join("");
}

function isKey(step: string | number): boolean {
  return typeof step === "string";
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

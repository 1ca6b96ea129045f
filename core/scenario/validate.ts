// Checks a JSON value against a schema, and words each failure so that it says how to mend it.
import * as z from "zod";
import { formatCount } from "../text/numbers";
import { suggest } from "./near-miss";
import { type Finding, MOST_FINDINGS, type Path, Rejection, reject } from "./problem";
import { cutShort } from "./table/wording";

type Issue = z.core.$ZodIssue;
type Schema = z.core.$ZodType;

const FIRST_ITEMS = 200;
const NOUNS: Record<string, string> = {
  string: "text in double quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list in [ ]",
  tuple: "a list in [ ]",
  object: "an object in { }",
};

/** `early` gets the value with its lists cut short, once that has passed and before the rest is looked at. */
export function validate<Root extends z.ZodType>(
  schema: Root,
  value: unknown,
  early?: (start: z.output<Root>) => void,
): z.output<Root> {
  const explainer = new Explainer(schema, value);
  explainer.checkLengths(value, []);
  // Zod describes every fault, and a million of them would fill the memory. Such a list is mostly wrong from its start.
  const start = schema.safeParse(startOf(value));
  if (start.success) early?.(start.data);
  const result = start.success ? schema.safeParse(value) : start;
  if (result.success) return result.data;
  const findings = result.error.issues.slice(0, MOST_FINDINGS).flatMap((issue) => explainer.explain(issue, []));
  // A misspelt key is also a missing one, and the suggestion says it better.
  const meant = new Set(
    findings.flatMap(({ path, onKey, meant }) => (onKey && meant ? [String([...path.slice(0, -1), meant])] : [])),
  );
  throw new Rejection(findings.filter(({ path }) => !meant.has(String(path))).slice(0, MOST_FINDINGS));
}

function startOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice(0, FIRST_ITEMS).map(startOf);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, startOf(each)]));
}

class Explainer {
  constructor(
    private readonly schema: Schema,
    private readonly value: unknown,
  ) {}

  /** Zod would check every item of a list before it counted them. */
  checkLengths(value: unknown, path: Path): void {
    if (Array.isArray(value)) {
      if (value.length <= FIRST_ITEMS) return;
      const list = this.choicesAt(path).find((each) => each instanceof z.ZodArray);
      const most = Number(list?._zod.bag.maximum);
      if (value.length > most) reject(path, tooMany(path, most));
    } else if (typeof value === "object" && value !== null) {
      for (const [key, each] of Object.entries(value)) this.checkLengths(each, [...path, key]);
    }
  }

  explain(issue: Issue, base: Path): Finding[] {
    const path = [...base, ...issue.path] as Path;
    const got = this.valueAt(path);
    const subject = nameOf(path);
    const say = (message: string): Finding[] => [{ path, message }];
    if (got === undefined) return say(`${subject} is missing. Add it, as ${expectation(this.choicesAt(path))}.`);

    switch (issue.code) {
      case "unrecognized_keys": {
        const known = this.choicesAt(path).flatMap((each) =>
          fits(each, got) && each instanceof z.ZodObject ? Object.keys(each.shape) : [],
        );
        return issue.keys.slice(0, MOST_FINDINGS).map((key) => {
          const { advice, meant } = suggest(key, known);
          return { path: [...path, key], onKey: true, meant, message: `Unknown key "${cutShort(key)}". ${advice}` };
        });
      }
      case "invalid_union": {
        // The branch that the user meant is the one that took the value's outer shape.
        const meant = issue.errors.find((issues) => !issues.some(refusesOutright));
        if (meant) return meant.slice(0, MOST_FINDINGS).flatMap((inner) => this.explain(inner, path));
        return this.mismatch(path, got);
      }
      case "invalid_type":
        return issue.expected === "int" ? say(`${subject} must be a whole number.`) : this.mismatch(path, got);
      case "invalid_value":
        if (path.at(-1) !== "version") return this.mismatch(path, got);
        return say(
          `This release reads version 1 of the format, not ${JSON.stringify(got)}. Update Weather Panel, or write 1.`,
        );
      case "too_big":
        if (typeof got !== "number") return say(tooMany(path, Number(issue.maximum)));
        if (issue.maximum >= 1000)
          return say(`${subject} is past the limit of ${formatCount(Number(issue.maximum))}. Lower it.`);
        return say(`${subject} must be ${issue.inclusive ? "at most" : "below"} ${issue.maximum}.`);
      case "too_small":
        if (issue.minimum <= -1000)
          return say(`${subject} is past the limit of ${formatCount(Number(issue.minimum))}. Raise it.`);
        if (typeof got === "number")
          return say(`${subject} must be ${issue.inclusive ? "at least" : "above"} ${issue.minimum}.`);
        return say(
          issue.minimum === 1
            ? `${subject} cannot be empty. Fill it in.`
            : `${subject} needs ${issue.minimum} items. Add the rest.`,
        );
      default:
        return say(`${subject}: ${issue.message}.`);
    }
  }

  private mismatch(path: Path, got: unknown): Finding[] {
    const choices = this.choicesAt(path);
    const words = choices.flatMap(wordsOf);
    if (typeof got === "string" && words.length > 0) {
      const { advice, meant } = suggest(got, words);
      if (meant || choices.every((choice) => wordsOf(choice).length > 0)) {
        return [{ path, meant, message: `Unknown ${String(path.at(-1))} "${cutShort(got)}". ${advice}` }];
      }
    }
    if (typeof got === "string" && choices.some((choice) => tagOf(choice) === got)) {
      return [{ path, message: `${nameOf(path)} must be an object. Write { "type": "${got}" }.` }];
    }
    if (typeof got === "string" && /^-?\d+(\.\d+)?$/.test(got) && choices.some((each) => each instanceof z.ZodNumber))
      return [{ path, message: `${nameOf(path)} must be a number. Remove the quotes around ${cutShort(got)}.` }];
    const shown = Array.isArray(got)
      ? "a list"
      : typeof got === "object" && got
        ? "an object"
        : got === Infinity || got === -Infinity
          ? "infinite"
          : cutShort(JSON.stringify(got));
    return [{ path, message: `${nameOf(path)} must be ${expectation(choices)}, not ${shown}.` }];
  }

  private valueAt(path: Path): unknown {
    return path.reduce<unknown>((value, key) => (value as Record<string, unknown> | undefined)?.[key], this.value);
  }

  /** The schemas that a value at this path could satisfy. */
  private choicesAt(path: Path): Schema[] {
    if (path.length === 0) return alternatives(this.schema);
    const key = path[path.length - 1];
    const parent = this.valueAt(path.slice(0, -1));
    const children = this.choicesAt(path.slice(0, -1)).flatMap((each): Schema[] => {
      if (each instanceof z.ZodArray) return Array.isArray(parent) ? [each.element] : [];
      if (each instanceof z.ZodTuple) return each.def.items.slice(0, 1);
      const open =
        each instanceof z.ZodObject && Object.hasOwn(each.shape, key) && (key === "type" || fits(each, parent));
      return open ? [each.shape[key]] : [];
    });
    return children.flatMap(alternatives);
  }
}

function tooMany(path: Path, most: number): string {
  return `${nameOf(path)} is past the limit of ${formatCount(most)} items. Use fewer.`;
}

function refusesOutright(issue: Issue): boolean {
  const wrongKind = issue.code === "invalid_type" && issue.expected !== "int";
  return issue.path.length === 0 && (wrongKind || issue.code === "invalid_value");
}

export function alternatives(schema: Schema): Schema[] {
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(alternatives);
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNullable;
  return wraps ? alternatives(schema.unwrap()) : [schema];
}

/** Whether an object's `type`, if the schema has one, picks this schema. */
export function fits(schema: Schema, value: unknown): boolean {
  const tag = tagOf(schema);
  return tag === undefined || tag === (value as { type?: unknown }).type;
}

function tagOf(schema: Schema): unknown {
  const type = schema instanceof z.ZodObject ? schema.shape.type : undefined;
  return type instanceof z.ZodLiteral ? type.value : undefined;
}

function wordsOf(schema: Schema): string[] {
  const values =
    schema instanceof z.ZodEnum ? schema.options : schema instanceof z.ZodLiteral ? [...schema.values] : [];
  return values.map(String);
}

function expectation(choices: readonly Schema[]): string {
  const options = choices.flatMap((choice) => {
    const words = wordsOf(choice);
    return words.length > 0 ? words.map((word) => `"${word}"`) : [NOUNS[choice._zod.def.type]];
  });
  const distinct = [...new Set(options)];
  return distinct.length > 1 ? `${distinct.slice(0, -1).join(", ")} or ${distinct.at(-1)}` : distinct[0];
}

function nameOf(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return "The file";
  return typeof last === "string" ? `"${last}"` : `This item of "${path.findLast((key) => typeof key === "string")}"`;
}

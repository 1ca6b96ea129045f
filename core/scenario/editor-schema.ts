// The JSON Schema that editors get. It suggests and explains but accepts anything: problems come from the engine
// alone, so each is reported once and in the same words as on the command line.
import * as z from "zod";
import { scenarioSchema } from "./schema";

type Strict = z.core.JSONSchema.JSONSchema;

interface Snippet {
  label?: string;
  markdownDescription?: string;
  body?: unknown;
  bodyText?: string;
}

interface Hints {
  markdownDescription?: string;
  default?: unknown;
  examples?: unknown[];
  defaultSnippets?: Snippet[];
  properties?: Record<string, Hints>;
  items?: Hints;
  anyOf?: object[];
  allOf?: object[];
}

const STARTER = {
  title: "Two who disagree",
  experts: [
    { name: "Ana", forecasts: "RRRR" },
    { name: "Ben", forecasts: "DDDD" },
  ],
  weather: "DRDR$0",
  learners: [{ type: "weighted-majority" }],
};

export function editorSchema(): object {
  const snippet = { label: "A scenario", markdownDescription: "Two experts and four days.", body: STARTER };
  return editorSchemaOf(scenarioSchema, snippet);
}

/** `snippet` is offered in an empty file. */
export function editorSchemaOf(schema: z.ZodType, snippet: Snippet): object {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    allowComments: true,
    allowTrailingCommas: true,
    ...hintsFor(z.toJSONSchema(schema, { io: "input", target: "draft-7" })),
    defaultSnippets: [snippet],
  };
}

function hintsFor(schema: Strict): Hints {
  const branches = branchesOf(schema);
  const tagged = branches.filter((branch) => tagOf(branch) !== undefined);
  const hints: Hints = { markdownDescription: schema.description, default: schema.default };
  const examples = [schema, ...branches].flatMap((branch) => branch.examples ?? []);
  if (examples.length > 0) hints.examples = [...new Set(examples)];

  const words = branches.flatMap((branch) =>
    branch.type === "boolean" ? [true, false] : (branch.enum ?? branch.const ?? []),
  );
  if (words.length > 0) hints.anyOf = [{ enum: words }, {}];
  if (tagged.length > 0) {
    const types = { enum: tagged.map(tagOf), markdownEnumDescriptions: tagged.map((branch) => branch.description) };
    hints.properties = { type: { markdownDescription: "Which kind this is.", anyOf: [types, {}] } };
    hints.allOf = tagged.map((branch) => ({
      if: { properties: { type: { const: tagOf(branch) } }, required: ["type"] },
      // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
      then: { properties: { ...propertiesOf(branch), type: { markdownDescription: branch.description } } },
    }));
  }
  for (const branch of branches) {
    if (branch.properties && !tagged.includes(branch)) hints.properties = propertiesOf(branch);
    if (typeof branch.items === "object" && !Array.isArray(branch.items)) hints.items = hintsFor(branch.items);
  }

  // With no `type` to go by, the editor takes what to insert after a key from these.
  const suggested = words.length > 0 || examples.length > 0 || schema.default !== undefined;
  const snippets = branches.filter((branch) => branch.properties || !suggested).flatMap(snippetFor);
  if (snippets.length > 0) hints.defaultSnippets = snippets;
  return hints;
}

function branchesOf(schema: Strict): Strict[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];
}

function tagOf(schema: Strict): unknown {
  const type = schema.properties?.type;
  return typeof type === "object" ? type.const : undefined;
}

function propertiesOf(schema: Strict): Record<string, Hints> {
  return Object.fromEntries(
    Object.entries(schema.properties ?? {}).map(([key, each]) => [key, hintsFor(each as Strict)]),
  );
}

function snippetFor(schema: Strict): Snippet[] {
  if (schema.type === "null") return [];
  let stops = 0;
  const write = (each: Strict): string => {
    const [branch] = branchesOf(each);
    if (branch.const !== undefined) return JSON.stringify(branch.const);
    if (branch.type === "array") return `[$${++stops}]`;
    if (!branch.properties) {
      const example = (each.examples ?? branch.examples)?.[0];
      return branch.type === "string" ? `"\${${++stops}:${example ?? ""}}"` : `\${${++stops}:${example ?? 1}}`;
    }
    const members = (branch.required ?? []).map((key) => `"${key}": ${write(branch.properties?.[key] as Strict)}`);
    return `{ ${members.join(", ") || `$${++stops}`} }`;
  };
  const bodyText = write(schema);
  const label = String(tagOf(schema) ?? bodyText.replace(/\$\{\d+:([^}]*)\}|\$\d+/g, "$1"));
  return [{ label, markdownDescription: schema.description, bodyText }];
}

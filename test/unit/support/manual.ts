import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./scenarios";

export const DOCS = join(ROOT, "docs");

export function page(name: string): string {
  return readFileSync(join(DOCS, name), "utf8");
}

/** The fenced blocks in one language. There must be some. */
export function blocks(name: string, language: string): string[] {
  const found = [...page(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, text]) => text);
  if (found.length === 0) throw new Error(`${name} has no ${language} block.`);
  return found;
}

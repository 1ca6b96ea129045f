// Loads the user's files, whatever their module syntax and whatever a package.json above them says.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Place } from "../../../../../core/programs/protocol";
import { decodeText } from "../../../files";
import type { Frame } from "../../messages";
import { type Compiled, compile } from "./compile";

export { Unreadable } from "./compile";

const ENDINGS = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json", "/index.ts", "/index.js"];

export class Modules {
  private readonly compiled = new Map<string, Compiled>();
  private readonly modules = new Map<string, { exports: unknown }>();

  constructor(private readonly loaded: (file: string) => void) {}

  /** So that no run meets the globals of the one before. */
  loadAfresh(file: string): unknown {
    this.modules.clear();
    return this.load(file);
  }

  /** The user's own, the deepest last. */
  framesOf(stack = ""): Frame[] {
    return stack
      .split("\n")
      .reverse()
      .flatMap((text) => {
        for (const [file, compiled] of this.compiled) {
          const [before, after = ""] = text.split(file);
          const position = /^:(\d+):(\d+)/.exec(after);
          const name = /([\w$#]+)(?: \[as \w+\])? \($/.exec(before)?.[1];
          if (position) return { ...compiled.placeAt(Number(position[1]), Number(position[2])), name };
        }
        return [];
      });
  }

  definitionOf(method: unknown): Place[] {
    if (typeof method !== "function") return [];
    for (const [file, { code }] of this.compiled) {
      const at = code.indexOf(String(method));
      if (at >= 0) return [{ file, line: code.slice(0, at).split("\n").length }];
    }
    return [];
  }

  private load(file: string): unknown {
    const known = this.modules.get(file);
    if (known) return known.exports;
    const module = { exports: {} };
    this.modules.set(file, module);
    if (file.endsWith(".json")) {
      module.exports = JSON.parse(decodeText(readFileSync(file)));
      return module.exports;
    }
    const compiled = this.compiled.get(file) ?? compile(file, decodeText(readFileSync(file)));
    this.compiled.set(file, compiled);
    const folder = dirname(file);
    compiled.run({
      exports: module.exports,
      module,
      require: (name: string) => this.require(name, file),
      __filename: file,
      __dirname: folder,
      import_meta: { url: pathToFileURL(file).href, filename: file, dirname: folder },
    });
    return module.exports;
  }

  private require(name: string, from: string): unknown {
    if (!(name.startsWith(".") || isAbsolute(name))) return createRequire(from)(name);
    const path = resolve(dirname(from), name);
    // TypeScript has its files imported by the names that they would be compiled to.
    const candidates = [...ENDINGS.map((ending) => resolve(path + ending)), path.replace(/js$/, "ts")];
    const file = candidates.find((each) => existsSync(each) && statSync(each).isFile());
    if (!file) throw new Error(`There is no file "${name}" to import.`);
    this.loaded(file);
    return this.load(file);
  }
}

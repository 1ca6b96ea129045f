// One source file into a function. Lines stay where they were, and the inline source map is for debuggers.
import { SourceMap, type SourceMapPayload } from "node:module";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import type { Place } from "../../../../../core/programs/protocol";

const SCOPE = ["exports", "module", "require", "__filename", "__dirname", "import_meta"] as const;

export interface Compiled {
  readonly code: string;
  run(scope: Record<(typeof SCOPE)[number], unknown>): void;
  /** In the source, for a line and column of `code`. */
  placeAt(line: number, column: number): Place;
}

export class Unreadable extends Error {
  constructor(
    message: string,
    readonly place: Place,
  ) {
    super(`SyntaxError: ${message}`);
  }
}

export function compile(file: string, source: string): Compiled {
  try {
    const isTypeScript = /ts$/i.test(file);
    const { code, sourceMap } = transform(source.replace(/\r\n?/g, "\n").replace(/\bimport\.meta\b/g, "import_meta"), {
      transforms: isTypeScript ? ["typescript", "imports"] : ["imports"],
      // A TypeScript field may be initialised from a parameter property, which a native field would precede.
      disableESTransforms: !isTypeScript,
      filePath: pathToFileURL(file).href,
      sourceMapOptions: { compiledFilename: file },
    });
    const map = Buffer.from(JSON.stringify(sourceMap)).toString("base64");
    // An ES module is free to declare these names itself.
    const names = SCOPE.filter((name) => !(name.startsWith("__") && new RegExp(`(const|let) +${name}\\b`).test(code)));
    const body = compileFunction(`${code}\n//# sourceMappingURL=data:application/json;base64,${map}`, names, {
      filename: file,
    });
    return {
      code,
      run: (scope) =>
        body.apply(
          scope.exports,
          names.map((name) => scope[name]),
        ),
      placeAt(line, column) {
        const entry = new SourceMap(sourceMap as unknown as SourceMapPayload).findEntry(line - 1, column - 1);
        const isMapped = "originalLine" in entry && entry.originalLine === line - 1;
        return { file, line, column: isMapped ? entry.originalColumn + 1 : undefined };
      },
    };
  } catch (error) {
    throw unreadable(file, error as Error);
  }
}

/** Sucrase gives a `loc`. What it lets through, V8 refuses with the line at the head of the stack. */
function unreadable(file: string, { message, loc, stack = "" }: Error & { loc?: Omit<Place, "file"> }): Unreadable {
  const line = loc?.line ?? Number(/:(\d+)\n/.exec(stack)?.[1] ?? 1);
  const cause = message.startsWith("await is only valid")
    ? "await works only inside an async function here."
    : message.replace(/^Error transforming \S+ | \(\d+:\d+\)$/g, "");
  return new Unreadable(cause, { file, line, column: loc?.column });
}

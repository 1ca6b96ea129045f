// The part of papaparse that we call. Its published types bring in Node's, which core/ must not see.
declare module "papaparse" {
  interface Step {
    readonly data: string[];
    /** `index` is the offset just after the opening quote. */
    readonly errors: readonly { readonly code: "MissingQuotes" | "InvalidQuotes"; readonly index: number }[];
    /** `cursor` is the offset of the next row. */
    readonly meta: { readonly cursor: number };
  }
  interface Config {
    readonly delimiter: string;
    readonly newline: string;
    readonly fastMode?: boolean;
    readonly step?: (row: Step, parser: { abort(): void }) => void;
  }
  const Papa: {
    parse(text: string, config: Config): { readonly data: string[][] };
    unparse(rows: readonly (readonly unknown[])[], config: { readonly escapeFormulae: RegExp }): string;
  };
  export default Papa;
}

// JSON with comments, and the way from a path in it to a place in the text.
import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { findExcess } from "./json-size";
import { type Finding, MOST_FINDINGS, type Path, type Problem, type Span } from "./problem";

const SYNTAX: Record<ReturnType<typeof printParseErrorCode>, string> = {
  InvalidSymbol: "This is not JSON. Put keys and text in straight double quotes, and write numbers like 0.5",
  InvalidNumberFormat: "This number is malformed. Write it like 0.5",
  PropertyNameExpected: "A key in double quotes is expected here. Add one, or remove a stray comma",
  ValueExpected: "A value is expected here. Add one, or remove a stray comma",
  ColonExpected: "A colon is missing before this. Add it",
  CommaExpected: "A comma is missing before this. Add it",
  CloseBraceExpected: "A closing } is missing. Add it",
  CloseBracketExpected: "A closing ] is missing. Add it",
  EndOfFileExpected: "The outer { … } has already ended. Remove this, or check the braces before it",
  InvalidCommentToken: "This comment is malformed. Start it with //",
  UnexpectedEndOfComment: "This comment is never closed. End it with */",
  UnexpectedEndOfString: "This text is never closed. End it with a double quote on the same line",
  UnexpectedEndOfNumber: "This number ends too soon. Write it like 1.0",
  InvalidUnicode: "A \\u escape needs four hexadecimal digits. Write paths with / or with \\\\",
  InvalidEscapeCharacter: "A backslash starts an escape. Write paths with / or with \\\\",
  InvalidCharacter: "Text cannot hold a tab or other control character. Use a space",
  "<unknown ParseErrorCode>": "This is not JSON. Check the quotes and brackets",
};

/** Where a plain space would be right. After any other word, the fault is that word's lack of quotes. */
const UNSEEN = /^[\s\p{Cf}]|(?<=^(?:true|false|null))[\s\p{Cf}]/u;

export class JsonDocument {
  /** Undefined if there are `problems`. */
  readonly root: Node | undefined;
  readonly problems: Problem[] = [];
  /** As far as any place has been asked for. */
  private readonly lineStarts = [0];
  private readonly lineBreak = /\r\n?|\n|$/g;

  constructor(
    readonly text: string,
    /** What the file should hold, for when it is empty. */
    private readonly shape = 'A scenario is a { … } with a world and "learners".',
  ) {
    const root = this.parse();
    if (root) this.findRepeatedKeys(root);
    this.root = this.problems.length > 0 ? undefined : root;
  }

  get value(): unknown {
    return this.root && valueIn(this.root);
  }

  nodeAt(path: Path): Node | undefined {
    return this.root && findNodeAtLocation(this.root, [...path]);
  }

  /** The whole value, or that of its nearest ancestor that exists. */
  spanOf(path: Path): Span {
    const node = this.nearest(path);
    return this.span(node.offset, node.length);
  }

  locate({ path, message, onKey, within, cause, meant }: Finding, severity: Problem["severity"]): Problem {
    const node = this.nearest(path);
    const key = node.parent?.type === "property" ? node.parent.children?.[0] : undefined;
    let { offset, length } = onKey && key ? key : node;
    // With escapes, the characters of the value and of the text no longer line up.
    if (within && length === node.value.length + 2) [offset, length] = [offset + 1 + within[0], within[1] - within[0]];
    let span = this.span(offset, length);
    // A value of many lines is marked at its key or opening bracket, so that the squiggle does not bury it.
    if (span.endLine > span.line) span = key ? this.span(key.offset, key.length) : this.span(offset, 1);
    const narrowed = !onKey && offset !== node.offset;
    const replacement = meant === undefined || narrowed ? meant : JSON.stringify(meant);
    return { severity, code: "scenario", message, span, cause, replacement };
  }

  private nearest(path: Path): Pick<Node, "offset" | "length" | "parent" | "value"> {
    return this.nodeAt(path) ?? (path.length > 0 ? this.nearest(path.slice(0, -1)) : { offset: 0, length: 0 });
  }

  private parse(): Node | undefined {
    const { text } = this;
    const stray = Math.max(text.indexOf("\uFFFD"), text.indexOf("\0"));
    if (stray >= 0) return this.fail("scenario", "This file is not UTF-8. Save it again with that encoding.", stray, 1);

    const excess = findExcess(text);
    if (excess) return this.fail("scenario", excess.message, excess.offset, 1);

    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { allowTrailingComma: true });
    // Errors after the first are mostly its echoes.
    const [first] = errors;
    if (first?.offset === text.length && !root) return this.fail("scenario", `The file is empty. ${this.shape}`, 0, 0);
    return first ? this.failSyntax(first) : root;
  }

  private failSyntax({ error, offset, length }: ParseError): undefined {
    const code = printParseErrorCode(error);
    const token = code === "InvalidSymbol" ? this.text.slice(offset, offset + length) : "";
    // The editor's own word on these two does not give the cause, so they are not left to it.
    if (token.startsWith("#"))
      return this.fail("scenario", "A comment starts with //. Write that for the #.", offset, 1);
    const unseen = UNSEEN.exec(token);
    if (!unseen) return this.fail("syntax", `${SYNTAX[code]}.`, offset, length);
    const point = unseen[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    const message = `This is a non-breaking space or another invisible character (U+${point}), as pasting can leave.`;
    return this.fail(
      "scenario",
      `${message} Replace each with a plain space.`,
      offset + unseen.index,
      unseen[0].length,
    );
  }

  private findRepeatedKeys({ type, children }: Node): void {
    if (!children) return;
    const seen = type === "object" && children.length > 1 ? new Set<string>() : undefined;
    for (const child of children) {
      const key = child.children?.[0];
      if (seen && key) {
        if (seen.has(key.value) && this.problems.length < MOST_FINDINGS)
          this.fail("syntax", `"${key.value}" is given twice. Remove one.`, key.offset, key.length);
        seen.add(key.value);
      }
      this.findRepeatedKeys(child);
    }
  }

  private fail(code: Problem["code"], message: string, offset: number, length: number): undefined {
    this.problems.push({ severity: "error", code, message, span: this.span(offset, length) });
  }

  private span(offset: number, length: number): Span {
    const [line, column] = this.position(offset);
    const [endLine, endColumn] = this.position(offset + length);
    return { line, column, endLine, endColumn };
  }

  private position(offset: number): [number, number] {
    const { lineStarts, lineBreak, text } = this;
    while (lineStarts[lineStarts.length - 1] <= offset)
      lineStarts.push(lineBreak.exec(text)?.[0] ? lineBreak.lastIndex : Infinity);
    let [line, after] = [0, lineStarts.length - 1];
    while (after - line > 1) {
      const middle = (line + after) >> 1;
      if (lineStarts[middle] <= offset) line = middle;
      else after = middle;
    }
    return [line + 1, offset - lineStarts[line] + 1];
  }
}

/** As the parser's `getNodeValue`, whose objects are hash tables of several times the size. */
function valueIn({ type, value, children }: Node): unknown {
  if (!children) return value;
  if (type === "array") return children.map(valueIn);
  const object = Object.setPrototypeOf({}, null);
  for (const { children: pair = [] } of children) object[pair[0].value] = valueIn(pair[1]);
  return object;
}

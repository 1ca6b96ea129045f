// Arithmetic that users write. It is parsed and compiled to closures over a list of numbers; nothing is evaluated as code.
import jsep from "jsep";
import { MAX_NESTING } from "./limits";
import { suggest } from "./near-miss";
import { type Path, reject } from "./problem";

/** Reads the names' values from `values`, in the order in which the names were given. */
export type Formula = (values: Float64Array) => number;

const MAX_LENGTH = 1000;
const UNARY_FUNCTIONS = new Map<string, (x: number) => number>([
  ["sqrt", Math.sqrt],
  ["ln", Math.log],
  ["log2", Math.log2],
  ["exp", Math.exp],
  ["abs", Math.abs],
  ["floor", Math.floor],
  ["ceil", Math.ceil],
]);
const FOLDS = new Map<string, (x: number, y: number) => number>([
  ["min", Math.min],
  ["max", Math.max],
]);
const FUNCTIONS = [...UNARY_FUNCTIONS.keys(), ...FOLDS.keys()];
/** Signs as they are pasted from lecture notes. Each stands for one character, so that places stay right. */
const TYPESET: Record<string, string> = { "−": "-", "×": "*", "·": "*", "\u00a0": " " };
const GREEK = new Map(Object.entries({ η: "eta", ε: "epsilon", ϵ: "epsilon", β: "beta" }));

jsep.addBinaryOp("^", 11, true);
jsep.addBinaryOp("**", 11, true);
for (const relation of ["≤", "≥", "="]) jsep.addBinaryOp(relation, 7);

// jsep binds a sign tighter than a power and forgets brackets, but −t^2 and (−t)^2 differ.
// A node in brackets is the only kind that ends two tokens.
const tokens = new WeakSet<jsep.Expression>();
const bracketed = new WeakSet<jsep.Expression>();
jsep.hooks.add("after-token", ({ node }) => {
  if (node) (tokens.has(node) ? bracketed : tokens).add(node);
});

export class Expression {
  readonly root: jsep.Expression;
  /** The names that `compile` has met. */
  readonly used = new Set<string>();

  constructor(
    private readonly text: string,
    private readonly path: Path,
    private readonly names: readonly string[],
  ) {
    if (text.length > MAX_LENGTH)
      reject(path, `This is longer than the limit of ${MAX_LENGTH} characters. Shorten it.`);
    let depth = 0;
    for (const mark of text) {
      depth += Number("([".includes(mark)) - Number(")]".includes(mark));
      if (depth > MAX_NESTING)
        reject(path, `This is nested past the limit of ${MAX_NESTING} levels. Use fewer brackets.`);
    }
    try {
      this.root = jsep(text.replace(/[−×·\u00a0]/g, (sign) => TYPESET[sign]));
    } catch (error) {
      const { index, description } = error as { index: number; description: string };
      const at = Math.max(0, Math.min(index, text.length - 1));
      const within: [number, number] = [at, at + 1];
      reject(path, `${description}. Write arithmetic such as 2 * sqrt(t * ln(n)).`, { within });
    }
  }

  compile(expression: jsep.Expression): Formula {
    const node = expression as jsep.CoreExpression;
    switch (node.type) {
      case "Literal": {
        const { value } = node;
        return typeof value === "number"
          ? () => value
          : this.refuse(`${node.raw} is not a number. Use a number or a name.`, node.raw);
      }
      case "Identifier": {
        const slot = this.names.indexOf(node.name);
        if (slot < 0) this.unknown("name", node.name, this.names);
        this.used.add(node.name);
        return (values) => values[slot];
      }
      case "UnaryExpression": {
        const inner = this.compile(node.argument);
        if (node.operator === "+") return inner;
        return node.operator === "-" ? (values) => -inner(values) : this.badOperator(node.operator);
      }
      case "BinaryExpression":
        return this.binary(node);
      case "CallExpression":
        return this.call(node);
      case "MemberExpression": {
        const owner = node.object.type === "Identifier" ? String(node.object.name) : "";
        const functions = FUNCTIONS.join(", ");
        return this.refuse(
          `${owner ? `"${owner}"` : "This"} has no parts to look up. Call ${functions} by name alone.`,
          owner,
        );
      }
      case "Compound":
        return this.refuse("An operator is missing between two terms. Write a product with *, such as 2 * t.");
      default:
        return this.refuse("Only arithmetic is allowed: numbers, names, + - * / ^ and functions.");
    }
  }

  /** Rejects at the first place where `word` stands alone, or else at the whole text. */
  refuse(message: string, word = "", meant?: string): never {
    const pattern = word.replace(/[^\w]/g, "\\$&");
    const at = word ? this.text.search(new RegExp(/^\w/.test(word) ? `(?<!\\w)${pattern}(?!\\w)` : pattern)) : -1;
    reject(this.path, message, at < 0 ? {} : { within: [at, at + word.length], meant });
  }

  private binary({ operator, left, right }: jsep.BinaryExpression): Formula {
    const power = operator === "^" || operator === "**";
    if (power && left.type === "UnaryExpression" && !bracketed.has(left)) {
      return this.compile({ ...left, argument: { type: "BinaryExpression", operator, left: left.argument, right } });
    }
    const [a, b] = [this.compile(left), this.compile(right)];
    if (power) return (values) => a(values) ** b(values);
    if (operator === "+") return (values) => a(values) + b(values);
    if (operator === "-") return (values) => a(values) - b(values);
    if (operator === "*") return (values) => a(values) * b(values);
    return operator === "/" ? (values) => a(values) / b(values) : this.badOperator(operator);
  }

  private call({ callee, arguments: given }: jsep.CallExpression): Formula {
    if (callee.type === "MemberExpression") return this.compile(callee);
    const name = callee.type === "Identifier" ? String(callee.name) : undefined;
    if (name === undefined || this.names.includes(name)) this.refuse("A * is missing before a bracket.", name);
    const [unary, fold] = [UNARY_FUNCTIONS.get(name), FOLDS.get(name)];
    if (name === "log") this.refuse('"log" has no agreed base. Write ln or log2.', name);
    if (!unary && !fold) this.unknown("function", name, FUNCTIONS);
    const parts = given.map((each) => this.compile(each));
    if (fold && parts.length >= 2) return parts.reduce((a, b) => (values) => fold(a(values), b(values)));
    if (!unary || parts.length !== 1)
      this.refuse(`${name} takes ${unary ? "one number" : "two numbers or more"}.`, name);
    const [inner] = parts;
    return (values) => unary(inner(values));
  }

  private unknown(noun: string, word: string, known: readonly string[]): never {
    // The nearest name to √t is t, and that mend would change the claim's meaning.
    if (word.includes("√")) this.refuse("Write a root with sqrt, such as sqrt(t).", "√");
    if (FUNCTIONS.includes(word)) this.refuse(`${word} is a function. Put its numbers in brackets after it.`, word);
    const { advice, meant } = suggest(GREEK.get(word) ?? word, known);
    this.refuse(`Unknown ${noun} "${word}". ${advice}`, word, meant);
  }

  private badOperator(operator: string): never {
    const compares = /^[<>=≤≥&|]/.test(operator);
    this.refuse(
      compares
        ? "A claim makes one comparison. Write each as a claim of its own."
        : `"${operator}" is not one of + - * / ^. Use those or a function.`,
      compares ? "" : operator,
    );
  }
}

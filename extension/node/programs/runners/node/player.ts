// Turns requests into calls on the user's class.
import { inspect } from "node:util";
import {
  type Day,
  PROTOCOL,
  type Reply,
  type Role,
  type Start,
  type Yesterday,
} from "../../../../../core/programs/protocol";

type Method = (...args: unknown[]) => unknown;

const ANSWERS: Record<string, string> = { predict: "forecast", distribute: "distribution", choose: "expert" };

export class Missing extends Error {
  constructor(
    message: string,
    readonly names: { wanted: string[]; found: string[] },
  ) {
    super(message);
  }
}

export function isPromise(value: unknown): value is Promise<unknown> {
  return value instanceof Promise;
}

export class Player {
  /** Blamed for a fault with no frame of the user's. */
  calling: unknown;
  private role: Role = "learner";
  private instance: Record<string, unknown> = {};
  private key = "";
  private answerer = "";
  private learner = "update";
  private forecasts: Day["forecasts"];

  start(exported: unknown, { role, world, experts, days }: Start): Reply {
    const name = role[0].toUpperCase() + role.slice(1);
    const exports = Object(exported);
    const kind = [exports.default, exports, exports[name]].find((each) => typeof each === "function");
    if (!kind) {
      const names = { wanted: [name], found: Object.keys(exports) };
      throw new Missing(`The file exports no class. Write: export default class ${name}.`, names);
    }
    this.role = role;
    this.calling = kind;
    this.instance = new kind(experts, days);

    if (role === "learner") {
      const costs = world === "costs";
      this.answerer = costs
        ? this.find("distribute()", "choose()")
        : this.find("predict(forecasts)", "distribute(forecasts)", "choose(forecasts)");
      this.learner = costs ? this.find("observe(costs)") : this.find("update(forecasts, outcome)", "observe(costs)");
      this.key = ANSWERS[this.answerer];
    } else {
      const [key, signature] = {
        expert: ["forecast", "predict()"],
        weather: ["outcome", "reveal(forecasts, weights, forecast)"],
        costs: ["costs", "reveal(weights)"],
      }[role];
      this.key = key;
      this.answerer = this.find(signature);
    }
    this.calling = this.instance[this.answerer];
    return { protocol: PROTOCOL, answers: this.key, observes: this.learner === "observe" };
  }

  learn({ outcome, costs }: Yesterday): unknown {
    if (this.role === "expert") return this.instance.update && this.call("update", outcome);
    return this.learner === "observe" ? this.call("observe", costs) : this.call("update", this.forecasts, outcome);
  }

  answer(request: Day): Reply | Promise<Reply> {
    const answer = this.ask(request);
    return isPromise(answer) ? answer.then((value) => this.reply(value)) : this.reply(answer);
  }

  private ask({ forecasts, weights, forecast }: Day): unknown {
    if (this.role === "weather") return this.call("reveal", forecasts, weights, forecast);
    if (this.role === "costs") return this.call("reveal", weights);
    // The program gets a copy, since `update` needs them as they were.
    this.forecasts = forecasts;
    return this.call(this.answerer, forecasts?.slice());
  }

  private reply(answer: unknown): Reply {
    const weights = this.role === "learner" ? this.instance.weights : undefined;
    return {
      [this.key]: plain(answer),
      weights: plain(typeof weights === "function" ? weights.call(this.instance) : weights),
    };
  }

  private call(name: string, ...args: unknown[]): unknown {
    this.calling = this.instance[name];
    return (this.calling as Method).apply(this.instance, args);
  }

  /** The name of the first of these methods that the class has. */
  private find(...signatures: string[]): string {
    const wanted = signatures.map((signature) => signature.split("(")[0]);
    const name = wanted.find((each) => typeof this.instance[each] === "function");
    if (name) return name;
    const found: string[] = [];
    for (let owner = this.instance; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
      found.push(...Object.getOwnPropertyNames(owner));
    throw new Missing(`The class needs a method ${signatures.join(" or ")}.`, { wanted, found });
  }
}

/** JSON would turn NaN into null, and a typed array into an object. */
function plain(value: unknown): unknown {
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "bigint") return plain(Number(value));
  if (Array.isArray(value)) return value.map(plain);
  if (ArrayBuffer.isView(value)) return [...(value as Float64Array)].map(plain);
  return value === Object(value) ? inspect(value) : value;
}

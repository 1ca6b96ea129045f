// Turns requests into calls on the user's class.
import { inspect } from "node:util";
import {
  type Day,
  type Feedback,
  PROTOCOL,
  type Reply,
  type Start,
  type Yesterday,
} from "../../../../../core/programs/protocol";

type Method = (...args: unknown[]) => unknown;

const ANSWERS: Record<string, string> = { predict: "forecast", distribute: "distribution", choose: "expert" };
const OBSERVES: Record<string, Feedback> = {
  observe: "costs",
  observeRewards: "rewards",
  observeArmCost: "arm-cost",
  observeArmReward: "arm-reward",
};
const FULL = ["observe(costs)", "observeRewards(rewards)"];
const BANDIT = ["observeArmCost(arm, cost)", "observeArmReward(arm, reward)"];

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
  beforeCall: ((method: unknown) => void) | undefined;
  private role: Start["role"] = "learner";
  private instance: Record<string, unknown> = {};
  private key = "";
  private answerer = "";
  private learner = "update";
  private forecasts: Day["forecasts"];

  start(exported: unknown, { role, world, experts, days, bandit }: Start): Reply {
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
      const [answerers, learners] = bandit
        ? [["choose()"], BANDIT]
        : world === "costs"
          ? [
              ["distribute()", "choose()"],
              [...FULL, ...BANDIT],
            ]
          : [
              ["predict(forecasts)", "distribute(forecasts)", "choose(forecasts)"],
              ["update(forecasts, outcome)", ...FULL, ...BANDIT],
            ];
      this.answerer = this.find(...answerers);
      this.learner = this.find(...learners);
      this.key = ANSWERS[this.answerer];
    } else {
      const [key, signature] = {
        expert: ["forecast", "predict()"],
        weather: ["outcome", "reveal(forecasts, weights, forecast)"],
        costs: ["costs", "reveal(weights)"],
        rewards: ["rewards", "reveal(weights)"],
      }[role];
      this.key = key;
      this.answerer = this.find(signature);
    }
    this.calling = this.instance[this.answerer];
    return { protocol: PROTOCOL, answers: this.key, observes: OBSERVES[this.learner] ?? false };
  }

  learn({ outcome, costs, rewards, arm, cost, reward }: Yesterday): unknown {
    if (this.role === "expert") return this.instance.update && this.call("update", outcome);
    if (this.learner === "update") return this.call("update", this.forecasts, outcome);
    return arm === undefined ? this.call(this.learner, costs ?? rewards) : this.call(this.learner, arm, cost ?? reward);
  }

  answer(request: Day): Reply | Promise<Reply> {
    const answer = this.ask(request);
    return isPromise(answer) ? answer.then((value) => this.reply(value)) : this.reply(answer);
  }

  private ask({ forecasts, weights, forecast }: Day): unknown {
    if (this.role === "weather") return this.call("reveal", forecasts, weights, forecast);
    if (this.role === "costs" || this.role === "rewards") return this.call("reveal", weights);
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
    this.beforeCall?.(this.calling);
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

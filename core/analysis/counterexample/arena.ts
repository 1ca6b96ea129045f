// Where the search may look: runs like the scenario's own in their panel, loss and range of costs.
import type { Entrant } from "../../scenario/entrants";
import type { Scenario } from "../../scenario/load";
import type { ScenarioSpec } from "../../scenario/schema";
import { formatInterval } from "../../text/numbers";
import { Run } from "../../trace/run";
import { inNotation, mirror } from "../../worlds/notation";
import type { Setting } from "../../worlds/world";

/** The weather and then each expert's forecast (NaN is asleep), or each expert's cost. */
export type Row = readonly number[];
/** A run that is fixed in advance, with a row for each day. */
export type Trial = readonly Row[];

/** The search cannot start. The message says why. */
export class Unsearchable extends Error {}

const HORIZONS = [8, 32, 128, 512, 2048];
/** In one run, so that each takes a moment. */
const MOST_DAYS = 5000;
const MOST_EXPERT_DAYS = 250_000;
/** A claim with none of these, such as "regret <= 75", is not meant for a longer run. */
const GROWS_WITH_THE_RUN = /\b(t|T|best|bestReward|sequenceCost|expert|expertAbs)\b/;

export class Arena {
  readonly setting: Setting;
  readonly hasWeather: boolean;
  /** Those that apply to the learner. */
  readonly claims: Scenario["claims"];
  /** The lengths of run to try, rising. */
  readonly horizons: readonly number[];
  readonly longest: number;
  /** A prior has a number for each expert. */
  readonly keepsPanel: boolean;
  /** The simplest costs: the least, the greatest and, if it lies between them, 0. */
  readonly levels: readonly number[];

  constructor(
    readonly scenario: Scenario,
    readonly entrant: Entrant,
  ) {
    this.setting = scenario.world.setting;
    const { kind, low, high, days, experts } = this.setting;
    this.hasWeather = kind !== "costs";
    refuseOddCases(scenario, entrant);
    if (this.hasWeather && (low !== 0 || high !== 1)) {
      throw new Unsearchable(
        `Costs here lie in ${formatInterval(low, high)}, but the search makes days of rain and dry, whose costs lie ` +
          'in [0, 1]. Start from a scenario with such "weather", or with "costs".',
      );
    }
    // Pseudo-regret needs a law, which days that are written out do not have.
    const gauges = new Run(scenario, entrant).gauges.map(({ name }) => name).filter((name) => name !== "pseudoRegret");
    const known = [...entrant.parameters, ...gauges];
    this.claims = scenario.claims.filter(({ parameters }) => parameters.every(({ name }) => known.includes(name)));
    const affordable = Math.min(MOST_DAYS, Math.floor(MOST_EXPERT_DAYS / experts));
    const mayGrow = this.claims.every(({ claim }) => GROWS_WITH_THE_RUN.test(claim));
    this.longest = Math.min(affordable, mayGrow ? Math.max(days, ...HORIZONS) : days);
    const lengths = [...HORIZONS, days].map((each) => Math.min(each, this.longest));
    this.horizons = [...new Set(lengths)].sort((a, b) => a - b);
    this.keepsPanel =
      entrant.builtIn !== undefined && "prior" in entrant.builtIn && entrant.builtIn.prior !== undefined;
    this.levels = low < 0 && high > 0 ? [low, high, 0] : [low, high];
  }

  /** A day on which the experts pay these costs. By default the first expert leans to rain. */
  row(costs: readonly number[], rain = costs[0] < 0.5): Row {
    if (!this.hasWeather) return costs;
    return [Number(rain), ...costs.map((cost) => (rain ? Math.round((1 - cost) * 100) / 100 : cost))];
  }

  /** A day on which the `chosen` pay the least cost, and the rest the greatest. */
  favouring(chosen: (expert: number) => boolean, rain?: boolean): Row {
    const { experts, low, high } = this.setting;
    return this.row(
      Array.from({ length: experts }, (_, expert) => (chosen(expert) ? low : high)),
      rain,
    );
  }

  /** Of a world of vectors. */
  get key(): "costs" | "rewards" {
    return this.setting.rewards ? "rewards" : "costs";
  }

  /** In the scenario's own notation. */
  written(trial: Trial): number[][] {
    const { setting } = this;
    return trial.map((row) =>
      row.map((value) => (setting.rewards ? mirror(value, setting) : inNotation(value, setting))),
    );
  }

  /** The scenario with this trial for its world. With `adversary`, a program takes the place of its weather or costs. */
  specOf(trial: Trial, adversary = false): ScenarioSpec {
    const { seed, loss, feedback, learners } = this.scenario.spec;
    const { low, high } = this.setting;
    const program = { command: "adversary", timeLimit: 1 };
    const learner = learners[this.scenario.learners.indexOf(this.entrant)];
    const common = { seed, feedback, days: trial.length, learners: [learner], claims: [] };
    if (!this.hasWeather) {
      const source = adversary ? { program, experts: trial[0].length } : { rows: this.written(trial) };
      return { ...common, [this.key]: { ...source, range: [low, high] } };
    }
    const [weather, ...forecasts] = columnsOf(this.written(trial));
    return {
      ...common,
      loss,
      signs: this.setting.signs,
      weather: adversary ? { type: "program", ...program } : weather,
      experts: forecasts.map((each) => ({ count: 1, forecasts: each })),
    };
  }
}

function refuseOddCases({ world }: Scenario, { builtIn }: Entrant): void {
  if (world.game) {
    throw new Unsearchable(
      "In a game the opponent sets the costs, so there are no days to search. " +
        'Try the opponent { "type": "best-response" }, or put the learner in a scenario with "costs".',
    );
  }
  if (world.boosting)
    throw new Unsearchable("In boosting the best stump sets the costs, so there are no days to search.");
  if (builtIn?.type === "constant" && typeof builtIn.expert === "string") {
    throw new Unsearchable('The search makes up its own experts, without names. Give "expert" as a number.');
  }
}

export function columnsOf(trial: Trial): number[][] {
  return trial[0].map((_, column) => trial.map((row) => row[column]));
}

// Where the search may look: runs like the scenario's own in their panel, loss and range of costs.
import type { Entrant } from "../../scenario/entrants";
import type { Scenario } from "../../scenario/load";
import type { ScenarioSpec } from "../../scenario/schema";
import { formatInterval } from "../../text/numbers";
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
const GROWS_WITH_THE_RUN = /\b(t|T|best|expert|expertAbs)\b/;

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
    if (this.hasWeather && (low !== 0 || high !== 1)) {
      throw new Unsearchable(
        `Costs here lie in ${formatInterval(low, high)}, but the search makes days of rain and dry, whose costs lie ` +
          'in [0, 1]. Start from a scenario with such "weather", or with "costs".',
      );
    }
    this.claims = scenario.claims.filter(({ parameters }) =>
      parameters.every(({ name }) => entrant.parameters.includes(name)),
    );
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

  /** The scenario with this trial for its world. With `adversary`, a program takes the place of its weather or costs. */
  specOf(trial: Trial, adversary = false): ScenarioSpec {
    const { seed, loss, learners } = this.scenario.spec;
    const { low, high } = this.setting;
    const program = { command: "adversary", timeLimit: 1 };
    const learner = learners[this.scenario.learners.indexOf(this.entrant)];
    const common = { seed, days: trial.length, learners: [learner], claims: [] };
    if (!this.hasWeather) {
      const source = adversary ? { program, experts: trial[0].length } : { rows: trial as number[][] };
      return { ...common, costs: { ...source, range: [low, high] } };
    }
    const [weather, ...forecasts] = columnsOf(trial);
    return {
      ...common,
      loss,
      weather: adversary ? { type: "program", ...program } : weather,
      experts: forecasts.map((each) => ({ count: 1, forecasts: each })),
    };
  }
}

export function columnsOf(trial: Trial): number[][] {
  return trial[0].map((_, column) => trial.map((row) => row[column]));
}

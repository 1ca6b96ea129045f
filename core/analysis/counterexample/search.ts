// Looks for a run on which a learner breaks a bound or claim, fails, or parts from its reference.
import { loadScenario, type Scenario } from "../../scenario/load";
import { counted, formatCount, formatInterval } from "../../text/numbers";
import { Run } from "../../trace/run";
import { Arena, type Trial, Unsearchable } from "./arena";
import type { Counterexample, Goal, SearchHost, SearchProgress, SearchRequest, SearchResult } from "./contract";
import { Dice } from "./dice";
import { FAMILIES, mutate } from "./families";
import type { Finding, Review } from "./findings";
import { headlineOf, scenarioText } from "./scenario-text";
import { Shrinker } from "./shrink";
import { Halt, noTables, Tester } from "./tester";

const WANTED: Record<Goal, readonly Finding["kind"][]> = {
  strongest: ["claim", "bound", "failure"],
  bound: ["claim", "bound"],
  failure: ["failure"],
  difference: ["difference"],
};
/** Of the time: shrinking gets at least this, even after a search that used it all. */
const SHRINKING = 0.25;
/** Steps of hill climbing in each round, and the days that they may take at each length of run. */
const MOST_STEPS = 60;
const CLIMBING_DAYS = 8000;

interface Lead {
  readonly trial: Trial;
  readonly finding: Finding;
}

/** Throws `Unsearchable` if the scenario gives it nothing to do. The same request tries the same runs in the same order. */
export async function findCounterexample(
  scenario: Scenario,
  request: SearchRequest,
  host: SearchHost,
): Promise<SearchResult> {
  const search = new Search(new Arena(scenario, scenario.learners[request.learner]), request, host);
  const close = (): void => search.tester.close();
  host.signal.addEventListener("abort", close);
  try {
    return await search.run();
  } finally {
    host.signal.removeEventListener("abort", close);
    close();
  }
}

class Search {
  readonly tester: Tester;
  private readonly started: number;
  private readonly budget: number;
  private readonly wanted: readonly Finding["kind"][];
  private readonly families = new Set<string>();
  private readonly lengths = new Set<number>();
  private stage: SearchProgress["stage"] = "searching";
  /** The best so far that has been seen to fail in a new process too. */
  private best: (Lead & { readonly found: Counterexample }) | undefined;
  /** Runs that went wrong once, but not when run again. */
  private flukes = 0;

  constructor(
    private readonly arena: Arena,
    private readonly request: SearchRequest,
    private readonly host: SearchHost,
  ) {
    this.tester = new Tester(arena, host, () => this.report());
    this.started = host.now();
    this.budget = request.seconds * 1000;
    this.wanted = wantedOf(arena, request.goal);
  }

  async run(): Promise<SearchResult> {
    const { tester, host, budget } = this;
    const end = this.started + budget;
    tester.deadline = end;
    await untilHalted(() => this.explore());
    const tried = { runs: tester.runs, days: tester.days, families: [...this.families] };
    this.stage = "shrinking";
    tester.deadline = Math.max(end, host.now() + budget * SHRINKING);
    await untilHalted(() => this.shrink());
    return { found: this.best?.found ?? null, cancelled: host.signal.aborted, tried, summary: this.summary(tried) };
  }

  private async explore(): Promise<void> {
    const { arena, tester, host } = this;
    const { scenario, entrant, claims, horizons } = arena;
    const dice = new Dice(scenario.spec.seed);
    /** For each length of run, the one that came nearest to breaking something. */
    const nearest = new Map<number, Review>();
    const suffices = async (family: string, played: Review | undefined): Promise<boolean> => {
      if (!played) return false;
      const days = played.trial.length;
      this.families.add(family);
      this.lengths.add(days);
      if (played.excess >= (nearest.get(days)?.excess ?? -Infinity)) nearest.set(days, played);
      return this.follow(played);
    };

    if (arena.setting.days <= arena.longest) {
      const own = await tester.play({ ...scenario, claims }, entrant, host.launch);
      if (await suffices("the scenario's own days", own)) return;
    }
    for (let round = 0; ; round++) {
      for (const days of horizons) {
        for (const [family, make] of Object.entries(FAMILIES)) {
          if (await suffices(family, await tester.attempt(make({ arena, dice, days, round })))) return;
        }
      }
      for (const days of horizons) {
        for (let step = 0; step < Math.min(MOST_STEPS, CLIMBING_DAYS / days); step++) {
          const from = nearest.get(days)?.trial;
          if (from && (await suffices("hill climbing", await tester.attempt({ trial: mutate(from, arena, dice) }))))
            return;
        }
      }
    }
  }

  /** True if the run has what is wanted. A difference is kept in hand while the search goes on for something stronger. */
  private async follow({ trial, findings }: Review): Promise<boolean> {
    const finding = findings.find(({ kind }) => this.wanted.includes(kind));
    if (finding) return this.confirm({ trial, finding });
    const lesser = findings.find(({ kind }) => kind === "difference");
    if (lesser && this.request.goal === "strongest" && !this.best && (await this.confirm({ trial, finding: lesser }))) {
      this.tester.deadline = this.started + this.budget * (1 - SHRINKING);
    }
    return false;
  }

  private async shrink(): Promise<void> {
    const { best, tester } = this;
    if (!best) return;
    let { finding } = best;
    const shrinker = new Shrinker(best.trial, finding.day, this.arena, async (trial) => {
      const again = sameAs(finding, await tester.attempt({ trial }));
      finding = again ?? finding;
      return again?.day;
    });
    await untilHalted(() => shrinker.shrink());
    const shared = tester.sharesProcess;
    if (shrinker.trial !== best.trial && !(await this.confirm({ trial: shrinker.trial, finding })) && shared) {
      await this.shrink();
    }
  }

  /** Runs the lead from its text and in a new process, as the user will, and keeps it if it fails in the same way. */
  private async confirm({ trial, finding }: Lead): Promise<boolean> {
    const { arena, tester } = this;
    const { scenario } = await loadScenario(scenarioText(arena, trial), noTables);
    const played = scenario ? await tester.afresh(scenario) : undefined;
    const again = sameAs(finding, played);
    if (!scenario || !played || !again) {
      this.flukes++;
      tester.sharesProcess = false;
      return false;
    }
    const { days, experts } = scenario.world.setting;
    const told = { ...again, headline: headlineOf(scenario.learners[0].name, again) };
    const text = scenarioText(arena, trial, told, this.request.file);
    this.best = { trial, finding: again, found: { ...told, days, experts, diagnosis: played.diagnosis, text } };
    return true;
  }

  private report(): void {
    const { stage, tester, host, best } = this;
    const doing =
      stage === "shrinking" ? "Found one; shrinking it" : best ? "It differs; searching for worse" : "Searching";
    const used = Math.min(1, (host.now() - this.started) / this.budget);
    host.progress({ stage, runs: tester.runs, used, message: `${doing}: ${counted(tester.runs, "run")}` });
  }

  private summary({ runs, days, families }: SearchResult["tried"]): string {
    const { arena, best, flukes } = this;
    const { experts, low, high } = arena.setting;
    const effort =
      `Tried ${counted(runs, "run")} of up to ${counted(Math.max(0, ...this.lengths), "day")} (${formatCount(days)} in all), ` +
      `with ${counted(experts, "expert")} and ${arena.key} in ${formatInterval(low, high)}: ${families.join("; ")}.`;
    if (best) {
      const { found } = best;
      const size = `in a run of ${counted(found.days, "day")} with ${counted(found.experts, "expert")}`;
      const told = `${found.headline}, ${size}. ${found.sentence}`;
      return this.wanted.includes(found.kind) ? told : `${told} Nothing worse was found. ${effort}`;
    }
    const opening = `${this.host.signal.aborted ? "Cancelled, with none" : "None"} found for ${arena.entrant.name}.`;
    if (runs === 0) return `${opening} No run was finished in the time.`;
    const doubt = flukes > 0 ? ` ${counted(flukes, "run")} went wrong once, but not again in a new process.` : "";
    return `${opening} ${effort}${doubt} That is evidence, and no proof.`;
  }
}

/** The kinds of finding that end the search. */
function wantedOf({ scenario, entrant, claims }: Arena, goal: Goal): readonly Finding["kind"][] {
  const { name, program, builtIn } = entrant;
  const { bounds } = new Run(scenario, entrant);
  const possible = {
    claim: claims.length > 0,
    bound: bounds.some(({ on }) => on !== "meanCost"),
    failure: program !== undefined,
    difference: program !== undefined && builtIn !== undefined,
  };
  if (WANTED[goal].some((kind) => possible[kind])) return WANTED[goal];
  if (bounds.length > 0 && WANTED[goal].includes("bound")) {
    throw new Unsearchable(
      `The bound of ${name} is on the mean over seeds, which no one run can break. Judge it with "repeats", or add "claims".`,
    );
  }
  if (!program) throw new Unsearchable(`${name} is built in, and only a program can fail or differ from a reference.`);
  throw new Unsearchable(
    goal === "bound"
      ? `${name} has no bound or claim to break. Give it a "like", or add "claims".`
      : `${name} has no reference to differ from. Give it a "like".`,
  );
}

function sameAs({ kind, subject }: Finding, played: Review | undefined): Finding | undefined {
  return played?.findings.find((each) => each.kind === kind && each.subject === subject);
}

async function untilHalted(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
}

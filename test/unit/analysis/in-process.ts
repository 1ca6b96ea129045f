// Runs plain classes as if they were users' programs, with no process.
import { type Launcher, PROTOCOL, ProgramFault, type Reply, type Request } from "../../../core/programs/protocol";
import { Recorder } from "../../../core/programs/recorder";
import type { Recording } from "../../../core/programs/recording";
import { load } from "../support/scenarios";

export interface Pupil {
  weights?: number[];
  predict?(forecasts: number[]): number;
  update?(forecasts: number[], outcome: number): void;
  distribute?(): number[];
  choose?(): number;
  observe?(costs: number[]): void;
}

export type Maker = (experts: number, days: number) => Pupil;

export interface InProcess extends Launcher {
  started: number;
  alive: number;
}

/** `boot` is called once for each process, and what it gives once for each run. */
export function booting(boot: () => Maker): InProcess {
  const launch = () => {
    const answer = runner(boot());
    let open = true;
    launch.started++;
    launch.alive++;
    return {
      ask: async (request: Request) => answer(request),
      close() {
        if (open) launch.alive--;
        open = false;
      },
    };
  };
  launch.started = 0;
  launch.alive = 0;
  return launch;
}

export function inProcess(make: Maker): InProcess {
  return booting(() => make);
}

function runner(make: Maker): (request: Request) => Reply {
  let pupil: Pupil;
  let forecasts: number[];
  return (request) => {
    if ("protocol" in request) {
      pupil = guarded(() => make(request.experts, request.days), false);
      const costs = request.world === "costs" || !pupil.predict;
      return { protocol: PROTOCOL, answers: costs ? (pupil.choose ? "expert" : "distribution") : "forecast" };
    }
    const { yesterday } = request;
    if (yesterday?.costs) guarded(() => pupil.observe([...yesterday.costs]), true);
    else if (yesterday) guarded(() => pupil.update(forecasts, yesterday.outcome), true);
    if ("end" in request) return {};
    forecasts = request.forecasts as number[];
    return guarded(() => {
      const answer =
        forecasts && pupil.predict
          ? { forecast: sent(pupil.predict(forecasts)) }
          : { expert: pupil.choose?.(), distribution: pupil.choose ? undefined : pupil.distribute().map(sent) };
      return { ...answer, weights: pupil.weights?.map(sent) };
    }, false);
  };
}

function guarded<Value>(call: () => Value, yesterday: boolean): Value {
  try {
    return call();
  } catch (error) {
    throw new ProgramFault(String(error), { code: "crash", yesterday });
  }
}

function sent(value: number): number | string {
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

export function withProgram(world: object, like?: object): object {
  return { ...world, learners: [{ type: "program", file: "mine.js", like }] };
}

export async function record(world: object, like: object | undefined, make: Maker): Promise<Recording> {
  const scenario = await load(withProgram(world, like));
  return new Recorder(scenario, scenario.learners[0], inProcess(make)).record();
}

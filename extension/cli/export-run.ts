// One run's trace and charts, from the same queries and chart specs as the page's.
import { involvesPrograms, Recorder } from "../../core/programs/recorder";
import type { Recording } from "../../core/programs/recording";
import type { Scenario } from "../../core/scenario/load";
import { csvPieces } from "../../core/trace/csv-source";
import { Job } from "../../core/trace/job";
import type { Overview } from "../../core/trace/source";
import { traceCharts } from "../../webview/charts/trace-charts";
import { scenePictures, subtitleOf } from "../../webview/pictures/catalogue";
import { chartPicture } from "../../webview/pictures/chart-picture";
import { type Frame, FrameLoader } from "../../webview/state/frames";
import { type Selection, START, select } from "../../webview/state/position";
import { traceName } from "../../webview/words";
import { dayNamed, learnerNamed } from "./choices";
import type { Exportable } from "./exportable";
import { launcherBeside, printFaults } from "./programs";

interface Choices {
  readonly learner?: string;
  readonly day?: string;
  readonly python?: string;
}

export async function exportedRun(file: string, scenario: Scenario, choices: Choices): Promise<Exportable> {
  const recordings = await recordAll(file, scenario, choices.python);
  const job = new Job(
    scenario,
    recordings.map((recording) => (recording ? { recording, done: Promise.resolve(), cancel() {} } : undefined)),
  );
  while (job.advance());
  const whole = job.publish();
  const learner = learnerNamed(
    whole.learners.map(({ name }) => name),
    choices.learner ?? whole.learners[0].name,
  );
  const { name, through, stopped } = whole.learners[learner];
  if (through === 0)
    throw new Error(
      `${name} played no day, so there is nothing to export. ${stopped ?? "Run the scenario to see why."}`,
    );
  const day = dayNamed(choices.day, through, "learner");

  const { traces } = job;
  return {
    csvName: traceName(whole, learner),
    async *csv() {
      const pieces = csvPieces({ csv: async (query) => traces[learner].csv(query) }, { revision: 0, learner, to: day });
      for await (const { text } of pieces) yield text;
    },
    async charts() {
      const overview = cutAfter(whole, day);
      const status = { revision: 0, overview, problems: [], stale: false, hold: null, progress: null };
      // A reference that its program matches would only draw the same line again.
      const hidden = whole.learners
        .filter(({ referenceOf }) => referenceOf !== null && !whole.learners[referenceOf].program?.difference)
        .map((reference) => reference.name);
      const selection = select(status, { ...START, day, hidden, learner: { name, index: learner } }) as Selection;
      const loader = new FrameLoader({
        days: async (query) => traces[query.learner].days(query),
        glances: async (query) => traces[query.learner].glances(query),
        window: async (query) => traces[query.learner].window(query),
        scene: async (query) => traces[query.learner].scene(query.day),
      });
      const frame = (await loader.load(selection, { stride: 1, days: 1 })) as Frame;
      return [
        ...scenePictures(frame).map((picture) => ({ picture, subtitle: subtitleOf(frame, true) })),
        ...traceCharts(frame).map((spec) => ({ picture: chartPicture(spec), subtitle: subtitleOf(frame) })),
      ];
    },
  };
}

function cutAfter(overview: Overview, day: number): Overview {
  const learners = overview.learners.map((learner) => ({ ...learner, through: Math.min(day, learner.through) }));
  return { ...overview, days: day, learners };
}

/** One for each learner; null where no program takes part. */
export async function recordAll(file: string, scenario: Scenario, python?: string): Promise<(Recording | null)[]> {
  const launch = launcherBeside(file, python);
  const recordings: (Recording | null)[] = [];
  for (const entrant of scenario.learners) {
    const recording = involvesPrograms(scenario, entrant)
      ? await new Recorder(scenario, entrant, launch).record()
      : null;
    if (recording) printFaults(file, scenario, entrant, recording);
    recordings.push(recording);
  }
  return recordings;
}

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { summaryCsv } from "../../core/analysis/experiment/csv";
import { tellDesign } from "../../core/analysis/experiment/wording";
import { Section } from "../parts/section";
import type { View } from "../state/view";
import { type ExperimentProps, openRun } from "./actions";
import { Progress } from "./progress";
import { Results } from "./results";
import { RunPicker } from "./run-picker";

/** All of a scenario's runs, and then which of them the trace below is of. */
export function Experiment({ view }: { view: View }): VNode | null {
  const experiment = view.status.value?.experiment;
  const choices = useComputed(() => view.position.value.experiment).value;
  return experiment ? <Sections view={view} experiment={experiment} choices={choices} /> : null;
}

function Sections(props: ExperimentProps): VNode {
  const { view, experiment, choices } = props;
  const { design, state, summary, edition, shown } = experiment;
  // A page that has been reloaded goes back to the run that it showed.
  useLayoutEffect(() => {
    const { run } = choices;
    if (run && (run.seed !== shown.seed || run.value !== shown.value)) openRun(view, run);
  }, [view]);
  // Stepping through the trace must not redraw the charts.
  const results = useMemo(
    () => summary && <Results {...props} summary={summary} />,
    [edition, summary === null, shown.seed, choices, view.status.value?.overview?.title],
  );
  const save = (): void =>
    view.saveFile(async (files) => {
      const whole = await view.host.experiments.summary();
      if (whole) await files.savePicture({ name: "summary", format: "csv", content: summaryCsv(whole) });
    });
  const aside = (
    <>
      <span class="hint">{tellDesign(design)}</span>
      {state === "done" && (
        <button type="button" class="button" title="Every figure at every value, on each sampled day" onClick={save}>
          Save as CSV
        </button>
      )}
    </>
  );
  return (
    <div class="experiment">
      <Section view={view} name="Experiment" aside={aside}>
        <Progress {...props} />
        <div class={state === "done" ? "results" : "results outdated"} inert={state !== "done"}>
          {results}
        </div>
      </Section>
      <RunPicker {...props} />
    </div>
  );
}

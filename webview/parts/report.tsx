import type { VNode } from "preact";
import { Charts } from "../charts/charts";
import { traceName } from "../words";
import { type PartProps, Section } from "./section";

export function Report({ view, frame }: PartProps): VNode {
  const { revision, learner, overview } = frame;
  const { name, through } = overview.learners[learner];
  const running = (view.status.value?.progress ?? null) !== null;
  const save = (): void =>
    view.saveFile((files) => files.saveTrace({ revision, learner, to: through }, traceName(overview, learner)));
  const aside = (
    <>
      <span class="hint">PNG and SVG save any chart, ready for print</span>
      <button
        type="button"
        class="button"
        disabled={running}
        title={running ? "Once the run has ended" : name}
        onClick={save}
      >
        Save the trace as CSV
      </button>
    </>
  );
  return (
    <Section view={view} name="Report" heading="For the report" aside={aside}>
      <Charts view={view} frame={frame} extra />
    </Section>
  );
}

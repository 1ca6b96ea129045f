import type { VNode } from "preact";
import { tellRun } from "../../core/analysis/experiment/wording";
import { clamp } from "../clamp";
import { type ExperimentProps, openRun } from "./actions";

/** Says which run the trace is of, and opens any other. */
export function RunPicker(props: ExperimentProps): VNode {
  const { view, experiment } = props;
  const { design, shown } = experiment;
  const last = design.seed + design.repeats - 1;
  const pickSeed = (field: HTMLInputElement): void => {
    const seed = Number.isNaN(field.valueAsNumber)
      ? shown.seed
      : clamp(Math.round(field.valueAsNumber), design.seed, last);
    field.value = String(seed);
    openRun(view, { ...shown, seed });
  };
  return (
    <section class="control-row run-picker" aria-label="Run on show">
      <strong role="status">Below is one run: {tellRun(design, shown)}</strong>
      <ValuePicker {...props} />
      {design.repeats > 1 && (
        <label>
          Seed{" "}
          <input
            key={design.seed}
            type="number"
            min={design.seed}
            max={last}
            defaultValue={shown.seed}
            ref={(field) => {
              if (field && field !== document.activeElement) field.value = String(shown.seed);
            }}
            style={{ "--digits": String(last).length }}
            onChange={(event) => pickSeed(event.currentTarget)}
          />
        </label>
      )}
    </section>
  );
}

export function ValuePicker({ view, experiment: { design, shown } }: ExperimentProps): VNode | null {
  const { sweep } = design;
  return (
    sweep && (
      <label>
        {sweep.label}{" "}
        <select
          value={String(shown.value)}
          onChange={(event) => openRun(view, { ...shown, value: Number(event.currentTarget.value) })}
        >
          {sweep.values.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      </label>
    )
  );
}

import type { VNode } from "preact";
import { learnerTone, toned } from "../tones";
import { Notes } from "./problems";
import type { PartProps } from "./section";

export function Header({ view, frame }: PartProps): VNode {
  const { title, description, setting } = frame.overview;
  return (
    <header>
      <h1>{title ?? "Untitled scenario"}</h1>
      {description && <p class="description">{description}</p>}
      <p class="muted">{setting}</p>
      <Notes view={view} />
      <Learners view={view} frame={frame} />
    </header>
  );
}

/** The picker, the charts' key and the final score in one. */
function Learners({ view, frame }: PartProps): VNode {
  const { learners } = frame.overview;
  const several = learners.length > 1;
  return (
    <ul class="learners" aria-label="Learners">
      {learners.map(({ name, algorithm, result }, index) => {
        const chosen = index === frame.learner;
        const words = (
          <>
            <span class="learner-name">
              <strong>{name}</strong>
              {name !== algorithm && <span class="muted"> {algorithm}</span>}
            </span>
            <span class="result" title="At the end of the run">
              {result}
            </span>
          </>
        );
        if (!several) {
          return (
            <li key={index} class="learner">
              {words}
            </li>
          );
        }
        return (
          <li key={index} style={toned(learnerTone(index, frame.learner))}>
            <button
              type="button"
              class="learner choice"
              aria-pressed={chosen}
              onClick={() => view.pickLearner(name, index)}
            >
              {words}
            </button>
            <label class="overlay" title={chosen ? "The chosen learner is always drawn" : "Overlay on the charts"}>
              <input
                type="checkbox"
                aria-label={`Overlay ${name}`}
                checked={chosen || !view.position.value.hidden.includes(name)}
                disabled={chosen}
                onChange={(event) => view.overlay(name, event.currentTarget.checked)}
              />
              <span class="swatch line" />
            </label>
          </li>
        );
      })}
    </ul>
  );
}

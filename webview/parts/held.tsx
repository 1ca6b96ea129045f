import type { VNode } from "preact";
import type { Hold } from "../../core/programs/outcome";
import type { View } from "../state/view";
import { Icon } from "./icon";

const WORDING: Record<Hold["reason"] | "exported", { readonly heading: string; readonly detail: string }> = {
  untrusted: {
    heading: "Restricted Mode holds back these programs",
    detail: "Programs run only in a workspace that you trust. Built-in learners work as usual.",
  },
  "no-folder": {
    heading: "These programs cannot run here",
    detail: "They need a folder on disk, which a virtual workspace or a new file lacks. Save the scenario to one.",
  },
  unapproved: {
    heading: "These programs wait for you to run them",
    detail:
      "A program has the same access to this computer as you. Once you have run them, they rerun on opening and saving.",
  },
  unsaved: {
    heading: "Stale: there have been edits since these programs ran",
    detail: "Saving by hand runs them too. Auto Save's timer does not.",
  },
  exported: {
    heading: "These programs were not run for this page",
    detail: "Open the scenario in the editor to run them.",
  },
};

/** Which programs have not been started, why, and the way on. */
export function Held({ view, hold: { reason, programs } }: { view: View; hold: Hold }): VNode {
  const { editor } = view.host;
  const { heading, detail } = WORDING[editor ? reason : "exported"];
  return (
    <section class="card held" aria-label="Held back">
      <strong>{heading}</strong>
      <ul>
        {programs.map((program) => (
          <li key={program}>
            <code>{program}</code>
          </li>
        ))}
      </ul>
      <p class="actions">
        {editor && (reason === "unapproved" || reason === "unsaved") && (
          <button type="button" class="button primary" onClick={() => editor.runPrograms()}>
            <Icon name="play" /> Run
          </button>
        )}
        {editor && reason === "untrusted" && (
          <button type="button" class="button" onClick={() => editor.trustWorkspace()}>
            Manage workspace trust
          </button>
        )}
        <span class="hint">{detail}</span>
      </p>
    </section>
  );
}

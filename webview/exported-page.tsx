// The page as one file that works offline: the same app, with the engine beside it.
import "./styles/exported-theme.css";
import "./styles/page.css";
import { render } from "preact";
import { Session } from "../core/trace/session";
import { downloads } from "./downloads";
import { SCENARIO_ELEMENT, unpackScenario } from "./exported-scenario";
import { App } from "./parts/app";
import { View } from "./state/view";

const { text, tables, recordings, summary } = unpackScenario(
  document.getElementById(SCENARIO_ELEMENT)?.textContent ?? "",
);
let tablesRead = 0;

const session = new Session({
  // Each run that is opened asks for them all again.
  readTable: async () => tables[tablesRead++ % tables.length],
  experiments: summary && { summary },
  recordings,
  pause: () => new Promise((resume) => setTimeout(resume)),
  changed: (status) => view.receive(status),
});

// Browsers refuse a flood of history changes, as playing would make.
let saving: number | undefined;
const view: View = new View({
  source: session,
  experiments: session,
  files: downloads(session),
  restored: history.state ?? undefined,
  save: (position) => {
    clearTimeout(saving);
    saving = setTimeout(() => history.replaceState(position, ""), 200);
  },
});

render(<App view={view} />, document.getElementById("app") as HTMLElement);
void session.update(text);

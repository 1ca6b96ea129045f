// Each learner's result and each claim's verdict, as inlay hints on their lines.
import * as vscode from "vscode";
import type { Span } from "../../core/scenario/problem";
import { formatCount } from "../../core/text/numbers";
import type { BoundInfo, ClaimInfo, LearnerOverview } from "../../core/trace/source";
import { escaped } from "./plain";
import type { Runs } from "./runs";
import { rangeOf, SCENARIOS } from "./scenarios";

export function showResults(runs: Runs): vscode.Disposable {
  const changes = new vscode.EventEmitter<void>();
  return vscode.Disposable.from(
    changes,
    // Progress changes no hint.
    runs.onDidChange((document) => runs.of(document)?.current?.progress == null && changes.fire()),
    vscode.languages.registerInlayHintsProvider(SCENARIOS, {
      onDidChangeInlayHints: changes.event,
      provideInlayHints(document, range) {
        const status = runs.of(document)?.current;
        // A stale trace has the numbers and places of another text, and an unfinished one has no result yet.
        if (!status?.overview || status.stale || status.progress !== null) return [];
        // A reference has no entry of its own.
        const learners = status.overview.learners.filter(({ referenceOf }) => referenceOf === null);
        const hints = status.experiment
          ? status.experiment.hints.map(({ span, label, details }) => hintAfter(span, document, label, details))
          : hintsFor(learners, document);
        return hints.filter((hint) => range.contains(hint.position));
      },
    }),
  );
}

function hintsFor(learners: readonly LearnerOverview[], document: vscode.TextDocument): vscode.InlayHint[] {
  const results = learners.map(({ span, result, algorithm, bounds, through }) => {
    const verdicts = through > 0 ? bounds.map((bound) => `${bound.name}: ${explained(bound)}`) : [];
    return hintAfter(span, document, result, [algorithm, ...verdicts]);
  });
  const played = learners.filter(({ through }) => through > 0);
  const verdicts = (played[0]?.claims ?? []).map(({ span }, claim) =>
    hintAfter(
      span,
      document,
      verdictOn(claim, played),
      played.map(({ name, claims }) => `${name}: ${explained(claims[claim])}`),
    ),
  );
  return [...results, ...verdicts];
}

/** The earliest failure, if there is one. */
function verdictOn(claim: number, learners: readonly LearnerOverview[]): string {
  const count = (status: ClaimInfo["status"]): number =>
    learners.filter(({ claims }) => claims[claim].status === status).length;
  const share = (some: number): string => (learners.length > 1 ? ` for ${some} of ${learners.length}` : "");
  const failures = learners.flatMap(({ claims }) => claims[claim].firstViolation ?? []);
  if (failures.length > 0)
    return `fails${share(failures.length)}, first on day ${formatCount(Math.min(...failures))} ✗`;
  return count("holds") > 0 ? `holds${share(count("holds"))} ✓` : "not applicable";
}

function explained({ status, firstViolation, reason }: BoundInfo | ClaimInfo): string {
  if (status === "holds") return "holds";
  return status === "violated"
    ? `first fails on day ${formatCount(Number(firstViolation))}`
    : `not applicable. ${reason}`;
}

/** After an entry and its comma, or at the end of its first line if it has several. */
function hintAfter(
  span: Span,
  document: vscode.TextDocument,
  label: string,
  details: readonly string[],
): vscode.InlayHint {
  const entry = rangeOf(span);
  const line = document.lineAt(entry.start.line);
  const comma = line.text[entry.end.character] === "," ? 1 : 0;
  const hint = new vscode.InlayHint(entry.isSingleLine ? entry.end.translate(0, comma) : line.range.end, label);
  hint.paddingLeft = true;
  hint.tooltip = new vscode.MarkdownString([label, ...details].map(escaped).join("\n\n"));
  return hint;
}

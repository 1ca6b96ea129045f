import * as vscode from "vscode";
import { namedFile } from "../named-files";
import { documentAt } from "../scenarios";
import type { Catalogue } from "./catalogue";

/** A handout's answers file asks its questions in comments, which plain JSON would mark as errors. */
export function allowCommentsInAnswers(catalogue: Catalogue): vscode.Disposable {
  const relabel = (): void => {
    for (const { uri, contents } of catalogue.all) {
      const answers = contents && documentAt(namedFile(uri, contents.answers));
      if (answers?.languageId === "json") void vscode.languages.setTextDocumentLanguage(answers, "jsonc");
    }
  };
  return vscode.Disposable.from(catalogue.onDidChange(relabel), vscode.workspace.onDidOpenTextDocument(relabel));
}

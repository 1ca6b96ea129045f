import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type ExportedScenario, packScenario, SCENARIO_ELEMENT } from "../../webview/exported-scenario";

/** The stepper as one file, which may run its own script and style and reach for nothing else. */
export async function exportedHtml(input: ExportedScenario & { readonly title: string }): Promise<string> {
  const [script, style] = await Promise.all([readBundle("js"), readBundle("css")]);
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    "font-src data:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${input.title.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</title>
<style>${style}</style>
</head>
<body>
<noscript>This page steps through a scenario, and needs JavaScript to do so.</noscript>
<div id="app"></div>
<script type="application/json" id="${SCENARIO_ELEMENT}">${packScenario(input)}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** This module is bundled into dist/command.js, beside dist/webview. */
function readBundle(extension: "js" | "css"): Promise<string> {
  return readFile(join(__dirname, "webview", `exported-page.${extension}`), "utf8");
}

function hashSource(content: string): string {
  return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
}

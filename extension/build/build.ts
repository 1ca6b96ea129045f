// Builds dist/. With names as arguments, such as `cli worker`, it builds only those parts.
import { chmod, cp, mkdir, writeFile } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
import { licencesOf } from "./licences";

const forNode: BuildOptions = {
  platform: "node",
  target: "node20",
  // jsonc-parser's `main` is a UMD file whose imports a bundler cannot follow.
  mainFields: ["module", "main"],
};

const forPage: BuildOptions = { format: "iife", target: "es2023", loader: { ".woff2": "dataurl" } };

/** Each gives the source files that went into it. */
const PARTS: Record<string, () => Promise<string[]>> = {
  extension: () => bundle("extension/editor/extension.ts", "dist/extension.js", { ...forNode, external: ["vscode"] }),
  worker: () => bundle("extension/node/worker.ts", "dist/worker.js", forNode),
  "debug-worker": () => bundle("extension/node/debug-worker.ts", "dist/debug-worker.js", forNode),
  "survey-worker": () => bundle("extension/node/survey-worker.ts", "dist/survey-worker.js", forNode),
  experiment: () => bundle("extension/node/experiment/thread.ts", "dist/experiment.js", forNode),
  "editor-page": () => bundle("webview/editor-page.tsx", "dist/webview/editor-page.js", forPage),
  "exported-page": () => bundle("webview/exported-page.tsx", "dist/webview/exported-page.js", forPage),
  async cli() {
    const banner = { js: "#!/usr/bin/env node" };
    const sources = await bundle("extension/cli/entry.ts", "dist/cli.js", { ...forNode, banner });
    await chmod("dist/cli.js", 0o755);
    return sources;
  },
  async raster() {
    const [wasm, font] = [
      "node_modules/@resvg/resvg-wasm/index_bg.wasm",
      "node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf",
    ];
    await cp(wasm, "dist/raster/resvg.wasm");
    await cp(font, "dist/raster/DejaVuSans.ttf");
    return [wasm, font];
  },
  async runners() {
    const source = "extension/node/programs/runners";
    await cp(`${source}/python.py`, "dist/runners/python.py");
    await cp(`${source}/weather_panel`, "dist/runners/weather_panel", { recursive: true });
    return bundle(`${source}/node/main.ts`, "dist/runners/node.js", forNode);
  },
  async schema() {
    const { editorSchema } = await import("../../core/scenario/editor-schema");
    await writeFile("dist/scenario.schema.json", JSON.stringify(editorSchema()));
    const { assignmentEditorSchema } = await import("../../core/grading/editor-schema");
    await writeFile("dist/assignment.schema.json", JSON.stringify(assignmentEditorSchema()));
    return [];
  },
};

async function bundle(entry: string, outfile: string, options: BuildOptions): Promise<string[]> {
  const { metafile } = await build({
    ...options,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    metafile: true,
    sourcemap: process.env.SOURCE_MAPS ? "linked" : false,
    legalComments: "none",
  });
  return Object.keys(metafile.inputs);
}

async function main(chosen: string[]): Promise<void> {
  const all = Object.keys(PARTS);
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${all.join(", ")}.`);
  await mkdir("dist", { recursive: true });
  const sources = await Promise.all((chosen.length > 0 ? chosen : all).map((name) => PARTS[name]()));
  if (chosen.length === 0) await writeFile("dist/third-party-licences.txt", await licencesOf(sources.flat()));
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

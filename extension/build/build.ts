// Builds dist/. With names as arguments, such as `cli worker`, it builds only those parts.
import { spawnSync } from "node:child_process";
import { chmod, cp, mkdir, rm, writeFile } from "node:fs/promises";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { licencesOf } from "./licences";

const forNode: BuildOptions = {
  platform: "node",
  // The extension runs these on the editor's own Node, which in VS Code 1.100 is this one.
  target: "node20",
  // jsonc-parser's `main` is a UMD file whose imports a bundler cannot follow.
  mainFields: ["module", "main"],
};

const forPage: BuildOptions = { format: "iife", target: "es2023", loader: { ".woff2": "dataurl" } };

/** Left external, it would be required by each file that imports it, at the price of a look at the disk and a copy. */
const vscodeOnce: Plugin = {
  name: "vscode-once",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === "once" ? { path, external: true } : { path, namespace: "once" },
    );
    onLoad({ filter: /^vscode$/, namespace: "once" }, () => ({ contents: 'export * from "vscode";' }));
  },
};

/** Each gives the source files that went into it. */
const PARTS: Record<string, () => Promise<string[]>> = {
  extension: () => bundle("extension/editor/extension.ts", "dist/extension.js", { ...forNode, plugins: [vscodeOnce] }),
  worker: () => bundle("extension/node/worker.ts", "dist/worker.js", forNode),
  "debug-worker": () => bundle("extension/node/debug-worker.ts", "dist/debug-worker.js", forNode),
  "survey-worker": () => bundle("extension/node/survey-worker.ts", "dist/survey-worker.js", forNode),
  experiment: () => bundle("extension/node/experiment/thread.ts", "dist/experiment.js", forNode),
  "editor-page": () => bundle("webview/editor-page.tsx", "dist/webview/editor-page.js", forPage),
  "exported-page": () => bundle("webview/exported-page.tsx", "dist/webview/exported-page.js", forPage),
  async cli() {
    // V8 would take an old cache for any code of the same length.
    await rm("dist/code-cache", { recursive: true, force: true });
    const sources = await bundle("extension/cli/entry.ts", "dist/command.js", forNode);
    await bundle("extension/cli/bin.ts", "dist/cli.js", forNode);
    await chmod("dist/cli.js", 0o755);
    const warmUp = ["extension/build/warm-up.ts", "run", "examples/02-two-who-disagree.panel.json"];
    spawnSync(process.execPath, [...process.execArgv, ...warmUp], { stdio: ["ignore", "ignore", "inherit"] });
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
  // What an older checkout built would otherwise be packaged.
  if (chosen.length === 0) await rm("dist", { recursive: true, force: true });
  await mkdir("dist", { recursive: true });
  const sources = await Promise.all((chosen.length > 0 ? chosen : all).map((name) => PARTS[name]()));
  if (chosen.length === 0) await writeFile("dist/third-party-licences.txt", await licencesOf(sources.flat()));
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PNG_SCALE } from "../../webview/pictures/svg";

/** The rasteriser and its font lie beside dist/command.js, and are read only now. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  const read = (name: string): Promise<Buffer> => readFile(join(__dirname, "raster", name));
  await initWasm(read("resvg.wasm"));
  const font = { fontBuffers: [await read("DejaVuSans.ttf")] };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: PNG_SCALE } }).render().asPng();
}

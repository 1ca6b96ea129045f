import { clamp } from "../clamp";
import { firstDay, type Heat, heatOf } from "./chart-spec";
import type { Geometry } from "./geometry";

/** Of 255. A line must still show on it. */
const STRONGEST = 200;

/** Paints the heat map as one image, with a row for each band and a column for each pixel of the plot. */
export function paintHeat(
  canvas: CanvasRenderingContext2D,
  { spec, area, x }: Geometry,
  { bands, peaks, buckets }: Heat,
  colour: string,
): void {
  const width = Math.max(1, Math.round(area.right - area.left));
  const cells = new ImageData(width, bands.length);
  // Each bucket is centred on its days, and the plot's edges cut the first and last day in half.
  const column = (day: number): number => clamp(Math.round(x(day) - area.left), 0, width);
  buckets.ends.forEach((end, bucket) => {
    const left = Math.min(width - 1, column(firstDay(buckets, bucket) - 0.5));
    const right = Math.max(left + 1, column(end + 0.5));
    for (let band = 0; band < bands.length; band++) {
      const strength = STRONGEST * heatOf(peaks[band][bucket], spec.experts.length);
      // Buckets that share a pixel show their peak.
      for (let at = 4 * (band * width + left) + 3; at < 4 * (band * width + right); at += 4)
        cells.data[at] = Math.max(cells.data[at], strength);
    }
  });
  const image = new OffscreenCanvas(width, bands.length);
  const brush = image.getContext("2d") as OffscreenCanvasRenderingContext2D;
  brush.putImageData(cells, 0, 0);
  brush.globalCompositeOperation = "source-in";
  brush.fillStyle = colour;
  brush.fillRect(0, 0, image.width, image.height);
  canvas.imageSmoothingEnabled = false;
  canvas.drawImage(image, area.left, area.top, width, area.bottom - area.top);
}

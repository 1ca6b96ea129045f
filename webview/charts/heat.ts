import type { Plugin } from "chart.js";
import { clamp } from "../clamp";
import { firstDay, type Heat, heatOf } from "./chart-spec";

/** Of 255. A line must still show on it. */
const STRONGEST = 200;

/** Draws the heat map as one image with a pixel for each band and bucket, stretched over the plot. */
export function heatPlugin({ bands, peaks, buckets }: Heat, experts: number, colour: string): Plugin<"line"> {
  const image = new OffscreenCanvas(buckets.ends.length, bands.length);
  const brush = image.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const cells = brush.createImageData(image.width, image.height);
  peaks.flat().forEach((share, cell) => {
    cells.data[4 * cell + 3] = STRONGEST * heatOf(share, experts);
  });
  brush.putImageData(cells, 0, 0);
  brush.globalCompositeOperation = "source-in";
  brush.fillStyle = colour;
  brush.fillRect(0, 0, image.width, image.height);
  return {
    id: "heat",
    beforeDatasetsDraw: ({ ctx, chartArea, scales: { x } }) => {
      // Each bucket is centred on its days, and the plot's edges cut the first and last day in half.
      const edge = (day: number): number => Math.round(clamp(x.getPixelForValue(day), chartArea.left, chartArea.right));
      ctx.imageSmoothingEnabled = false;
      buckets.ends.forEach((end, bucket) => {
        const left = edge(firstDay(buckets, bucket) - 0.5);
        const width = Math.max(1, edge(end + 0.5) - left);
        ctx.clearRect(left, chartArea.top, width, chartArea.height);
        ctx.drawImage(image, bucket, 0, 1, image.height, left, chartArea.top, width, chartArea.height);
      });
    },
  };
}

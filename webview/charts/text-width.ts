let ruler: OffscreenCanvasRenderingContext2D | undefined;

export function textWidth(text: string, font: string): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  ruler.font = font;
  return ruler.measureText(text).width;
}

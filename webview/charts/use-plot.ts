import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ChartSpec } from "./chart-spec";
import { type Canvas, type Geometry, layOut } from "./geometry";
import { Plot } from "./plot";
import { themeVersion } from "./theme";

const SETTLE_MS = 300;

/** The spec as it stood when it last held still, for what nobody watches during a zoom or while a run streams in. */
export function useSettled(spec: ChartSpec): ChartSpec {
  const [settled, setSettled] = useState(spec);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(spec), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [spec]);
  return settled;
}

/** Keeps the canvas painted: at once while it is in sight, and otherwise when the spec has `settled`. */
export function usePlot(
  canvas: RefObject<HTMLCanvasElement | null>,
  spec: ChartSpec,
  settled: ChartSpec,
  { inSight, painted }: { inSight: boolean; painted: boolean },
): Geometry | null {
  const [room, setRoom] = useState<Canvas | null>(null);
  const belowFold = useRef(false);
  const plot = useRef<Plot | null>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      const { fontFamily } = getComputedStyle(element);
      setRoom((old) => (old?.width === width && old.height === height ? old : { width, height, fontFamily }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    belowFold.current = element.getBoundingClientRect().top > innerHeight;
    return () => {
      plot.current?.dispose();
      observer.disconnect();
    };
  }, [canvas]);
  const shown = inSight ? spec : settled;
  const geometry = useMemo(() => room && layOut(shown, room), [shown, room]);
  const waits = !painted && belowFold.current;
  const theme = themeVersion.value;
  useLayoutEffect(() => {
    if (!geometry || waits) return;
    plot.current ??= new Plot(canvas.current as HTMLCanvasElement);
    plot.current.draw(geometry);
  }, [geometry, theme, waits]);
  return geometry;
}

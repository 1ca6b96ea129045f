import type { VNode } from "preact";
import { formatCount } from "../../core/text/numbers";
import { type PartProps, Section } from "./section";
import { Steady } from "./steady";

/** It stays through silent days while any day nearby has output, so that stepping does not shake the page. */
export function Printed({ view, frame }: PartProps): VNode | null {
  const { day, printed } = frame.today;
  if (frame.nearby.every((record) => record.printed === null)) return null;
  const aside = <span class="hint">¶ marks the days with output</span>;
  return (
    <Section view={view} name="Printed" heading={`Printed on day ${formatCount(day)}`} aside={aside}>
      <Steady frame={frame}>{printed === null ? <p class="muted">Nothing.</p> : <pre>{printed}</pre>}</Steady>
    </Section>
  );
}

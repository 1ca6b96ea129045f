import type { VNode } from "preact";
import type { Failure } from "../../core/programs/outcome";
import { formatCount } from "../../core/text/numbers";
import { Card, PlaceLink } from "./card";
import type { OutlineProps } from "./section";
import { DebugButton } from "./tools";

export function FailureCard({ failure, ...props }: OutlineProps & { failure: Failure }): VNode {
  const { view, learner } = props;
  const { program, role, day, code, message, place, traceback, printed } = failure;
  const who = role === "learner" ? program : `${program} (${role})`;
  const summary = (
    <>
      <p class="cause">{message}</p>
      {place && <PlaceLink view={view} place={place} />}
    </>
  );
  return (
    <Card view={view} name="Failure" heading={`${who} fails on day ${formatCount(day)}`} summary={summary}>
      {traceback && <Output caption="Traceback" text={traceback} />}
      {printed && <Output caption={`Printed on day ${formatCount(day)}`} text={printed} />}
      <p class="actions">
        {role === "learner" && code !== "start" && (
          <DebugButton {...props} day={day} label={`Debug day ${formatCount(day)}`} />
        )}
        {day > 1 && (
          <button type="button" class="link" onClick={() => view.show(learner, day)}>
            Go to day {formatCount(day - 1)}, the last that it finished
          </button>
        )}
      </p>
    </Card>
  );
}

function Output({ caption, text }: { caption: string; text: string }): VNode {
  return (
    <div>
      <h3>{caption}</h3>
      <pre>{text}</pre>
    </div>
  );
}

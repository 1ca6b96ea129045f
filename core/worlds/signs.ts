// Weather and forecasts that are written as +1 and −1.
import { type Path, reject } from "../scenario/problem";
import type { ScenarioSpec } from "../scenario/schema";
import type { SequenceSpec } from "../scenario/sequence-schema";
import { fromSign, SIGNS_UNSTATED } from "./notation";

type AnySequence = SequenceSpec | NonNullable<ScenarioSpec["weather"]>;
type Rewrite = (value: number, path: Path) => number;

/** The scenario with its lists in 1 and 0. */
export function withoutSigns(spec: ScenarioSpec): ScenarioSpec {
  const { signs, weather, experts } = spec;
  if (weather === undefined) return spec;
  if (signs === undefined) refuseUnstated(weather);
  if (!signs) return spec;
  return {
    ...spec,
    weather: rewritten(weather, ["weather"], (value, path) =>
      Math.abs(value) === 1
        ? fromSign(value)
        : reject(path, 'With "signs", the weather is +1 (rain) or −1 (dry). Correct this value.'),
    ),
    experts: !Array.isArray(experts)
      ? experts
      : experts.map((expert, index) => ({
          ...expert,
          forecasts: rewritten(expert.forecasts, ["experts", index, "forecasts"], (value, path) =>
            Math.abs(value) <= 1
              ? fromSign(value)
              : reject(path, 'With "signs", a forecast lies in [−1, 1]. Correct this value.'),
          ),
        })),
  };
}

function refuseUnstated(weather: AnySequence): void {
  let minus: Path | undefined;
  let others = false;
  rewritten(weather, ["weather"], (value, path) => {
    if (value === -1) minus ??= path;
    others ||= Math.abs(value) !== 1;
    return value;
  });
  if (minus && !others) reject(minus, `Rain is 1 and dry is 0, but this weather has −1. ${SIGNS_UNSTATED}`);
}

function rewritten<Spec extends AnySequence>(spec: Spec, path: Path, rewrite: Rewrite): Spec;
function rewritten(spec: AnySequence, path: Path, rewrite: Rewrite): AnySequence {
  if (typeof spec === "string") return spec;
  if (Array.isArray(spec))
    return spec.map((value, index) => (value === null ? null : rewrite(value, [...path, index])));
  if (spec.type === "repeat") return { ...spec, pattern: rewritten(spec.pattern, [...path, "pattern"], rewrite) };
  if (spec.type !== "phases") return spec;
  const phases = spec.phases.map((phase, index) => ({
    ...phase,
    sequence: rewritten(phase.sequence, [...path, "phases", index, "sequence"], rewrite),
  }));
  return { ...spec, phases };
}

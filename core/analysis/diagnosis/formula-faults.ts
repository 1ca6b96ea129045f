// Faults in following a course's own rate, where that varies from day to day.
import { formatNumber } from "../../text/numbers";
import { accuse, type Suspect } from "./suspect";
import { changesUnder, type Target, type Varying } from "./target";

export function formulaFaults({ varying, recipe, setting }: Target): Suspect[] {
  if (!varying) return [];
  const { schedule, inPlace, text } = varying;
  const under = (change: Partial<Varying>): Target["recipe"] => ({
    ...recipe,
    ...changesUnder({ ...varying, ...change }),
  });
  const applied = inPlace
    ? accuse(
        under({ inPlace: false }),
        "rate-on-totals",
        "the rate applied to the totals",
        `It applies today's rate, η = ${text}, to the total costs. The reference works in place: each day, ` +
          "multiply the old weights by exp(−η × today's cost).",
      )
    : accuse(
        under({ inPlace: true }),
        "rate-in-place",
        "the rate multiplied in place",
        `It multiplies yesterday's weights by exp(−η × cost) with η = ${text}. The reference applies today's rate to ` +
          "all the costs so far: keep each expert's total, and form the weights afresh each day as exp(−η × total).",
      );
  const shifted = [1, -1].map((shift) =>
    accuse(
      under({ schedule: (day) => schedule(Math.max(1, day + shift)) }),
      "day-off-by-one",
      "a count of days that is off by one",
      `Its count of days is off: it works out η = ${text} with t ${shift > 0 ? "+" : "−"} 1 for t. ` +
        (inPlace ? "The first day's costs take the rate for t = 1." : "The first forecast has t = 1."),
    ),
  );
  const scaled: Suspect = {
    recipe,
    fit: 1,
    tell(rate) {
      const factor = rate / varying.rate;
      const why =
        setting.signs && Math.abs(factor - 2) < 1e-6
          ? ", as when a mistake is charged |+1 − (−1)| = 2 in place of 1"
          : "";
      const message = `Its rate changes from day to day as it should, but is ${formatNumber(factor, "nearest", 3)} times η = ${text}${why}.`;
      return { fault: "wrong-rate", name: "a rate with the wrong constant", message };
    },
  };
  return [applied, ...shifted, scaled];
}

// Programs that answer within this process, so that a test can say just how one goes wrong.
import { type Launcher, PROTOCOL, ProgramFault, type Reply } from "../../core/programs/protocol";

/** Ana says rain and Ben dry, and the days are dry, rainy, dry… */
export const ALTERNATING = {
  title: "My Hedge",
  days: 40,
  experts: [
    { name: "Ana", forecasts: { type: "repeat", pattern: "R" } },
    { name: "Ben", forecasts: { type: "repeat", pattern: "D" } },
  ],
  weather: { type: "repeat", pattern: "DR" },
  learners: [{ type: "program", file: "hedge.py", like: { type: "hedge", eta: Math.LN2 } }],
};

/** Read on every day, so that a test can change them between runs. */
export interface Quirks {
  /** From this day on it gives Ana 0.9. */
  straysOn?: number;
  crashesOn?: number;
  printsOn?: number[];
  hidesWeights?: boolean;
  /** It answers with Ben on odd days and Ana on even ones. */
  draws?: boolean;
  /** It is told of its own arm alone. */
  bandit?: boolean;
  /** It starts once this settles. */
  starting?: Promise<void>;
}

/** Hedge with η = ln 2 on `ALTERNATING`: Ana's share is ½ on odd days and ⅓ on even ones. */
export function hedgeWith(quirks: Quirks): Launcher {
  return ({ printed }) => ({
    close() {},
    async ask(request): Promise<Reply> {
      await quirks.starting;
      if (!("day" in request)) {
        const observes = quirks.bandit ? "arm-reward" : undefined;
        return { protocol: PROTOCOL, answers: quirks.draws ? "expert" : "forecast", observes };
      }
      const { day } = request;
      if (quirks.printsOn?.includes(day)) printed(`<b>day</b> ${day}\n`, false);
      if (day === quirks.crashesOn) {
        throw new ProgramFault("ZeroDivisionError: division by zero", {
          code: "crash",
          place: { file: "/course/hedge.py", line: 12 },
          traceback: "hedge.py, line 12, in predict\n    return rain / total",
        });
      }
      const ana = day >= (quirks.straysOn ?? Infinity) ? 0.9 : day % 2 === 1 ? 1 / 2 : 1 / 3;
      return { forecast: ana, expert: day % 2, weights: quirks.hidesWeights ? null : [ana, 1 - ana] };
    },
  });
}

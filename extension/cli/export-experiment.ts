// An experiment's summary and its two charts.
import { summaryCsv } from "../../core/analysis/experiment/csv";
import type { Plan } from "../../core/analysis/experiment/plan";
import { suggest } from "../../core/scenario/near-miss";
import { DEFAULT_CHOICES } from "../../webview/experiment/choices";
import { BANDS, type Band, meanPicture, sweepPicture } from "../../webview/experiment/pictures";
import { learnerNamed } from "./choices";
import { Misuse } from "./command";
import { runChooser, summaryOf } from "./experiment";
import type { Exportable } from "./exportable";

export const EXPERIMENT_CHARTS = ["sweep", "mean"];

type Choices = Partial<Record<"figure" | "band" | "learner" | "value" | "python", string>>;

export async function exportedSummary(file: string, plan: Plan, choices: Choices): Promise<Exportable> {
  const band = oneOf("band", Object.keys(BANDS) as Band[], choices.band ?? DEFAULT_CHOICES.band);
  const summary = await summaryOf(file, plan, choices.python);
  return {
    csvName: "summary",
    csv: () => summaryCsv(summary),
    async charts() {
      const { figures, learners } = summary;
      if (figures.length === 0)
        throw new Error("Every learner failed, so there is no chart. Run the scenario to see why.");
      const names = figures.map(({ name }) => name);
      const look = {
        figure: figures[names.indexOf(oneOf("figure", names, choices.figure ?? names[0]))],
        band,
        learners: choices.learner === undefined ? [...learners.keys()] : [learnerNamed(learners, choices.learner)],
      };
      const pictures = [sweepPicture(summary, look), meanPicture(summary, look, runChooser(choices)(summary).value)];
      return pictures.flatMap((picture) => (picture ? { picture, subtitle: plan.first.spec.title ?? "" } : []));
    },
  };
}

function oneOf<Name extends string>(option: string, names: readonly Name[], given: string): Name {
  const name = names.find((each) => each === given);
  if (!name) throw new Misuse(`--${option} cannot be "${given}". ${suggest(given, names).advice}`);
  return name;
}

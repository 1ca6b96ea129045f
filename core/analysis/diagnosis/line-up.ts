// Every suspect, in rounds from the simplest account of the answers to the most involved.
import { answerFaults, notNormalised } from "./answer-faults";
import { formulaFaults } from "./formula-faults";
import { rateFaults } from "./rate-faults";
import { type Suspect, when } from "./suspect";
import type { Target } from "./target";
import { underflows } from "./underflow";
import { feedFaults, neverUpdates, restartFaults, wrongSign } from "./update-faults";

export function lineUp(target: Target): Suspect[][] {
  const { like, recipe, hedges, forecasts, votes } = target;
  const right = (like ? [recipe] : Object.values(hedges)).map((each) => ({ recipe: each, tell: () => null }));
  const rated = like?.type !== "halving" && like?.type !== "follow-the-leader";
  const sign = wrongSign(target);
  const oneFault = [
    neverUpdates(target),
    ...answerFaults(target),
    sign,
    ...rateFaults(target),
    ...feedFaults(target),
    ...restartFaults(target),
  ];
  const atAnotherRate = [...feedFaults(target), ...when(forecasts && !votes, ...notNormalised(target))];
  const twoFaults: Suspect[] = [
    { ...sign, fit: -1 },
    ...atAnotherRate.map((suspect): Suspect => ({ ...suspect, fit: 1 })),
    ...underflows(target, 1),
  ];
  return rated ? [right, formulaFaults(target), oneFault, underflows(target), twoFaults] : [right, oneFault];
}

// Which colour stands for what. The colours themselves come from the theme, in styles/tokens.css.

/** The name of a CSS custom property. */
export type Tone = `--${string}`;

const EXPERT_TONES: readonly Tone[] = [
  "--blue",
  "--orange",
  "--green",
  "--purple",
  "--cyan",
  "--yellow",
  "--pink",
  "--red",
];
/** Orange, purple and red are taken on the learners' charts, by the best expert, bounds and claims. */
const LEARNER_TONES: readonly Tone[] = ["--blue", "--green", "--cyan", "--yellow", "--pink"];

export function expertTone(featured: readonly number[], expert: number): Tone {
  const place = featured.indexOf(expert);
  return place < 0 ? "--muted" : EXPERT_TONES[place % EXPERT_TONES.length];
}

export function learnerTone(learner: number, chosen: number): Tone {
  return learner === chosen ? "--text" : LEARNER_TONES[learner % LEARNER_TONES.length];
}

/** A style that hands the tone to an element's CSS as `--tone`. */
export function toned(tone: Tone): Record<string, string> {
  return { "--tone": `var(${tone})` };
}

// Small synthetic scenarios whose results can be worked out by hand.

/**
 * Ana always says rain and Ben dry. A tie says rain, so on DRDRDRDR weighted majority is wrong every day,
 * against a bound of (4 + log₂ 2) / log₂(4/3) = 12.05.
 */
export function twoWhoDisagree(title = "Two who disagree"): string {
  return `{
  "title": "${title}",
  // This comment must outlive every edit.
  "weather": "DRDRDRDR",
  "experts": [
    { "name": "Ana", "forecasts": { "type": "repeat", "pattern": "R" } },
    { "name": "Ben", "forecasts": { "type": "repeat", "pattern": "D" } }
  ],
  "learners": [
    { "type": "weighted-majority", "beta": 0.5 },
  ]
}
`;
}

export function fromTable(file: string): string {
  return `{
  "table": { "file": ${JSON.stringify(file)}, "outcome": "rain" },
  "learners": [{ "type": "weighted-majority" }]
}
`;
}

/** Both experts say rain and it stays dry, so any learner is wrong on every day. */
export function dryDays(days: number): string {
  const rows = Array.from({ length: days }, (_, day) => `2024-03-${10 + day},1,1,0\n`);
  return `date,Ana,Ben,rain\n${rows.join("")}`;
}

import { distance } from "fastest-levenshtein";

/** The known word that `word` is probably a slip for. */
export function nearMiss(word: string, known: readonly string[]): string | undefined {
  let nearest: string | undefined;
  let least = Math.min(Math.max(2, Math.floor(word.length / 3)), word.length - 1) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= least) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least) [nearest, least] = [candidate, edits];
  }
  return nearest;
}

const MOST_LISTED = 16;

/** The end of a message about an unknown word: a suggestion, or else the choices. */
export function suggest(word: string, known: readonly string[]): { advice: string; meant?: string } {
  const meant = nearMiss(word, known);
  if (meant !== undefined) return { advice: `Did you mean "${meant}"?`, meant };
  const listed = known.slice(0, MOST_LISTED).map((choice) => `"${choice}"`);
  return { advice: `Use one of ${listed.join(", ")}${known.length > MOST_LISTED ? ", …" : "."}` };
}

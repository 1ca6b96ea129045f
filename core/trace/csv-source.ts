// How a trace is asked for as CSV: in pieces, so that a long run is never held whole.
import type { Answer, Query } from "./source";

export interface CsvQuery extends Query {
  readonly from: number;
  readonly to: number;
}

/** Whole rows, with the headings before day 1. */
export interface CsvPiece {
  readonly text: string;
  readonly through: number;
}

export interface CsvSource {
  csv(query: CsvQuery): Promise<Answer<CsvPiece>>;
}

/** Days 1 to `to`, which must have been played. */
export async function* csvPieces(source: CsvSource, query: Omit<CsvQuery, "from">): AsyncGenerator<CsvPiece> {
  for (let from = 1; from <= query.to;) {
    const piece = await source.csv({ ...query, from });
    if (!piece) throw new Error("The trace changed while it was being saved. Save it again once it has run.");
    yield piece;
    from = piece.through + 1;
  }
}

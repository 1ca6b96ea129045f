// An exported page saves its files as the browser's downloads.
import { type CsvSource, csvPieces } from "../core/trace/csv-source";
import type { Files } from "./protocol";
import { slug } from "./words";

/** Time for the browser to start reading a file. */
const KEEP_MS = 60_000;

export function downloads(source: CsvSource): Files {
  return {
    async savePicture({ name, format, content }) {
      const bytes = format === "png" ? Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0)) : content;
      download(`${name}.${format}`, [bytes]);
    },
    async saveTrace(query, name) {
      // The browser keeps blobs out of the page's memory, on disk if need be.
      const parts: Blob[] = [];
      for await (const { text } of csvPieces(source, query)) {
        parts.push(new Blob([text]));
        await new Promise((resume) => setTimeout(resume));
      }
      download(`${name}.csv`, parts);
    },
  };
}

function download(name: string, parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.download = `${slug(document.title) || "scenario"}-${name}`;
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

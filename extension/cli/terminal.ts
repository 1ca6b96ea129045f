const WIDTH = 100;

/** Users' text stays text: its control characters could otherwise move the cursor or recolour the terminal. */
export function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}

export function wrap(text: string, indent = "", width = WIDTH): string[] {
  const pattern = new RegExp(`\\S.{0,${width - indent.length - 1}}(?=\\s|$)|\\S+`, "gu");
  return (printable(text).match(pattern) ?? []).map((line) => indent + line);
}

/** Rows with their cells lined up. */
export function columns(rows: readonly (readonly string[])[], indent = ""): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column].length))) ?? [];
  return rows.map(
    (row) =>
      indent +
      row
        .map((cell, column) => printable(cell).padEnd(widths[column]))
        .join("  ")
        .trimEnd(),
  );
}

/** Text whose own lines matter, such as a traceback. */
export function indented(text: string, indent: string): string[] {
  return text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => indent + printable(line));
}

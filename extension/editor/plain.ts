/** Keeps users' text as text where the editor would draw "[a](b)" as a link or "$(name)" as an icon. */
export function plain(text: string): string {
  return text.replace(/([$\]])\(/g, "$1\u200b(");
}

/**
 * The same for Markdown. `appendText` would also make every space unbreakable, and it leaves web addresses as links.
 */
export function escaped(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

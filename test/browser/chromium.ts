import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

export function findChromium(): string {
  const path = process.env.CHROMIUM ?? NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!path) throw new Error("Chromium was not found on the PATH. Install it, or set CHROMIUM to its path.");
  return path;
}

import { realpath } from "node:fs/promises";
import { dirname, isAbsolute, relative, sep } from "node:path";

/** By spelling alone. */
export function isInside(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => {
    const route = relative(folder, path);
    return route.split(sep)[0] !== ".." && !isAbsolute(route);
  });
}

/** Whether a symbolic link takes the path out of the folders. One that leads nowhere is judged by its nearest folder. */
export async function linksOutside(path: string, folders: readonly string[]): Promise<boolean> {
  const [target, ...realFolders] = await Promise.all(
    [path, ...folders].map((each) => realpath(each).catch(() => null)),
  );
  if (target === null) return dirname(path) !== path && linksOutside(dirname(path), folders);
  return !isInside(
    target,
    realFolders.filter((folder) => folder !== null),
  );
}

import { realpath } from "node:fs/promises";
import { isAbsolute, relative, sep } from "node:path";

/** By spelling alone. */
export function isInside(path: string, folders: readonly string[]): boolean {
  return folders.some((folder) => {
    const route = relative(folder, path);
    return route.split(sep)[0] !== ".." && !isAbsolute(route);
  });
}

/** Whether a symbolic link takes the path out of the folders. A path that leads nowhere takes nobody out. */
export async function linksOutside(path: string, folders: readonly string[]): Promise<boolean> {
  const [target, ...realFolders] = await Promise.all(
    [path, ...folders].map((each) => realpath(each).catch(() => null)),
  );
  return (
    target !== null &&
    !isInside(
      target,
      realFolders.filter((folder) => folder !== null),
    )
  );
}

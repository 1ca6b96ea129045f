import { readdir } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { nearMiss } from "../../core/scenario/near-miss";
import type { Slip } from "../../core/scenario/unreadable";

/**
 * The first name on a path that does not exist, if its folder has one that is nearly the same. Only the nearest folder
 * that exists is listed, which is the one that `linksOutside` vouches for.
 */
export async function findSlip(path: string, below = ""): Promise<Slip | undefined> {
  const [folder, name] = [dirname(path), basename(path)];
  if (folder === path) return undefined;
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => error);
  if (entries instanceof Error) return entries.code === "ENOENT" ? findSlip(folder, `/${name}${below}`) : undefined;
  const names = entries.filter((each) => !(below ? each.isFile() : each.isDirectory())).map((each) => each.name);
  const composed = names.map((each) => each.normalize());
  const near = nearMiss(name.normalize(), composed);
  // A link that leads nowhere is there under its very name.
  if (near === undefined || names.includes(name)) return undefined;
  return { asked: name + below, meant: names[composed.indexOf(near)] + below };
}

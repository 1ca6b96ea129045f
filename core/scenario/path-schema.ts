import * as z from "zod";

/** A path that was typed on Windows must work wherever the file is taken, as to a grader on Linux. */
export const filePath = z
  .string()
  .trim()
  .min(1)
  .overwrite((path) => path.replaceAll("\\", "/"));

import * as z from "zod";

/** A path that was typed on Windows must work wherever the file is taken, as to a grader on Linux. */
export const filePath = z
  .string()
  // Before trimming, which would take the \t from "\tables" unseen.
  .refine(
    (path) => !/\p{Cc}/u.test(path),
    "a backslash starts an escape, such as \\n for a new line. Write paths with / or with \\\\",
  )
  .trim()
  .min(1)
  .overwrite((path) => path.replaceAll("\\", "/"));

import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = join(import.meta.dir, "../../../config/content/starter");
const paths = [...new Bun.Glob("**/*").scanSync(folder)].map((path) => path.replaceAll("\\", "/")).sort();

/** The files of the pack that `pack new` writes, by their paths in it. */
export const starterFiles: Readonly<Record<string, string>> = Object.fromEntries(
  paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]),
);

import { readFileSync } from "node:fs";
import { join } from "node:path";

type Texts = Readonly<Record<string, string>>;

function textsIn(name: string): Texts {
  const folder = join(import.meta.dir, "../../../config/content", name);
  const paths = [...new Bun.Glob("**/*").scanSync(folder)].map((path) => path.replaceAll("\\", "/")).sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** The files of the pack that `pack new` writes, by their paths in it. */
export const starterFiles: Texts = textsIn("starter");

/** The packs inside the program, by name. */
export const shippedPacks: Readonly<Record<string, Texts>> = { forge: textsIn("packs/forge") };

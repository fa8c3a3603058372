import { join } from "node:path";
import { isAbsent } from "./disk/read.ts";
import { writeKept } from "./disk/write.ts";
import type { DataTree } from "./tree.ts";

/** Puts the example deck into `config/`, to read and edit, unless there is such a folder already. */
export function unpackExample(tree: DataTree): void {
  if (!isAbsent(tree.decks)) return;
  const { file, json } = tree.content.decks.find(({ format }) => format === "course")!;
  writeKept(join(tree.decks, file), `${JSON.stringify(json, null, 2)}\n`);
}

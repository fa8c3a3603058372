// Content that someone has put where the game does not read it.

import { join } from "node:path";
import { type Message, message } from "../../base/message.ts";
import { printable } from "../../base/text.ts";
import { GAME_FILES, LITTER, MANIFEST, PACK_FILES } from "../../content/packs/pack.ts";
import { namesIn, statsOf } from "../disk/read.ts";
import type { DataTree } from "../tree.ts";
import { ARCHIVE_NAME, EXTENSION, installedAs, packNameOf } from "./names.ts";

const LOOSE = [MANIFEST, ...[...PACK_FILES, ...GAME_FILES].map((file) => `${file}.json`)];
/** Where a checkout has what the binary holds within. */
const SOURCE_FOLDERS = ["content", "messages"];

export interface Misplaced {
  readonly path: string;
  readonly advice: Message;
}

/** Looks beside the binary, in `config/` and in the data folder, and into `config/packs/` itself. It opens no file. */
export function misplacedContent(tree: DataTree): Misplaced[] {
  const config = tree.decks;
  const beside = tree.besideBinary ? [tree.besideBinary, join(tree.besideBinary, "config")] : [];
  const advise = (path: string, what: "loose" | "pack"): Misplaced => ({
    path,
    advice: message(`pack-unread-${what}`, { path: printable(path), folder: printable(tree.packs) }),
  });
  const inFolder = (folder: string): Misplaced[] =>
    namesIn(folder).flatMap((name) => {
      const path = join(folder, name);
      if (path === tree.packs || LITTER.test(name)) return [];
      // A deck in `config/` may have any name.
      const isLoose = SOURCE_FOLDERS.includes(name)
        ? beside.includes(folder)
        : LOOSE.includes(name) && folder !== config;
      if (isLoose || (name === "packs" && namesIn(path).length > 0)) return advise(path, "loose");
      const isPack = name.includes(".") ? name.toLowerCase().endsWith(EXTENSION) : statsOf(join(path, MANIFEST));
      return isPack && !installedAs(tree, packNameOf(name)) ? advise(path, "pack") : [];
    });
  const loose = namesIn(tree.packs)
    .filter((name) => !LITTER.test(name) && !ARCHIVE_NAME.test(name))
    .map((name) => join(tree.packs, name))
    .filter((path) => !statsOf(path)?.isDirectory());
  return [
    ...[...new Set([...beside, config, tree.root])].flatMap(inFolder),
    ...loose.map((path) => advise(path, "loose")),
  ];
}

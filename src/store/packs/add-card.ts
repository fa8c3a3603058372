// Putting one card into a pack's folder, leaving the rest of its files as their author wrote them.

import { join } from "node:path";
import { InvalidInput, orThrow } from "../../base/result.ts";
import { writtenCard } from "../../content/open-deck-cards.ts";
import { LITTER, pathIn } from "../../content/packs/pack.ts";
import { newPackFiles, tidyJson } from "../../content/packs/pack-texts.ts";
import { evened } from "../../content/packs/parse-pack.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { Rarity } from "../../island/setup.ts";
import { textWithin } from "../disk/read.ts";
import { writeKept } from "../disk/write.ts";
import type { DataTree } from "../tree.ts";
import { checkStored } from "./library.ts";
import { FILE_BYTES } from "./limits.ts";
import { installedAs } from "./names.ts";
import { packFrom, readPack, type StoredPack } from "./read-pack.ts";

const CARDS = "cards.json";
const PICTURES = "pictures/cards.txt";
const NO_CARDS = '{\n  "cards": [\n  ]\n}\n';

export interface PackedCard {
  readonly card: CardSpec;
  readonly rarity: Rarity;
  /** The game's picture that it borrows, or null for a stand-in. */
  readonly picture: string | null;
}

const bytesOf = (texts: Readonly<Record<string, string>>): [string, Uint8Array][] =>
  Object.entries(texts).flatMap(([path, text]) => (LITTER.test(path) ? [] : [[path, Buffer.from(text)]]));

function changedFiles({ pack, files }: StoredPack, { card, rarity, picture }: PackedCard): Record<string, string> {
  const textOf = (path: string): string =>
    evened(orThrow(textWithin(files.get(path) ?? new Uint8Array(), FILE_BYTES, pathIn(pack, path))));
  // A pack's own text has its comments blanked out, and everything where it was typed.
  const found = /"cards"\s*:\s*\[(?=\s*(\])?)/.exec(pack.texts.get(CARDS) ?? "");
  const cards = found ? textOf(CARDS) : NO_CARDS;
  const at = found ? found.index + found[0].length : NO_CARDS.indexOf("[") + 1;
  const entry = `\n    ${tidyJson({ ...writtenCard(card), rarity }, "    ")}${found && !found[1] ? "," : ""}`;
  return {
    [CARDS]: cards.slice(0, at) + entry + cards.slice(at),
    ...(picture && {
      [PICTURES]: `${files.has(PICTURES) ? textOf(PICTURES) : ""}\n[${card.name}] like [${picture}]\n`,
    }),
  };
}

/** Starts the pack if there is none of that name. Nothing is written unless it has no fault, before and after. Returns its folder. */
export function addCard(tree: DataTree, name: string, author: string, packed: PackedCard): string {
  const checked = (stored: StoredPack): StoredPack => {
    const { faults } = checkStored(tree, [{ ok: true, value: stored }]);
    if (faults.length > 0) throw new InvalidInput(faults);
    return stored;
  };
  const installed = installedAs(tree, name);
  const fresh = installed ? {} : newPackFiles(tree.content, name, author, {});
  const before = checked(
    installed ? orThrow(readPack(installed.path)) : packFrom(name, join(tree.packs, name), new Map(bytesOf(fresh))),
  );
  const [changed, { place }] = [changedFiles(before, packed), before.pack];
  checked(packFrom(before.pack.name, place, new Map([...before.files, ...bytesOf(changed)])));
  for (const [path, text] of Object.entries({ ...fresh, ...changed })) writeKept(join(place, path), text);
  return place;
}

// Packs in memory and on the disk. A file is given as its text or, in any other form, as what its JSON holds.

import { join } from "node:path";
import { ok } from "../../src/base/result.ts";
import { checkPacks } from "../../src/content/packs/check.ts";
import { parsePack } from "../../src/content/packs/parse-pack.ts";
import { starterFiles } from "../../src/content/packs/shipped.built.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { setSail } from "../../src/session/new-voyage.ts";
import { DataTree } from "../../src/store/tree.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";
import { told } from "../support/words.ts";

export const MANIFEST = { title: "Test", version: "1.0", author: "Ann" };
export const STARTER = starterFiles;
export const creature = (name, more = {}) => ({ name, rarity: "common", cost: 1, damage: 1, life: 1, ...more });

/** With a manifest, to which `files["pack.json"]` adds if it is no text. */
export function textsOf({ "pack.json": manifest = {}, ...files }) {
  const all = { "pack.json": typeof manifest === "string" ? manifest : { ...MANIFEST, ...manifest }, ...files };
  const textOf = (file) =>
    typeof file === "string" || file instanceof Uint8Array ? file : JSON.stringify(file, null, 2);
  return Object.fromEntries(Object.entries(all).map(([path, file]) => [path, textOf(file)]));
}

export const packOf = (name, files) =>
  parsePack(name, name, new Map(Object.entries(textsOf(files)).map(([path, text]) => [path, () => ok(text)])));

/** Takes `{ name: files }`, and gives the faults and warnings as they are printed. */
export function checked(packs) {
  const result = checkPacks(
    content,
    Object.entries(packs).map(([name, files]) => packOf(name, files)),
  );
  return {
    ...result,
    faults: result.faults.map((one) => told(one)),
    warnings: result.warnings.map((one) => told(one)),
  };
}

export function contentOf(packs) {
  const { content, faults } = checked(packs);
  if (!content) throw new Error(faults.join("\n"));
  return content;
}

/** A new tree that has these packs installed as folders. */
export function treeOf(packs = {}) {
  const files = Object.entries(packs).flatMap(([name, files]) =>
    Object.entries(textsOf(files)).map(([path, text]) => [`config/packs/${name}/${path}`, text]),
  );
  return new DataTree(join(folder(Object.fromEntries(files))), content, { reason: "installed", unused: null });
}

/** With the last hero, who is a pack's if any is. */
export function sail(packed, seed, more = {}) {
  const hero = packed.voyage.heroes.at(-1);
  return setSail(packed, defaultProfile(), { seed, name: "Ann", hero, deck: hero.decks[0], depth: 0, ...more });
}

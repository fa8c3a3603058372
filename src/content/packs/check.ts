// The one checker: packs become content only if nothing is wrong with them.

import type { Fault } from "../../base/message.ts";
import { printable } from "../../base/text.ts";
import type { CardSpec } from "../../duel/card.ts";
import type { Content, Packed } from "../content.ts";
import { parseAnyDeck } from "../deck-formats.ts";
import { type Loaded, loadVoyage } from "./load.ts";
import { FAULTY, type Pack, pathIn } from "./pack.ts";
import { Gallery } from "./pack-pictures.ts";
import { DECK } from "./parse-pack.ts";
import { located, Remarks } from "./remarks.ts";
import { entriesOf, reviewEntries, reviewLeftovers } from "./review.ts";

export interface Checked {
  /** Null if there are faults. */
  readonly content: Content | null;
  readonly faults: readonly Fault[];
  /** None while there are faults, as what seems never to turn up may only be named by something faulty. */
  readonly warnings: readonly Fault[];
}

/** A deck names cards as its pack's other files do. One that is faulty still answers to its name. */
function decksOf(pack: Pack, { shelves }: Loaded, faults: Fault[]): Packed["decks"] {
  const files = [...pack.texts].filter(([path]) => DECK.test(path));
  if (files.length === 0 || pack.json.cards === FAULTY) return [];
  const blank: CardSpec = { kind: "creature", name: "", cost: 0, damage: 0, life: 1, traits: [], effects: [] };
  const cards = shelves.cards.entries.map(({ value, name, id, pack: owner }) => ({
    ...(value === FAULTY ? blank : value),
    name: owner === pack ? name : id,
  }));
  return files.flatMap(([path, text]) => {
    const stem = DECK.exec(path)![1]!;
    const deck = parseAnyDeck(text, pathIn(pack, path), { voyage: { cards } }, true);
    if (deck.ok) return { file: path, stem, pack, name: printable(deck.value.open?.title ?? stem), deck: deck.value };
    faults.push(...deck.error);
    return [];
  });
}

const inOrder = (faults: readonly Fault[]): Fault[] =>
  [...Map.groupBy(faults, ({ file }) => file)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, group]) => group.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)));

/** The game's `content` with `packs`, each of which comes after those that it needs. */
export function checkPacks(content: Content, packs: readonly Pack[]): Checked {
  const loaded = loadVoyage([content.gamePack, ...packs]);
  const [faults, warnings] = [packs.flatMap((pack) => pack.faults), new Remarks()];
  const gallery = new Gallery(content.pictures, faults, warnings);
  const decks = packs.flatMap((pack) => {
    reviewEntries(pack, loaded, warnings);
    if (loaded.voyage) reviewLeftovers(pack, loaded, warnings);
    gallery.add(pack, entriesOf(pack, loaded));
    return decksOf(pack, loaded, faults);
  });
  faults.push(...located(loaded.faults.all));
  const { voyage } = loaded;
  if (!voyage || faults.length > 0) return { content: null, faults: inOrder(faults), warnings: [] };
  const packed = { packs, voyage, decks, pictures: content.pictures.with(gallery.guests) };
  return { content: content.with(packed), faults, warnings: inOrder(located(warnings.all)) };
}

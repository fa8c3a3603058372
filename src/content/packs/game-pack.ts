// The game's own voyage, as the first pack.

import { version } from "../../../package.json";
import type { CardSpec } from "../../duel/card.ts";
import type { NamedMap } from "../../island/named-map.ts";
import { writtenCard } from "../open-deck-cards.ts";
import { type FileName, GAME_PACK, type Pack } from "./pack.ts";

/** Unchecked JSON by file. */
export type VoyageFiles = Readonly<Record<FileName, unknown>>;

/** All that a voyage takes over from the expedition. */
interface Inherited {
  readonly cards: readonly CardSpec[];
  readonly extras: readonly CardSpec[];
  readonly stages: readonly Omit<NamedMap, "origin">[];
}

/** The game's `cards.json` gives the expedition's cards their rarities and forms under `released`. */
interface OwnCards {
  readonly released: Readonly<Record<string, object>>;
  readonly cards: readonly unknown[];
}

export function gamePack(files: VoyageFiles, { cards, extras, stages }: Inherited): Pack {
  const { released, cards: own } = files.cards as OwnCards;
  const graded = (faces: readonly CardSpec[], rarity: string): object[] =>
    faces.map((face) => ({ ...writtenCard(face), rarity, ...released[face.name] }));
  return {
    ...{ name: GAME_PACK, title: "Tidefall", version, author: "Tidefall", needs: [], replaces: {}, removes: {} },
    place: "config/content/voyage",
    json: { ...files, cards: { cards: [...graded(cards, "common"), ...graded(extras, "special"), ...own] } },
    maps: new Map(stages.map((stage) => [stage.name, stage])),
    blurbs: new Map(),
    texts: new Map(),
    faults: [],
  };
}

// The schemas of the files that only the game has: its tuning, depths, twists and unlocks.

import * as v from "valibot";
import { RANKS } from "../island/setup.ts";
import { LEGS, type Unlock, type VoyageTuning } from "../island/voyage/catalogue.ts";
import type { Modifier } from "../island/voyage/modifiers.ts";
import { amounts, share } from "./catalogue-files.ts";
import { complaint } from "./complaints.ts";
import { closed, integer, label, type Schema, shortList } from "./primitives.ts";
import { points } from "./values.ts";
import { countedCards, gift, type Names } from "./voyage-entries.ts";
import { bounty, siteOrder } from "./voyage-islands.ts";
import { honours, modifierOf, shift } from "./voyage-values.ts";

const percent = integer(0, 100);
const odds = v.pipe(
  amounts("common", "uncommon", "rare"),
  v.check(({ common, uncommon, rare }) => common + uncommon + rare > 0, complaint("content-fault-all-zero")),
);
const leg = closed({
  sites: shortList(siteOrder, 1, 30),
  tide: shift,
  cardOdds: odds,
  eliteCardOdds: odds,
  improvedPercent: v.optional(percent, 0),
});
const TUNING = {
  density: share,
  cardChoices: integer(1, 5),
  tideDamage: integer(0, 99),
  crossingHeal: percent,
  scorePerDepth: percent,
  pearls: amounts("start", "foe", "elite", "warden", "chest"),
  camp: amounts("rest"),
  shrine: amounts("vigour"),
  prices: amounts("common", "uncommon", "rare", "relic", "flotsam", "charm", "removal"),
  points,
  honours,
  relicOdds: odds,
  bounties: v.optional(shortList(bounty, 0, 32), []),
  keepsakePercent: closed({ flotsam: amounts(...RANKS), charm: amounts(...RANKS) }),
  legs: shortList(leg, LEGS + 1, LEGS + 1),
};

export function tuningFile({ foe }: Names): Schema<Omit<VoyageTuning, "builds">> {
  return closed({ ...TUNING, firstFoe: foe });
}

export function modifiersFile(names: Names): Schema<Modifier[]> {
  return shortList(modifierOf(countedCards(names), names.relic, gift(names)), 1, 99);
}

export function unlocksFile({ card, relic, flotsam, charm }: Names): Schema<Unlock[]> {
  const unlock = closed({
    name: label,
    price: v.optional(v.nullable(integer(1, 100_000)), null),
    cards: v.optional(shortList(card, 0, 20), []),
    relics: v.optional(shortList(relic, 0, 20), []),
    flotsam: v.optional(shortList(flotsam, 0, 20), []),
    charms: v.optional(shortList(charm, 0, 20), []),
    deck: v.optional(v.nullable(closed({ hero: label, name: label })), null),
  });
  return shortList(unlock, 0, 999);
}

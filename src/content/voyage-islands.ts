// The schemas of what a voyage's islands hold and are like.

import * as v from "valibot";
import { ISLAND_RULE_NAMES } from "../island/island-rules.ts";
import type { Bounty } from "../island/voyage/bounties.ts";
import type { SiteOrder } from "../island/voyage/layout.ts";
import { PLAIN_NATURE } from "../island/voyage/natures.ts";
import { share } from "./catalogue-files.ts";
import { closed, integer, type Schema, shortList } from "./primitives.ts";
import { placeKind, rarity, shift, terrainKind, underling } from "./voyage-values.ts";

const stretch = { from: share, to: share };

export const siteOrder: Schema<SiteOrder> = v.variant("kind", [
  closed({ kind: v.picklist(["foe", "elite", "event"]), ...stretch }),
  closed({
    kind: placeKind,
    ...stretch,
    guard: v.exactOptional(underling),
  }),
]);

/** The keys of an island's entry that make up its `Nature`. */
export const natureParts = {
  rule: v.optional(v.nullable(v.picklist(ISLAND_RULE_NAMES)), PLAIN_NATURE.rule),
  sites: v.optional(shortList(siteOrder, 0, 16), []),
  terrain: v.optional(shortList(terrainKind, 0, 16), [...PLAIN_NATURE.terrain]),
  tide: shift,
};

export const bounty: Schema<Bounty> = closed({
  rarity: v.exactOptional(rarity),
  improved: v.exactOptional(v.boolean()),
  build: v.exactOptional(v.boolean()),
  pearls: v.exactOptional(integer(1, 999)),
});

// Flotsam and charms in words.

import { type Message, message, named, type Value } from "../../../base/message.ts";
import { type CardSpec, cardText } from "../../../duel/card.ts";
import { charmText } from "../../../island/charms.ts";
import type { Flotsam } from "../../../island/flotsam.ts";
import { flotsamText } from "../../../island/relics.ts";
import { type Keepsake, thingOf } from "../../../island/setup.ts";
import type { Fact } from "./describe.ts";

export function keepsakeText(keepsake: Keepsake): Value {
  return keepsake.kind === "flotsam" ? flotsamText(keepsake.flotsam) : charmText(keepsake.charm);
}

/** "rare charm". */
export function keepsakeKind(keepsake: Keepsake): Message {
  return message(`keepsake-${keepsake.kind}`, { rarity: thingOf(keepsake).rarity ?? "common" });
}

/** What sort of thing it is, and what it does. */
export function keepsakeFacts(keepsake: Keepsake): Message {
  return message(`keepsake-facts-${keepsake.kind}`, { kind: keepsakeKind(keepsake), text: keepsakeText(keepsake) });
}

export const flotsamFact = (flotsam: Flotsam): Fact => [
  named(flotsam.name),
  keepsakeFacts({ kind: "flotsam", flotsam }),
];

/** Of a piece of flotsam as a duel has it. */
export function throwFacts(piece: CardSpec): Message {
  if (piece.abilities!.length === 0) return message("flotsam-for-island");
  return message("flotsam-for-throwing", { text: cardText(piece, "tides") });
}

// Flotsam and charms in words.

import { type Message, message, type Value } from "../../../base/message.ts";
import { type Charm, charmText } from "../../../island/charms.ts";
import type { Flotsam } from "../../../island/flotsam.ts";
import { flotsamText } from "../../../island/relics.ts";
import type { Keepsake } from "../../../island/setup.ts";

export const thingOf = (keepsake: Keepsake): Flotsam | Charm =>
  keepsake.kind === "flotsam" ? keepsake.flotsam : keepsake.charm;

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

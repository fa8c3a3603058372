import { type Message, message } from "../base/message.ts";
import type { DuelEvent } from "../duel/events.ts";

/** What a spell or weapon is good for, by what it makes happen. The first entry that happens is the reason. */
const SPELL_REASONS: readonly (readonly [DuelEvent["type"], Message])[] = [
  ["stolen", message("why-stolen")],
  ["reborn", message("why-reborn")],
  ["died", message("why-spell-kills")],
  ["swept", message("why-swept")],
  ["roused", message("why-roused")],
  ["draw", message("why-draw")],
  ["water", message("why-water")],
  ["tide", message("why-water")],
  ["moved", message("why-lanes")],
  ["summoned", message("why-summoned")],
  ["stunned", message("why-stunned")],
  ["wounded", message("why-softens")],
  ["changed", message("why-changed")],
  ["mana", message("why-mana")],
  ["life", message("why-life")],
];

export function spellReason(events: readonly DuelEvent[]): Message {
  const reason = SPELL_REASONS.find(([type]) => events.some((event) => event.type === type));
  return reason?.[1] ?? message("why-spare-mana");
}

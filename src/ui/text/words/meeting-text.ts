// A duel between two computers, in words for the full screen and for plain text alike.

import { count } from "../../../base/text.ts";
import type { Host } from "../../../net/peer/host.ts";
import { SILENT_BEATS } from "../../../net/peer/link.ts";
import type { Meeting } from "../../../net/peer/meeting.ts";
import type { Offer } from "../../../net/peer/offer.ts";
import { cardFacts, withCopies } from "./describe.ts";

export const UNHEARD = "You have conceded, but the host has not answered, so there is no replay.";

export const HEAD_START = "Whoever moves second may start with more cards, mana or life.";

export function joinCommandOf({ door }: Host): string {
  return `tidefall join ${door.invite}`;
}

/** What else a guest may put in place of the invite's address, if anything. */
export function otherAddressesText({ door }: Host): string[] {
  const others = door.addresses.slice(1, 4);
  return others.length > 0 ? [`On another network, this computer is ${others.join(" or ")}.`] : [];
}

export function rulesText({ tides }: Pick<Meeting, "tides">): string {
  return tides ? "the tide rules" : "the classic rules";
}

export function offerText({ title, cards }: Offer): string {
  return `${title}, ${count(cards.length, "card")}`;
}

export function offerLines({ cards }: Offer, { tides }: Meeting): string[] {
  const rules = tides ? "tides" : "classic";
  return withCopies(cards).map(({ card, copies }) => `${copies} x ${card.name}, ${cardFacts(card, rules)}`);
}

/** Why the other side is not here, and what is being done about it. Null if it is here. */
export function absenceText({ absence, role, duel, theirs, theirName }: Meeting): string | null {
  const remedy =
    role === "guest" ? "Connecting again..." : duel ? "Waiting for them to come back." : "Waiting for a guest.";
  if (absence === null) return null;
  if (absence === "awaited") return role === "guest" ? "Connecting..." : `Waiting for ${duel ? theirName : "a guest"}.`;
  if (absence === "silent") return `${theirName} has been silent for ${SILENT_BEATS} s. ${remedy}`;
  if (absence === "garbled") return `${theirName} broke the protocol, and was cut off. ${remedy}`;
  if (absence === "dropped")
    return `The connection to ${duel || theirs ? theirName : theirName.toLowerCase()} was lost. ${remedy}`;
  if (duel?.view.toAct === null) return `${theirName} has left.`;
  return `${theirName} has left. ${role === "guest" ? "Waiting in case they resume the duel." : remedy}`;
}

/** All that is amiss, or null. */
export function statusText(meeting: Meeting): string | null {
  const { duel, notice } = meeting;
  const unsaved = duel?.trouble && (duel.storage ? `Not saved. ${duel.trouble}` : duel.trouble);
  return [absenceText(meeting), unsaved, notice].filter(Boolean).join(" ") || null;
}

// A duel between two computers, in words for the full screen and for plain text alike.

import { count, listed } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { OwnAddress } from "../../../net/peer/addresses.ts";
import type { Host } from "../../../net/peer/host.ts";
import { endpointText } from "../../../net/peer/invite.ts";
import { SILENT_BEATS } from "../../../net/peer/link.ts";
import type { Meeting } from "../../../net/peer/meeting.ts";
import type { Offer } from "../../../net/peer/offer.ts";
import { cardFacts } from "./describe.ts";

export const UNHEARD = "You have conceded, but the host has not answered, so there is no replay.";

export const LOST_INVITE = "The invite of this duel is gone, and with it the address that it was hosted on.";

export const HEAD_START = "Whoever moves second may start with more cards, mana or life.";

export function joinCommandOf({ door }: Host): string {
  return `tidefall join ${door.invite}`;
}

const NETWORK_NAMES: Record<OwnAddress["network"], string> = {
  local: "local network",
  vpn: "VPN",
  virtual: "virtual machines or containers",
  "link-local": "direct cable",
};

export function networkText({ network }: OwnAddress): string {
  return NETWORK_NAMES[network];
}

/** What else a guest may put in place of the invite's address, if anything. */
export function otherAddressesText({ door }: Host): string[] {
  const { addresses, place, port } = door;
  const others = addresses.filter(({ address }) => address !== place.address || port !== place.port);
  const places = others.map(
    (one) => `${endpointText({ ...one, port })}${addresses.length > 1 ? ` (${networkText(one)})` : ""}`,
  );
  return places.length > 0 ? [`This computer also answers at ${listed(places, "and")}.`] : [];
}

export function rulesText({ tides }: Pick<Meeting, "tides">): string {
  return tides ? "the tide rules" : "the classic rules";
}

/** A title is whatever its sender likes, so what the deck really is stands beside it. */
export function offerText(offer: Offer, meeting: Meeting): string {
  const { title, cards } = offer;
  const { isBuiltIn, own } = meeting.provenanceOf(offer);
  const owned = cards.filter((card) => own.has(card)).length;
  const kind = isBuiltIn ? "" : owned > 0 ? ` (custom deck, ${count(owned, "own card")})` : " (custom deck)";
  return `${title}, ${count(cards.length, "card")}${kind}`;
}

export function offerLines(offer: Offer, meeting: Meeting): string[] {
  const rules = meeting.tides ? "tides" : "classic";
  const { own } = meeting.provenanceOf(offer);
  // Not by name, under which an own card could hide among the game's.
  return [...Map.groupBy(offer.cards, (card) => JSON.stringify(card)).values()].map(
    ([card, ...rest]) =>
      `${rest.length + 1} x ${card!.name}${own.has(card!) ? " (own card)" : ""}, ${ENGLISH.tell(cardFacts(card!, rules))}`,
  );
}

/** Why the other side is not here, and what is being done about it. Null if it is here. */
export function absenceText({ absence, role, duel, theirs, theirName, beat }: Meeting): string | null {
  const remedy =
    role === "guest" ? "Connecting again..." : duel ? "Waiting for them to come back." : "Waiting for a guest.";
  if (absence === null) return null;
  if (absence === "awaited") return role === "guest" ? "Connecting..." : `Waiting for ${duel ? theirName : "a guest"}.`;
  if (absence === "silent") return `${theirName} has been silent for ${(SILENT_BEATS * beat) / 1000} s. ${remedy}`;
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

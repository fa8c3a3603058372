// A duel between two computers, in words for the full screen and for plain text alike.

import type { Value } from "../../../base/message.ts";
import { list, message, named } from "../../../base/message.ts";
import { printable } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { OwnAddress } from "../../../net/peer/addresses.ts";
import type { Host } from "../../../net/peer/host.ts";
import { endpointText } from "../../../net/peer/invite.ts";
import { SILENT_BEATS } from "../../../net/peer/link.ts";
import type { Meeting } from "../../../net/peer/meeting.ts";
import type { Offer } from "../../../net/peer/offer.ts";
import { cardFacts } from "./describe.ts";

export const UNHEARD = message("meeting-unheard");

export const LOST_INVITE = message("meeting-lost-invite");

export const HEAD_START = message("meeting-head-start");

export function joinCommandOf({ door }: Host): string {
  return `tidefall join ${door.invite}`;
}

export function networkText(words: Words, { network }: OwnAddress): string {
  return words.say(`meeting-network-${network}`);
}

/** What else a guest may put in place of the invite's address, if anything. */
export function otherAddressesText(words: Words, { door }: Host): string[] {
  const { addresses, place, port } = door;
  const others = addresses.filter(({ address }) => address !== place.address || port !== place.port);
  const places = others.map(
    (one) => `${endpointText({ ...one, port })}${addresses.length > 1 ? ` (${networkText(words, one)})` : ""}`,
  );
  return places.length > 0 ? [words.say("meeting-other-addresses", { places: list(places, "and") })] : [];
}

export function rulesAt({ tides }: Pick<Meeting, "tides">): Value {
  return message("meeting-rules", { rules: tides ? "tides" : "classic" });
}

/** A title is whatever its sender likes, so what the deck really is stands beside it. */
export function offerText(words: Words, offer: Offer, meeting: Meeting): string {
  const { title, cards } = offer;
  const { isBuiltIn, own } = meeting.provenanceOf(offer);
  const owned = cards.filter((card) => own.has(card)).length;
  const deck = words.say("meeting-deck", { title, cards: cards.length });
  if (isBuiltIn) return deck;
  return owned > 0 ? words.say("meeting-deck-own-cards", { deck, owned }) : words.say("meeting-deck-custom", { deck });
}

export function offerLines(words: Words, offer: Offer, meeting: Meeting): string[] {
  const rules = meeting.tides ? "tides" : "classic";
  const { own } = meeting.provenanceOf(offer);
  // Not by name, under which an own card could hide among the game's.
  return [...Map.groupBy(offer.cards, (card) => JSON.stringify(card)).values()].map(([card, ...rest]) =>
    words.say(own.has(card!) ? "meeting-own-card" : "meeting-card", {
      copies: rest.length + 1,
      card: own.has(card!) ? card!.name : named(card!.name),
      facts: cardFacts(card!, rules),
    }),
  );
}

/** Why the other side is not here, and what is being done about it. Null if it is here. */
export function absenceText(words: Words, { absence, role, duel, them, beat }: Meeting): string | null {
  if (absence === null) return null;
  const waiting = duel ? message("meeting-awaiting-return") : message("meeting-awaiting-guest");
  if (absence === "awaited") {
    if (role === "guest") return words.say("meeting-connecting");
    return duel ? words.say("meeting-awaiting", { name: them.name }) : words.tell(waiting);
  }
  const news =
    absence === "silent"
      ? message("meeting-silent", { ...them, seconds: (SILENT_BEATS * beat) / 1000 })
      : message(`meeting-${absence}`, them);
  if (absence === "left" && duel?.view.toAct === null) return words.tell(news);
  const retrying = absence === "left" ? message("meeting-awaiting-resumption") : message("meeting-reconnecting");
  return words.list([news, role === "guest" ? retrying : waiting], "sentences");
}

/** All that is amiss, or null. */
export function statusText(words: Words, meeting: Meeting): string | null {
  const { duel, notice } = meeting;
  const unsaved =
    duel?.trouble && (duel.storage ? message("meeting-not-saved", { trouble: duel.trouble }) : duel.trouble);
  return printable(words.list([absenceText(words, meeting) ?? "", unsaved ?? "", notice ?? ""], "sentences")) || null;
}

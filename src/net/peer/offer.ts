// What each side brings to the table, and the checks on whatever else a peer sends.

import * as v from "valibot";
import { Trouble } from "../../base/result.ts";
import { cut, isPlayerName, LONGEST_PLAYER_NAME, printable } from "../../base/text.ts";
import { card } from "../../content/abilities.ts";
import { BY_KIND, complaint } from "../../content/complaints.ts";
import { FEWEST_CARDS, isCardName, MOST_CARDS } from "../../content/deck.ts";
import { explainIssue } from "../../content/json.ts";
import { integer, label, type Schema, shortList } from "../../content/primitives.ts";
import { CardIndex, type CardSpec } from "../../duel/card.ts";
import { freshId } from "../../game/setup.ts";
import type { Packet } from "../packets.ts";

const LONGEST_TITLE = 28;

/** Thrown for a message that breaks the protocol. It tells where. */
export class Garbled extends Trouble {}

export function checked<T>(schema: Schema<T>, input: unknown): T {
  const parsed = v.safeParse(schema, input, { ...BY_KIND, abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Garbled(explainIssue(parsed.issues[0]));
}

export const identifier = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, complaint("garbled-identifier")));
export const playerName = v.pipe(v.string(), v.check(isPlayerName, complaint("garbled-name")));

/** A name that shows as something on the other side's screen. */
export function isPeerName(name: string): boolean {
  return isCardName(name, LONGEST_PLAYER_NAME);
}

export interface Offer {
  /** What an agreement refers to. It changes with anything else. */
  readonly id: string;
  readonly name: string;
  /** The deck's. */
  readonly title: string;
  readonly cards: readonly CardSpec[];
  /** Only the host's counts. */
  readonly tides: boolean;
}

/** Equal cards lie together, so that a deck list can never be taken for the order of a pile. */
export function offerOf({ name, title, cards, tides }: Omit<Offer, "id">): Offer {
  const together = [...Map.groupBy(cards, (one) => JSON.stringify(one)).values()].flat();
  return { id: freshId(), name, title: cut(printable(title), LONGEST_TITLE).trim() || "Deck", cards: together, tides };
}

export function offerMessage({ cards, ...rest }: Offer): Packet {
  const index = new CardIndex();
  const deck = cards.map((one) => index.idOf(one));
  return { type: "offer", ...rest, cards: index.cards, deck };
}

const shortNamed = v.pipe(
  card,
  v.check(({ name }) => isCardName(name), complaint("garbled-card-name")),
);

const offer = v.pipe(
  v.object({
    id: identifier,
    name: v.pipe(v.string(), v.check(isPeerName, complaint("garbled-name"))),
    title: label,
    tides: v.boolean(),
    cards: shortList(shortNamed, 1, MOST_CARDS),
    deck: shortList(integer(0, MOST_CARDS - 1), FEWEST_CARDS, MOST_CARDS),
  }),
  v.check(({ cards, deck }) => deck.every((id) => id < cards.length), complaint("garbled-deck")),
);

export function parseOffer(message: Packet): Offer {
  const { deck, cards, ...rest } = checked(offer, message);
  return { ...offerOf({ ...rest, cards: deck.map((id) => cards[id]!) }), id: rest.id };
}

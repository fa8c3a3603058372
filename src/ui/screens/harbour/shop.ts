import { message, named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { cardText } from "../../../duel/card.ts";
import { blurbOf } from "../../../island/blurbs.ts";
import { relicText } from "../../../island/relics.ts";
import { additionsOf, isSold, type ShopUnlock, type Unlock } from "../../../island/voyage/catalogue.ts";
import type { Profile } from "../../../profile/profile.ts";
import { buyUnlock, isOwned } from "../../../profile/voyages.ts";
import type { Line } from "../../terminal/canvas.ts";
import { keepsakeFacts } from "../../text/words/keepsake-text.ts";
import { cardArt, portraitArt, thingArt } from "../picture.ts";
import { deckSummary, lackOf, priceSpan, type Row, type Tab } from "./tab.ts";

/** All that an unlock adds, spelled out. */
export function unlockLines(
  words: Words,
  { voyage }: Content,
  { cards, relics, flotsam, charms, deck }: Unlock,
): Line[] {
  const thing = (name: string, text: Value): Line => [[`${words.name(name)} `, "treasure"], words.tell(text)];
  const starting = voyage.heroes.find(({ name }) => name === deck?.hero)?.decks.find(({ name }) => name === deck?.name);
  return [
    ...(starting ? deckSummary(words, starting.cards) : []),
    ...cards.map((card): Line => {
      const body = card.kind === "creature" ? ` ▲${card.damage} ♥${card.life}` : "";
      return [
        [words.name(card.name), "strong"],
        [` ◆${card.cost}${body} `, "water"],
        words.tell(cardText(card, "tides")),
      ];
    }),
    ...relics.map((relic) => thing(relic.name, relicText(relic))),
    ...flotsam.map((piece) => thing(piece.name, keepsakeFacts({ kind: "flotsam", flotsam: piece }))),
    ...charms.map((charm) => thing(charm.name, keepsakeFacts({ kind: "charm", charm }))),
  ];
}

function wareRow(words: Words, content: Content, profile: Profile, unlock: ShopUnlock): Row {
  const { name, price, cards, deck } = unlock;
  const bought = isOwned(profile, unlock);
  return {
    label: [words.name(name)],
    status: [bought ? [words.say("harbour-status-bought"), "good"] : priceSpan(words, profile, price)],
    title: named(name),
    art: deck ? portraitArt(deck.hero) : cards[0] ? cardArt(cards[0]) : thingArt(additionsOf(unlock)[0]!.name),
    detail: [[words.tell(blurbOf("unlock", name))], [], ...unlockLines(words, content, unlock)],
    deal: {
      verb: message("harbour-key-buy"),
      question: message("harbour-ask-buy", { name: named(name), price }),
      refusal: bought ? message("harbour-already-bought", { name: named(name) }) : lackOf(profile, price),
      done: deck
        ? message("harbour-deck-bought", { hero: named(deck.hero), deck: named(deck.name) })
        : message("harbour-ware-bought", { name: named(name) }),
      make: (current) => buyUnlock(current, unlock),
    },
  };
}

export function shopTab(words: Words, content: Content, profile: Profile): Tab {
  const unlocks = content.voyage.unlocks.filter(isSold).sort((a, b) => a.price - b.price);
  return {
    name: message("harbour-shop"),
    tally: message("harbour-shop-tally", {
      bought: unlocks.filter((unlock) => isOwned(profile, unlock)).length,
      all: unlocks.length,
    }),
    about: message("harbour-shop-about"),
    rows: unlocks.map((unlock) => wareRow(words, content, profile, unlock)),
  };
}

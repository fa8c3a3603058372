import { message, named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { cardText } from "../../../duel/card.ts";
import { blurbOf } from "../../../island/blurbs.ts";
import { relicText } from "../../../island/relics.ts";
import type { Unlock } from "../../../island/voyage/catalogue.ts";
import type { Profile } from "../../../profile/profile.ts";
import { buyUnlock, isBought } from "../../../profile/voyages.ts";
import type { Line } from "../../terminal/canvas.ts";
import { cardArt, portraitArt, thingArt } from "../picture.ts";
import { deckSummary, lackOf, priceSpan, type Row, type Tab } from "./tab.ts";

function contents(words: Words, { voyage }: Content, { cards, relics, deck }: Unlock): Line[] {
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
    ...relics.map((relic): Line => [[`${words.name(relic.name)} `, "treasure"], words.tell(relicText(relic))]),
  ];
}

function wareRow(words: Words, content: Content, profile: Profile, unlock: Unlock): Row {
  const { name, price, cards, relics, deck } = unlock;
  const bought = isBought(profile, unlock);
  return {
    label: [words.name(name)],
    status: [bought ? [words.say("harbour-status-bought"), "good"] : priceSpan(words, profile, price)],
    title: named(name),
    art: deck ? portraitArt(deck.hero) : cards[0] ? cardArt(cards[0]) : thingArt(relics[0]?.name ?? name),
    detail: [[words.tell(blurbOf("unlock", name))], [], ...contents(words, content, unlock)],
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
  const { unlocks } = content.voyage;
  return {
    name: message("harbour-shop"),
    tally: message("harbour-shop-tally", {
      bought: unlocks.filter((unlock) => isBought(profile, unlock)).length,
      all: unlocks.length,
    }),
    about: message("harbour-shop-about"),
    rows: unlocks.map((unlock) => wareRow(words, content, profile, unlock)),
  };
}

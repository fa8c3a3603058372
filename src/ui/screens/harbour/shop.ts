import { ENGLISH } from "../../../base/words.ts";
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

function contents({ voyage }: Content, { cards, relics, deck }: Unlock): Line[] {
  const starting = voyage.heroes.find(({ name }) => name === deck?.hero)?.decks.find(({ name }) => name === deck?.name);
  return [
    ...(starting ? deckSummary(starting.cards) : []),
    ...cards.map((card): Line => {
      const body = card.kind === "creature" ? ` ▲${card.damage} ♥${card.life}` : "";
      return [[card.name, "strong"], [` ◆${card.cost}${body} `, "water"], ENGLISH.tell(cardText(card, "tides"))];
    }),
    ...relics.map((relic): Line => [[`${relic.name} `, "treasure"], ENGLISH.tell(relicText(relic))]),
  ];
}

function wareRow(content: Content, profile: Profile, unlock: Unlock): Row {
  const { name, price, cards, relics, deck } = unlock;
  const bought = isBought(profile, unlock);
  return {
    label: [name],
    status: [bought ? ["✓ bought", "good"] : priceSpan(profile, price)],
    title: name,
    art: deck ? portraitArt(deck.hero) : cards[0] ? cardArt(cards[0]) : thingArt(relics[0]?.name ?? name),
    detail: [[ENGLISH.tell(blurbOf("unlock", name))], [], ...contents(content, unlock)],
    deal: {
      verb: "buy",
      question: `Buy ${name} for ${price} gold? It cannot be refunded.`,
      refusal: bought ? `${name} is already yours.` : lackOf(profile, price),
      done: deck ? `The ${deck.hero} can now set sail with the ${deck.name} deck.` : `${name} now turns up on voyages.`,
      make: (current) => buyUnlock(current, unlock),
    },
  };
}

export function shopTab(content: Content, profile: Profile): Tab {
  const { unlocks } = content.voyage;
  return {
    name: "Shop",
    tally: `${unlocks.filter((unlock) => isBought(profile, unlock)).length} of ${unlocks.length} bought`,
    about: "More cards, relics and starting decks for voyages. • marks what you can buy.",
    rows: unlocks.map((unlock) => wareRow(content, profile, unlock)),
  };
}

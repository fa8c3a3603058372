import { message, named } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { cardText } from "../../../duel/card.ts";
import { blurbOf } from "../../../island/blurbs.ts";
import { relicText } from "../../../island/relics.ts";
import type { Voyager } from "../../../island/voyage/catalogue.ts";
import { modifierText } from "../../../island/voyage/modifiers.ts";
import type { Profile } from "../../../profile/profile.ts";
import { depthsWon, lockOnDeck } from "../../../profile/voyages.ts";
import type { Line } from "../../terminal/canvas.ts";
import { portraitArt } from "../picture.ts";
import { type Row, standing, type Tab } from "./tab.ts";

const LEAST_NAME_COLUMNS = 12;

export function voyagerRow(words: Words, content: Content, profile: Profile, hero: Voyager): Row {
  const { name, life, rule, weapon } = hero;
  const won = depthsWon(content, profile, hero);
  const decks = hero.decks.map((deck) => {
    const lock = lockOnDeck(content, profile, hero, deck);
    if (!lock) return named(deck.name);
    return message(lock.price === null ? "harbour-deck-to-earn" : "harbour-deck-for-sale", { deck: named(deck.name) });
  });
  return {
    label: [words.name(name), [` ${words.say("harbour-for-voyage")}`, "faint"]],
    status: won > 0 ? [[words.say("harbour-status-depth", { depth: won - 1 }), "good"]] : standing(words, true, false),
    title: named(name),
    art: portraitArt(name),
    detail: [
      [words.tell(blurbOf("hero", name)), [` ${words.say("harbour-voyager-life", { life })}`, "good"]],
      [],
      [[`${words.name(rule.name)} `, "treasure"], words.tell(relicText(rule))],
      [
        [words.name(weapon.base.name), "strong"],
        [` ◆${weapon.base.cost} `, "water"],
        words.tell(cardText(weapon.base, "tides")),
      ],
      [[`${words.say("harbour-decks")} `, "strong"], words.list(decks, "commas")],
    ],
  };
}

export function depthTab(words: Words, content: Content, profile: Profile): Tab {
  const { heroes, depths } = content.voyage;
  const rungs = [
    { name: message("harbour-calm"), text: message("harbour-calm-about") },
    ...depths.map(modifierText).map(({ name, text }) => ({ name: named(name), text })),
  ];
  const wins = heroes.map((hero) => depthsWon(content, profile, hero));
  const names = heroes.map(({ name }) => words.name(name));
  const columns = Math.max(LEAST_NAME_COLUMNS, ...names.map((name) => width(name) + 1));
  const best = Math.max(...wins);
  return {
    name: message("harbour-depths"),
    tally: message("harbour-depths-tally", { won: best, all: rungs.length }),
    about: message("harbour-depths-about"),
    rows: rungs.map(({ name, text }, depth) => ({
      label: [[`${String(depth).padStart(2)}. ${words.tell(name)}`, depth <= best ? "plain" : "faint"]],
      status: standing(words, depth <= best, depth < best),
      title: message("harbour-depth", { depth }),
      detail: [
        [words.tell(text)],
        [],
        ...names.map((hero, i): Line => [fit(hero, columns), ...standing(words, depth <= wins[i]!, depth < wins[i]!)]),
      ],
    })),
  };
}

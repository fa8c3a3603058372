import { ENGLISH } from "../../../base/words.ts";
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

export function voyagerRow(content: Content, profile: Profile, hero: Voyager): Row {
  const { name, life, rule, weapon } = hero;
  const won = depthsWon(content, profile, hero);
  const decks = hero.decks.map((deck) =>
    lockOnDeck(content, profile, hero, deck) ? `${deck.name} (in the Shop)` : deck.name,
  );
  return {
    label: [name, [" voyage", "faint"]],
    status: won > 0 ? [[`✓ depth ${won - 1}`, "good"]] : standing(true, false),
    title: name,
    art: portraitArt(name),
    detail: [
      [ENGLISH.tell(blurbOf("hero", name)), [` ${life} life.`, "good"]],
      [],
      [[`${rule.name} `, "treasure"], ENGLISH.tell(relicText(rule))],
      [[weapon.base.name, "strong"], [` ◆${weapon.base.cost} `, "water"], ENGLISH.tell(cardText(weapon.base, "tides"))],
      [["Decks ", "strong"], decks.join(", ")],
    ],
  };
}

export function depthTab(content: Content, profile: Profile): Tab {
  const { heroes, depths } = content.voyage;
  const rungs = [{ name: "Calm water", text: "A voyage with no hardship." }, ...depths.map(modifierText)];
  const wins = heroes.map((hero) => depthsWon(content, profile, hero));
  const best = Math.max(...wins);
  return {
    name: "Depths",
    tally: `${best} of ${rungs.length} won`,
    about: "Winning a voyage opens the next depth for that hero. Hardships add up.",
    rows: rungs.map(({ name, text }, depth) => ({
      label: [[`${String(depth).padStart(2)}. ${name}`, depth <= best ? "plain" : "faint"]],
      status: standing(depth <= best, depth < best),
      title: `Depth ${depth}`,
      detail: [
        [ENGLISH.tell(text)],
        [],
        ...heroes.map((hero, i): Line => [hero.name.padEnd(12), ...standing(depth <= wins[i]!, depth < wins[i]!)]),
      ],
    })),
  };
}

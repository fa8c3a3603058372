// The text that is derived from values, for a language to be checked against.

import { powerText } from "../../src/duel/abilities/text.ts";
import { cardText } from "../../src/duel/card.ts";
import { charmText } from "../../src/island/charms.ts";
import { consequencesText, flotsamText, relicText } from "../../src/island/relics.ts";
import { modifierText } from "../../src/island/voyage/modifiers.ts";
import { anyAbility, anyCard } from "../duel/able-tables.ts";
import { content } from "../support/content.ts";

export function builtInTexts() {
  const { cards, relics, flotsam, charms, foes, elites, wardens, depths, twists, events } = content.voyage;
  const natives = [...foes, ...elites, ...wardens];
  const scripted = natives.flatMap(({ script }) => [script.formation, script.waves, script.rage ?? []].flat(2));
  const drawn = events
    .flatMap(({ choices }) => choices)
    .filter((choice) => !/"(any\w+|cards|fight|appear)"/.test(JSON.stringify(choice)));
  return [
    ...cards
      .flatMap((card) => [card, card.improved, card.varied])
      .filter(Boolean)
      .map((card) => cardText(card, "tides")),
    ...content.catalogue.cards.map((card) => cardText(card)),
    ...scripted.map(({ card }) => cardText(card, "tides", "foe")),
    ...natives.flatMap(({ powers = [] }) => powers.map((power) => powerText(power, "foe"))),
    ...[...relics, ...content.catalogue.accessories].map(relicText),
    ...flotsam.map(flotsamText),
    ...charms.map(charmText),
    ...[...depths, ...twists].map((modifier) => modifierText(modifier).text),
    ...drawn.map(consequencesText),
  ];
}

export function generatedTexts(random) {
  const cards = Array.from({ length: 150 }, (_, i) => anyCard(random, i % 3 === 0 ? "spell" : "creature"));
  const powers = Array.from({ length: 50 }, (_, i) =>
    powerText({ abilities: [anyAbility(random, "side")] }, i % 2 ? "own" : "foe"),
  );
  const inBothVoices = (card) => [cardText(card, "tides"), cardText(card, "tides", "foe")];
  return { cards, texts: [...cards.flatMap(inBothVoices), ...powers] };
}

// Tables of random cards and powers, with any abilities that the schemas accept.

import * as v from "valibot";
import { card, sideAbilities } from "../../src/content/abilities.ts";
import { CREATURE_CONDITIONS, DECK_CONDITIONS } from "../../src/duel/abilities/conditions.ts";
import { COUNTS } from "../../src/duel/abilities/counts.ts";
import { DEEDS } from "../../src/duel/abilities/deeds.ts";
import { DECK_MOMENTS } from "../../src/duel/abilities/moments.ts";
import { DECK_TARGETS } from "../../src/duel/abilities/targets.ts";
import { abilityFault } from "../../src/duel/abilities/validity.ts";
import { EFFECTS } from "../../src/duel/effects.ts";
import { deckTable, tideTable } from "../../src/duel/setup.ts";
import { STANDARD_TIDES } from "../../src/duel/tides.ts";
import { TRAITS } from "../../src/duel/traits.ts";

const some = (random, most, make) => Array.from({ length: random.below(most + 1) }, make);
const nameIn = (random, table) => random.pick(Object.keys(table));

function until(make, holds) {
  for (;;) {
    const made = make();
    if (holds(made)) return made;
  }
}

export function anyAbility(random, bearer, isToken = false) {
  const action = until(
    () => nameIn(random, DEEDS),
    (name) =>
      !(isToken && name === "summon") &&
      (bearer === "side" || name !== "stilts") &&
      (bearer === "spell" ? name !== "armour" : name !== "swap"),
  );
  const maybe = (key, make, odds = 4) => (random.below(odds) === 0 ? { [key]: make() } : {});
  const token = action === "summon" && { token: anyCard(random, "creature", true) };
  const make = () => {
    const spec = {
      when: bearer === "spell" ? "cast" : nameIn(random, DECK_MOMENTS),
      do: action,
      ...token,
      ...maybe("to", () => nameIn(random, DECK_TARGETS), 2),
      ...maybe("of", () => random.pick(["friend", "enemy"])),
      ...maybe("if", () => nameIn(random, DECK_CONDITIONS)),
      ...maybe("which", () => nameIn(random, CREATURE_CONDITIONS)),
      ...maybe("per", () => nameIn(random, COUNTS)),
      ...maybe("amount", () => 1 + random.below(9), 2),
      ...maybe("once", () => random.pick(["turn", "duel"]), 8),
      ...maybe("every", () => 2, 8),
      ...maybe("phase", () => 1 + random.below(2), 8),
    };
    return spec.to === "lane" ? { ...spec, lanes: [1 + random.below(7), 2] } : spec;
  };
  return until(make, (spec) => abilityFault(spec, bearer) === null);
}

export function anyCard(random, kind, isToken = false) {
  const make = () => ({
    kind,
    name: `C${random.below(1000)}`,
    cost: random.below(4),
    ...(kind === "creature" && {
      damage: random.below(4),
      life: 1 + random.below(9),
      traits: random.sample(Object.keys(TRAITS), random.below(3)),
    }),
    effects: isToken ? [] : some(random, 1, () => ({ name: nameIn(random, EFFECTS) })),
    abilities: some(random, isToken ? 1 : 4, () => anyAbility(random, kind, isToken)),
  });
  return until(
    () => v.safeParse(card, make()),
    ({ success }) => success,
  ).output;
}

/** Mostly under the tides. Decks are small, so that the same cards meet again and again. */
export function ableTable(random) {
  const deck = () =>
    [0, ...some(random, 11, () => random.below(3))].map((n) => anyCard(random, n === 2 ? "spell" : "creature"));
  const tides = { ...STANDARD_TIDES, levels: [4, ...some(random, 4, () => 2 + random.below(6))] };
  const table = random.below(4) === 0 ? deckTable(deck(), deck(), "even") : tideTable(deck(), deck(), "even", tides);
  const cards = [...table.cards];
  const relic = () => ({
    name: "Relic",
    abilities: v.parse(
      sideAbilities,
      some(random, 4, () => anyAbility(random, "side")),
    ),
  });
  const sides = table.sides.map((side) => ({
    ...side,
    weapon: cards.push(anyCard(random, "spell")) - 1,
    powers: [relic(), ...some(random, 2, relic)],
  }));
  return { ...table, cards, sides };
}

// The rules that span the entries of a voyage's content files.

import type { Fault } from "../base/result.ts";
import { perksIn } from "../island/perks.ts";
import type { Accessory, RunCard } from "../island/setup.ts";
import type { VoyageCatalogue } from "../island/voyage/catalogue.ts";
import { changesOf } from "../island/voyage/modifiers.ts";
import { faultsUnless, fits, PERKS_OF_A_WHOLE_RUN, repeats } from "./catalogue-rules.ts";

/** In columns, at 80x24. */
const LONGEST = { cardName: 9, name: 24, choice: 48 };

function nameFaults(file: string, entries: readonly { readonly name: string }[], longest = LONGEST.name): Fault[] {
  return [
    ...repeats(file, entries, "name", ({ name }) => name.toLowerCase()),
    ...faultsUnless(file, entries, `must be named in at most ${longest} ASCII characters`, ({ name }) =>
      fits(name, longest),
    ),
  ];
}

function improves({ improved, ...card }: RunCard): boolean {
  return !improved || JSON.stringify({ ...improved, name: card.name }) !== JSON.stringify(card);
}

/** No relic may switch the waterline off. */
function ruleFaults(file: string, rules: readonly Accessory[]): Fault[] {
  const idle = [...PERKS_OF_A_WHOLE_RUN, "dry"];
  return [
    ...faultsUnless(
      file,
      rules,
      "must do something",
      ({ perks, abilities = [], reactions = [] }) => perksIn(perks).length + abilities.length + reactions.length > 0,
    ),
    ...faultsUnless(file, rules, `must have none of the perks ${idle.join(", ")}`, ({ perks }) =>
      idle.every((perk) => !(perk in perks)),
    ),
  ];
}

function heroFaults({ heroes, unlocks }: VoyageCatalogue): Fault[] {
  const file = "voyage/heroes.json";
  const forSale = heroes.flatMap(({ name: hero, decks }) => decks.slice(1).map(({ name }) => ({ hero, name })));
  const isSame = (a: (typeof forSale)[number], b: typeof a | null): boolean => a.hero === b?.hero && a.name === b.name;
  return [
    ...nameFaults(file, heroes),
    ...heroes.flatMap(({ decks }) => nameFaults(file, decks)),
    ...ruleFaults(
      file,
      heroes.map(({ rule }) => rule),
    ),
    ...faultsUnless(file, forSale, "must be sold by an unlock", (own) => unlocks.some(({ deck }) => isSame(own, deck))),
    ...faultsUnless(
      "voyage/unlocks.json",
      unlocks,
      "must sell cards, relics or a hero's later deck",
      ({ cards, relics, deck }) => (deck ? forSale.some((own) => isSame(own, deck)) : cards.length + relics.length > 0),
    ),
  ];
}

export function voyageFaults(catalogue: VoyageCatalogue): Fault[] {
  const { cards, relics, weapons, foes, elites, wardens, events, depths, twists, unlocks } = catalogue;
  const arms = weapons.map(({ base, catalyst }) => ({ name: base.name, catalyst }));
  const modifierFaults = (file: string, modifiers: typeof depths): Fault[] => [
    ...nameFaults(file, modifiers),
    ...faultsUnless(file, modifiers, "must change something", (modifier) => changesOf(modifier).length > 0),
    ...ruleFaults(
      file,
      modifiers.flatMap(({ name, rule }) => (rule ? [{ name, ...rule }] : [])),
    ),
  ];
  return [
    ...nameFaults("voyage/cards.json", cards, LONGEST.cardName),
    ...faultsUnless("voyage/cards.json", cards, "must differ from its improved form", improves),
    ...nameFaults("voyage/relics.json", relics),
    ...nameFaults("voyage/relics.json", arms, LONGEST.cardName),
    ...ruleFaults("voyage/relics.json", relics),
    ...faultsUnless("voyage/relics.json", arms, "must evolve with a relic that exists", ({ catalyst }) =>
      relics.some(({ name }) => name === catalyst),
    ),
    ...heroFaults(catalogue),
    ...nameFaults("voyage/foes.json", [...foes, ...elites, ...wardens]),
    ...nameFaults("voyage/events.json", events),
    ...faultsUnless(
      "voyage/events.json",
      events,
      `must have at most ${LONGEST.choice} ASCII characters in a label`,
      ({ choices }) => choices.every(({ label }) => fits(label, LONGEST.choice)),
    ),
    ...modifierFaults("voyage/depths.json", depths),
    ...modifierFaults("voyage/twists.json", twists),
    ...nameFaults("voyage/unlocks.json", unlocks),
  ];
}

// The rules that span the entries of a voyage's content files.

import { list, message } from "../base/message.ts";
import type { Fault } from "../base/result.ts";
import { perksIn } from "../island/perks.ts";
import { type Accessory, formsOf, type RunCard } from "../island/setup.ts";
import { additionsOf, type VoyageCatalogue, type VoyageEvent } from "../island/voyage/catalogue.ts";
import { changesOf } from "../island/voyage/modifiers.ts";
import { faultsUnless, fits, PERKS_OF_A_WHOLE_RUN, repeats } from "./catalogue-rules.ts";

/** In columns, at 80x24. */
const LONGEST = { cardName: 9, flotsam: 11, charm: 12, name: 24, choice: 48 };

function nameFaults(file: string, entries: readonly { readonly name: string }[], longest = LONGEST.name): Fault[] {
  return [
    ...repeats(file, entries, "name", ({ name }) => name.toLowerCase()),
    ...faultsUnless(
      file,
      entries,
      (name) => message("content-fault-long-name", { name, longest }),
      ({ name }) => fits(name, longest),
    ),
  ];
}

function formsDiffer(card: RunCard): boolean {
  const faces = [card, ...formsOf(card)].map(({ name, improved, varied, ...face }) => JSON.stringify(face));
  return new Set(faces).size === faces.length;
}

function fightsNatives({ legs, choices }: VoyageEvent): boolean {
  return choices
    .flatMap(({ outcomes, gamble }) => [...outcomes, ...(gamble?.win ?? []), ...(gamble?.lose ?? [])])
    .every((outcome) => outcome.kind !== "fight" || legs.every((leg) => outcome.foe?.legs.includes(leg) ?? true));
}

/** No relic may switch the waterline off. */
function ruleFaults(file: string, rules: readonly Accessory[]): Fault[] {
  const idle = [...PERKS_OF_A_WHOLE_RUN, "dry"];
  return [
    ...faultsUnless(
      file,
      rules,
      (name) => message("content-fault-idle", { name }),
      ({ perks, abilities = [], reactions = [] }) => perksIn(perks).length + abilities.length + reactions.length > 0,
    ),
    ...faultsUnless(
      file,
      rules,
      (name) => message("content-fault-idle-perk", { name, perks: list(idle, "commas") }),
      ({ perks }) => idle.every((perk) => !(perk in perks)),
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
    ...faultsUnless(
      file,
      forSale,
      (name) => message("content-fault-unsold", { name }),
      (own) => unlocks.some(({ deck }) => isSame(own, deck)),
    ),
    ...faultsUnless(
      "voyage/unlocks.json",
      unlocks,
      (name) => message("content-fault-sells-nothing", { name }),
      (unlock) => (unlock.deck ? forSale.some((own) => isSame(own, unlock.deck)) : additionsOf(unlock).length > 0),
    ),
  ];
}

export function voyageFaults(catalogue: VoyageCatalogue): Fault[] {
  const { cards, relics, weapons, foes, elites, wardens, events, depths, twists, unlocks } = catalogue;
  const arms = weapons.map(({ base, catalyst }) => ({ name: base.name, catalyst }));
  const ownerFaults = (file: string, things: readonly (RunCard | Accessory)[]): Fault[] =>
    faultsUnless(
      file,
      things,
      (name) => message("content-fault-no-hero", { name }),
      ({ hero }) => hero === undefined || catalogue.heroes.some(({ name }) => name === hero),
    );
  const modifierFaults = (file: string, modifiers: typeof depths): Fault[] => [
    ...nameFaults(file, modifiers),
    ...faultsUnless(
      file,
      modifiers,
      (name) => message("content-fault-changes-nothing", { name }),
      (modifier) => changesOf(modifier).length > 0,
    ),
    ...ruleFaults(
      file,
      modifiers.flatMap(({ name, rule }) => (rule ? [{ name, ...rule }] : [])),
    ),
  ];
  return [
    ...nameFaults("voyage/cards.json", cards, LONGEST.cardName),
    ...faultsUnless("voyage/cards.json", cards, (name) => message("content-fault-unimproved", { name }), formsDiffer),
    ...ownerFaults("voyage/cards.json", cards),
    ...ownerFaults("voyage/relics.json", relics),
    ...nameFaults("voyage/relics.json", relics),
    ...nameFaults("voyage/relics.json", arms, LONGEST.cardName),
    ...ruleFaults("voyage/relics.json", relics),
    ...faultsUnless(
      "voyage/relics.json",
      arms,
      (name) => message("content-fault-no-relic", { name }),
      ({ catalyst }) => relics.some(({ name }) => name === catalyst),
    ),
    ...nameFaults("voyage/flotsam.json", catalogue.flotsam, LONGEST.flotsam),
    ...nameFaults("voyage/charms.json", catalogue.charms, LONGEST.charm),
    ...heroFaults(catalogue),
    ...nameFaults("voyage/foes.json", [...foes, ...elites, ...wardens]),
    ...nameFaults("voyage/events.json", events),
    ...faultsUnless(
      "voyage/events.json",
      events,
      (name) => message("content-fault-long-label", { name, longest: LONGEST.choice }),
      ({ choices }) => choices.every(({ label }) => fits(label, LONGEST.choice)),
    ),
    ...faultsUnless(
      "voyage/events.json",
      events,
      (name) => message("content-fault-stray-foe", { name }),
      fightsNatives,
    ),
    ...modifierFaults("voyage/depths.json", depths),
    ...modifierFaults("voyage/twists.json", twists),
    ...nameFaults("voyage/unlocks.json", unlocks),
  ];
}

// The rules that span the entries of the content files. A schema sees only one at a time.

import { type Message, message } from "../base/message.ts";
import type { Fault } from "../base/result.ts";
import { quoted } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { type CardSpec, cardTags, cardText } from "../duel/card.ts";
import type { Catalogue } from "../island/expedition/catalogue.ts";
import { islandsOf, shapeHash } from "../island/grid.ts";
import type { DeckFoe } from "../island/setup.ts";

/** In columns, at 80x24. */
const LONGEST = { cardName: 9, tag: 9, cardText: 130, name: 16 };
const MOST_TAGS = 2;
const LARGEST_STAGE = 9;
export const PERKS_OF_A_WHOLE_RUN = ["life", "pearls", "tide", "gold"];

interface Named {
  readonly name: string;
}

export const fits = (text: string, longest: number): boolean => text.length <= longest && /^[ -~]*$/.test(text);

/** A fault in `file` for each item of which `holds` is not true. */
export function faultsUnless<T extends Named>(
  file: string,
  items: readonly T[],
  rule: (name: string) => Message,
  holds: (item: T) => boolean,
): Fault[] {
  return items
    .filter((item) => !holds(item))
    .map(({ name }) => ({ file: `config/content/${file}`, message: rule(quoted(name)) }));
}

/** A fault for each item whose `key` an earlier one has. */
export function repeats<T extends Named>(
  file: string,
  items: readonly T[],
  what: "name" | "catalyst" | "values" | "shape",
  key: (item: T) => string,
): Fault[] {
  const seen = new Set<string>();
  return faultsUnless(
    file,
    items,
    (name) => message("content-fault-repeated", { name, what }),
    (item) => seen.size < seen.add(key(item)).size,
  );
}

function faceFaults(file: string, cards: readonly CardSpec[]): Fault[] {
  return [
    ...faultsUnless(
      file,
      cards,
      (name) => message("content-fault-long-name", { name, longest: LONGEST.cardName }),
      ({ name }) => fits(name, LONGEST.cardName),
    ),
    ...faultsUnless(
      file,
      cards,
      (name) => message("content-fault-wordy", { name }),
      (card) => {
        const tags = cardTags(card);
        return (
          tags.length <= MOST_TAGS &&
          tags.every((tag) => fits(ENGLISH.tell(tag), LONGEST.tag)) &&
          fits(ENGLISH.tell(cardText(card)), LONGEST.cardText)
        );
      },
    ),
  ];
}

function entryFaults(file: string, entries: readonly (Named & { readonly title?: string })[]): Fault[] {
  return [
    ...repeats(file, entries, "name", ({ name }) => name),
    ...faultsUnless(
      file,
      entries,
      (name) => message("content-fault-long-name", { name, longest: LONGEST.name }),
      ({ name, title }) => fits(title ?? name, LONGEST.name),
    ),
  ];
}

function gearFaults({ weapons, accessories }: Catalogue, arms: readonly CardSpec[]): Fault[] {
  const file = "gear.json";
  const named = weapons.map(({ base, catalyst }) => ({ name: base.name, catalyst }));
  return [
    ...faceFaults(file, arms),
    ...entryFaults(file, accessories),
    ...repeats(file, named, "catalyst", ({ catalyst }) => catalyst),
    ...faultsUnless(
      file,
      named,
      (name) => message("content-fault-no-accessory", { name }),
      ({ catalyst }) => accessories.some(({ name }) => name === catalyst),
    ),
    ...faultsUnless(
      file,
      arms,
      (name) => message("content-fault-sweeps", { name }),
      ({ effects }) => effects.every(({ name }) => name !== "sweep"),
    ),
    ...faultsUnless(
      file,
      accessories,
      (name) => message("content-fault-run-perk", { name }),
      ({ perks }) => PERKS_OF_A_WHOLE_RUN.every((perk) => !(perk in perks)),
    ),
  ];
}

/** `foes` are all that are defined. */
export function catalogueFaults(catalogue: Catalogue, foes: readonly DeckFoe[]): Fault[] {
  const { cards, extras, weapons, heroes, stages, wilds, difficulties } = catalogue;
  const arms = [
    ...weapons.flatMap(({ base, evolved }) => [base, evolved]),
    ...foes.flatMap(({ weapon }) => weapon ?? []),
  ];
  const inDecks = new Set([...heroes, ...foes].flatMap(({ deck }) => deck));
  const natives = new Set(
    [...stages, wilds].flatMap((habitat) => [...habitat.foes, ...habitat.elites, ...habitat.wardens]),
  );
  return [
    ...faceFaults("cards.json", [...cards, ...extras]),
    ...repeats("cards.json", [...cards, ...extras, ...arms], "name", ({ name }) => name),
    ...repeats("cards.json", cards, "values", (card) => JSON.stringify({ ...card, name: "" })),
    ...faultsUnless(
      "cards.json",
      extras,
      (name) => message("content-fault-undealt", { name }),
      (card) => inDecks.has(card),
    ),
    ...gearFaults(catalogue, arms),
    ...entryFaults("heroes.json", heroes),
    ...entryFaults("foes.json", foes),
    ...faultsUnless(
      "foes.json",
      foes,
      (name) => message("content-fault-homeless", { name }),
      (foe) => natives.has(foe),
    ),
    ...entryFaults("expedition.json", difficulties),
    ...entryFaults("stages.json", stages),
    ...repeats("stages.json", stages, "shape", ({ grid }) => shapeHash(grid)),
    ...faultsUnless(
      "stages.json",
      stages,
      (name) => message("content-fault-stage-shape", { name, side: LARGEST_STAGE }),
      ({ grid }) => islandsOf(grid).length === 1 && Math.max(grid.width, grid.height) <= LARGEST_STAGE,
    ),
  ];
}

// An option may name a hero, a deck, a difficulty or an island as the player's language does.

import type { Words } from "../base/words.ts";
import { DECK_SEPARATOR } from "../session/deal-command.ts";
import { hasMap } from "../store/maps.ts";
import type { DataTree } from "../store/tree.ts";
import type { Arguments, Options } from "./arguments.ts";

const folded = (name: string): string => name.normalize().toLowerCase();

/** The one of `ids` that was typed, in English or else in translation. Any other text is left as it is. */
function idOf(words: Words, typed: string, ids: readonly string[]): string {
  const matches = (name: string): boolean => folded(name) === folded(typed.trim());
  if (ids.some(matches)) return typed;
  return [words, words.inAscii].flatMap((one) => ids.filter((id) => matches(one.name(id))))[0] ?? typed;
}

const namesIn = (things: readonly { readonly name: string }[]): string[] => things.map(({ name }) => name);

function heroOf(words: Words, tree: DataTree, typed: string): string {
  // An expedition need not load the voyage's content.
  if (tree.content.catalogue.heroes.some(({ name }) => folded(name) === folded(typed))) return typed;
  const { inPlay } = tree;
  const [first = "", ...rest] = typed.split(DECK_SEPARATOR);
  const hero = idOf(words, first, namesIn([...inPlay.voyage.heroes, ...inPlay.catalogue.heroes]));
  const decks = inPlay.voyage.heroes.find(({ name }) => folded(name) === folded(hero))?.decks ?? [];
  return [hero, ...rest.map((deck) => idOf(words, deck, namesIn(decks)))].join(DECK_SEPARATOR);
}

/** A map of the player's own keeps its name, whatever a stage is called. */
export function mapInEnglish(words: Words, tree: DataTree, typed: string): string {
  const titles = tree.content.catalogue.stages.map(({ title }) => title);
  return hasMap(tree, typed) ? typed : idOf(words, typed, titles);
}

export function optionsInEnglish({ options, words }: Arguments, tree: DataTree): Options {
  const { hero, difficulty, map, islands } = options;
  const island = (typed: string): string => mapInEnglish(words, tree, typed);
  return {
    ...options,
    ...(hero && { hero: heroOf(words, tree, hero) }),
    ...(difficulty && { difficulty: idOf(words, difficulty, namesIn(tree.content.catalogue.difficulties)) }),
    ...(map && { map: island(map) }),
    ...(islands && { islands: islands.split(",").map(island).join() }),
  };
}

// Where decks come from: any file, the decks inside the program, and the player's own in `config/`.

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { fail, InvalidInput, ok, type Result } from "../base/result.ts";
import { suggestion } from "../base/suggest.ts";
import { printable } from "../base/text.ts";
import { DECK_BYTES, type Deck, parseDeck } from "../content/deck.ts";
import { builtInDecks, type NamedDeck } from "../content/decks.ts";
import { Folder } from "../store/disk/folder.ts";
import { missingFile, readKept, readWith, statsOf } from "../store/disk/read.ts";
import type { DataTree } from "../store/tree.ts";

function folderOf(tree: DataTree): Folder {
  return new Folder(tree.decks, ".json");
}

/**
 * The deck that a player means: a file, else a built-in deck by its name, else one in `config/`, else the built-in deck
 * whose file that would be. `bonus` allows the bonus rules in a course deck.
 */
export function findDeck(tree: DataTree, typed: string, bonus = true): Result<NamedDeck> {
  const fromFile = (path: string, read: typeof readWith): Result<NamedDeck> => {
    const deck = read(path, DECK_BYTES, (text, file) => parseDeck(text, file, bonus));
    return deck.ok ? ok({ name: printable(basename(path, ".json")), deck: deck.value }) : deck;
  };
  if (statsOf(typed)?.isDirectory() === false) return fromFile(typed, readWith);
  const builtIn = builtInDecks(tree.content);
  const wanted = typed.replace(/^(\.[/\\])?config[/\\]/, "");
  const named = builtIn.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (named) return ok(named);
  const own = folderOf(tree).meant(wanted);
  if (own) return fromFile(own.path, readKept);
  const shipped = builtIn.find(({ file }) => [wanted.toLowerCase(), `${wanted.toLowerCase()}.json`].includes(file));
  if (shipped) return ok(shipped);
  const fault = missingFile(typed);
  const meant = existsSync(typed)
    ? ""
    : suggestion(
        typed,
        [...builtIn, ...folderOf(tree).files()].map(({ name }) => name),
      );
  return fail([meant ? { ...fault, message: `${fault.message}.${meant}` } : fault]);
}

/** As `findDeck` for several. It throws the faults of all at once. */
export function findDecks(tree: DataTree, typed: readonly string[], bonus = true): NamedDeck[] {
  const found = new Map([...new Set(typed)].map((one) => [one, findDeck(tree, one, bonus)]));
  const faults = [...found.values()].flatMap((deck) => (deck.ok ? [] : deck.error));
  if (faults.length > 0) throw new InvalidInput(faults);
  return typed.flatMap((one) => found.get(one)!).flatMap((deck) => (deck.ok ? [deck.value] : []));
}

/** As `findDeck`, for the classic duel. */
export function findCourseDeck(tree: DataTree, typed: string, bonus: boolean): Result<Deck> {
  const found = findDeck(tree, typed, bonus);
  return found.ok ? ok(found.value.deck) : found;
}

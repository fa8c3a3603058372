// Where decks come from: any file, the decks inside the program, and the player's own in `config/`.

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Message, message, type Value } from "../base/message.ts";
import { fail, InvalidInput, ok, type Result } from "../base/result.ts";
import { closest } from "../base/suggest.ts";
import { cut, printable, quoted } from "../base/text.ts";
import type { Packed } from "../content/content.ts";
import { DECK_BYTES, type Deck, notForClassic } from "../content/deck.ts";
import { holdsDeckCode } from "../content/deck-code.ts";
import { parseAnyDeck, parseCodedDeck, parseDraft } from "../content/deck-formats.ts";
import { builtInDecks, type NamedDeck } from "../content/decks.ts";
import { isTitle, makeOpenDeck, type OpenDeck, TITLE_RULE } from "../content/open-deck.ts";
import { OF_PACK, pathIn } from "../content/packs/pack.ts";
import { blurbOf } from "../island/blurbs.ts";
import { preserve } from "../store/backups.ts";
import { folded } from "../store/disk/file-names.ts";
import { Folder } from "../store/disk/folder.ts";
import { holdsOther, missingFile, readKept, readWith, statsOf } from "../store/disk/read.ts";
import { writeKept } from "../store/disk/write.ts";
import { unpackExample } from "../store/example-deck.ts";
import type { DataTree } from "../store/tree.ts";

/** Beside the decks that name it, for their editors. */
const SCHEMA_STEM = "deck.schema";

function folderAt(path: string): Folder {
  return new Folder(path, ".json", (stem) => stem !== SCHEMA_STEM);
}

/** The typed lists in a folder. "deck.json.txt" is Notepad's name for JSON. */
function listsAt(path: string): Folder {
  return new Folder(path, ".txt", (stem) => !/\.json$/i.test(stem));
}

function fileIn(folder: string, name: string): string | undefined {
  return (folderAt(folder).meant(name) ?? listsAt(folder).meant(name))?.path;
}

/** A deck goes by its title, and one of the course's, which has none, by its file. */
function named(path: string, deck: Result<Deck>): Result<NamedDeck> {
  if (!deck.ok) return deck;
  return ok({ name: printable(deck.value.open?.title ?? basename(path, ".json")), deck: deck.value });
}

export function readDeck(tree: DataTree, path: string, bonus = true, read = readKept): Result<NamedDeck> {
  return named(
    path,
    read(path, DECK_BYTES, (text, file) => parseAnyDeck(text, file, tree.inPlay, bonus)),
  );
}

/** A fault names a code by its start. */
const placeOf = (typed: string): string => (holdsDeckCode(typed) ? `${cut(printable(typed.trim()), 12)}...` : typed);

export function readDeckCode(tree: DataTree, text: string, bonus = true): Result<NamedDeck> {
  return parseCodedDeck(text, placeOf(text), tree.inPlay, bonus);
}

/** As `readDeck`, for a deck that may still lack cards. */
export function readDraft(tree: DataTree, path: string): Result<NamedDeck> {
  return named(
    path,
    readKept(path, DECK_BYTES, (text, file) => parseDraft(text, file, tree.inPlay)),
  );
}

/** The decks of the packs in play, each with what may be typed for it. The last of those is its alone. */
function packDecks({ inPlay }: DataTree): (Packed["decks"][number] & { readonly names: readonly string[] })[] {
  return (inPlay.packed?.decks ?? []).map((deck) => ({
    ...deck,
    names: [deck.stem, deck.name, deck.stem + OF_PACK + deck.pack.name],
  }));
}

/**
 * What a player means by a deck: a file, else a pack's or a built-in deck by its name, else a file in `config/` (the
 * game's, then the working folder's), else the built-in deck whose file that would be, else a deck's code. A file is
 * given by its path. `bonus` allows the bonus rules in a code.
 */
export function locateDeck(tree: DataTree, typed: string, bonus = true): string | Result<NamedDeck> | undefined {
  if (statsOf(typed)?.isDirectory() === false) return typed;
  const builtIn = builtInDecks(tree.inPlay);
  const wanted = typed.replace(/^(\.[/\\])?config[/\\]/, "");
  const lower = wanted.toLowerCase();
  const found =
    packDecks(tree).find(({ names }) => names.some((name) => name.toLowerCase() === lower)) ??
    builtIn.find(({ name }) => name.toLowerCase() === lower) ??
    fileIn(tree.decks, wanted) ??
    fileIn("config", wanted) ??
    builtIn.find(({ file }) => file === lower || file === `${lower}.json`);
  if (found) return typeof found === "string" ? found : ok(found);
  return holdsDeckCode(typed) ? readDeckCode(tree, typed, bonus) : undefined;
}

/** The deck that `locateDeck` finds. `bonus` allows the bonus rules in a deck of the course's format. */
export function findDeck(tree: DataTree, typed: string, bonus = true): Result<NamedDeck> {
  const found = locateDeck(tree, typed, bonus);
  // Only a file that the player named may be a pipe.
  if (typeof found === "string") return readDeck(tree, found, bonus, found === typed ? readWith : readKept);
  if (found) return found;
  const fault = missingFile(typed);
  const known = [...packDecks(tree), ...builtInDecks(tree.inPlay), ...folderAt(tree.decks).files()].map(
    ({ name }) => name,
  );
  const word = existsSync(typed) ? undefined : closest(typed, known);
  return fail([word ? { ...fault, message: message("session-deck-meant", { cause: fault.message, word }) } : fault]);
}

/** As `findDeck` for several. It throws the faults of all at once. */
export function findDecks(tree: DataTree, typed: readonly string[], bonus = true): NamedDeck[] {
  const found = new Map([...new Set(typed)].map((one) => [one, findDeck(tree, one, bonus)]));
  const faults = [...found.values()].flatMap((deck) => (deck.ok ? [] : deck.error));
  if (faults.length > 0) throw new InvalidInput(faults);
  return typed.map((one) => found.get(one)!).flatMap((deck) => (deck.ok ? [deck.value] : []));
}

/** As `findDeck`, for the classic duel. */
export function findCourseDeck(tree: DataTree, typed: string, bonus: boolean): Result<NamedDeck> {
  const found = findDeck(tree, typed, bonus);
  if (!found.ok) return found;
  const fault = { file: placeOf(typed), line: 1, column: 1, message: notForClassic(typed) };
  return found.value.deck.open ? fail([fault]) : found;
}

export interface ListedDeck {
  /** What to type for it. */
  readonly name: string;
  /** Null for a deck inside the program. */
  readonly path: string | null;
  readonly about: Value;
  readonly found: Result<NamedDeck>;
  /** Set if its only fault is that it has too few cards. */
  readonly draft?: NamedDeck;
}

/** The built-in decks, those of the packs in play, then the player's own, bad ones included. A built-in deck's file counts once it is changed. */
export function listDecks(tree: DataTree): ListedDeck[] {
  const builtIn = builtInDecks(tree.inPlay);
  const lists = listsAt(tree.decks)
    .files()
    .map(({ name, path }) => ({ name: `${name}.txt`, path }));
  const own = [...folderAt(tree.decks).files(), ...lists].flatMap(({ name, path }): ListedDeck[] => {
    const found = readDeck(tree, path);
    const shipped = builtIn.find(({ file }) => file === basename(path));
    if (shipped && found.ok && Bun.deepEquals(shipped.deck, found.value.deck)) return [];
    const author = found.ok && found.value.deck.open?.author;
    const isTaken = builtIn.some((deck) => folded(deck.name) === folded(name));
    const draft = found.ok ? null : readDraft(tree, path);
    const about = author ? message("session-deck-by", { author }) : message("session-deck-own");
    return [{ name: isTaken ? `${name}.json` : name, path, about, found, ...(draft?.ok && { draft: draft.value }) }];
  });
  return [
    ...builtIn.map((deck) => ({
      name: deck.name,
      path: null,
      about: blurbOf("deck", deck.name),
      found: ok(deck),
    })),
    ...packDecks(tree).map((deck, i, all) => ({
      name: printable(deck.names.at(all.findIndex(({ stem }) => stem === deck.stem) === i ? 0 : -1)!),
      path: pathIn(deck.pack, deck.file),
      about: message("session-deck-of-pack", { pack: deck.pack.title }),
      found: ok(deck),
    })),
    ...own,
  ];
}

/** Why a deck cannot be saved under `name`, or null. */
export function deckNameFault(tree: DataTree, name: string): Message | null {
  if (!isTitle(name)) return message("session-deck-name-rule", { rule: TITLE_RULE });
  const reserved = builtInDecks(tree.inPlay).flatMap((deck) => [deck.name, basename(deck.file, ".json")]);
  const isReserved = [...reserved, SCHEMA_STEM].some((other) => folded(other) === folded(name));
  return isReserved ? message("session-deck-name-reserved", { name: quoted(name) }) : null;
}

/** The file in `config/` that has this name, in any letter case. */
export function ownDeckPath(tree: DataTree, name: string): string | undefined {
  return folderAt(tree.decks).meant(name)?.path;
}

/** Writes a deck into `config/`, over any of that name, with the schema that editors complete it from. Returns its path. */
export async function writeDeck(tree: DataTree, name: string, deck: OpenDeck): Promise<string> {
  const { deckJsonSchema } = await import("../content/open-deck-schema.ts");
  const folder = folderAt(tree.decks);
  const schemaPath = folder.pathOf(SCHEMA_STEM);
  const path = ownDeckPath(tree, name) ?? folder.placeFor(name).path;
  unpackExample(tree);
  writeKept(schemaPath, `${JSON.stringify(deckJsonSchema(tree.inPlay), null, 2)}\n`);
  const text = makeOpenDeck(deck, `./${basename(schemaPath)}`);
  if (holdsOther(path, text)) preserve(tree, path, "replaced");
  writeKept(path, text, DECK_BYTES);
  return path;
}

import { message, named, type Value } from "../../base/message.ts";
import { orThrow } from "../../base/result.ts";
import { FEWEST_CARDS } from "../../content/deck.ts";
import type { NamedDeck } from "../../content/decks.ts";
import { type ListedDeck, listDecks, readDeck, readDeckCode, readDraft } from "../../session/decks.ts";
import type { App } from "../app.ts";
import { pickFile } from "./file-picker.ts";
import { ask, choose, type Option, tell } from "./prompts.ts";

export interface ChosenDeck extends NamedDeck {
  /** Its place in `listDecks`, for next time, or -1 for a file from elsewhere or a code. */
  readonly index: number;
  /** Null for a deck inside the program. */
  readonly path: string | null;
}

const ELSEWHERE = -1;
const CODE = -2;

/** Only a built-in deck has a name in each language. */
export const deckName = ({ name, path }: Pick<ChosenDeck, "name" | "path">): Value =>
  path === null ? named(name) : name;

/** The menus accept the bonus rules, and label a deck that uses them. */
function optionOf({ name, path, about, found, draft }: ListedDeck, value: number): Option<number> {
  const deck = deckName({ name, path });
  if (draft) {
    const hint = message("pick-deck-draft-hint", { count: draft.deck.cards.length, fewest: FEWEST_CARDS });
    return { value, label: message("pick-deck-draft", { deck }), hint };
  }
  if (!found.ok)
    return { value, label: message("pick-deck-invalid", { deck }), hint: message("pick-deck-invalid-hint") };
  const { cards, bonus } = found.value.deck;
  const hint = message("pick-deck-hint", { count: cards.length, about });
  return { value, label: bonus ? message("pick-deck-bonus", { deck }) : deck, hint };
}

/** The player's own come first, and the course's last. */
function rankOf({ path, found }: ListedDeck): number {
  return path !== null ? 0 : found.ok && found.value.deck.open ? 1 : 2;
}

/** The deck at a place in `listDecks`, if there is a valid one. */
export function deckAt(listed: readonly ListedDeck[], index: number): ChosenDeck | null {
  const entry = listed[index];
  if (!entry?.found.ok) return null;
  const { name, deck } = entry.found.value;
  return { name, deck, index, path: entry.path };
}

async function askForCode(app: App, title: Value): Promise<ChosenDeck | null> {
  const fault = (text: string): Value | null => {
    const read = readDeckCode(app.tree, text);
    return read.ok ? null : read.error[0]!.message;
  };
  const text = await ask(app, { title, question: message("code-paste-deck"), fault });
  return text === null ? null : { ...orThrow(readDeckCode(app.tree, text)), index: ELSEWHERE, path: null };
}

/** A built-in deck, one from `config/`, a code or any file. Only `toEdit` may it be a draft. Null on Esc. */
export async function chooseDeck(
  app: App,
  title: Value,
  initial: number | undefined,
  question: Value = message("new-which-deck"),
  toEdit = false,
): Promise<ChosenDeck | null> {
  const listed = listDecks(app.tree);
  const options = [
    ...listed.map(optionOf).sort((a, b) => rankOf(listed[a.value]!) - rankOf(listed[b.value]!)),
    { value: CODE, label: message("code-pick-deck") },
    { value: ELSEWHERE, label: message("file-elsewhere") },
  ];
  for (let index: number | null | undefined = initial; ; ) {
    index = await choose<number>(app, { title, question, options, initial: index });
    if (index === null) return null;
    if (index === CODE) {
      const coded = await askForCode(app, title);
      if (coded) return coded;
      continue;
    }
    const path = listed[index] ? listed[index]!.path : await pickFile(app, title, ".json", ".txt", ".csv");
    const read = toEdit ? readDraft : readDeck;
    const found = path === null ? listed[index]?.found : read(app.tree, path);
    if (found?.ok) return { name: found.value.name, deck: found.value.deck, index, path };
    if (found)
      await tell(
        app,
        listed[index]?.draft ? message("pick-deck-finish-draft") : message("pick-deck-not-valid"),
        found.error,
      );
  }
}

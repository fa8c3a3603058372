import { basename, join } from "node:path";
import { describeFault, type Result } from "../../base/result.ts";
import { count } from "../../base/text.ts";
import { DECK_BYTES, type Deck, parseDeck } from "../../content/deck.ts";
import { builtInDecks } from "../../content/decks.ts";
import { namesIn, readKept } from "../../store/disk/read.ts";
import type { App } from "../app.ts";
import { pickFile } from "./file-picker.ts";
import { choose, type Option, tell } from "./prompts.ts";

export interface ChosenDeck {
  readonly deck: Deck;
  readonly title: string;
  /** Its place in the list, for next time. */
  readonly index: number;
}

interface Candidate {
  readonly name: string;
  readonly about: string;
  readonly deck: Result<Deck>;
}

/** The menus accept the bonus rules, and label a deck that uses them. */
function fromFile(path: string): Candidate {
  return {
    name: basename(path, ".json"),
    about: "your own",
    deck: readKept(path, DECK_BYTES, (text, file) => parseDeck(text, file, true)),
  };
}

function candidates(app: App): Candidate[] {
  const builtIn = builtInDecks();
  const isShipped = ({ name, deck }: Candidate): boolean =>
    deck.ok && builtIn.some((one) => one.file === `${name}.json` && Bun.deepEquals(one.deck, deck.value));
  const own = namesIn(app.tree.decks)
    .filter((name) => /\.json$/i.test(name))
    .sort()
    .map((name) => fromFile(join(app.tree.decks, name)));
  return [
    ...builtIn.map(({ name, about, deck }): Candidate => ({ name, about, deck: { ok: true, value: deck } })),
    ...own.filter((one) => !isShipped(one)),
  ];
}

function labelOf({ name, deck }: Candidate): string {
  return name + (!deck.ok ? " (invalid)" : deck.value.bonus ? " (bonus rules)" : "");
}

/** A built-in deck, one from `config/`, or any file. Null on Esc. */
export async function chooseDeck(app: App, title: string, initial: number | undefined): Promise<ChosenDeck | null> {
  const known = candidates(app);
  const options: Option<number>[] = known.map((one, value) => ({
    value,
    label: labelOf(one),
    hint: one.deck.ok ? `${count(one.deck.value.cards.length, "card")}; ${one.about}` : "Enter shows why",
  }));
  options.push({ value: known.length, label: "A file somewhere else" });
  for (let index: number | null | undefined = initial; ; ) {
    index = await choose<number>(app, { title, message: "Which deck do both sides play?", options, initial: index });
    if (index === null) return null;
    const path = known[index] ? null : await pickFile(app, title, ".json");
    const chosen = path === null ? known[index] : fromFile(path);
    if (chosen?.deck.ok) return { deck: chosen.deck.value, title: labelOf(chosen), index };
    if (chosen && !chosen.deck.ok) await tell(app, "This deck is not valid", chosen.deck.error.map(describeFault));
  }
}

import { count } from "../../../base/text.ts";
import { MOST_CARDS } from "../../../content/deck.ts";
import { parseDraft } from "../../../content/deck-formats.ts";
import { asOpenDeck } from "../../../content/open-deck.ts";
import type { App } from "../../app.ts";
import type { DeckDraft } from "../../screens/builder/deck-draft.ts";
import { LONGEST_PASTE } from "../../terminal/decoder.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { pickOption } from "../dialogs.ts";
import { read } from "../reading.ts";

const [ADD, REPLACE] = ["Add them to the deck", "Replace the deck"];

/** Takes a pasted deck of any format into `draft`, whole or not at all. Returns what to say of it. */
export async function pasteDeck(app: App, backdrop: Draw, draft: DeckDraft, text: string): Promise<string | null> {
  if (text.length >= LONGEST_PASTE) return "That is too long to paste. Save it as a file, and open that.";
  const pasted = parseDraft(text, "pasted", app.content, draft.own);
  if (!pasted.ok) {
    app.sound.play("refuse");
    const faults = pasted.error.map(({ line, message }) => `Line ${line}: ${message}`);
    await read(app, "Nothing was pasted", ["The builder takes a list with lines such as: 2 Shark", "", ...faults]);
    return null;
  }
  const deck = asOpenDeck(pasted.value, draft.title);
  const cards = count(deck.cards.length, "card");
  const isBlank = draft.cards.length === 0;
  const way = isBlank
    ? ADD
    : await pickOption(
        app,
        backdrop,
        { title: `Paste ${cards}` },
        [ADD, REPLACE].map((label) => ({ value: label, label })),
      );
  if (way === null) return null;
  const isTaken = way === ADD ? draft.merge(deck) : draft.replace(deck);
  return isTaken ? `Pasted ${cards}. U undoes it.` : `A deck has at most ${MOST_CARDS} cards.`;
}

import { message, type Value } from "../../../base/message.ts";
import { MOST_CARDS } from "../../../content/deck.ts";
import { holdsDeckCode } from "../../../content/deck-code.ts";
import { parseDraft } from "../../../content/deck-formats.ts";
import { asOpenDeck } from "../../../content/open-deck.ts";
import type { App } from "../../app.ts";
import type { DeckDraft } from "../../screens/builder/deck-draft.ts";
import { LONGEST_PASTE } from "../../terminal/decoder.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { pickOption } from "../dialogs.ts";
import { read } from "../reading.ts";

const WAYS = [
  { value: "add", label: message("builder-paste-add") },
  { value: "replace", label: message("builder-paste-replace") },
] as const;

/** Takes a pasted deck of any format into `draft`, whole or not at all. Returns what to say of it. */
export async function pasteDeck(app: App, backdrop: Draw, draft: DeckDraft, text: string): Promise<Value | null> {
  if (text.length >= LONGEST_PASTE) return message("builder-paste-too-long");
  const pasted = parseDraft(text, "pasted", app.content, draft.own);
  if (!pasted.ok) {
    app.sound.play("refuse");
    if (holdsDeckCode(text)) {
      await read(app, message("builder-paste-refused-title"), [pasted.error[0]!.message]);
      return null;
    }
    const faults = pasted.error.map(({ line = 1, message: cause }) => message("builder-paste-fault", { line, cause }));
    await read(app, message("builder-paste-refused-title"), [message("builder-paste-form"), "", ...faults]);
    return null;
  }
  const deck = asOpenDeck(pasted.value, draft.title);
  const cards = deck.cards.length;
  const isBlank = draft.cards.length === 0;
  const title = message("builder-paste-title", { cards });
  const way = isBlank ? "add" : await pickOption(app, backdrop, { title }, WAYS);
  if (way === null) return null;
  const isTaken = way === "add" ? draft.merge(deck) : draft.replace(deck);
  return isTaken ? message("builder-pasted", { cards }) : message("builder-deck-full", { most: MOST_CARDS });
}

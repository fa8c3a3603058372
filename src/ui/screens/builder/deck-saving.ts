// The questions that stand between a deck and its file, each asked over `backdrop`.

import { reasonOf } from "../../../base/result.ts";
import { count, quoted } from "../../../base/text.ts";
import { FEWEST_CARDS } from "../../../content/deck.ts";
import { deckNameFault, ownDeckPath, readDeck, writeDeck } from "../../../session/decks.ts";
import type { App } from "../../app.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { askText, askYesNo, notify, pickOption } from "../dialog.ts";
import type { DeckDraft } from "./deck-draft.ts";

/** Whether the deck has cards enough. If not, the player is told. */
export async function checkSize(app: App, backdrop: Draw, { cards }: DeckDraft): Promise<boolean> {
  if (cards.length >= FEWEST_CARDS) return true;
  app.sound.play("refuse");
  const text = `A deck has at least ${FEWEST_CARDS} cards. Add ${count(FEWEST_CARDS - cards.length, "more card")}.`;
  await notify(app, backdrop, { title: "Too few cards", text });
  return false;
}

/** A name that is free or may be overwritten, or null if the player thinks better of it. */
async function askName(app: App, backdrop: Draw, draft: DeckDraft): Promise<string | null> {
  const question = { title: "Save as", text: "Name the deck:" };
  for (let name: string | null = draft.name ?? ""; ; ) {
    name = await askText(app, backdrop, question, name, (typed) => deckNameFault(app.tree, typed));
    const path = name === null ? undefined : ownDeckPath(app.tree, name);
    if (name === null || path === undefined) return name;
    const former = readDeck(app.tree, path);
    const loss =
      former.ok && !former.value.deck.open
        ? " It will become an open deck, which the classic text duel cannot play."
        : "";
    if (
      await askYesNo(app, backdrop, { title: "Overwrite it?", text: `There is a deck named ${quoted(name)}.${loss}` })
    )
      return name;
  }
}

/** Returns the path that the deck was saved to, if it was. */
export async function saveDeck(app: App, backdrop: Draw, draft: DeckDraft): Promise<string | null> {
  const name = (await checkSize(app, backdrop, draft)) ? await askName(app, backdrop, draft) : null;
  if (name === null) return null;
  let path: string;
  try {
    path = await writeDeck(app.tree, name, draft.deckNamed(name));
  } catch (error) {
    await notify(app, backdrop, { title: "Not saved", text: reasonOf(error) });
    return null;
  }
  draft.savedAs(name);
  app.sound.play("reward");
  return path;
}

/** Whether the deck is unchanged, has now been saved, or is to be thrown away. */
export async function mayLeaveDeck(app: App, backdrop: Draw, draft: DeckDraft): Promise<boolean> {
  if (!draft.changed) return true;
  const question = { title: "Leave the builder?", text: "The deck has changes that are not saved." };
  const answer = await pickOption(
    app,
    backdrop,
    question,
    ["Keep building", "Save and leave", "Discard the changes"],
    true,
  );
  return answer === "Save and leave"
    ? (await saveDeck(app, backdrop, draft)) !== null
    : answer === "Discard the changes";
}

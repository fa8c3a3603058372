// The questions that stand between a deck and its file, each asked over `backdrop`.

import { message, type Value } from "../../../base/message.ts";
import { reasonOf } from "../../../base/result.ts";
import { quoted } from "../../../base/text.ts";
import { FEWEST_CARDS } from "../../../content/deck.ts";
import { deckNameFault, ownDeckPath, readDeck, writeDeck } from "../../../session/decks.ts";
import type { App } from "../../app.ts";
import type { DeckDraft } from "../../screens/builder/deck-draft.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { notify } from "../dialogs.ts";
import { askFileName, askToLeave } from "../unsaved.ts";

/** Whether the deck has cards enough. If not, the player is told. */
export async function checkSize(app: App, backdrop: Draw, { cards }: DeckDraft): Promise<boolean> {
  if (cards.length >= FEWEST_CARDS) return true;
  app.sound.play("refuse");
  const text = message("builder-too-few", { fewest: FEWEST_CARDS, lacking: FEWEST_CARDS - cards.length });
  await notify(app, backdrop, { title: message("builder-too-few-title"), text });
  return false;
}

function overwriteWarning({ tree }: App, name: string): Value | null {
  const path = ownDeckPath(tree, name);
  if (path === undefined) return null;
  const former = readDeck(tree, path);
  const isClassic = former.ok && !former.value.deck.open;
  return message(isClassic ? "builder-name-taken-classic" : "builder-name-taken", { name: quoted(name) });
}

function askName(app: App, backdrop: Draw, draft: DeckDraft): Promise<string | null> {
  return askFileName(app, backdrop, {
    text: message("builder-ask-name"),
    initial: draft.name,
    fault: (name) => deckNameFault(app.tree, name),
    clash: (name) => overwriteWarning(app, name),
  });
}

/** Returns the path that the deck was saved to, if it was. */
export async function saveDeck(app: App, backdrop: Draw, draft: DeckDraft): Promise<string | null> {
  const name = await askName(app, backdrop, draft);
  if (name === null) return null;
  let path: string;
  try {
    path = await writeDeck(app.tree, name, draft.deckNamed(name));
  } catch (error) {
    await notify(app, backdrop, { title: message("builder-not-saved-title"), text: reasonOf(error) });
    return null;
  }
  draft.savedAs(name);
  app.sound.play("reward");
  return path;
}

/** Whether the deck is unchanged, has now been saved, or is to be thrown away. */
export async function mayLeaveDeck(app: App, backdrop: Draw, draft: DeckDraft): Promise<boolean> {
  const question = {
    title: message("builder-leave-title"),
    text: message("builder-leave"),
    stay: message("builder-stay"),
  };
  return (
    !draft.changed || askToLeave(app, backdrop, question, async () => (await saveDeck(app, backdrop, draft)) !== null)
  );
}

import { basename, dirname, extname } from "node:path";
import { message } from "../../base/message.ts";
import { freshSeed } from "../../base/random.ts";
import { asOpenDeck } from "../../content/open-deck.ts";
import { Game } from "../../game/game.ts";
import { openDuel, opponentName } from "../../session/open-duel.ts";
import { nameOf } from "../../store/disk/file-names.ts";
import type { App } from "../app.ts";
import { Builder, type TryDeck } from "../flows/builder/builder.ts";
import { DeckDraft } from "../screens/builder/deck-draft.ts";
import { chooseDeck } from "./deck.ts";
import { playNew } from "./play-session.ts";
import { choose } from "./prompts.ts";

const TITLE = message("menu-builder");

function tryDeck(app: App): TryDeck {
  return (mine, theirs, rules) => {
    const { name } = app.settings;
    const sides = { decks: [mine, theirs], names: [name, opponentName(name)], seat: 0, opponent: "normal" } as const;
    const setup = openDuel(app.content, { ...sides, rules, start: "fair", seed: freshSeed() });
    return playNew(app, Game.begin(setup, { practice: true }));
  };
}

async function blankBuilder(app: App): Promise<Builder> {
  return new Builder(
    app,
    new DeckDraft({ title: app.words.say("open-new-deck"), cards: [], own: [] }, null),
    "tides",
    tryDeck(app),
  );
}

/** A deck of the course's format starts under the rules that it was made for. */
async function openedBuilder(app: App): Promise<Builder | null> {
  const chosen = await chooseDeck(app, TITLE, undefined, message("open-which-deck"), true);
  if (!chosen) return null;
  const { name, deck, path } = chosen;
  const fileName = path !== null && dirname(path) === app.tree.decks ? nameOf(basename(path, extname(path))) : null;
  const draft = new DeckDraft(asOpenDeck(deck, name), deck.open ? fileName : null);
  return new Builder(app, draft, deck.open ? "tides" : "classic", tryDeck(app));
}

export async function builderMenu(app: App): Promise<void> {
  for (let start: ((app: App) => Promise<Builder | null>) | null = null; ; ) {
    start = await choose(app, {
      title: TITLE,
      above: [message("open-builder-about")],
      question: message("open-start-from"),
      options: [
        { value: blankBuilder, label: message("open-new-deck") },
        { value: openedBuilder, label: message("open-deck"), hint: message("open-deck-hint") },
      ],
      initial: start,
    });
    if (!start) return;
    await (await start(app))?.run();
  }
}

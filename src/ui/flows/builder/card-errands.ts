// What the designer can do with a finished card: find its cost, and put it into a pack.

import { message, type Value } from "../../../base/message.ts";
import { reasonOf } from "../../../base/result.ts";
import { quoted } from "../../../base/text.ts";
import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import { RARITIES } from "../../../island/setup.ts";
import { appraiseCard, COST_GAMES } from "../../../session/card-cost.ts";
import { unpackExample } from "../../../store/example-deck.ts";
import {
  ARCHIVE_NAME,
  installedAs,
  installedPacks,
  isPackName,
  LONGEST_PACK_NAME,
} from "../../../store/packs/names.ts";
import type { App } from "../../app.ts";
import { drawBesideDialog } from "../../screens/builder/draw-designer.ts";
import { drawNotice } from "../../screens/dialog.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { percent } from "../../text/reports/figures.ts";
import { askText, askYesNo, notify, pickOption } from "../dialogs.ts";

/** The card at the suggested cost, if the player takes that. Any key stops the search. */
export async function suggestCost(app: App, backdrop: Draw, card: CardSpec, rules: RuleSet): Promise<CardSpec | null> {
  const title = message("errand-cost-title");
  const stop = new AbortController();
  const waiting: Draw = (frame) => drawNotice(backdrop(frame), { title, text: message("errand-cost-busy") });
  const search = appraiseCard(app.content, card, rules, stop.signal);
  if ((await app.terminal.presentUntil(waiting, search)) !== null) stop.abort();
  const found = await search;
  if (!found) return null;
  const { cost, wins } = found;
  const [won, low, high] = [wins.value, wins.low, wins.high].map((share) => percent(app.words, share));
  const text = message("errand-cost-found", {
    cost,
    games: COST_GAMES,
    won: won!,
    low: low!,
    high: high!,
  });
  return (await askYesNo(app, backdrop, { title, text })) ? { ...card, cost } : null;
}

/** The title of one of the game's pictures, "" for the stand-in, or null on Esc. */
function pickPicture(app: App, backdrop: Draw, card: CardSpec, rules: RuleSet): Promise<string | null> {
  const { content, words } = app;
  const options = content.pictures
    .album("cards")
    .titles.filter((title) => title !== card.name)
    .map((value) => ({ value, label: words.name(value) }))
    .sort((a, b) => (a.label < b.label ? -1 : 1));
  const preview = (canvas: Canvas, title: string): void =>
    drawBesideDialog(canvas, content, { ...card, name: title || card.name }, rules);
  return pickOption<string>(app, backdrop, { title: message("errand-picture"), preview }, [
    { value: "", label: message("errand-no-picture") },
    ...options,
  ]);
}

export async function putIntoPack(app: App, backdrop: Draw, card: CardSpec, rules: RuleSet): Promise<void> {
  const { tree } = app;
  const title = message("errand-pack-title");
  const folders = installedPacks(tree).filter(({ path }) => !ARCHIVE_NAME.test(path));
  const fault = (name: string): Value | null => {
    if (!isPackName(name)) return message("pack-bad-pack-name", { name: quoted(name), longest: LONGEST_PACK_NAME });
    return ARCHIVE_NAME.test(installedAs(tree, name)?.path ?? "") ? message("errand-pack-zipped") : null;
  };
  const name = await askText(
    app,
    backdrop,
    { title, text: message("errand-pack-which") },
    folders[0]?.name ?? "mine",
    fault,
  );
  if (name === null) return;
  const rarities = RARITIES.map((value) => ({ value, label: message(`held-rarity-${value}`) }));
  const rarity = await pickOption(app, backdrop, { title: message("errand-rarity") }, rarities);
  const picture = rarity && (await pickPicture(app, backdrop, card, rules));
  if (rarity === null || picture === null) return;
  const { addCard } = await import("../../../store/packs/add-card.ts");
  let text: Value;
  try {
    unpackExample(tree);
    const folder = addCard(tree, name, app.settings.name, { card, rarity, picture: picture || null });
    text = message("errand-packed", { card: card.name, folder });
  } catch (error) {
    text = message("errand-not-packed", { cause: reasonOf(error) });
  }
  await notify(app, backdrop, { title, text });
}

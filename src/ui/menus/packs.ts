// Looking over the packs, and switching them on.

import { message, type Value } from "../../base/message.ts";
import { examinePack } from "../../store/packs/examine.ts";
import { checkStored, findPack, type ListedPack, listPacks, storedAs } from "../../store/packs/library.ts";
import { misplacedContent } from "../../store/packs/misplaced.ts";
import { readPack } from "../../store/packs/read-pack.ts";
import type { App } from "../app.ts";
import { contentsText, progressText, warningText } from "../text/reports/pack-report.ts";
import { choose, tell } from "./prompts.ts";

const TITLE = message("menu-packs");

const titleOf = ({ name, pack }: ListedPack): string => pack?.title || name;

function hintOf({ pack, content }: ListedPack): Value {
  if (!pack || !content) return message("shelf-faulty");
  return message("shelf-about", { version: pack.version, author: pack.author });
}

async function showCheck(app: App, listed: ListedPack): Promise<void> {
  const stored = listed.path === null ? storedAs(app.tree, listed.name)! : readPack(listed.path);
  const { content, faults, warnings, translations } = examinePack(app.tree, stored);
  await tell(app, titleOf(listed), [
    ...(content && listed.content && stored.ok ? [contentsText(content, stored.value.pack)] : []),
    ...translations.map(progressText),
    ...(faults.length > 0 ? faults : listed.faults),
    ...warnings.map(warningText),
  ]);
}

/** The packs are read afresh each time, so that an author can edit beside the game. */
export async function packsMenu(app: App): Promise<void> {
  const { tree } = app;
  for (let chosen: number | null = null; ; ) {
    const packs = listPacks(tree);
    chosen = await choose<number>(app, {
      title: TITLE,
      above: [message("shelf-how", { folder: tree.packs }), ...misplacedContent(tree).map(({ advice }) => advice)],
      question: message("shelf-check-which"),
      options: packs.map((one, value) => ({ value, label: titleOf(one), hint: hintOf(one) })),
      initial: chosen,
    });
    if (chosen === null) return;
    await showCheck(app, packs[chosen]!);
  }
}

/** Puts these packs in play in place of the others, or says why not. Returns whether it did. */
export async function switchPacks(app: App, names: readonly string[]): Promise<boolean> {
  const { tree } = app;
  const stored = names.map((name) => storedAs(tree, name) ?? findPack(tree, name));
  const { content, faults } = names.length > 0 ? checkStored(tree, stored) : { content: tree.content, faults: [] };
  if (!content) await tell(app, message("shelf-unusable"), faults);
  else [tree.inPlay, app.terminal.pictures, app.packs] = [content, content.pictures, names];
  return content !== null;
}

export async function packSwitches(app: App): Promise<void> {
  const packs = listPacks(app.tree);
  for (let chosen: number | null = null; ; ) {
    const isOn = ({ name }: ListedPack): boolean => app.packs.includes(name);
    const options = packs.map((one, value) => ({
      value,
      label: message(`shelf-switch-${isOn(one) ? "on" : "off"}`, { pack: titleOf(one) }),
      hint: hintOf(one),
    }));
    chosen = await choose<number>(app, {
      title: TITLE,
      above: [message("shelf-terms")],
      question: message("shelf-switch-which"),
      options: [...options, { value: -1, label: message("shelf-done") }],
      initial: chosen,
    });
    const pack = packs[chosen ?? -1];
    if (!pack) return;
    await switchPacks(app, isOn(pack) ? app.packs.filter((name) => name !== pack.name) : [...app.packs, pack.name]);
  }
}

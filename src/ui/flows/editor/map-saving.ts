// The questions that stand between a draft and its file, each asked over `backdrop`.

import { list, message } from "../../../base/message.ts";
import { reasonOf } from "../../../base/result.ts";
import { quoted } from "../../../base/text.ts";
import { isReserved } from "../../../content/destinations.ts";
import { sceneryNote, whyUnplayable } from "../../../content/map.ts";
import { hasMap, writeMap } from "../../../store/maps.ts";
import type { App } from "../../app.ts";
import type { Draft } from "../../screens/editor/map-draft.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { notify } from "../dialogs.ts";
import { askFileName, askToLeave } from "../unsaved.ts";

/** Whether the draft can be played. If not, the player is told why. */
export async function checkPlayable(app: App, backdrop: Draw, { grid }: Draft): Promise<boolean> {
  if (whyUnplayable(grid) === null) return true;
  app.sound.play("refuse");
  await notify(app, backdrop, { title: message("editor-no-island-title"), text: message("editor-no-island") });
  return false;
}

function askName(app: App, backdrop: Draw, draft: Draft): Promise<string | null> {
  const { content, tree } = app;
  return askFileName(app, backdrop, {
    text: list([sceneryNote(draft.grid) ?? "", message("editor-ask-name")], "sentences"),
    initial: draft.name,
    fault: (name) => (isReserved(content, name) ? message("editor-name-reserved", { name: quoted(name) }) : null),
    clash: (name) => (hasMap(tree, name) ? message("editor-name-taken", { name: quoted(name) }) : null),
  });
}

/** Returns whether the draft was saved. */
export async function saveDraft(app: App, backdrop: Draw, draft: Draft): Promise<boolean> {
  const name = (await checkPlayable(app, backdrop, draft)) ? await askName(app, backdrop, draft) : null;
  if (name === null) return false;
  try {
    writeMap(app.tree, name, draft.grid);
  } catch (error) {
    await notify(app, backdrop, { title: message("editor-not-saved-title"), text: reasonOf(error) });
    return false;
  }
  draft.savedAs(name);
  app.sound.play("reward");
  return true;
}

/** Whether the draft is unchanged, has now been saved, or is to be thrown away. */
export async function mayLeave(app: App, backdrop: Draw, draft: Draft): Promise<boolean> {
  const question = {
    title: message("editor-leave-title"),
    text: message("editor-leave"),
    stay: message("editor-stay"),
  };
  return !draft.changed || askToLeave(app, backdrop, question, () => saveDraft(app, backdrop, draft));
}

// The questions that stand between a draft and its file, each asked over `backdrop`.

import { englishReason } from "../../../base/result.ts";
import { quoted } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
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
  await notify(app, backdrop, { title: "No island yet", text: "At least two land tiles must share a side." });
  return false;
}

function nameFault(content: Content, name: string): string | null {
  return isReserved(content, name)
    ? `${quoted(name)} is the name of a built-in stage or a daily. Choose another.`
    : null;
}

function askName(app: App, backdrop: Draw, draft: Draft): Promise<string | null> {
  return askFileName(app, backdrop, {
    text: `${ENGLISH.tell(sceneryNote(draft.grid) ?? "")} Name the map:`.trimStart(),
    initial: draft.name,
    fault: (name) => nameFault(app.content, name),
    clash: (name) =>
      hasMap(app.tree, name)
        ? `There is a map named ${quoted(name)}. If its shape changes, its high scores are kept apart.`
        : null,
  });
}

/** Returns whether the draft was saved. */
export async function saveDraft(app: App, backdrop: Draw, draft: Draft): Promise<boolean> {
  const name = (await checkPlayable(app, backdrop, draft)) ? await askName(app, backdrop, draft) : null;
  if (name === null) return false;
  try {
    writeMap(app.tree, name, draft.grid);
  } catch (error) {
    await notify(app, backdrop, { title: "Not saved", text: englishReason(error) });
    return false;
  }
  draft.savedAs(name);
  app.sound.play("reward");
  return true;
}

/** Whether the draft is unchanged, has now been saved, or is to be thrown away. */
export async function mayLeave(app: App, backdrop: Draw, draft: Draft): Promise<boolean> {
  const question = {
    title: "Leave the editor?",
    text: "The map has changes that are not saved.",
    stay: "Keep drawing",
  };
  return !draft.changed || askToLeave(app, backdrop, question, () => saveDraft(app, backdrop, draft));
}

// The questions that stand between a draft and its file, each asked over `backdrop`.

import { reasonOf } from "../../../base/result.ts";
import { quoted } from "../../../base/text.ts";
import type { Content } from "../../../content/content.ts";
import { isReserved } from "../../../content/destinations.ts";
import { sceneryNote, whyUnplayable } from "../../../content/map.ts";
import { hasMap, writeMap } from "../../../store/maps.ts";
import type { App } from "../../app.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { askText, askYesNo, notify, pickOption } from "../dialog.ts";
import type { Draft } from "./draft.ts";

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

/** A name that is free or may be overwritten, or null if the player thinks better of it. */
async function askName(app: App, backdrop: Draw, draft: Draft): Promise<string | null> {
  const question = { title: "Save as", text: `${sceneryNote(draft.grid) ?? ""} Name the map:`.trimStart() };
  for (let name: string | null = draft.name ?? ""; ; ) {
    name = await askText(app, backdrop, question, name, (typed) => nameFault(app.content, typed));
    if (name === null || !hasMap(app.tree, name)) return name;
    const text = `There is a map named ${quoted(name)}. If its shape changes, its high scores are kept apart.`;
    if (await askYesNo(app, backdrop, { title: "Overwrite it?", text })) return name;
  }
}

/** Returns whether the draft was saved. */
export async function saveDraft(app: App, backdrop: Draw, draft: Draft): Promise<boolean> {
  const name = (await checkPlayable(app, backdrop, draft)) ? await askName(app, backdrop, draft) : null;
  if (name === null) return false;
  try {
    writeMap(app.tree, name, draft.grid);
  } catch (error) {
    await notify(app, backdrop, { title: "Not saved", text: reasonOf(error) });
    return false;
  }
  draft.savedAs(name);
  app.sound.play("reward");
  return true;
}

/** Whether the draft is unchanged, has now been saved, or is to be thrown away. */
export async function mayLeave(app: App, backdrop: Draw, draft: Draft): Promise<boolean> {
  if (!draft.changed) return true;
  const question = { title: "Leave the editor?", text: "The map has changes that are not saved." };
  const options = ["Keep drawing", "Save and leave", "Discard the changes"] as const;
  const answer = await pickOption(app, backdrop, question, options, true);
  return answer === "Save and leave" ? saveDraft(app, backdrop, draft) : answer === "Discard the changes";
}

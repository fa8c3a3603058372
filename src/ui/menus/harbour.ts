import { message } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import { readProfile, updateProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { askYesNo } from "../flows/dialogs.ts";
import { scrolledTo } from "../screens/dialog.ts";
import { drawHarbour, type HarbourState, stocked, visibleRows } from "../screens/harbour/draw-harbour.ts";
import type { Deal } from "../screens/harbour/tab.ts";
import { rowAfter, tabAfter } from "../screens/tabs.ts";
import type { Key } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";
import { tell } from "./prompts.ts";

function moved(sight: HarbourState, key: Key, screenful: number): HarbourState {
  const { tabs, open, cursor } = sight;
  const { length } = tabs[open]!.rows;
  const opened = tabAfter(key, open, tabs.length);
  if (opened !== undefined) return { ...sight, open: opened, cursor: 0, first: 0, message: null };
  const row = rowAfter(key, cursor, screenful, length);
  return { ...sight, cursor: row, first: scrolledTo(sight.first, row, screenful, length), message: null };
}

/** Deals on the profile as it is on disk, which another running copy may have changed since it was shown. */
function dealt(app: App, sight: HarbourState): HarbourState {
  let deal: Deal | undefined;
  const profile = updateProfile(app.tree, (current) => {
    deal = stocked(app.words, app.content, current).tabs[sight.open]!.rows[sight.cursor]!.deal!;
    return deal.refusal ? current : deal.make(current);
  });
  const { refusal, done } = deal!;
  app.sound.play(refusal ? "refuse" : "reward");
  return {
    ...sight,
    ...stocked(app.words, app.content, profile),
    message: [refusal ? [app.words.tell(refusal), "alarm"] : [app.words.tell(done), "ready"]],
  };
}

export async function harbourMenu(app: App): Promise<void> {
  const profile = readProfile(app.tree);
  if (!profile.ok) {
    const advice = message("open-profile-advice");
    return tell(app, message("menu-harbour"), [message("open-profile-unreadable"), ...profile.error, "", advice]);
  }
  let sight: HarbourState = {
    ...stocked(app.words, app.content, profile.value),
    open: 0,
    cursor: 0,
    first: 0,
    message: null,
  };
  const draw: Draw = (frame) => drawHarbour(app.content, sight, frame);
  app.terminal.guard();
  for (;;) {
    const key = await app.terminal.present(draw);
    if (key === "escape") return;
    const { deal } = sight.tabs[sight.open]!.rows[sight.cursor]!;
    if (key !== "enter" || !deal) {
      sight = moved(sight, key, visibleRows(app.terminal.frame));
      continue;
    }
    if (
      deal.question &&
      !deal.refusal &&
      !(await askYesNo(app, draw, { title: message("menu-harbour"), text: deal.question }))
    )
      continue;
    try {
      sight = dealt(app, sight);
    } catch (error) {
      await tell(app, message("menu-harbour"), [message("open-nothing-changed"), reasonOf(error)]);
    }
  }
}

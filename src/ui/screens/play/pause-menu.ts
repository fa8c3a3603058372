import { reasonOf } from "../../../base/result.ts";
import type { Command } from "../../../game/commands.ts";
import { SPEEDS } from "../../../store/settings-file.ts";
import type { App } from "../../app.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { askText, notify, pickOption } from "../dialog.ts";

const ANY_TIME = { Resume: null, "Save and leave": "quit", "Save under a name": "save" } as const;
const ENTRIES = {
  ...ANY_TIME,
  "Deck and gear": "deck",
  Log: "log",
  Undo: "undo",
  Redo: "redo",
  Hint: "hint",
  Help: "help",
  Concede: "concede",
} as const;

async function chooseSpeed(app: App, backdrop: Draw): Promise<void> {
  const speed = await pickOption(app, backdrop, { title: "Animation" }, SPEEDS);
  try {
    if (speed) app.changeSettings({ speed });
  } catch (error) {
    await notify(app, backdrop, { title: "Changed, but not stored", text: reasonOf(error) });
  }
}

/** Returns the command that was chosen, if any. A setting it changes by itself. */
export async function pauseMenu(app: App, backdrop: Draw, onTurn: boolean): Promise<Command | null> {
  const { sound, settings } = app;
  const speed = `Animation: ${settings.speed}`;
  const mute = `${sound.muted ? "Unmute" : "Mute"} (Ctrl-N)`;
  const offered = [...Object.keys(onTurn ? ENTRIES : ANY_TIME), speed, ...(sound.unavailable ? [] : [mute])];
  const chosen = await pickOption(app, backdrop, { title: "Paused" }, offered);
  if (chosen === mute) sound.toggleMute();
  if (chosen === speed) await chooseSpeed(app, backdrop);
  const type = ENTRIES[chosen as keyof typeof ENTRIES] ?? null;
  if (type !== "save") return type && { type };
  const name = await askText(app, backdrop, { title: "Save under a name" });
  return name === null ? null : { type, name };
}

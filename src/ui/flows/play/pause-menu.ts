import { message } from "../../../base/message.ts";
import { reasonOf } from "../../../base/result.ts";
import type { Command } from "../../../game/commands.ts";
import { SPEEDS } from "../../../store/settings-format.ts";
import type { App } from "../../app.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { askText, type DialogOption, notify, pickOption } from "../dialogs.ts";

const MENUS = {
  "on-turn": ["resume", "quit", "save", "deck", "log", "undo", "redo", "hint", "help", "concede"],
  "off-turn": ["resume", "quit", "save"],
  // Against a bot or a peer nothing is taken back, and a guest has no save.
  remote: ["resume", "leave", "deck", "log", "help", "concede"],
  puzzle: ["resume", "leave", "undo", "redo", "hint", "solution", "help"],
} as const;

type Occasion = keyof typeof MENUS;
type Chosen = (typeof MENUS)[Occasion][number] | "speed" | "mute";

async function chooseSpeed(app: App, backdrop: Draw): Promise<void> {
  const speed = await pickOption(
    app,
    backdrop,
    { title: message("pause-animation-title"), initial: app.settings.speed },
    SPEEDS.map((value) => ({ value, label: message(`option-is-${value}`) })),
  );
  try {
    if (speed) app.changeSettings({ speed });
  } catch (error) {
    await notify(app, backdrop, { title: message("pause-unstored"), text: reasonOf(error) });
  }
}

/** Returns the command that was chosen, if any. A setting it changes by itself. */
export async function pauseMenu(app: App, backdrop: Draw, occasion: Occasion): Promise<Command | null> {
  const { sound, settings } = app;
  const offered: DialogOption<Chosen>[] = [
    ...MENUS[occasion].map((value) => ({ value, label: message(`pause-${value}`) })),
    { value: "speed", label: message("pause-animation", { speed: message(`option-is-${settings.speed}`) }) },
  ];
  if (!sound.unavailable) offered.push({ value: "mute", label: message(sound.muted ? "pause-unmute" : "pause-mute") });
  const chosen = await pickOption(app, backdrop, { title: message("pause-title") }, offered);
  switch (chosen) {
    case null:
    case "resume":
      return null;
    case "mute":
      sound.toggleMute();
      return null;
    case "speed":
      await chooseSpeed(app, backdrop);
      return null;
    case "save": {
      const name = await askText(app, backdrop, { title: message("pause-save") });
      return name === null ? null : { type: "save", name };
    }
    case "solution":
      return { type: "concede" };
    default:
      return { type: chosen === "leave" ? "quit" : chosen };
  }
}

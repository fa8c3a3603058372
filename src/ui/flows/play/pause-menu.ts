import { englishReason } from "../../../base/result.ts";
import type { Command, Request } from "../../../game/commands.ts";
import { SPEEDS } from "../../../store/settings-format.ts";
import type { App } from "../../app.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { askText, notify, pickOption } from "../dialogs.ts";

const ANY_TIME = { Resume: null, "Save and leave": "quit", "Save under a name": "save" } as const;
const PAGES = { "Deck and gear": "deck", Log: "log" } as const;
const ON_TURN = {
  ...ANY_TIME,
  ...PAGES,
  Undo: "undo",
  Redo: "redo",
  Hint: "hint",
  Help: "help",
  Concede: "concede",
} as const;

/** Against a bot or a peer nothing is taken back, and a guest has no save. */
const REMOTE = { Resume: null, Leave: "quit", ...PAGES, Help: "help", Concede: "concede" } as const;
const MENUS: Record<Occasion, Readonly<Record<string, Request | "save" | null>>> = {
  "on-turn": ON_TURN,
  "off-turn": ANY_TIME,
  remote: REMOTE,
};

type Occasion = "on-turn" | "off-turn" | "remote";

async function chooseSpeed(app: App, backdrop: Draw): Promise<void> {
  const speed = await pickOption(
    app,
    backdrop,
    { title: "Animation", initial: app.settings.speed },
    SPEEDS.map((label) => ({ value: label, label })),
  );
  try {
    if (speed) app.changeSettings({ speed });
  } catch (error) {
    await notify(app, backdrop, { title: "Changed, but not stored", text: englishReason(error) });
  }
}

/** Returns the command that was chosen, if any. A setting it changes by itself. */
export async function pauseMenu(app: App, backdrop: Draw, occasion: Occasion): Promise<Command | null> {
  const { sound, settings } = app;
  const speed = `Animation: ${settings.speed}`;
  const mute = `${sound.muted ? "Unmute" : "Mute"} (Ctrl-N)`;
  const offered = [...Object.keys(MENUS[occasion]), speed, ...(sound.unavailable ? [] : [mute])];
  const chosen = await pickOption(
    app,
    backdrop,
    { title: "Paused" },
    offered.map((label) => ({ value: label, label })),
  );
  if (chosen === mute) sound.toggleMute();
  if (chosen === speed) await chooseSpeed(app, backdrop);
  const type = MENUS[occasion][chosen ?? ""] ?? null;
  if (type !== "save") return type && { type };
  const name = await askText(app, backdrop, { title: "Save under a name" });
  return name === null ? null : { type, name };
}

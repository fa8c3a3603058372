import { message, type Value } from "../../base/message.ts";
import { InvalidInput, reasonOf } from "../../base/result.ts";
import { toldSummary } from "../../record/record.ts";
import { readProfile } from "../../store/profile-file.ts";
import { latestSave } from "../../store/record-lists.ts";
import type { App } from "../app.ts";
import { read } from "../flows/reading.ts";
import { drawBareTitle, drawTitle, TAGLINE, titleRows } from "../screens/title.ts";
import type { Size } from "../terminal/geometry.ts";
import { Quit } from "../terminal/keyboard.ts";
import { OutputClosed } from "../text/streams/output.ts";
import { choose, tell, usualPage } from "./prompts.ts";

/** In a smaller window the main menu is a menu like the others. */
const TITLE_SIZE: Size = { width: 80, height: 24 };

type EntryId =
  | "continue"
  | "new-game"
  | "load"
  | "replays"
  | "scores"
  | "logbook"
  | "harbour"
  | "workshop"
  | "guide"
  | "settings"
  | "recovery"
  | "quit";

interface Entry {
  readonly id: EntryId;
  /** It is not called until the cursor is on the entry. */
  hint(): Value;
  open?(): Promise<unknown>;
}

function harbourHint(app: App): Value {
  const profile = readProfile(app.tree);
  return profile.ok ? message("menu-harbour-gold", { gold: profile.value.Gold }) : message("menu-harbour-hint");
}

/** Each entry's code is loaded when it is chosen, so that the menu does not wait for it. */
function entries(app: App): Entry[] {
  const entry = (id: Exclude<EntryId, "continue" | "quit">, open: () => Promise<unknown>): Entry => ({
    id,
    hint: () => message(`menu-${id}-hint`),
    open,
  });
  const records = () => import("./records.ts");
  const latest = latestSave(app.tree);
  const resumed: Entry[] = latest?.header
    ? [
        {
          id: "continue",
          hint: () => message("saved-summary", toldSummary(latest.header!)),
          open: async () => (await records()).loadPath(app, latest.path),
        },
      ]
    : [];
  return [
    ...resumed,
    entry("new-game", async () => (await import("./new-game.ts")).newGameMenu(app)),
    entry("load", async () => (await records()).loadMenu(app)),
    entry("replays", async () => (await records()).replayMenu(app)),
    entry("scores", async () => (await import("./high-scores.ts")).scoresMenu(app)),
    entry("logbook", async () => (await import("./logbook.ts")).logbookMenu(app)),
    { ...entry("harbour", async () => (await import("./harbour.ts")).harbourMenu(app)), hint: () => harbourHint(app) },
    entry("workshop", async () => (await import("./workshop.ts")).workshopMenu(app)),
    entry("guide", async () =>
      read(app, message("menu-guide"), (await import("../screens/guide.ts")).howToPlay(app.words)),
    ),
    entry("settings", async () => (await import("./settings.ts")).settingsMenu(app)),
    entry("recovery", async () => (await import("./recovery.ts")).recoveryMenu(app)),
    { id: "quit", hint: () => "" },
  ];
}

/** The title, whose bottom row has the hints. Its first frame goes out before the picture is painted. */
function chooseEntry(app: App, entries: readonly Entry[], initial: EntryId | undefined): Promise<EntryId | null> {
  const prompt = { title: "Tidefall", above: [TAGLINE], question: message("menu-main"), initial };
  const usual = usualPage(prompt);
  const fits = ({ width, height }: Size): boolean => width >= TITLE_SIZE.width && height >= TITLE_SIZE.height;
  const options = entries.map(({ id }) => ({ value: id, label: message(`menu-${id}`) }));
  const hints = new Map<number, Value>();
  return choose(
    app,
    { ...prompt, options },
    {
      rows: (size) => (fits(size) ? titleRows(size) : usual.rows(size)),
      draw(sight, frame) {
        const cursor = sight.rows.find(({ active }) => active)?.tag ?? 0;
        const hint = hints.getOrInsertComputed(cursor, entries[cursor]!.hint);
        if (!fits(frame)) return usual.draw(sight, frame);
        if (app.terminal.hasShown) return drawTitle(sight, hint, frame);
        setImmediate(() => app.terminal.redraw());
        return drawBareTitle(sight, frame);
      },
    },
  );
}

/** Returns when the player quits. Whatever goes wrong under an entry is told, and the menu goes on. */
export async function mainMenu(app: App): Promise<void> {
  for (let initial: EntryId | undefined; ; ) {
    const all = entries(app);
    const chosen = await chooseEntry(app, all, initial);
    if (chosen === "quit") return;
    // One Esc too many should not close the game, so here it only moves to Quit.
    initial = chosen === null ? "quit" : chosen === "new-game" || chosen === "load" ? undefined : chosen;
    try {
      await all.find(({ id }) => id === chosen)?.open?.();
    } catch (error) {
      if (error instanceof Quit || error instanceof OutputClosed) throw error;
      await tell(app, error instanceof InvalidInput ? message("menu-invalid-file") : message("dialog-failed"), [
        reasonOf(error),
      ]);
    }
  }
}

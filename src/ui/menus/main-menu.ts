import { englishReason, InvalidInput } from "../../base/result.ts";
import { readProfile } from "../../store/profile-file.ts";
import { latestSave } from "../../store/records.ts";
import type { App } from "../app.ts";
import { read } from "../flows/reading.ts";
import { drawBareTitle, drawTitle, TAGLINE, titleRows } from "../screens/title.ts";
import type { Size } from "../terminal/geometry.ts";
import { Quit } from "../terminal/keyboard.ts";
import { OutputClosed } from "../text/streams/output.ts";
import { choose, tell, usualPage } from "./prompts.ts";

/** In a smaller window the main menu is a menu like the others. */
const TITLE_SIZE: Size = { width: 80, height: 24 };

interface Entry {
  readonly label: string;
  /** A function is not called until the cursor is on the entry. */
  readonly hint: string | (() => string);
  open(): Promise<unknown>;
}

function harbourHint(app: App): string {
  const profile = readProfile(app.tree);
  return `${profile.ok ? `${profile.value.Gold} gold; ` : ""}power-ups, shop, achievements, collection`;
}

/** Each entry's code is loaded when it is chosen, so that the menu does not wait for it. */
function entries(app: App): Entry[] {
  const entry = (label: string, hint: Entry["hint"], open: Entry["open"]): Entry => ({ label, hint, open });
  const records = () => import("./records.ts");
  const latest = latestSave(app.tree);
  const summary = latest?.header?.summary;
  const resumed = summary && `${summary.title}: ${summary.players}, ${summary.progress}`;
  return [
    ...(resumed ? [entry("Continue", resumed, async () => (await records()).loadPath(app, latest.path))] : []),
    entry("New game", "a voyage, an expedition or a duel", async () =>
      (await import("./new-game.ts")).newGameMenu(app),
    ),
    entry("Load save", "go on with any game that you left", async () => (await records()).loadMenu(app)),
    entry("Watch replay", "a finished game, move by move", async () => (await records()).replayMenu(app)),
    entry("High scores", "the best runs, yours and your friends'", async () =>
      (await import("./high-scores.ts")).scoresMenu(app),
    ),
    entry(
      "Harbour",
      () => harbourHint(app),
      async () => (await import("./harbour.ts")).harbourMenu(app),
    ),
    entry("Map editor", "draw an island of your own", async () => (await import("./editor.ts")).editorMenu(app)),
    entry("Deck builder", "invent a deck, and see how it fares", async () =>
      (await import("./builder.ts")).builderMenu(app),
    ),
    entry("How to play", "the rules and the keys", async () =>
      read(app, "How to play", (await import("../screens/guide.ts")).HOW_TO_PLAY),
    ),
    entry("Settings", "sound, colour, mouse and speed", async () => (await import("./settings.ts")).settingsMenu(app)),
    entry("Data recovery", "backups, checks and repair", async () => (await import("./recovery.ts")).recoveryMenu(app)),
  ];
}

/** The title, whose bottom row has the hints. Its first frame goes out before the picture is painted. */
function chooseEntry(
  app: App,
  entries: readonly Pick<Entry, "label" | "hint">[],
  initial: string | undefined,
): Promise<string | null> {
  const prompt = { title: "Tidefall", above: [TAGLINE], message: "Main menu", initial };
  const usual = usualPage(prompt);
  const fits = ({ width, height }: Size): boolean => width >= TITLE_SIZE.width && height >= TITLE_SIZE.height;
  const options = entries.map(({ label }) => ({ value: label, label }));
  const hints = new Map<number, string>();
  return choose(
    app,
    { ...prompt, options },
    {
      rows: (size) => (fits(size) ? titleRows(size) : usual.rows(size)),
      draw(sight, frame) {
        const cursor = sight.rows.find(({ active }) => active)?.tag ?? 0;
        const given = entries[cursor]!.hint;
        const hint = typeof given === "string" ? given : hints.getOrInsertComputed(cursor, given);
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
  for (let initial: string | undefined; ; ) {
    const all = entries(app);
    const options = [...all, { label: "Quit", hint: "" }];
    const label = await chooseEntry(app, options, initial);
    if (label === "Quit") return;
    // One Esc too many should not close the game, so here it only moves to Quit.
    initial = label === null ? "Quit" : label === "New game" || label === "Load save" ? undefined : label;
    try {
      await all.find((entry) => entry.label === label)?.open();
    } catch (error) {
      if (error instanceof Quit || error instanceof OutputClosed) throw error;
      await tell(
        app,
        error instanceof InvalidInput ? "A file is not valid" : "That did not work",
        englishReason(error).split("\n"),
      );
    }
  }
}

import { InvalidInput, reasonOf } from "../../base/result.ts";
import { readProfile } from "../../store/profile-file.ts";
import { latestSave } from "../../store/records.ts";
import type { App } from "../app.ts";
import { GUIDE } from "../screens/guide.ts";
import { read } from "../screens/reader.ts";
import { drawTitle, TAGLINE, titleRows } from "../screens/title.ts";
import type { Size } from "../terminal/canvas.ts";
import { Quit } from "../terminal/keyboard.ts";
import { OutputClosed } from "../text/streams/output.ts";
import { editorMenu } from "./editor.ts";
import { harbourMenu } from "./harbour.ts";
import { scoresMenu } from "./high-scores.ts";
import { newGameMenu } from "./new-game.ts";
import { choose, type Option, tell, usualPage } from "./prompts.ts";
import { loadMenu, loadPath, replayMenu } from "./records.ts";
import { recoveryMenu } from "./recovery.ts";
import { settingsMenu } from "./settings.ts";

/** In a smaller window the main menu is a menu like the others. */
const TITLE_SIZE: Size = { width: 80, height: 24 };

interface Entry extends Option<string> {
  open(app: App): Promise<unknown>;
}

function howToPlay(app: App): Promise<void> {
  const { overview, island, islandKeys, duel, duelKeys, progress } = GUIDE;
  return read(
    app,
    "How to play",
    [overview, duel, island, duelKeys, islandKeys, progress].flatMap((part, i) => (i === 0 ? part : ["", ...part])),
  );
}

function entries(app: App): Entry[] {
  const entry = (label: string, open: Entry["open"], hint?: string): Entry => ({ value: label, label, open, hint });
  const latest = latestSave(app.tree);
  const summary = latest?.header?.summary;
  const profile = readProfile(app.tree);
  const gold = profile.ok ? `${profile.value.Gold} gold; ` : "";
  return [
    ...(latest && summary
      ? [
          entry(
            "Continue",
            () => loadPath(app, latest.path),
            `${summary.title}: ${summary.players}, ${summary.progress}`,
          ),
        ]
      : []),
    entry("New game", newGameMenu),
    entry("Load save", loadMenu),
    entry("Watch replay", replayMenu),
    entry("High scores", scoresMenu),
    entry("Harbour", harbourMenu, `${gold}power-ups, achievements, collection`),
    entry("Map editor", editorMenu),
    entry("How to play", howToPlay),
    entry("Settings", settingsMenu),
    entry("Data recovery", recoveryMenu),
  ];
}

/** The title, whose bottom row has the hints. Its first frame goes out before the picture is painted. */
function chooseEntry(
  app: App,
  entries: readonly Option<string>[],
  initial: string | undefined,
): Promise<string | null> {
  const prompt = { title: "Tidefall", above: [TAGLINE], message: "Main menu", initial };
  const usual = usualPage(prompt);
  const fits = ({ width, height }: Size): boolean => width >= TITLE_SIZE.width && height >= TITLE_SIZE.height;
  const options = entries.map(({ value, label }) => ({ value, label }));
  return choose(
    app,
    { ...prompt, options },
    {
      rows: (size) => (fits(size) ? titleRows(size) : usual.rows(size)),
      draw(sight, frame) {
        const hint = entries[sight.rows.find(({ active }) => active)?.tag ?? 0]!.hint ?? "";
        const { hasShown } = app.terminal;
        if (!hasShown) setImmediate(() => app.terminal.redraw());
        return fits(frame) ? drawTitle(sight, hint, hasShown, frame) : usual.draw(sight, frame);
      },
    },
  );
}

/** Returns when the player quits. Whatever goes wrong under an entry is told, and the menu goes on. */
export async function mainMenu(app: App): Promise<void> {
  for (let initial: string | undefined; ; ) {
    const all = entries(app);
    const options = [...all, { value: "Quit", label: "Quit" }];
    const label = await chooseEntry(app, options, initial);
    if (label === "Quit") return;
    // One Esc too many should not close the game, so here it only moves to Quit.
    initial = label === null ? "Quit" : label === "New game" || label === "Load save" ? undefined : label;
    try {
      await all.find(({ value }) => value === label)?.open(app);
    } catch (error) {
      if (error instanceof Quit || error instanceof OutputClosed) throw error;
      await tell(
        app,
        error instanceof InvalidInput ? "A file is not valid" : "That did not work",
        reasonOf(error).split("\n"),
      );
    }
  }
}

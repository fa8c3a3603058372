import { InvalidInput, reasonOf } from "../../base/result.ts";
import { readProfile } from "../../store/profile-file.ts";
import { latestSave } from "../../store/records.ts";
import type { App } from "../app.ts";
import { GUIDE } from "../screens/guide.ts";
import { type Page, read } from "../screens/reader.ts";
import type { Line } from "../terminal/canvas.ts";
import { Quit } from "../terminal/keyboard.ts";
import { OutputClosed } from "../text/streams/output.ts";
import { editorMenu } from "./editor.ts";
import { harbourMenu } from "./harbour.ts";
import { scoresMenu } from "./high-scores.ts";
import { newGameMenu } from "./new-game.ts";
import { choose, type Option, tell } from "./prompts.ts";
import { loadMenu, loadPath, replayMenu } from "./records.ts";
import { recoveryMenu } from "./recovery.ts";
import { settingsMenu } from "./settings.ts";

const LOGO = ["▀█▀ █ █▀▄ █▀▀ █▀▀ ▄▀▄ █   █  ", " █  █ █ █ █▀▀ █▀▀ █▀█ █   █  ", " ▀  ▀ ▀▀  ▀▀▀ ▀   ▀ ▀ ▀▀▀ ▀▀▀"];
const ASCII_LOGO = [
  "___ _ __   __  __  _  _   _  ",
  " |  | | \\ |_  |_  /_\\ |   |  ",
  " |  | |_/ |__ |   | | |__ |__",
];
const TAGLINE = "Cross the island before it sinks.";

interface Entry extends Option<string> {
  open(app: App): Promise<unknown>;
}

function banner(app: App): Page {
  const waves: Line = [
    ["≈~≈~~≈~≈~~≈~≈~~≈~≈~~≈~≈~~≈~≈~", "water"],
    [`  ${TAGLINE}`, "faint"],
  ];
  const { theme, size } = app.terminal;
  return size.height < 24
    ? [TAGLINE]
    : [...(theme.ascii ? ASCII_LOGO : LOGO).map((row): Line => [[row, "sand"]]), waves];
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

/** Returns when the player quits. Whatever goes wrong under an entry is told, and the menu goes on. */
export async function mainMenu(app: App): Promise<void> {
  for (let initial: string | undefined; ; ) {
    const all = entries(app);
    const options = [...all, { value: "Quit", label: "Quit" }];
    const label = await choose(app, {
      title: "Tidefall",
      above: banner(app),
      message: "↑↓ and Enter choose, Esc goes back",
      options,
      initial,
    });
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

import { list, message, named } from "../../base/message.ts";
import { dailyPlan } from "../../content/destinations.ts";
import { isNewPlayer } from "../../profile/credit.ts";
import { lastChoices } from "../../profile/options.ts";
import { playingProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { duelMenu } from "./duel.ts";
import { dailyExpedition, expeditionMenu } from "./expedition.ts";
import { remember } from "./last-choices.ts";
import { hostMenu, joinMenu } from "./network.ts";
import { nameForFriend } from "./player-name.ts";
import { choose, type Option } from "./prompts.ts";
import { codedVoyage, dailyVoyage, dailyVoyageHint, firstVoyage, voyageMenu } from "./voyage.ts";

/** Each returns whether a game was played. A profile remembers one by its place here, so new ones go last. */
const MODES = {
  expedition: expeditionMenu,
  dailyExpedition,
  computer: (app) => duelMenu(app, "computer"),
  person: (app) => duelMenu(app, "person"),
  voyage: voyageMenu,
  dailyVoyage,
  join: async (app) => (await nameForFriend(app, message("new-join"))) && joinMenu(app),
  host: async (app) => (await nameForFriend(app, message("new-host"))) && hostMenu(app),
  puzzles: async (app) => (await import("./puzzles.ts")).puzzlesMenu(app).then(() => false),
  codedVoyage,
  packs: async (app) => (await import("./packs.ts")).packSwitches(app).then(() => false),
} satisfies Record<string, (app: App, today: Date) => Promise<boolean>>;

type Mode = keyof typeof MODES;
const REMEMBERED = Object.keys(MODES) as Mode[];

function modeOptions(app: App, today: Date): Option<Mode>[] {
  const daily = dailyPlan(app.content, today, app.settings.name);
  const stage = app.content.catalogue.stages.find(({ grid }) => grid === daily.destination.grid)!;
  return [
    { value: "voyage", label: message("new-voyage"), hint: message("new-voyage-hint") },
    { value: "expedition", label: message("new-expedition"), hint: message("new-expedition-hint") },
    { value: "dailyVoyage", label: message("new-daily-voyage"), hint: dailyVoyageHint(app, today) },
    {
      value: "dailyExpedition",
      label: message("new-daily-expedition"),
      hint: message("new-daily-expedition-hint", { island: named(stage.title), hero: named(daily.hero.name) }),
    },
    { value: "codedVoyage", label: message("code-new-voyage"), hint: message("code-new-voyage-hint") },
    { value: "puzzles", label: message("new-puzzles"), hint: message("new-puzzles-hint") },
    { value: "computer", label: message("new-computer-duel") },
    { value: "person", label: message("new-shared-duel"), hint: message("new-shared-duel-hint") },
    { value: "join", label: message("new-join"), hint: message("new-join-hint") },
    { value: "host", label: message("new-host"), hint: message("new-host-hint") },
    {
      value: "packs",
      label: message("menu-packs"),
      hint:
        app.packs.length > 0 ? message("shelf-some-on", { packs: list(app.packs, "and") }) : message("shelf-none-on"),
    },
  ];
}

async function chooseGame(app: App): Promise<void> {
  const profile = playingProfile(app.tree);
  const first: Option<"first">[] = isNewPlayer(app.content, profile)
    ? [{ value: "first", label: message("new-first-voyage"), hint: message("new-first-voyage-hint") }]
    : [];
  let today: Date;
  let mode: Mode | "first" | null | undefined = REMEMBERED[lastChoices(profile).mode ?? -1];
  do {
    today = new Date();
    mode = await choose<Mode | "first">(app, {
      title: message("menu-new-game"),
      question: message("new-which"),
      options: [...first, ...modeOptions(app, today)],
      initial: mode,
    });
    if (mode && mode !== "first" && mode !== "packs") remember(app, { mode: REMEMBERED.indexOf(mode) });
  } while (mode && !(await (mode === "first" ? firstVoyage(app) : MODES[mode](app, today))));
}

/** The packs that are switched on are in play here and nowhere else. */
export async function newGameMenu(app: App): Promise<void> {
  const { tree, terminal } = app;
  const before = [tree.inPlay, terminal.pictures] as const;
  try {
    if (app.packs.length > 0 && !(await (await import("./packs.ts")).switchPacks(app, app.packs))) app.packs = [];
    await chooseGame(app);
  } finally {
    [tree.inPlay, terminal.pictures] = before;
  }
}

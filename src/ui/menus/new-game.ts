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
import { dailyVoyage, dailyVoyageHint, firstVoyage, voyageMenu } from "./voyage.ts";

/** Each returns whether a game was played. A profile remembers one by its place here, so new ones go last. */
const MODES = {
  expedition: expeditionMenu,
  dailyExpedition,
  computer: (app) => duelMenu(app, "computer"),
  person: (app) => duelMenu(app, "person"),
  voyage: voyageMenu,
  dailyVoyage,
  join: async (app) => (await nameForFriend(app, "Join a duel")) && joinMenu(app),
  host: async (app) => (await nameForFriend(app, "Host a duel")) && hostMenu(app),
} satisfies Record<string, (app: App, today: Date) => Promise<boolean>>;

type Mode = keyof typeof MODES;
const REMEMBERED = Object.keys(MODES) as Mode[];

function modeOptions(app: App, today: Date): Option<Mode>[] {
  const daily = dailyPlan(app.content, today, app.settings.name);
  return [
    { value: "voyage", label: "Voyage", hint: "one deck across three sinking islands" },
    { value: "expedition", label: "Expedition", hint: "the short game: one island, classic rules" },
    { value: "dailyVoyage", label: "Daily voyage", hint: dailyVoyageHint(app, today) },
    {
      value: "dailyExpedition",
      label: "Daily expedition",
      hint: `${daily.destination.title.replace("Daily: ", "")} as the ${daily.hero.name}`,
    },
    { value: "computer", label: "Duel against the computer" },
    { value: "person", label: "Duel for two", hint: "at one keyboard" },
    { value: "join", label: "Join a duel", hint: "paste a friend's invite" },
    { value: "host", label: "Host a duel", hint: "for a friend at another computer" },
  ];
}

export async function newGameMenu(app: App): Promise<void> {
  const profile = playingProfile(app.tree);
  const first: Option<"first">[] = isNewPlayer(app.content, profile)
    ? [{ value: "first", label: "First voyage", hint: "learn as you play" }]
    : [];
  let today: Date;
  let mode: Mode | "first" | null | undefined = REMEMBERED[lastChoices(profile).mode ?? -1];
  do {
    today = new Date();
    mode = await choose<Mode | "first">(app, {
      title: "New game",
      message: "What will you play?",
      options: [...first, ...modeOptions(app, today)],
      initial: mode,
    });
    if (mode && mode !== "first") remember(app, { mode: REMEMBERED.indexOf(mode) });
  } while (mode && !(await (mode === "first" ? firstVoyage(app) : MODES[mode](app, today))));
}

import { dailyPlan } from "../../content/destinations.ts";
import { lastChoices } from "../../profile/options.ts";
import { isNewPlayer } from "../../profile/settle.ts";
import { playingProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { duelMenu } from "./duel.ts";
import { dailyExpedition, expeditionMenu, firstExpedition } from "./expedition.ts";
import { remember } from "./last-choices.ts";
import { choose, type Option } from "./prompts.ts";

/** Returns whether a game was played. */
type Mode = (app: App) => Promise<boolean>;

export async function newGameMenu(app: App): Promise<void> {
  const profile = playingProfile(app.tree);
  const daily = dailyPlan(app.content, new Date(), app.settings.name);
  const modes: Option<Mode>[] = [
    { value: expeditionMenu, label: "Expedition", hint: "cross a sinking island" },
    {
      value: dailyExpedition,
      label: "Daily expedition",
      hint: `${daily.destination.title.replace("Daily: ", "")} as the ${daily.hero.name}`,
    },
    { value: (same) => duelMenu(same, "computer"), label: "Duel against the computer" },
    { value: (same) => duelMenu(same, "person"), label: "Duel for two", hint: "at one keyboard" },
  ];
  const first: Option<Mode>[] = isNewPlayer(app.content, profile)
    ? [{ value: firstExpedition, label: "First expedition", hint: "learn as you play" }]
    : [];
  let mode: Mode | null | undefined = modes[lastChoices(profile).mode ?? -1]?.value;
  do {
    mode = await choose<Mode>(app, {
      title: "New game",
      message: "What will you play?",
      options: [...first, ...modes],
      initial: mode,
    });
    const index = modes.findIndex(({ value }) => value === mode);
    if (index !== -1) remember(app, { mode: index });
  } while (mode && !(await mode(app)));
}

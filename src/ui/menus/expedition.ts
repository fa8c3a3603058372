import { message, named, type Value } from "../../base/message.ts";
import { freshSeed } from "../../base/random.ts";
import { mapDestination, stageDestination } from "../../content/destinations.ts";
import { sceneryNote } from "../../content/map.ts";
import { blurbOf } from "../../island/blurbs.ts";
import type { Destination } from "../../island/expedition/catalogue.ts";
import type { RunPlan } from "../../island/expedition/generate.ts";
import type { Grid } from "../../island/grid.ts";
import { lastChoices } from "../../profile/options.ts";
import { hasFlag, type Profile } from "../../profile/profile.ts";
import { heroHint, isHeroUnlocked, isStageUnlocked, stageHint } from "../../profile/unlocks.ts";
import { embark, embarkDaily } from "../../session/new-run.ts";
import { listMaps } from "../../store/maps.ts";
import { playingProfile } from "../../store/profile-file.ts";
import type { App } from "../app.ts";
import { portraitArt } from "../screens/picture.ts";
import { remember } from "./last-choices.ts";
import { playNew } from "./play-session.ts";
import type { Option } from "./prompts.ts";
import { askInTurn, pageFor } from "./wizard.ts";

const TITLE = message("new-expedition");

const titleOf = ({ origin, title }: Destination): Value => (origin === "stage" ? named(title) : title);

function destinationOptions(app: App, profile: Profile): Option<Destination | null>[] {
  const { stages } = app.content.catalogue;
  const next = stages.find((stage) => !isStageUnlocked(app.content, profile, stage));
  const builtIn = stages.flatMap((stage): Option<Destination | null>[] => {
    const label = hasFlag(profile, "WonStages", stage.name)
      ? message("embark-won", { island: named(stage.title) })
      : named(stage.title);
    if (isStageUnlocked(app.content, profile, stage))
      return [{ value: stageDestination(stage), label, hint: blurbOf("stage", stage.name) }];
    return stage === next
      ? [{ value: null, label, hint: message("new-locked", { how: stageHint(app.content, stage) }), disabled: true }]
      : [];
  });
  const own = listMaps(app.tree).map(({ name, grid }): Option<Destination | null> => {
    if (grid.ok)
      return {
        value: mapDestination(app.content, name, grid.value),
        label: name,
        hint: sceneryNote(grid.value) ?? message("embark-own-map"),
      };
    return { value: null, label: name, hint: grid.error[0]!.message, disabled: true };
  });
  return [...builtIn, ...own];
}

/** The hero and difficulty that were chosen last, where they are still allowed. */
function usualPlan(app: App, profile: Profile, destination: Destination): Omit<RunPlan, "outfit"> {
  const { heroes, difficulties, defaultDifficulty } = app.content.catalogue;
  const { hero = 0, difficulty = -1 } = lastChoices(profile);
  return {
    seed: freshSeed(),
    name: app.settings.name,
    destination,
    hero: heroes.find((one, i) => i === hero && isHeroUnlocked(app.content, profile, one)) ?? heroes[0]!,
    difficulty: difficulties[difficulty] ?? defaultDifficulty,
  };
}

/** Returns whether a game was played. */
export async function expeditionMenu(app: App): Promise<boolean> {
  const { stages, heroes, difficulties } = app.content.catalogue;
  const profile = playingProfile(app.tree);
  const places = destinationOptions(app, profile);
  const last = stages[lastChoices(profile).stage ?? 0]?.name;
  const plan = {
    ...usualPlan(
      app,
      profile,
      (places.find(({ value }) => value?.name === last) ?? places.find(({ value }) => value))!.value!,
    ),
  };
  const heroOptions = heroes.map((value): Option<typeof value> => {
    const hint = message("embark-hero", {
      life: value.life,
      weapon: named(value.weapon.base.name),
      about: blurbOf("expedition-hero", value.name),
    });
    return {
      value,
      label: named(value.name),
      art: portraitArt(value.name),
      ...(isHeroUnlocked(app.content, profile, value)
        ? { hint }
        : { hint: message("new-locked", { how: heroHint(app.content, value) }), disabled: true }),
    };
  });
  const levels = difficulties.map((value) => ({
    value,
    label: named(value.name),
    hint: message("embark-difficulty", { about: blurbOf("difficulty", value.name), percent: value.scorePercent }),
  }));

  const ready = await askInTurn([
    pageFor(app, plan, "destination", () => ({
      title: TITLE,
      question: message("embark-which-island"),
      options: places,
    })),
    pageFor(app, plan, "hero", () => ({
      title: titleOf(plan.destination),
      question: message("new-which-hero"),
      options: heroOptions,
    })),
    pageFor(app, plan, "difficulty", () => ({
      title: titleOf(plan.destination),
      question: message("embark-how-hard"),
      options: levels,
    })),
  ]);
  if (!ready) return false;
  const stage = stages.findIndex(({ name }) => name === plan.destination.name);
  remember(app, {
    ...(stage === -1 ? {} : { stage }),
    hero: heroes.indexOf(plan.hero),
    difficulty: difficulties.indexOf(plan.difficulty),
  });
  await playNew(app, embark(app.content, profile, plan));
  return true;
}

/** `today` is the day that the menu showed. */
export async function dailyExpedition(app: App, today: Date): Promise<boolean> {
  await playNew(app, embarkDaily(app.content, { date: today, today, name: app.settings.name }));
  return true;
}

/** Plays a map as it stands in the editor. The run is practice, as the map may never be saved in this shape. */
export function tryMap(app: App, name: string, grid: Grid): Promise<void> {
  const profile = playingProfile(app.tree);
  return playNew(
    app,
    embark(app.content, profile, usualPlan(app, profile, mapDestination(app.content, name, grid)), { practice: true }),
  );
}

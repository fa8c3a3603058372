import { LEVELS } from "../ai/levels.ts";
import type { Value } from "../base/message.ts";
import { message } from "../base/message.ts";
import { dateOfDaily } from "../content/destinations.ts";
import { sceneryNote } from "../content/map.ts";
import { dateOfDailyVoyage } from "../content/voyage-plans.ts";
import { embark, embarkDaily } from "../session/new-run.ts";
import { sailDaily } from "../session/new-voyage.ts";
import { findDestination, hasMap } from "../store/maps.ts";
import { playingProfile } from "../store/profile-file.ts";
import type { DataTree } from "../store/tree.ts";
import { type Arguments, allowOnly, namedIn, type Options, oneOf, seedOption, WrongArguments } from "./arguments.ts";
import { nameOption, treeOption } from "./environment.ts";
import { pastOrToday, type RunDealer, runFromArguments } from "./play-run.ts";
import { optionsInEnglish } from "./typed-names.ts";

const DAILY = "daily";

/** Today's daily expedition, or any daily by the name of its list. Null if `map` means none, or a map of the player's. */
function planDaily(tree: DataTree, options: Options, map: string): RunDealer | null {
  const isToday = map.toLowerCase() === DAILY;
  const voyageDate = dateOfDailyVoyage(map);
  const today = new Date();
  const date = isToday ? today : (voyageDate ?? dateOfDaily(map));
  if (!date || (!isToday && hasMap(tree, map))) return null;
  const name = nameOption(tree, options);
  const daily = voyageDate ? message("cli-for-daily-voyage") : message("cli-for-daily-expedition");
  allowOnly(daily, { operands: [], options }, ["map", "name", "autoplay", "record"], 0);
  pastOrToday(date);
  return () => (voyageDate ? sailDaily : embarkDaily)(tree.content, { date, today, name });
}

function planExpedition(tree: DataTree, options: Options, map: string, notes: Value[]): RunDealer {
  const { heroes, difficulties, defaultDifficulty } = tree.content.catalogue;
  const plan = {
    name: nameOption(tree, options),
    seed: seedOption(options),
    hero: namedIn("--hero", options.hero, heroes) ?? heroes[0]!,
    difficulty: namedIn("--difficulty", options.difficulty, difficulties) ?? defaultDifficulty,
    destination: findDestination(tree, map, [DAILY]),
  };
  const scenery = plan.destination.origin === "own" && sceneryNote(plan.destination.grid);
  if (scenery) notes.push(scenery);
  return () => embark(tree.content, playingProfile(tree), plan);
}

/** `tidefall play`. */
export function playCommand(args: Arguments): Promise<number> {
  const tree = treeOption(args.options);
  const options = optionsInEnglish(args, tree);
  const { load, map } = options;
  const notes: Value[] = [];
  const autoplay = options.autoplay === undefined ? null : oneOf("--autoplay", options.autoplay, LEVELS);
  if (load !== undefined) {
    allowOnly("play --load", args, ["load", "autoplay", "record"], 0);
    return runFromArguments(tree, args, autoplay, null, notes);
  }
  if (map === undefined)
    throw new WrongArguments(message("cli-play-needs", { stage: tree.content.catalogue.stages[0]!.name }));
  allowOnly("play", args, ["map", "seed", "name", "hero", "difficulty", "autoplay", "record"], 0);
  return runFromArguments(
    tree,
    args,
    autoplay,
    planDaily(tree, options, map) ?? planExpedition(tree, options, map, notes),
    notes,
  );
}

import { count, quoted } from "../base/text.ts";
import { ENGLISH } from "../base/words.ts";
import { dateOfDaily } from "../content/destinations.ts";
import { sceneryNote } from "../content/map.ts";
import { dateOfDailyVoyage, voyageMapOf } from "../content/voyage-plans.ts";
import { parseNumber } from "../duel/notation.ts";
import { LEGS, type VoyageCatalogue, type VoyageMap } from "../island/voyage/catalogue.ts";
import { needsLessons } from "../profile/credit.ts";
import { DECK_SEPARATOR } from "../session/deal-command.ts";
import { sailDaily, setSail, type VoyageChoices } from "../session/new-voyage.ts";
import { findDestination } from "../store/maps.ts";
import { playingProfile } from "../store/profile-file.ts";
import type { DataTree } from "../store/tree.ts";
import { type Arguments, allowOnly, namedIn, seedOption, WrongArguments } from "./arguments.ts";
import { nameOption, treeOption } from "./environment.ts";
import { pastOrToday, type RunDealer, runFromArguments } from "./play-run.ts";

/** `--hero NAME`, or `--hero NAME:DECK` for another starting deck than the hero's first. */
export function heroOption(
  { heroes }: VoyageCatalogue,
  value: string | undefined,
): Pick<VoyageChoices, "hero" | "deck"> {
  const [name, ...rest] = value?.split(DECK_SEPARATOR) ?? [];
  const hero = namedIn("--hero", name, heroes) ?? heroes[0]!;
  const deck = rest.length > 0 ? namedIn(`The ${hero.name}'s deck`, rest.join(DECK_SEPARATOR), hero.decks) : undefined;
  return { hero, deck: deck ?? hero.decks[0]! };
}

export function depthOption({ depths }: VoyageCatalogue, value = "0"): number {
  const depth = parseNumber(value, 0, depths.length);
  if (depth !== null) return depth;
  const nearest = Math.max(0, Math.min(depths.length, Math.round(Number(value)) || 0));
  throw new WrongArguments(
    `--depth must be a whole number from 0 to ${depths.length}, not ${quoted(value)}. Try --depth ${nearest}.`,
  );
}

function islandsOption(tree: DataTree, value: string, notes: string[]): VoyageMap[] {
  const names = value.split(",").map((name) => name.trim());
  if (names.length > LEGS || names.includes("")) {
    const found = names.includes("") ? "an empty name" : count(names.length, "name");
    const example = tree.content.voyage.islands.slice(0, LEGS).map(({ map }) => map);
    throw new WrongArguments(
      `--islands takes 1 to ${LEGS} stages or maps between commas, and this has ${found}. Try --islands ${example.join()}.`,
    );
  }
  return names.map((name) => {
    const destination = findDestination(tree, name);
    const scenery = destination.origin === "own" && ENGLISH.tell(sceneryNote(destination.grid) ?? "");
    if (scenery) notes.push(`${destination.title}: ${scenery}`);
    return voyageMapOf(tree.content, destination);
  });
}

function planDaily(tree: DataTree, args: Arguments): RunDealer {
  allowOnly("the daily voyage", args, ["daily", "name", "autoplay", "record"], 1);
  const [day] = args.operands;
  const today = new Date();
  const date = day === undefined ? today : (dateOfDailyVoyage(day) ?? dateOfDaily(`daily-${day}`));
  if (!date)
    throw new WrongArguments(`${quoted(day!)} is no day. Name a past daily as YYYY-MM-DD, or none for today's.`);
  const name = nameOption(tree, args.options);
  pastOrToday(date);
  return () => sailDaily(tree.content, { date, today, name });
}

function planVoyage(tree: DataTree, args: Arguments, notes: string[]): RunDealer {
  allowOnly("voyage", args, ["seed", "name", "hero", "depth", "islands", "lessons", "autoplay", "record"], 0);
  const { options } = args;
  const { content } = tree;
  const choices = {
    name: nameOption(tree, options),
    seed: seedOption(options),
    ...heroOption(content.voyage, options.hero),
    depth: depthOption(content.voyage, options.depth),
    ...(options.islands !== undefined && { islands: islandsOption(tree, options.islands, notes) }),
  };
  if (options.lessons && choices.depth > 0)
    throw new WrongArguments("A voyage teaches only at depth 0. Leave out --lessons or --depth.");
  return () => {
    const profile = playingProfile(tree);
    // A seed stands for one voyage, whoever is dealt it.
    const lessons =
      options.lessons ?? (options.seed === undefined && choices.depth === 0 && needsLessons(content, profile));
    return setSail(content, profile, { ...choices, lessons });
  };
}

/** `tidefall voyage`. */
export function voyageCommand(args: Arguments): Promise<number> {
  const tree = treeOption(args.options);
  const notes: string[] = [];
  const isDaily = args.options.daily || dateOfDailyVoyage(args.operands[0] ?? "");
  return runFromArguments(tree, args.options, isDaily ? planDaily(tree, args) : planVoyage(tree, args, notes), notes);
}

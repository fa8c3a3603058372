import type { Value } from "../base/message.ts";
import { message, named } from "../base/message.ts";
import { quoted } from "../base/text.ts";
import { dateOfDaily } from "../content/destinations.ts";
import { sceneryNote } from "../content/map.ts";
import { dateOfDailyVoyage, voyageMapOf } from "../content/voyage-plans.ts";
import { parseNumber } from "../duel/notation.ts";
import { LEGS, type VoyageCatalogue, type VoyageMap } from "../island/voyage/catalogue.ts";
import { needsLessons } from "../profile/credit.ts";
import { DECK_SEPARATOR } from "../session/deal-command.ts";
import { sailDaily, setSail, type VoyageChoices } from "../session/new-voyage.ts";
import { sailCode } from "../session/voyage-code.ts";
import { findDestination } from "../store/maps.ts";
import { playingProfile } from "../store/profile-file.ts";
import type { DataTree } from "../store/tree.ts";
import { type Arguments, allowOnly, namedIn, seedOption, WrongArguments } from "./arguments.ts";
import { nameOption } from "./environment.ts";
import { treeWithPacks } from "./pack-option.ts";
import { pastOrToday, type RunDealer, runFromArguments } from "./play-run.ts";
import { playerOption } from "./player-option.ts";
import { optionsInEnglish } from "./typed-names.ts";

/** `--hero NAME`, or `--hero NAME:DECK` for another starting deck than the hero's first. A pack's hero is the default. */
export function heroOption(
  { heroes, broughtBy }: VoyageCatalogue,
  value: string | undefined,
): Pick<VoyageChoices, "hero" | "deck"> {
  const [name, ...rest] = value?.split(DECK_SEPARATOR) ?? [];
  const hero = namedIn("--hero", name, heroes) ?? heroes.find((one) => broughtBy.has(one)) ?? heroes[0]!;
  const deck =
    rest.length > 0
      ? namedIn(message("cli-hero-deck", { hero: named(hero.name) }), rest.join(DECK_SEPARATOR), hero.decks)
      : undefined;
  return { hero, deck: deck ?? hero.decks[0]! };
}

export function depthOption({ depths }: VoyageCatalogue, value = "0"): number {
  const depth = parseNumber(value, 0, depths.length);
  if (depth !== null) return depth;
  const nearest = Math.max(0, Math.min(depths.length, Math.round(Number(value)) || 0));
  throw new WrongArguments(message("cli-bad-depth", { most: depths.length, typed: quoted(value), nearest }));
}

function islandsOption(tree: DataTree, value: string, notes: Value[]): VoyageMap[] {
  const names = value.split(",").map((name) => name.trim());
  if (names.length > LEGS || names.includes("")) {
    const example = tree.inPlay.voyage.islands
      .slice(0, LEGS)
      .map(({ map }) => map)
      .join();
    throw new WrongArguments(
      names.includes("")
        ? message("cli-islands-empty", { most: LEGS, example })
        : message("cli-islands-many", { most: LEGS, names: names.length, example }),
    );
  }
  return names.map((name) => {
    const { islands, broughtBy } = tree.inPlay.voyage;
    const brought = islands.filter((island) => broughtBy.has(island));
    const found = brought.find(({ map, title }) =>
      [map, title].some((one) => one.toLowerCase() === name.toLowerCase()),
    );
    if (found) return found;
    const destination = findDestination(
      tree,
      name,
      brought.map(({ map }) => map),
    );
    const scenery = destination.origin === "own" && sceneryNote(destination.grid);
    if (scenery) notes.push(message("cli-island-note", { island: destination.title, note: scenery }));
    return voyageMapOf(tree.inPlay, destination);
  });
}

function planDaily(tree: DataTree, args: Arguments): RunDealer {
  allowOnly(message("cli-for-daily-voyage"), args, ["daily", "name", "autoplay", "move-time", "record"], 1);
  const [day] = args.operands;
  const today = new Date();
  const date = day === undefined ? today : (dateOfDailyVoyage(day) ?? dateOfDaily(`daily-${day}`));
  if (!date) throw new WrongArguments(message("cli-no-day", { typed: quoted(day!) }));
  const name = nameOption(tree, args.options);
  pastOrToday(date);
  return () => sailDaily(tree.content, { date, today, name });
}

/** A shell splits a code that a chat has broken, so the operands are its later parts. */
function planCode(tree: DataTree, args: Arguments, code: string): RunDealer {
  const allowed = ["code", "name", "autoplay", "move-time", "record", "pack"] as const;
  allowOnly("voyage --code", args, allowed, Number.POSITIVE_INFINITY);
  const dealt = sailCode(tree, [code, ...args.operands].join(" "), nameOption(tree, args.options), new Date());
  if (!dealt.ok) throw new WrongArguments(dealt.error);
  return () => dealt.value;
}

function planVoyage(tree: DataTree, args: Arguments, notes: Value[]): RunDealer {
  allowOnly(
    "voyage",
    args,
    ["seed", "name", "hero", "depth", "islands", "lessons", "autoplay", "move-time", "record", "pack"],
    0,
  );
  const options = optionsInEnglish(args, tree);
  const content = tree.inPlay;
  const choices = {
    name: nameOption(tree, options),
    seed: seedOption(options),
    ...heroOption(content.voyage, options.hero),
    depth: depthOption(content.voyage, options.depth),
    ...(options.islands !== undefined && { islands: islandsOption(tree, options.islands, notes) }),
  };
  if (options.lessons && choices.depth > 0) throw new WrongArguments(message("cli-lessons-depth"));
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
  const tree = treeWithPacks(args.options);
  const notes: Value[] = [];
  const isDaily = args.options.daily || dateOfDailyVoyage(args.operands[0] ?? "");
  const autoplay = args.options.autoplay === undefined ? null : playerOption("--autoplay", args.options.autoplay);
  const { code } = args.options;
  const deal = code ? planCode(tree, args, code) : isDaily ? planDaily(tree, args) : planVoyage(tree, args, notes);
  return runFromArguments(tree, args, autoplay, deal, notes);
}

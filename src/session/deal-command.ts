import type { Content } from "../content/content.ts";
import { dateOfDailyVoyage } from "../content/voyage-plans.ts";
import type { GameSetup } from "../game/setup.ts";
import type { Mode } from "../island/mode.ts";
import type { RunSetup } from "../island/setup.ts";
import { namedIslands } from "../island/setup.ts";
import { isDealtTo } from "../store/dealt.ts";
import { contentDealing } from "../store/packs/library.ts";
import { playingProfile } from "../store/profile-file.ts";
import type { DataTree } from "../store/tree.ts";

/** Between a hero and a starting deck in `--hero`. */
export const DECK_SEPARATOR = ":";

/** A value as a POSIX shell takes it, whatever it holds. */
export function shellOption(name: string, value: string | number): string {
  const text = String(value);
  if (/^\w[\w,:.-]*$/.test(text)) return `--${name} ${text}`;
  return `--${name}='${text.replaceAll("'", "'\\''")}'`;
}

/** What `--pack` takes for the pack of a name. */
type Spelling = (pack: string) => string;

function expeditionOptions(content: Content, { map, origin, seed, hero, difficulty }: RunSetup): string[] {
  if (origin === "daily") return [shellOption("map", map)];
  const { heroes, defaultDifficulty } = content.catalogue;
  return [
    shellOption("map", map),
    shellOption("seed", seed),
    ...(hero === heroes[0]!.name ? [] : [shellOption("hero", hero)]),
    ...(difficulty === defaultDifficulty.name ? [] : [shellOption("difficulty", difficulty)]),
  ];
}

function voyageOptions(content: Content, setup: RunSetup, spelling: Spelling): string[] {
  const { deck, depth, lessons, packs = [] } = setup.voyage!;
  const date = dateOfDailyVoyage(setup.map);
  if (date) return ["--daily", date.toISOString().slice(0, 10)];
  const usualDeck = content.voyage.heroes.find(({ name }) => name === setup.hero)?.decks[0]?.name;
  const maps = namedIslands(setup).map(({ map }) => map);
  return [
    ...packs.map(({ name }) => shellOption("pack", spelling(name))),
    shellOption("seed", setup.seed),
    shellOption("hero", deck === usualDeck ? setup.hero : setup.hero + DECK_SEPARATOR + deck),
    ...(depth > 0 ? [shellOption("depth", depth)] : []),
    ...(lessons ? ["--lessons"] : []),
    ...(setup.origin === "own" ? [shellOption("islands", maps.join())] : []),
  ];
}

const COMMANDS: Readonly<Record<Mode, { verb: string; options: typeof voyageOptions }>> = {
  expedition: { verb: "play", options: expeditionOptions },
  voyage: { verb: "voyage", options: voyageOptions },
};

/** The command that deals a run again, to a profile with the same power-ups and unlocks. Null for a duel. */
export function dealCommand(
  content: Content,
  { kind, setup }: GameSetup,
  spelling: Spelling = (pack) => pack,
): string | null {
  if (kind === "duel") return null;
  const { verb, options } = COMMANDS[kind];
  return ["tidefall", verb, ...options(content, setup, spelling)].join(" ");
}

export interface Redeal {
  readonly command: string;
  /** False if the command would bring other gear or cards, as when the run itself has just unlocked some. */
  readonly isExact: boolean;
}

/** What a finished run offers its player for playing it again. Null for a duel. */
export function redealOf(tree: DataTree, start: GameSetup): Redeal | null {
  if (start.kind === "duel") return null;
  const dealing = contentDealing(tree, start.setup.voyage?.packs);
  const content = dealing.ok ? dealing.value : tree.content;
  const spelling: Spelling = (name) => {
    const place = content.packed?.packs.find((pack) => pack.name === name)?.place;
    return place === undefined || place.startsWith(tree.packs) ? name : place;
  };
  return { command: dealCommand(content, start, spelling)!, isExact: isDealtTo(content, playingProfile(tree), start) };
}

import type { Content } from "../content/content.ts";
import { dateOfDailyVoyage } from "../content/voyage-plans.ts";
import type { GameSetup } from "../game/setup.ts";
import type { Mode } from "../island/mode.ts";
import type { RunSetup } from "../island/setup.ts";
import { namedIslands } from "../island/setup.ts";
import { isDealtTo } from "../store/dealt.ts";
import { playingProfile } from "../store/profile-file.ts";
import type { DataTree } from "../store/tree.ts";

/** Between a hero and a starting deck in `--hero`. */
export const DECK_SEPARATOR = ":";

/** A value as a POSIX shell takes it, whatever it holds. */
function option(name: string, value: string | number): string {
  const text = String(value);
  if (/^\w[\w,:.-]*$/.test(text)) return `--${name} ${text}`;
  return `--${name}='${text.replaceAll("'", "'\\''")}'`;
}

function expeditionOptions(content: Content, { map, origin, seed, hero, difficulty }: RunSetup): string[] {
  if (origin === "daily") return [option("map", map)];
  const { heroes, defaultDifficulty } = content.catalogue;
  return [
    option("map", map),
    option("seed", seed),
    ...(hero === heroes[0]!.name ? [] : [option("hero", hero)]),
    ...(difficulty === defaultDifficulty.name ? [] : [option("difficulty", difficulty)]),
  ];
}

function voyageOptions(content: Content, setup: RunSetup): string[] {
  const { deck, depth, lessons } = setup.voyage!;
  const date = dateOfDailyVoyage(setup.map);
  if (date) return ["--daily", date.toISOString().slice(0, 10)];
  const usualDeck = content.voyage.heroes.find(({ name }) => name === setup.hero)?.decks[0]?.name;
  const maps = namedIslands(setup).map(({ map }) => map);
  return [
    option("seed", setup.seed),
    option("hero", deck === usualDeck ? setup.hero : setup.hero + DECK_SEPARATOR + deck),
    ...(depth > 0 ? [option("depth", depth)] : []),
    ...(lessons ? ["--lessons"] : []),
    ...(setup.origin === "own" ? [option("islands", maps.join())] : []),
  ];
}

const COMMANDS: Readonly<Record<Mode, { verb: string; options(content: Content, setup: RunSetup): string[] }>> = {
  expedition: { verb: "play", options: expeditionOptions },
  voyage: { verb: "voyage", options: voyageOptions },
};

/** The command that deals a run again, to a profile with the same power-ups and unlocks. Null for a duel. */
export function dealCommand(content: Content, { kind, setup }: GameSetup): string | null {
  if (kind === "duel") return null;
  const { verb, options } = COMMANDS[kind];
  return ["tidefall", verb, ...options(content, setup)].join(" ");
}

export interface Redeal {
  readonly command: string;
  /** False if the command would bring other gear or cards, as when the run itself has just unlocked some. */
  readonly isExact: boolean;
}

/** What a finished run offers its player for playing it again. Null for a duel. */
export function redealOf(tree: DataTree, start: GameSetup): Redeal | null {
  const command = dealCommand(tree.content, start);
  if (!command || start.kind === "duel") return null;
  return { command, isExact: isDealtTo(tree.content, playingProfile(tree), start) };
}

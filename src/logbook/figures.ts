// What the logbook's games add up to. Every list of games here is newest first.

import { splitSign } from "../base/signs.ts";
import { earns } from "../game/setup.ts";
import type { Mode } from "../island/mode.ts";
import { type LoggedGame, loggedRun } from "./format.ts";
import { fightsOf, type GameFacts, type LoggedFight, type LoggedRun } from "./logged.ts";

/** Whether something sets a game apart from those that are compared. */
export const isApart = (game: GameFacts): boolean => !earns(game) || game.packs !== undefined;

/** Whether a game belongs in the rates. */
export const isRated = (game: GameFacts): boolean => !isApart(game) && game.won !== null;

export const winsIn = (games: readonly GameFacts[]): number => games.reduce((sum, { won }) => sum + Number(won), 0);

/** In percent. It is 0 only without a win, and 100 only without a loss. */
export function winPercent(wins: number, games: number): number {
  return wins === 0 ? 0 : wins === games ? 100 : Math.max(1, Math.min(99, Math.round((100 * wins) / games)));
}

export interface Streaks {
  /** The latest games that all ended alike: wins count up, and losses down. */
  readonly present: number;
  /** The most wins in a row. */
  readonly longest: number;
}

export function streaksOf(games: readonly GameFacts[]): Streaks {
  let [present, longest] = [0, 0];
  for (const { won } of games.toReversed()) {
    present = won ? Math.max(0, present) + 1 : Math.min(0, present) - 1;
    longest = Math.max(longest, present);
  }
  return { present, longest };
}

/** The percentage won of each `span` games in a row, oldest first. */
export function rollingPercents(games: readonly GameFacts[], span: number): number[] {
  const percents: number[] = [];
  let wins = 0;
  for (const [i, { won }] of games.entries()) {
    wins += Number(won) - Number(games[i - span]?.won ?? false);
    if (i >= span - 1) percents.push(winPercent(wins, span));
  }
  return percents.reverse();
}

/** A card or a foe, with each time that it turned up. The two modes have some of the same name, and count apart. */
export interface Sightings<Sighting> {
  readonly mode: Mode;
  readonly name: string;
  readonly all: Sighting[];
}

function sightingsIn<Sighting>(
  games: readonly LoggedGame[],
  look: (run: LoggedRun, game: LoggedGame, see: (name: string, sighting: Sighting) => void) => void,
): Sightings<Sighting>[] {
  const seen: Record<Mode, Map<string, Sightings<Sighting>>> = { voyage: new Map(), expedition: new Map() };
  for (const game of games) {
    const { kind: mode } = game;
    const run = loggedRun(game);
    if (!run || mode === "duel") continue;
    look(run, game, (name, one) => seen[mode].getOrInsertComputed(name, () => ({ mode, name, all: [] })).all.push(one));
  }
  return Object.values(seen).flatMap((byName) => [...byName.values()]);
}

/** For each card, the runs that ended with any form of it in the deck. */
export function cardSightings(games: readonly LoggedGame[]): Sightings<LoggedGame>[] {
  return sightingsIn(games, ({ deck }, game, see) => {
    for (const name of new Set(deck.map((form) => splitSign(form).stem))) see(name, game);
  });
}

export interface Encounter {
  readonly game: LoggedGame;
  readonly fight: LoggedFight;
}

export function foeSightings(games: readonly LoggedGame[]): Sightings<Encounter>[] {
  return sightingsIn(games, (run, game, see) => {
    for (const fight of fightsOf(run).reverse()) see(fight[0], { game, fight });
  });
}

export const woundsOf = ({ fight: [, , before, after] }: Encounter): number => Math.max(0, before - after);

export interface FoeFigures {
  readonly fights: number;
  readonly losses: number;
  /** The life that a fight cost, on average. */
  readonly wounds: number;
}

export function foeFigures(encounters: readonly Encounter[]): FoeFigures {
  const wounds = encounters.reduce((sum, encounter) => sum + woundsOf(encounter), 0);
  return {
    fights: encounters.length,
    losses: encounters.filter(({ fight: [, , , after] }) => after === 0).length,
    wounds: Math.round(wounds / Math.max(1, encounters.length)),
  };
}

// Writes config/content/puzzles.json: `bun tests/bench/puzzles.ts [SEED] [GAMES]` mines puzzles from self-play.
// A shipped puzzle that still holds is kept with its id, so to replace one, first delete its line.

import { Random } from "../../src/base/random.ts";
import { CardIndex } from "../../src/duel/card.ts";
import { PUZZLES } from "../../src/puzzle/collection.ts";
import { puzzleId } from "../../src/puzzle/puzzle.ts";
import { prove } from "../puzzles/proof.ts";
import { arrange } from "./puzzles/arrange.ts";
import { playedIn, puzzlesIn, trimmed } from "./puzzles/compose.ts";
import { duelTurns, voyageTurns } from "./puzzles/self-play.ts";

const FILE = new URL("../../config/content/puzzles.json", import.meta.url);
/** The turns of one game are much alike. */
const TURNS_A_GAME = 24;
/** A duel of two decks is short, and its best line is mostly the obvious one. */
const DUELS_A_VOYAGE = 2;
/** Of one theme and length, no more are worth trimming. */
const ENOUGH = 10;

export function mine(seed, games) {
  const random = new Random(seed);
  const found = [];
  const ideas = new Set();
  const count = (theme, moves) => found.filter((one) => one.theme === theme && one.moves === moves).length;
  /** Its first theme, unless a later one is much rarer so far. */
  const themeOf = ({ themes, moves }) => {
    const commonness = themes.map((theme, i) => (1 + count(theme, moves)) * (1 + i));
    return themes[commonness.indexOf(Math.min(...commonness))];
  };
  for (let game = 1; game <= games; game++) {
    const turns = game % (1 + DUELS_A_VOYAGE) === 0 ? voyageTurns(random) : duelTurns(random);
    const sampled = turns.filter(() => random.below(turns.length) < TURNS_A_GAME);
    for (const rough of sampled.flatMap((turn) => puzzlesIn(turn, random))) {
      // The same cards to the same end make the same puzzle, whoever the foe is.
      const idea = [rough.task, ...playedIn(rough.diagram, rough.line)].join().replace(/[+*]/g, "");
      if (ideas.has(idea) || count(themeOf(rough), rough.moves) >= ENOUGH) continue;
      ideas.add(idea);
      const puzzle = trimmed(rough);
      found.push({ ...puzzle, id: puzzleId(puzzle.diagram), theme: themeOf(puzzle) });
    }
    if (game % 30 === 0) console.log(`${game} of ${games} games: ${found.length} puzzles`);
  }
  return found;
}

/** One card or puzzle a line. Puzzles number their cards, and leave out what is empty. */
export function fileOf({ ladder, dailies }) {
  const index = new CardIndex();
  const isEmpty = (value) => value === null || value?.length === 0;
  function compact(key, value) {
    if (Array.isArray(this)) return value?.traits ? index.idOf(value) : value;
    if (key === "counters") return value.some(Boolean) ? value : undefined;
    if (key === "card" || (key === "weapon" && value)) return index.idOf(value);
    return isEmpty(value) ? undefined : value;
  }
  const linesOf = (puzzles) =>
    puzzles.map(({ id, task, moves, theme, foe, diagram }) =>
      JSON.stringify({ id, task, moves, theme, foe, diagram }, compact),
    );
  const lists = { ladder: linesOf(ladder), dailies: linesOf(dailies) };
  const isUsual = (value) => isEmpty(value) || value === 0 || value === "creature";
  const cards = index.cards.map((card) => JSON.stringify(card, (_key, value) => (isUsual(value) ? undefined : value)));
  const parts = Object.entries({ cards, ...lists }).map(([key, lines]) => `"${key}": [\n${lines.join(",\n")}\n]`);
  return `{\n${parts.join(",\n")}\n}\n`;
}

export const shipped = () =>
  Object.entries(PUZZLES)
    .flatMap(([kept, puzzles]) => puzzles.map((one) => ({ ...one, kept, ...prove(one.diagram, one.task) })))
    .filter(({ themes, theme }) => themes?.includes(theme));

if (import.meta.main) {
  const [seed = 1, games = 900] = process.argv.slice(2).map(Number);
  const chosen = arrange([...new Map([...mine(seed, games), ...shipped()].map((one) => [one.id, one])).values()]);
  await Bun.write(FILE, fileOf(chosen));
  console.log(`${chosen.ladder.length} in the ladder, and ${chosen.dailies.length} dailies`);
}

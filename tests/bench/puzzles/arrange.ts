// Chooses the ladder and the dailies from all that was found.

import { playedIn } from "./compose.ts";

/** How many puzzles each rung has, by their moves. The last takes longer ones too. */
const RUNGS = [
  [2, 24],
  [3, 40],
  [4, 34],
  [5, 22],
];
const DAILIES = 120;
/** Beyond this there is more to read than to think about. */
const MOST_CLUTTER = 16;
/** Of all puzzles, about so many come from duels of two decks. */
const DUEL_SHARE = 0.15;

/** How much there is to read. */
function clutter({ diagram: { sides, hand, weapon, fight } }) {
  const cards = [
    ...sides.flatMap(({ slots, powers }) => [...slots.flatMap((one) => one?.card ?? []), ...powers]),
    ...[hand, weapon ?? [], fight?.flotsam ?? [], fight?.wave.map(({ card }) => card) ?? []].flat(),
  ];
  return cards.reduce((sum, { abilities = [] }) => sum + 1 + abilities.length / 2, 0);
}

const difficulty = (puzzle) => puzzle.moves + clutter(puzzle) / 4 - Math.log10(puzzle.luck);

/** Takes `count` out of `pool`, each time whichever repeats least of those before. One that is `kept` goes first. */
function choose(pool, count, fits, chosen) {
  const before = chosen.length;
  const uses = (test) => chosen.filter(test).length;
  const sameness = (puzzle) => {
    const { theme, task, foe, cards, kept } = puzzle;
    const isDuel = foe === null;
    return (
      3 * uses((other) => other.theme === theme) +
      3 * uses((other) => other.theme === theme && other.moves === puzzle.moves) +
      30 * uses((other) => String(other.cards) === String(cards)) +
      cards.reduce((sum, name) => sum + uses((other) => other.cards.includes(name)), 0) / cards.length +
      uses((other) => other.task === task) / 4 +
      (isDuel ? 4 * (uses((other) => other.foe === null) - DUEL_SHARE * chosen.length) : 0) +
      2 * clutter(puzzle) -
      (kept ? 1e6 : 0)
    );
  };
  for (let left = [...pool].filter(fits); left.length > 0 && chosen.length < before + count; ) {
    const scores = left.map(sameness);
    chosen.push(...left.splice(scores.indexOf(Math.min(...scores)), 1));
    pool.delete(chosen.at(-1));
  }
  return chosen.slice(before);
}

/** In the same order, but that no theme comes twice running while there is another to take. */
function varied(puzzles) {
  const order = [];
  for (const left = [...puzzles]; left.length > 0; ) {
    const next = left.findIndex(({ theme }) => theme !== order.at(-1)?.theme);
    order.push(...left.splice(Math.max(0, next), 1));
  }
  return order;
}

/** Each of `found` has its proof. One that is shipped already is `kept` as "ladder" or "dailies". */
export function arrange(found) {
  const named = found.map((one) => ({ ...one, cards: playedIn(one.diagram, one.line).filter((n) => n !== "step") }));
  const pool = new Set(named.filter((one) => clutter(one) <= MOST_CLUTTER));
  const climbed = [];
  const ladder = RUNGS.flatMap(([moves, count], i) => {
    const fits = (one) => one.kept !== "dailies" && (i < RUNGS.length - 1 ? one.moves === moves : one.moves >= moves);
    return varied(
      choose(pool, count, fits, climbed).sort((a, b) => a.moves - b.moves || difficulty(a) - difficulty(b)),
    );
  });
  const dailies = choose(pool, DAILIES, ({ moves }) => moves >= 3 && moves <= 5, []);
  return { ladder, dailies: varied(dailies.sort((a, b) => (a.id < b.id ? -1 : 1))) };
}

// Whether the tide rules give a player decisions, and how strong and quick the levels are under them.

import { OPPONENTS } from "../../src/ai/opponents.ts";
import { rate } from "../../src/ai/simulator/statistics.ts";
import { STEADY } from "../../src/ai/styles.ts";
import { normalManner, planned } from "../../src/ai/tides/levels.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { ENGLISH } from "../../src/base/words.ts";
import { builtInDecks } from "../../src/content/decks.ts";
import { legalMoves, settableSlots } from "../../src/duel/legal.ts";
import { FINISH, kindOf, MAX_MOVES, MoveKind, slotOf, sourceOf } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { startDuel, tideTable } from "../../src/duel/setup.ts";
import { firstSlot } from "../../src/duel/state.ts";
import { DuelView } from "../../src/duel/view.ts";
import { percent, rateText } from "../../src/ui/text/reports/figures.ts";
import { content } from "../support/content.ts";
import { cpuTime, report } from "./measure.ts";

/** `normal`, with `change` made to the world that it imagines or to its manner. */
function handicapped(change) {
  return (view, random) => {
    const world = view.blankWorld();
    view.imagine(world, random);
    return planned(view, world, { ...normalManner(STEADY), ...change(world) });
  };
}

const inLowestSlot = (duel, move) =>
  kindOf(move) !== MoveKind.Set ||
  slotOf(move) === firstSlot(settableSlots(duel, duel.cards[duel.active.hand[sourceOf(move)]]));

const PLAYERS = {
  ...OPPONENTS,
  "fixed order": handicapped(() => ({ allows: inLowestSlot })),
  blind: handicapped((world) => {
    world.tideWay = 0;
  }),
};

const moves = new Int32Array(MAX_MOVES);

/** Plays mirror duels, each deal from both seats, and counts what the figures need. */
function match(names, tables, games, seed) {
  const count = { wins: 0, firstSeat: 0, rounds: 0, turns: 0, shortOfMana: 0, openings: 0, time: 0, ownTurns: 0 };
  for (let game = 0; game < games; game++) {
    const duel = startDuel(tables[(game >> 1) % tables.length], streamSeed(seed, "tides", game >> 1));
    const random = new Random(streamSeed(seed, "players", game));
    count.openings += Number(legalMoves(duel, moves) > 1);
    while (duel.winner === null) {
      const { active, cards } = duel;
      const contestant = (active.seat + game) % 2;
      let move = FINISH;
      const time = cpuTime(() => {
        move = PLAYERS[names[contestant]](new DuelView(duel, active.seat), random);
      });
      if (contestant === 0) count.time += time;
      if (move === FINISH) {
        count.turns++;
        count.ownTurns += 1 - contestant;
        count.shortOfMana += Number(
          active.hand.subarray(0, active.handSize).some((id) => cards[id].cost > active.mana),
        );
      }
      play(duel, move);
    }
    count.wins += Number(duel.winner === game % 2);
    count.firstSeat += Number(duel.winner === 0);
    count.rounds += duel.round + 1;
  }
  return count;
}

/** Each of the open decks that the game ships, against itself. */
export default function tides(seed = 2026, games = 3000) {
  const decks = builtInDecks(content).filter(({ deck }) => deck.open);
  const tables = decks.map(({ deck }) => tideTable(deck.cards, deck.cards, "even"));
  const pairs = ["normal,fixed order", "normal,blind", "easy,random", "normal,easy", "hard,normal"];
  for (const names of pairs.map((pair) => pair.split(","))) {
    const played = names[0] === "hard" ? games / 10 : games;
    const { wins, time, ownTurns } = match(names, tables, played, seed);
    report(names.join(" against "), rateText(ENGLISH, rate(wins, played)), `${(time / ownTurns).toFixed(2)} ms a turn`);
  }
  const { firstSeat, rounds, openings, shortOfMana, turns } = match(["normal", "normal"], tables, games, seed);
  report("first seat", rateText(ENGLISH, rate(firstSeat, games)), `${(rounds / games).toFixed(1)} rounds`);
  report("first turns with a play", percent(ENGLISH, openings / games));
  report("turns that leave a card for lack of mana", percent(ENGLISH, shortOfMana / turns));
}

import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { isSimple, randomMove } from "../../src/ai/random-move.ts";
import { countedMove } from "../../src/ai/simulator/counted-move.ts";
import { Random } from "../../src/base/random.ts";
import { play } from "../../src/duel/play.ts";
import { refusal } from "../../src/duel/refusal.ts";
import { seatDuel } from "../../src/duel/seat-duel.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { blankLike, copyDuel, hasSlot, SLOTS } from "../../src/duel/state.ts";
import { DuelView } from "../../src/duel/view.ts";
import { duelChecksum } from "../../src/game/checksum.ts";
import { board, movesOf } from "../support/duels.ts";
import { EVERY_MOVE, randomPlay, TABLES } from "./tables.ts";

const ZONES = ["hand", "pile", "grave", "discard"];
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const zone = (side, name) => [...side[name].subarray(0, side[`${name}Size`])];
const slotsIn = (set) => [...Array(SLOTS).keys()].filter((slot) => hasSlot(set, slot));

function cardsOf(side) {
  const standing = slotsIn(side.occupied).map((slot) => side.slotCard[slot]);
  return ascending([...ZONES.flatMap((name) => zone(side, name)), ...standing]);
}

/** Everything a state means, the order of its hidden cards included. */
function meaning(duel) {
  const sides = duel.sides.map((side) => [
    Object.values(side).filter((value) => typeof value !== "object"),
    ZONES.map((name) => zone(side, name)),
  ]);
  return JSON.stringify([duelChecksum(duel), duel.random.state, sides]);
}

function copyOf(duel) {
  const copy = blankLike(duel);
  copyDuel(duel, copy);
  return copy;
}

/** A copy in which everything that `seat` cannot know is different. */
function withOtherSecrets(duel, seat, random) {
  const copy = copyOf(duel);
  const [mine, theirs] = [copy.sides[seat], copy.sides[1 - seat]];
  const hidden = Int16Array.from([...zone(theirs, "hand"), ...zone(theirs, "pile")]);
  random.shuffle(hidden, hidden.length);
  theirs.hand.set(hidden.subarray(0, theirs.handSize));
  theirs.pile.set(hidden.subarray(theirs.handSize));
  random.shuffle(mine.pile, mine.pileSize);
  copy.random.state++;
  return copy;
}

function imagined(view, seed) {
  const world = view.blankWorld();
  view.imagine(world, new Random(seed));
  return world;
}

/** The limits that `side` breaks. */
function breaches(duel, side) {
  const standing = slotsIn(side.occupied).map((slot) => ({ slot, card: duel.cards[side.slotCard[slot]] }));
  const within = (value, least, most) => value >= least && value <= most;
  const limits = {
    mana: within(side.mana, 0, 15),
    hand: within(side.handSize, 0, 7),
    dry: within(side.dry, 2, 7),
    loser: side.life < 1 === (duel.winner === 1 - side.seat),
    marks: ((side.asleep | side.spent | side.shields) & ~side.occupied) === 0 && (side.asleep & side.spent) === 0,
    values: standing.every(({ slot }) => within(side.slotLife[slot], 1, 9) && within(side.slotDamage[slot], 0, 9)),
    shields: standing.every(({ slot, card }) => card.shield === hasSlot(side.shields, slot)),
    water: standing.every(({ slot, card }) => card.sea || slot < side.dry),
  };
  return Object.keys(limits).filter((name) => !limits[name]);
}

describe.each(Object.keys(TABLES))("in random play on %s tables", (kind) => {
  const always = (name, numRuns, holds) =>
    test(name, () => fc.assert(fc.property(fc.noBias(TABLES[kind]), fc.nat(), holds), { seed: 2026, numRuns }));

  always("no card is lost or made, and nothing leaves its limits", 100, (table, seed) => {
    const dealt = ascending(table.sides.flatMap(({ deck }) => deck));
    for (const { duel } of randomPlay(table, seed)) {
      expect(ascending(duel.sides.flatMap(cardsOf))).toEqual(dealt);
      expect(duel.sides.flatMap((side) => breaches(duel, side))).toEqual([]);
    }
  });

  always("every duel ends", 400, (table, seed) => {
    let moves = 0;
    for (const _ of randomPlay(table, seed)) if (++moves > 5000) return false;
    return true;
  });

  always("the legal moves are exactly those that are not refused, and asking changes nothing", 60, (table, seed) => {
    for (const { duel } of randomPlay(table, seed)) {
      const before = meaning(duel);
      const allowed = EVERY_MOVE.filter((move) => refusal(duel, move) === null);
      expect(ascending(movesOf(duel))).toEqual(ascending(allowed));
      expect(meaning(duel)).toBe(before);
    }
  });

  always("a random move is each legal move for exactly one throw of the dice", 40, (table, seed) => {
    for (const { duel, move } of randomPlay(table, seed)) {
      if (move === undefined) break;
      const [view, moves] = [new DuelView(duel, duel.active.seat), movesOf(duel)];
      const throws = moves.map((_, n) => ({ below: (sides) => (sides === moves.length ? n : -1) }));
      const picked = throws.map((dice) => randomMove(view, dice));
      if (isSimple(duel.cards) && !view.isArmed) expect(throws.map((dice) => countedMove(duel, dice))).toEqual(picked);
      expect(ascending(picked)).toEqual(ascending(moves));
    }
  });

  always("play with events is play without, and they account for all life and for the winner", 60, (table, seed) => {
    const events = [];
    const watched = startDuel(table, seed, events);
    for (const { duel, move } of randomPlay(table, seed)) {
      expect(meaning(watched)).toBe(meaning(duel));
      if (move !== undefined) play(watched, move, events);
    }
    const lives = table.sides.map(({ life }) => life);
    for (const { type, seat, change } of events) if (type === "life") lives[seat] += change;
    expect(lives).toEqual(watched.sides.map(({ life }) => life));
    expect(events.filter(({ type }) => type === "won")).toEqual([{ type: "won", seat: watched.winner }]);
  });

  always("a copy plays on as the original does, whatever it held before", 40, (table, seed) => {
    const copy = blankLike(startDuel(table, seed));
    let expected = null;
    for (const { duel, move } of randomPlay(table, seed)) {
      if (expected !== null) expect(meaning(duel)).toBe(expected);
      if (move === undefined) break;
      copyDuel(duel, copy);
      play(copy, move);
      expected = meaning(copy);
      if (copy.winner === null) play(copy, movesOf(copy)[0]);
    }
  });

  always("nothing a view shows or imagines depends on a hidden card", 25, (table, seed) => {
    const random = new Random(seed);
    for (const { duel, move } of randomPlay(table, seed)) {
      const seat = random.below(2);
      const [real, other] = [duel, withOtherSecrets(duel, seat, random)].map((state) => new DuelView(state, seat));
      expect(meaning(imagined(other, seed))).toBe(meaning(imagined(real, seed)));
      expect(seatDuel(withOtherSecrets(duel, seat, random), seat).knowledge).toEqual(seatDuel(duel, seat).knowledge);
      if (move !== undefined && duel.active.seat === seat) expect(other.preview(move)).toEqual(real.preview(move));
    }
  });

  always("an imagined world looks like the real one, with the same cards", 25, (table, seed) => {
    for (const { duel } of randomPlay(table, seed)) {
      const before = meaning(duel);
      const world = imagined(new DuelView(duel, 0), seed);
      expect(board(world)).toEqual(board(duel));
      expect(world.sides.map(cardsOf)).toEqual(duel.sides.map(cardsOf));
      expect(meaning(duel)).toBe(before);
    }
  });
});

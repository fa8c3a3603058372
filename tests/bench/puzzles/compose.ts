// From a turn of a game to a puzzle: life is set so that only the best play will do, and what has no part goes.

import { playOn, searchTurn } from "../../../src/ai/puzzle-search.ts";
import { FINISH, isFromHand, kindOf, MoveKind, sourceOf } from "../../../src/duel/move.ts";
import { Counter, Halved } from "../../../src/duel/state.ts";
import { layDiagram } from "../../../src/puzzle/diagram.ts";
import { PLENTY, prove } from "../../puzzles/proof.ts";

/** A turn with more positions is more than a person can think through, and slow to prove. */
const MOST_POSITIONS = 6000;
/** A small hand makes for a short puzzle. */
const HAND_SIZES = [2, 3, 3, 4, 4];
const MOST_MANA = 6;
const MOST_POWERS = 3;
/** Beyond this a puzzle is a sum. */
const MOST_LIFE = 36;

const withSide = (diagram, seat, change) => ({
  ...diagram,
  sides: diagram.sides.map((side, i) => (i === seat ? { ...side, ...change } : side)),
});
const withFight = (diagram, change) => ({ ...diagram, fight: { ...diagram.fight, ...change } });
const draws = (thing) => /"(do|name)":"draw"/.test(JSON.stringify(thing));

function some(things, most, random) {
  const kept = things.filter((thing) => !draws(thing));
  while (kept.length > most) kept.splice(random.below(kept.length), 1);
  return kept;
}

/** Few enough cards and relics to search, and none that draws, as a puzzle has no pile. */
function thinned(diagram, random) {
  const { hand, weapon, fight, sides } = diagram;
  const thin = sides.map((side) => ({
    ...side,
    slots: side.slots.map((creature) => (draws(creature) ? null : creature)),
    grave: side.grave.filter((card) => !draws(card)),
    powers: some(side.powers, MOST_POWERS, random),
  }));
  const own = { ...diagram, sides: thin };
  return {
    ...(fight ? withFight(own, { flotsam: some(fight.flotsam, 1, random) }) : own),
    mana: Math.min(diagram.mana, MOST_MANA),
    hand: some(hand, random.pick(HAND_SIZES), random),
    weapon: draws(weapon) ? null : weapon,
  };
}

/** A side that is near its end is past half life. */
function withLife(diagram, seat, life) {
  const { counters, fullLife } = diagram.sides[seat];
  return withSide(diagram, seat, {
    life,
    fullLife: life === PLENTY ? fullLife : Math.max(fullLife, 2 * life),
    counters: counters.with(Counter.Halved, Halved.Changed),
  });
}

/** The tasks that the position poses once the foe has just the life that can be taken, or the player just enough. */
function tightened(diagram) {
  const { seat, fight } = diagram;
  const endless = withLife(withLife(diagram, 0, PLENTY), 1, PLENTY);
  const best = searchTurn(
    layDiagram(fight ? withFight(endless, { goal: null }) : endless),
    ({ sides }, branches) =>
      branches.length === 0
        ? { dealt: PLENTY - sides[1 - seat].life, taken: PLENTY - sides[seat].life }
        : {
            dealt: Math.max(...branches.map(([, { dealt }]) => dealt)),
            taken: Math.min(...branches.map(([, { taken }]) => taken)),
          },
    MOST_POSITIONS,
  );
  if (!best) return [];
  const goalless = fight ? withFight(diagram, { goal: null }) : diagram;
  return [
    ...(best.dealt > 0 && best.dealt <= MOST_LIFE ? [["win", withLife(goalless, 1 - seat, best.dealt)]] : []),
    // What a deck answers with depends on its hand, so only a fight can be survived for certain.
    ...(fight && best.taken < MOST_LIFE ? [["survive", withLife(goalless, seat, Math.max(0, best.taken) + 1)]] : []),
    ...(fight?.goal?.card ? [["win", diagram]] : []),
  ];
}

const withoutEach = (things) => things.map((_, i) => things.toSpliced(i, 1));

/** Each way to make a diagram one step simpler, with what is hardest to read first. */
function simpler(diagram) {
  const { sides, fight, hand, weapon, mana } = diagram;
  const eachSide = (changes) => sides.flatMap((side, seat) => changes(side).map((one) => withSide(diagram, seat, one)));
  const cleared = (slots, slot) => {
    const left = slots.with(slot, null);
    return { slots: left.slice(0, left.findLastIndex(Boolean) + 1) };
  };
  const isMarked = ({ card }) => card.name === fight?.goal?.card?.name;
  return [
    ...eachSide(({ powers }) => withoutEach(powers).map((rest) => ({ powers: rest }))),
    ...eachSide(({ grave }) => (grave.length > 0 ? [{ grave: [] }] : [])),
    ...eachSide(({ grave }) => (grave.length > 1 ? [{ grave: grave.slice(-1) }] : [])),
    ...(fight?.terrain ? [withFight(diagram, { terrain: null })] : []),
    ...withoutEach(fight?.flotsam ?? []).map((flotsam) => withFight(diagram, { flotsam })),
    ...withoutEach(fight?.wave ?? []).map((wave) => withFight(diagram, { wave })),
    ...eachSide(({ slots }) => slots.flatMap((one, slot) => (one && !isMarked(one) ? [cleared(slots, slot)] : []))),
    ...withoutEach(hand).map((rest) => ({ ...diagram, hand: rest })),
    ...(weapon ? [{ ...diagram, weapon: null }] : []),
    ...(mana > 0 ? [{ ...diagram, mana: mana - 1 }] : []),
  ];
}

/** What a line plays, by name, in no order. */
export function playedIn(diagram, line) {
  const duel = layDiagram(diagram);
  const nameOf = (move) => {
    if (isFromHand(move)) return duel.cards[duel.active.hand[sourceOf(move)]].spec.name;
    if (kindOf(move) === MoveKind.Throw) return diagram.fight.flotsam[sourceOf(move)].name;
    return kindOf(move) === MoveKind.Use ? diagram.weapon.name : "step";
  };
  const names = [];
  for (const move of line.filter((one) => one !== FINISH)) {
    names.push(nameOf(move));
    playOn(duel, move);
  }
  return names.sort();
}

/** Takes away whatever leaves it a puzzle with the same cards to play, and the same to be tempted by. */
export function trimmed(found) {
  const { task } = found;
  const played = String(playedIn(found.diagram, found.line));
  let best = found;
  // What could not go is not tried again: the steps before `tried` are the same after a later one is taken.
  for (let tried = 0, steps = simpler(best.diagram); tried < steps.length; ) {
    const diagram = steps[tried];
    const proof = prove(diagram, task, MOST_POSITIONS);
    if (proof.flaw || String(playedIn(diagram, proof.line)) !== played) tried++;
    else [best, steps] = [{ ...best, ...proof, diagram }, simpler(diagram)];
  }
  return best;
}

/** The puzzles in a turn, untrimmed. */
export function puzzlesIn({ diagram, foe }, random) {
  return tightened(thinned(diagram, random))
    .map(([task, tight]) => ({ task, foe, diagram: tight, ...prove(tight, task, MOST_POSITIONS) }))
    .filter(({ flaw, moves }) => !flaw && moves >= 2);
}

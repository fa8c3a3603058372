// How each theme shows in one move of a solution. `before` is the duel as the move is made.

import { playOn } from "../../src/ai/puzzle-search.ts";
import { cardAt, strength } from "../../src/duel/creatures.ts";
import { boardFight } from "../../src/duel/fight/threats.ts";
import { FINISH, kindOf, MoveKind } from "../../src/duel/move.ts";
import { besideSlots, blankLike, copyDuel, hasSlot, readySlots, SLOTS, surfSlots } from "../../src/duel/state.ts";
import { THEMES } from "../../src/puzzle/puzzle.ts";

const slotsIn = (slots) => [...Array(SLOTS).keys()].filter((slot) => hasSlot(slots, slot));
const force = (duel, seat, slots) => slotsIn(slots).reduce((sum, at) => sum + strength(duel, duel.sides[seat], at), 0);
const isMarked = (duel, lane) => boardFight(duel).threats.some((one) => one.lane === lane && one.card.kind === "spell");

/** Those of the end of the turn. */
const AT_THE_END = {
  "wet-landing": ({ theirs, events }) =>
    theirs("set").some((event) => events[events.indexOf(event) + 1]?.type === "drowned"),
  barred: ({ theirs }) => theirs("barred").length > 0,
  shield: ({ task, theirs, events }) =>
    task === "survive" &&
    theirs("attack").some((event) => event.target && events[events.indexOf(event) + 1].slot !== event.slot),
  crush: ({ task, mine, events }) =>
    task === "win" &&
    mine("attack").some((event) => event.card.traits.includes("crush") && events[events.indexOf(event) + 1].left < 0),
  "first-strike": ({ task, mine, events }) =>
    task === "survive" && mine("attack").some((event) => event.target && events[events.indexOf(event) + 1].left < 1),
};

/** Those of any other move. */
const IN_THE_TURN = {
  quicksand: ({ before: { terrain }, mine, theirs }) =>
    theirs("moved").some(({ slot }) => hasSlot(terrain.quicksand, slot)) ||
    mine("moved").some(({ from }) => hasSlot(terrain.quicksand, from)),
  ground: ({ before: { terrain, water }, mine, theirs }) =>
    theirs("moved").some(({ from }) => hasSlot(terrain.wreck, from)) ||
    [...mine("moved"), ...mine("set")].some(
      ({ slot, card }) => hasSlot(terrain.rock, slot) && slot >= water && !card.traits.includes("sea"),
    ),
  dodge: ({ task, before, mine }) => task === "survive" && mine("moved").some(({ from }) => isMarked(before, from)),
  overboard: ({ theirs }) => theirs("drowned").some(({ slot }) => theirs("moved").some((moved) => moved.slot === slot)),
  flood: ({ mine, theirs }) => mine("tide").length > 0 && theirs("drowned").length > 0,
  offering: ({ mine, events }) =>
    [...mine("died"), ...mine("drowned")].some((event) =>
      events.slice(events.indexOf(event)).some(({ type, seat }) => type === "ability" && seat === event.seat),
    ),
  waterline({ task, before, after, mine, theirs }) {
    if (mine("tide").length === 0 || theirs("drowned").length > 0) return false;
    const { active, waiting } = before;
    const gain = (seat, slots) => force(after, seat, slots) - force(before, seat, slots);
    return task === "win"
      ? gain(active.seat, readySlots(active) & after.active.occupied) > 0
      : gain(waiting.seat, waiting.occupied & after.waiting.occupied) < 0;
  },
  shove: ({ theirs }) => theirs("moved").length > 0 && theirs("drowned").length === 0,
  encore: ({ mine }) =>
    [...mine("cast"), ...mine("use"), ...mine("set")].some(({ card }) =>
      card.abilities?.some((one) => one.do === "lash" && (one.when === "cast" || one.when === "arrive")),
    ),
  wake: ({ mine }) => mine("roused").length > 0,
  mana: ({ mine }) => mine("mana").some(({ change }) => change > 0),
  stun: ({ task, theirs }) => task === "survive" && theirs("stunned").length > 0,
  pack({ task, before, after, mine }) {
    const company = ({ active }, slot) => slotsIn(active.occupied & besideSlots(slot)).length;
    const closeness = (duel) =>
      slotsIn(readySlots(duel.active))
        .filter((slot) => cardAt(duel, duel.active, slot).pack)
        .reduce((sum, slot) => sum + company(duel, slot), 0);
    return task === "win" && mine("moved").length > 0 && closeness(after) > closeness(before);
  },
  company: ({ start, before, after, mine }) =>
    mine("ability").some(
      ({ from, source }) =>
        from !== null &&
        hasSlot(before.active.occupied & after.active.occupied, from) &&
        slotsIn(start.active.occupied).every((slot) => cardAt(start, start.active, slot).spec.name !== source),
    ),
  clear: ({ task, before, theirs }) =>
    task === "win" &&
    theirs("died").some(({ slot, card }) =>
      card.traits.includes("shield")
        ? readySlots(before.active) & (besideSlots(slot) | (1 << slot))
        : hasSlot(readySlots(before.active), slot),
    ),
  sidestep: ({ task, before: { waiting }, move, mine }) =>
    task === "win" &&
    kindOf(move) === MoveKind.Step &&
    mine("moved").some(({ from, slot }) => hasSlot(waiting.occupied, from) && !hasSlot(waiting.occupied, slot)),
  surf: ({ task, before, mine }) =>
    task === "win" &&
    mine("moved").length === 1 &&
    mine("moved").some(({ from, slot }) => !hasSlot(surfSlots(before), from) && hasSlot(surfSlots(before), slot)),
};

/** Returns what tells the themes of a move in the turn that begins at `start`, as bits in the order of `THEMES`. */
export function themeFinder(start, task) {
  const after = blankLike(start);
  const { seat } = start.active;
  return (before, move) => {
    const events = [];
    copyDuel(before, after);
    playOn(after, move, events);
    const mine = (type) => events.filter((event) => event.type === type && event.seat === seat);
    const theirs = (type) => events.filter((event) => event.type === type && event.seat !== seat);
    const seen = { task, start, before, after, move, events, mine, theirs };
    const signs = move === FINISH ? AT_THE_END : IN_THE_TURN;
    return THEMES.reduce((themes, theme, i) => themes | (signs[theme]?.(seen) ? 1 << i : 0), 0);
  };
}

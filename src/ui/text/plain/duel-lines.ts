import type { SideSight } from "../../../duel/board.ts";
import { cardText } from "../../../duel/card.ts";
import { SLOTS } from "../../../duel/state.ts";
import { duelUnderway, type SeatView } from "../../../game/seat.ts";
import { cardFacts, grouped } from "../words/describe.ts";

const STATUS = { asleep: ", asleep", spent: ", has attacked", awake: "" };

function sideLines(side: SideSight, name: string): string[] {
  const { life, mana, handSize, pileSize, dry, slots, weapon, weaponUsed } = side;
  const water = dry < SLOTS ? ` Slots 1-${dry} are dry.` : "";
  return [
    `${name}: ${life} life, ${mana} mana, ${handSize} in hand, ${pileSize} in pile.${water}`,
    ...(weapon ? [`  Weapon ${weapon.name}${weaponUsed ? " (used)" : ""}: ${cardFacts(weapon)}`] : []),
    ...slots.flatMap((creature, slot) => {
      if (!creature) return [];
      const { card, damage, status } = creature;
      const traits = cardText({ ...card, effects: [] });
      return [
        `  Slot ${slot + 1}: ${card.name}, ${damage} damage, ${creature.life} life${STATUS[status]}. ${traits}`.trimEnd(),
      ];
    }),
  ];
}

/** The table of the duel that is under way. */
export function duelLines({ duel, names }: SeatView): string[] {
  const { mine, theirs, hand } = duel!.board;
  return [
    ...sideLines(theirs, names[theirs.seat]),
    ...sideLines(mine, names[mine.seat]),
    ...hand.map((card, i) => `  Hand ${i + 1}: ${card.name}, ${cardFacts(card)}`),
  ];
}

/** What "deck" says of the duel that is under way, if there is one. */
export function pileLines(seat: SeatView): string[] {
  const duel = duelUnderway(seat);
  if (!duel) return [];
  return [
    "Left in your pile:",
    ...grouped(duel.pile).map(({ card, copies }) => `  ${copies} x ${card.name}, ${cardFacts(card)}`),
  ];
}

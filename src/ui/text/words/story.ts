// What happens outside a duel, in words.

import { count } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { SLOTS } from "../../../duel/state.ts";
import { prizeName } from "../../../island/prizes.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { Prize } from "../../../island/setup.ts";
import type { SeatRun } from "../../../island/view.ts";
import { cardNames, type Fact } from "./describe.ts";

const one = (noun: string): string => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

function gain(prize: Prize, price: number, name: string): string {
  if (prize.kind === "evolve") return "The weapon evolves!";
  if (prize.kind === "rest") return `${name} rests.`;
  if (prize.kind === "vigour") return `${name} gains ${prize.amount} life for good.`;
  // The card that was picked is told of by an event of its own.
  if (prize.kind === "improve" || prize.kind === "remove") return "";
  return price > 0 ? `${name} buys ${prizeName(prize)} for ${price} pearls.` : `${name} takes ${prizeName(prize)}.`;
}

/** A sentence for an event of the run that `name` is on, or nothing. */
export function storyOf(event: Exclude<RunEvent, DuelEvent>, name: string): string {
  switch (event.type) {
    case "walked":
      return `The tide rises by ${count(event.steps, "step")}.`;
    case "washed":
      return `The ground sinks! ${name} loses ${event.damage} life and is washed onward.`;
    case "sank":
      return `The sea takes ${event.foe ?? one(event.kind)}.`;
    case "found":
      return `${name} comes to ${one(event.kind)}.`;
    case "fight":
      return `${name} faces ${event.foe}, with ${event.dry} of ${SLOTS} slots dry.`;
    case "spoils":
      return `${event.foe} drops ${event.pearls} pearls. ${name} goes on with ${event.life} life.`;
    case "gained":
      return gain(event.prize, event.price, name);
    case "removed":
      return `${name} ${event.price > 0 ? `pays ${event.price} pearls to be` : "is"} rid of ${event.card.name}.`;
    case "improved":
      return `${event.card.name} becomes ${event.into.name}.`;
    case "chose":
      return `${event.event}: ${event.label}.`;
    case "gambled":
      return event.won ? "Luck holds." : "Luck fails.";
    case "happened":
      return event.text;
    case "sailed":
      return `${name} sails to ${event.title}${event.healed > 0 ? `, and heals ${event.healed} life on the way` : ""}.`;
    case "ended": {
      const run = event.voyage ? "voyage" : "expedition";
      return event.won ? `The warden has fallen. The ${run} is won!` : `The ${run} is lost.`;
    }
  }
}

/** A run that is over, told in a few parts. */
export function taleFacts(run: Omit<SeatRun, "sites">, times?: string): Fact[] {
  const { voyage, duels, ending, wielded, accessories, deck } = run;
  const wins = (leg: number): number => duels.filter((duel) => duel.leg === leg && duel.won).length;
  const route = voyage?.route.map((title, leg) => `${title} (${wins(leg)} won)`) ?? [];
  const best = ending?.bestCard;
  const facts: Fact[] = [
    ["Route", route.join(", then ")],
    ["Best card", best ? `${best.card.name}, played ${count(best.plays, "time")}` : ""],
    [voyage ? "Weapon and relics" : "Gear", [wielded, ...accessories].map(({ name }) => name).join(", ")],
    [`Deck (${deck.length})`, ENGLISH.tell(cardNames(deck, times))],
  ];
  return facts.filter(([, text]) => text !== "");
}

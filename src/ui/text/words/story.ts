// What happens outside a duel, in words.

import { count } from "../../../base/text.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { SLOTS } from "../../../duel/state.ts";
import { prizeName } from "../../../island/prizes.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { Prize } from "../../../island/setup.ts";

function gain(prize: Prize, price: number, name: string): string {
  if (prize.kind === "evolve") return "The weapon evolves!";
  if (prize.kind === "rest") return `${name} rests.`;
  if (prize.kind === "vigour") return `${name} gains ${prize.amount} life for good.`;
  return price > 0 ? `${name} buys ${prizeName(prize)} for ${price} pearls.` : `${name} takes ${prizeName(prize)}.`;
}

/** A sentence for an event of the run that `name` is on. */
export function storyOf(event: Exclude<RunEvent, DuelEvent>, name: string): string {
  switch (event.type) {
    case "walked":
      return `The tide rises by ${count(event.steps, "step")}.`;
    case "washed":
      return `The ground sinks! ${name} loses ${event.damage} life and is washed onward.`;
    case "sank":
      return `The sea takes ${event.foe ?? `a ${event.kind}`}.`;
    case "found":
      return `${name} comes to a ${event.kind}.`;
    case "fight":
      return `${name} faces ${event.foe}, with ${event.dry} of ${SLOTS} slots dry.`;
    case "spoils":
      return `${event.foe} drops ${event.pearls} pearls. ${name} goes on with ${event.life} life.`;
    case "gained":
      return gain(event.prize, event.price, name);
    case "removed":
      return `${name} pays ${event.price} pearls to be rid of ${event.card.name}.`;
    case "ended":
      return event.won ? "The warden has fallen. The expedition is won!" : "The expedition is lost.";
    default:
      return "";
  }
}

// What happens outside a duel, in words.

import { list, message, named, type Value } from "../../../base/message.ts";
import type { DuelEvent } from "../../../duel/events.ts";
import { SLOTS } from "../../../duel/state.ts";
import type { CardFeats } from "../../../game/best-card.ts";
import type { SeatView } from "../../../game/seat.ts";
import { modeOf } from "../../../island/mode.ts";
import { outcomeMessage } from "../../../island/relics.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { Prize } from "../../../island/setup.ts";
import type { SeatRun } from "../../../island/view.ts";
import { cardNames, type Fact } from "./describe.ts";
import { namedPrize } from "./gear-text.ts";

function gain(prize: Prize, price: number, name: Value): Value {
  if (prize.kind === "evolve") return message("story-evolved");
  if (prize.kind === "rest") return message("story-rested", { name });
  if (prize.kind === "vigour") return message("story-vigour", { name, amount: prize.amount });
  // The card that was picked is told of by an event of its own.
  if (prize.kind === "improve" || prize.kind === "remove") return "";
  const taking = { name, prize: namedPrize(prize) };
  return price > 0 ? message("story-bought", { ...taking, price }) : message("story-took", taking);
}

/** A sentence for an event of the run that `name` is on, or nothing. */
export function storyOf(event: Exclude<RunEvent, DuelEvent>, name: Value): Value {
  switch (event.type) {
    case "walked":
      return message("story-walked", { steps: event.steps });
    case "washed":
      return message("story-washed", { name, damage: event.damage });
    case "sank":
      return event.foe === null
        ? message("story-sank", { kind: event.kind })
        : message("story-sank-foe", { foe: named(event.foe) });
    case "burnt":
      return event.foe === null
        ? message("story-burnt", { kind: event.kind })
        : message("story-burnt-foe", { foe: named(event.foe) });
    case "toll":
      return message("story-toll", { rule: message(`island-rule-${event.rule}`), outcome: outcomeMessage(event.toll) });
    case "shut":
      return message("story-shut", { kind: event.kind, guard: named(event.guard) });
    case "recalled":
      return message("story-recalled", { warden: named(event.warden), power: named(event.power) });
    case "found":
      return message("story-found", { name, kind: event.kind });
    case "fight":
      return message("story-fight", { name, foe: named(event.foe), dry: event.dry, slots: SLOTS });
    case "spoils":
      return message("story-spoils", { name, foe: named(event.foe), pearls: event.pearls, life: event.life });
    case "gained":
      return gain(event.prize, event.price, name);
    case "removed": {
      const [card, price] = [named(event.card.name), event.price];
      return price > 0
        ? message("story-paid-removal", { name, card, price })
        : message("story-removed", { name, card });
    }
    case "improved":
      return message("story-improved", { card: named(event.card.name), into: named(event.into.name) });
    case "charmed":
      return message("story-charmed", { card: named(event.card.name), charm: named(event.charm) });
    case "opened":
    case "dropped":
      return message(`story-${event.type}`, { name, flotsam: named(event.flotsam) });
    case "chose":
      return message("story-chose", { event: named(event.event), choice: named(event.label) });
    case "gambled":
      return message(event.won ? "story-lucky" : "story-unlucky");
    case "happened": {
      const outcome = outcomeMessage(event.outcome);
      return event.relic === null ? outcome : message("story-reaction", { relic: named(event.relic), outcome });
    }
    case "allyLost":
      return message("story-ally-lost", { warden: named(event.warden), life: event.life });
    case "gift":
      return message("story-gift", { gift: named(event.gift), left: event.left });
    case "risen":
      return message("story-risen", { island: named(event.title) });
    case "sailed":
      return message("story-sailed", { name, island: named(event.title), healed: event.healed });
    case "ended":
      return message(`story-${event.mode}-${event.won ? "won" : "lost"}`);
  }
}

function routeOf({ voyage, duels }: Omit<SeatRun, "sites">): Value {
  if (!voyage) return "";
  const wins = (leg: number): number => duels.filter((duel) => duel.leg === leg && duel.won).length;
  return voyage.route
    .map((title, leg) => message("tale-leg", { island: named(title), wins: wins(leg) }))
    .reduce((before, next) => message("tale-then", { before, next }));
}

function featsText({ card, ...feats }: CardFeats): Value {
  const done = (["dealt", "prevented", "kills"] as const).flatMap((feat) =>
    feats[feat] > 0 ? message(`tale-${feat}`, { amount: feats[feat] }) : [],
  );
  return message("tale-feats", { card: named(card.name), feats: list(done, "commas") });
}

/** A run that is over, told in a few parts. */
export function taleFacts({ run, bestCard }: SeatView, times?: string): Fact[] {
  if (!run) return [];
  const { wielded, accessories, deck } = run;
  const gear = [wielded, ...accessories].map(({ name }) => named(name));
  const facts: Fact[] = [
    [message("tale-route"), routeOf(run)],
    [message("tale-best-card"), bestCard ? featsText(bestCard) : ""],
    [message("tale-gear", { mode: modeOf(run) }), list(gear, "commas")],
    [message("run-deck", { cards: deck.length }), cardNames(deck, times)],
  ];
  return facts.filter(([, text]) => text !== "");
}

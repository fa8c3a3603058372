// What to take, buy, improve and remove on a voyage, and what to do at an event.

import { type Message, message, named } from "../../base/message.ts";
import type { Action } from "../../island/notation.ts";
import { allowedActions } from "../../island/refusal.ts";
import type { Choice } from "../../island/view.ts";
import { type Advice, type Bargain, best } from "../run/advice.ts";
import { choiceWorths } from "./events.ts";
import type { Prospects } from "./prospects.ts";

function reasonFor({ prize, build }: Choice): Message {
  return build
    ? message("why-build", { cards: build.cards, build: named(build.tag) })
    : message(`why-take-${prize.kind}`);
}

/** What an action is worth. At a trader that is for each pearl, and nothing if the pearls are better kept. */
function weighed(prospects: Prospects, action: Action & { index: number }): Bargain {
  const { view } = prospects;
  const { verb, index } = action;
  const perPearl = (worth: number, price: number): number => (worth - prospects.pearls(price) / 2) / price;
  if (view.pick)
    return { action, worth: prospects.pick(view.pick.purpose, index), why: message(`why-pick-${view.pick.purpose}`) };
  if (view.form) return { action, worth: prospects.forms(view.form.index)[index]!, why: message("why-form") };
  if (verb === "remove") {
    return {
      action,
      worth: perPearl(prospects.pick("remove", index), view.removalPrice!),
      why: message("why-pick-remove"),
    };
  }
  const choice = view.choices[index]!;
  const { prize, price } = choice;
  const worth = prospects.prize(prize);
  return { action, worth: price === null ? worth : perPearl(worth, price), why: reasonFor(choice) };
}

/** The best answer to an offer, a trader, an event, a pick or a choice of forms. */
export function bestChoice(prospects: Prospects, width: number): Advice {
  const { view } = prospects;
  const actions = allowedActions(view);
  const worthOf = choiceWorths(prospects, width);
  const bargains = actions
    .filter((action) => "index" in action)
    .map((action) =>
      view.event
        ? { action, worth: worthOf(view.event.choices[action.index]!), why: message("why-bargain") }
        : weighed(prospects, action),
    );
  // Backing out of a pick would only lead to the offer that led to it.
  const wayOut = view.pick || view.form ? undefined : actions.find((action) => !("index" in action));
  if (!wayOut) return bargains.reduce((a, b) => (b.worth > a.worth ? b : a));
  const why = view.phase === "trader" ? message("why-too-dear") : message("why-skip");
  return best(bargains, { action: wayOut, why });
}

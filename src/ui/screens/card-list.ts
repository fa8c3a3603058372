import type { Value } from "../../base/message.ts";
import { fit, width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { CardSpec, RuleSet } from "../../duel/card.ts";
import type { Line } from "../terminal/canvas.ts";
import { cardFacts, withCopies } from "../text/words/describe.ts";
import { HANG } from "./flow.ts";
import { heading } from "./guide.ts";
import type { Page } from "./reader.ts";

/** A titled list of cards for a page, or nothing if there are none. */
export function cardLines(words: Words, title: Value, cards: readonly CardSpec[], rules: RuleSet = "classic"): Page {
  const columns = Math.max(9, ...cards.map(({ name }) => width(words.name(name)))) + 1;
  const lines = withCopies(cards).map(
    ({ card, copies }): Line => [
      `${copies}× `,
      [fit(words.name(card.name), columns), "strong"],
      HANG,
      words.tell(cardFacts(card, rules)),
    ],
  );
  return cards.length > 0 ? [heading(words.say("card-list-title", { title, cards: cards.length })), ...lines, ""] : [];
}

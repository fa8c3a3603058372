import type { HeadStart } from "../../../ai/simulator/matchup.ts";
import { list, type Message, message } from "../../../base/message.ts";
import type { RuleSet } from "../../../duel/card.ts";

export const rulesName = (rules: RuleSet): Message => message(`terms-rules-${rules}`);

export function termsText(rules: RuleSet, { cards, mana, life }: HeadStart): Message {
  const gains = [
    cards > 0 && message("terms-more-cards", { cards }),
    mana > 0 && message("terms-mana", { mana }),
    life > 0 && message("terms-more-life", { life }),
  ].filter((gain) => gain !== false);
  return gains.length > 0
    ? message("terms-head-start", { rules: rulesName(rules), gains: list(gains, "and") })
    : message("terms-alike", { rules: rulesName(rules) });
}

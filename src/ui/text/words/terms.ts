import type { HeadStart } from "../../../ai/simulator/matchup.ts";
import type { Value } from "../../../base/message.ts";
import { count, listed } from "../../../base/text.ts";
import { ENGLISH } from "../../../base/words.ts";
import type { RuleSet } from "../../../duel/card.ts";

export const rulesName = (rules: RuleSet): Value => (rules === "tides" ? "Tide rules" : "Classic rules");

/** Such as "1 more card and 2 mana". Empty if there is none. */
function headStartText({ cards, mana, life }: HeadStart): string {
  const parts = [
    cards > 0 && count(cards, "more card"),
    mana > 0 && `${mana} mana`,
    life > 0 && `${life} more life`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? listed(parts, "and") : "";
}

export function termsText(rules: RuleSet, headStart: HeadStart): Value {
  const given = headStartText(headStart);
  return `${ENGLISH.tell(rulesName(rules))}. ${given ? `The second seat starts with ${given}.` : "Both seats start alike."}`;
}

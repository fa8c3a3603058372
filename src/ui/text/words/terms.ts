import type { HeadStart } from "../../../ai/simulator/matchup.ts";
import { count, listed } from "../../../base/text.ts";
import type { RuleSet } from "../../../duel/card.ts";

export const RULE_NAMES: Record<RuleSet, string> = { tides: "Tide rules", classic: "Classic rules" };

/** Such as "1 more card and 2 mana". Empty if there is none. */
function headStartText({ cards, mana, life }: HeadStart): string {
  const parts = [
    cards > 0 && count(cards, "more card"),
    mana > 0 && `${mana} mana`,
    life > 0 && `${life} more life`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? listed(parts, "and") : "";
}

export function termsText(rules: RuleSet, headStart: HeadStart): string {
  const given = headStartText(headStart);
  return `${RULE_NAMES[rules]}. ${given ? `The second seat starts with ${given}.` : "Both seats start alike."}`;
}

import type { CardSpec, RuleSet } from "../../duel/card.ts";
import { EVEN_HEAD_START, type HeadStart, type Pair } from "./matchup.ts";

const USUAL: Record<RuleSet, HeadStart> = { classic: EVEN_HEAD_START, tides: { cards: 1, mana: 2, life: 0 } };

export function fairStart(_decks: Pair<readonly CardSpec[]>, rules: RuleSet): HeadStart {
  return USUAL[rules];
}

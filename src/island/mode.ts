import type { RuleSet } from "../duel/card.ts";
import { CLASSIC_RULES, LATEST_RULES } from "../duel/rules.ts";

/** The kinds of run. What differs between them is in a table by this key in each layer, and in messages that select on it. */
export type Mode = "expedition" | "voyage";

interface ModeRules {
  /** What its duels are fought under. */
  readonly ruleSet: RuleSet;
  /** The version of the rules that it is dealt under today. */
  readonly version: number;
  readonly hasEvents: boolean;
  /** Whether its checksums cover the names of the island, the cards and the relics. */
  readonly hashesNames: boolean;
}

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  expedition: { ruleSet: "classic", version: CLASSIC_RULES, hasEvents: false, hashesNames: false },
  voyage: { ruleSet: "tides", version: LATEST_RULES, hasEvents: true, hashesNames: true },
};

/** Of a run's setup, or of a view of it. */
export function modeOf({ voyage }: { readonly voyage?: object | null }): Mode {
  return voyage ? "voyage" : "expedition";
}

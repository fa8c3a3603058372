// What a version of the rules stands for. A record stores the number, and the engine reads only the values.

export interface Rules {
  /** No creature's own damage or life grows past this. */
  readonly statLimit: number;
  /** With abilities, cards can pay for and draw each other without end, so a turn has only so many moves. */
  readonly movesATurn: number;
  /** The round, counted from 0, from which each turn begins with the storm. A duel without tides or abilities has none. */
  readonly stormRound: { readonly tides: number; readonly classic: number };
  /** The mana for which, once a turn in a fight, a friend moves by one slot. Null if none can. */
  readonly stepCost: number | null;
}

/** The rules of the classic duel and the expedition. */
export const CLASSIC_RULES = 1;
/** Those that add tides, abilities and other seats. */
export const TIDE_RULES = 2;
/** Those of a voyage whose foes play scripts. */
export const FIGHT_RULES = 3;
export const LATEST_RULES = FIGHT_RULES;

const FIRST: Rules = { statLimit: 9, movesATurn: 30, stormRound: { tides: 15, classic: 40 }, stepCost: null };

/** A released entry never changes. A new rule is a new value, with the old behaviour in the older entries. */
const VERSIONS: Readonly<Record<number, Rules>> = {
  [CLASSIC_RULES]: FIRST,
  [TIDE_RULES]: FIRST,
  [FIGHT_RULES]: { ...FIRST, statLimit: 99, stepCost: 1 },
};

export function rulesOfVersion(version: number): Rules {
  return VERSIONS[version]!;
}

/** What a duel of two decks is played by. */
export const DECK_RULES = rulesOfVersion(TIDE_RULES);

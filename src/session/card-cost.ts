// What a card should cost, found by playing it.

import type { DuelJob } from "../ai/simulator/duels.ts";
import { usualStart } from "../ai/simulator/fair-start.ts";
import { runJob } from "../ai/simulator/pool.ts";
import { type Estimate, rate } from "../ai/simulator/statistics.ts";
import { cellOf } from "../ai/simulator/tally.ts";
import type { Content } from "../content/content.ts";
import { plainCard } from "../content/open-deck-cards.ts";
import type { CardSpec, RuleSet } from "../duel/card.ts";

/** At each cost that is tried. */
export const COST_GAMES = 400;
/** One card in this many of the trial deck is the new one. */
const ONE_IN = 5;
const DECK_SIZE = 32;
const DEAREST = 15;

export interface Appraisal {
  readonly cost: number;
  /** Of the deck with the card, against itself without. */
  readonly wins: Estimate;
}

/** Common cards from all over the pool. Any stranger weakens a built-in deck, whose cards lean on each other. */
function ordinaryDeck({ voyage }: Content): CardSpec[] {
  const commons = voyage.cards.filter(({ rarity }) => rarity === "common");
  return Array.from({ length: DECK_SIZE }, (_, i) => plainCard(commons[Math.floor((i * commons.length) / DECK_SIZE)]!));
}

/** The lowest cost at which the card does not clearly improve an ordinary deck. Null if `signal` stops the search. */
export async function appraiseCard(
  content: Content,
  card: CardSpec,
  rules: RuleSet,
  signal: AbortSignal,
): Promise<Appraisal | null> {
  const deck = ordinaryDeck(content);
  const winsAt = async (cost: number): Promise<Estimate> => {
    const copies = Array<CardSpec>(Math.ceil(deck.length / (ONE_IN - 1))).fill({ ...card, cost });
    const job: DuelJob = {
      kind: "duels",
      decks: [[...deck, ...copies], deck],
      rules,
      headStart: usualStart(rules),
      levels: ["normal", "normal"],
      seed: 0,
    };
    const { tally, games } = await runJob(
      { job },
      { games: COST_GAMES, threads: 2, signal, onProgress() {} },
      () => {},
    );
    return rate(cellOf(tally, "wins", 0), games);
  };
  const tried = new Map<number, Estimate>();
  let [least, most] = [0, DEAREST];
  while (!signal.aborted && (least < most || !tried.has(least))) {
    const cost = (least + most) >> 1;
    tried.set(cost, await winsAt(cost));
    if (tried.get(cost)!.low > 0.5 && cost < most) least = cost + 1;
    else most = cost;
  }
  return signal.aborted ? null : { cost: least, wins: tried.get(least)! };
}

// What a card should cost, found by playing it.

import type { DuelJob } from "../ai/simulator/duels.ts";
import { usualStart } from "../ai/simulator/fair-start.ts";
import { runJob } from "../ai/simulator/pool.ts";
import { type Estimate, rate } from "../ai/simulator/statistics.ts";
import { cellOf } from "../ai/simulator/tally.ts";
import type { Content } from "../content/content.ts";
import { defaultDeck } from "../content/decks.ts";
import type { CardSpec, RuleSet } from "../duel/card.ts";

/** At each cost that is tried. */
export const COST_GAMES = 400;
/** One card in this many of the trial deck is the new one. */
const ONE_IN = 5;
const DEAREST = 15;

export interface Appraisal {
  readonly cost: number;
  /** The deck that was played with the card against itself without. */
  readonly deck: string;
  readonly wins: Estimate;
}

/** The lowest cost at which the card does not clearly improve the usual deck. Null if `signal` stops the search. */
export async function appraiseCard(
  content: Content,
  card: CardSpec,
  rules: RuleSet,
  signal: AbortSignal,
): Promise<Appraisal | null> {
  const { name, deck } = defaultDeck(content, rules);
  const winsAt = async (cost: number): Promise<Estimate> => {
    const copies = Array<CardSpec>(Math.ceil(deck.cards.length / (ONE_IN - 1))).fill({ ...card, cost });
    const job: DuelJob = {
      kind: "duels",
      decks: [[...deck.cards, ...copies], deck.cards],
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
  return signal.aborted ? null : { cost: least, deck: name, wins: tried.get(least)! };
}

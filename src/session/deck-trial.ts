// Plays a deck against each built-in one on a thread of its own, while the player goes on changing it.

import { type CardBalance, deckBalance } from "../ai/simulator/balance.ts";
import type { DuelJob } from "../ai/simulator/duels.ts";
import { usualStart } from "../ai/simulator/fair-start.ts";
import type { Answer, Order } from "../ai/simulator/pool.ts";
import { type Estimate, rate } from "../ai/simulator/statistics.ts";
import { addTally, cellOf, type Tally } from "../ai/simulator/tally.ts";
import type { Value } from "../base/message.ts";
import { isMadeFor, type NamedDeck } from "../content/decks.ts";
import type { CardSpec, RuleSet } from "../duel/card.ts";

/** Against each deck. It narrows an interval to 3 points either way, and then the processor can rest. */
const TRIAL_GAMES = 1000;
/** A batch grows until it takes this long. An edit waits for the one that is under way. */
const BATCH_MS = 40;
/** A thread that has been at one batch for this long is replaced and not waited for. */
const STUCK_MS = 1000;
/** A match this far from even is decided whatever is drawn, and would only water down what a card is worth. */
const ONE_SIDED = 0.45;

export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: Estimate;
}

export interface Findings {
  /** A peer is a deck that was made for the rules in play. */
  readonly against: readonly (Standing & { readonly isPeer: boolean })[];
  /** Against the peers together. The other decks are so much weaker or stronger that they would only blur it. */
  readonly headline: Omit<Standing, "name">;
  readonly games: number;
  /** Over the matches that either side can win. The most helpful card is first. */
  readonly cards: readonly CardBalance[];
  readonly isComplete: boolean;
}

interface Score {
  games: number;
  readonly tally: Tally;
}

interface Subject {
  readonly cards: readonly CardSpec[];
  readonly rules: RuleSet;
  /** By rival. */
  readonly scores: Score[];
  batch: number;
}

/** The deck's cards come first on every table, so their rows can be added up across rivals. */
function sumOf(scores: readonly Score[]): Score {
  const tally: Tally = {};
  for (const score of scores) addTally(tally, score.tally);
  return { games: scores.reduce((sum, { games }) => sum + games, 0), tally };
}

function standingOf({ games, tally }: Score): Omit<Standing, "name"> {
  return { games, wins: rate(cellOf(tally, "wins", 0), games) };
}

export class DeckTrial implements Disposable {
  /** Why it has stopped, if its thread failed. */
  trouble: Value | null = null;
  private worker: Worker | null = null;
  private subject: Subject | null = null;
  private underway: { subject: Subject; rival: number; count: number; since: number } | "starting" | null = null;

  /** `onProgress` is called after every batch. */
  constructor(
    private readonly rivals: readonly NamedDeck[],
    private readonly onProgress: () => void,
  ) {}

  /** Starts afresh on other cards or rules, and otherwise goes on. Null cards are no deck to try. */
  follow(cards: readonly CardSpec[] | null, rules: RuleSet): void {
    if (cards !== (this.subject?.cards ?? null) || rules !== this.subject?.rules) {
      this.subject = cards && {
        cards,
        rules,
        scores: this.rivals.map(() => ({ games: 0, tally: {} })),
        batch: 2,
      };
      this.trouble = null;
      const { underway } = this;
      if (underway && underway !== "starting" && performance.now() - underway.since > STUCK_MS) this.pause();
    }
    if (!this.worker && !this.trouble) this.hire();
    this.order();
  }

  /** Ends the thread and keeps what it has found, until the next `follow`. */
  pause(): void {
    this.worker?.terminate();
    this.worker = this.underway = null;
  }

  [Symbol.dispose](): void {
    this.pause();
  }

  private hire(): void {
    const worker = new Worker(Bun.main);
    this.worker = worker;
    this.underway = "starting";
    const fail = (trouble: Value): void => {
      this.pause();
      this.trouble = trouble;
      this.onProgress();
    };
    worker.onmessage = ({ data }: MessageEvent<Answer<Pick<Score, "tally">>>) => {
      if (worker !== this.worker) return;
      if (typeof data === "string") this.hear(null);
      else if ("trouble" in data) fail(data.trouble);
      else this.hear(data.tally);
    };
    worker.onerror = ({ message }) => fail(message);
  }

  private hear(tally: Tally | null): void {
    const { underway } = this;
    this.underway = null;
    if (tally && underway && underway !== "starting") {
      const { subject, rival, count, since } = underway;
      subject.scores[rival]!.games += count;
      addTally(subject.scores[rival]!.tally, tally);
      if (rival === this.rivals.length - 1 && performance.now() - since < BATCH_MS) subject.batch *= 2;
    }
    this.order();
    this.onProgress();
  }

  /** The rival with the fewest games is next, so that all estimates firm up together. */
  private order(): void {
    const { worker, subject } = this;
    if (!worker || !subject || this.underway) return;
    const { cards, rules, scores, batch } = subject;
    const first = Math.min(...scores.map(({ games }) => games));
    const rival = scores.findIndex(({ games }) => games === first);
    const count = Math.min(batch, TRIAL_GAMES - first);
    if (count === 0) return;
    const decks = [cards, this.rivals[rival]!.deck.cards] as const;
    // The decks take the first seat in turn, so the usual start serves every pairing.
    const job = {
      kind: "duels",
      decks,
      rules,
      headStart: usualStart(rules),
      levels: ["normal", "normal"],
      seed: rival,
    } as const;
    for (const order of [{ job }, { first, count }] satisfies Order<{ job: DuelJob }>[]) worker.postMessage(order);
    this.underway = { subject, rival, count, since: performance.now() };
  }

  /** Null while there is no deck. */
  get findings(): Findings | null {
    if (!this.subject) return null;
    const { cards, rules, scores } = this.subject;
    const against = this.rivals.map((rival, i) => ({
      name: rival.name,
      isPeer: isMadeFor(rules, rival),
      ...standingOf(scores[i]!),
    }));
    const headline = standingOf(sumOf(scores.filter((_, i) => against[i]!.isPeer)));
    const games = scores.reduce((sum, score) => sum + score.games, 0);
    const contested = scores.filter((_, i) => Math.abs(against[i]!.wins.value - 0.5) < ONE_SIDED);
    const balance = deckBalance("", [0], { decks: [cards, []] }, sumOf(contested.length > 0 ? contested : scores));
    return { against, headline, games, cards: balance.cards, isComplete: games === TRIAL_GAMES * scores.length };
  }
}

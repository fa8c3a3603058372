// Which of the player's cards did most on a run. It is read from what was reported, so the rules count nothing.

import type { CardSpec } from "../duel/card.ts";
import type { DuelEvent } from "../duel/events.ts";
import type { RunEvent } from "../island/run.ts";
import { plainName } from "../island/setup.ts";

/** What all copies and forms of a card did, by their strikes, their abilities and the tokens that they summoned. */
export interface CardFeats {
  /** In the form that was played last. */
  card: CardSpec;
  /** Damage beyond its victim's life does not count. */
  dealt: number;
  /** Blows taken in the player's place, and life given back. */
  prevented: number;
  kills: number;
}

/** In damage: a creature that is gone strikes no more, and one that drowns has taken none. */
const KILL = 4;

const meritOf = ({ dealt, prevented, kills }: CardFeats): number => dealt + prevented + KILL * kills;

class Credits {
  readonly cards = new Map<string, CardFeats>();
  /** Who is credited for each form of a card, and for each token. */
  private readonly byName = new Map<string, CardFeats>();
  /** The card whose doing the next events are, if they are any card's of the player. */
  private doer: CardFeats | undefined;
  /** The creature that an enemy has just struck at. */
  private blocker: CardFeats | undefined;

  count(events: readonly RunEvent[]): void {
    this.doer = undefined;
    for (const event of events) {
      if (!("seat" in event)) continue;
      this.follow(event);
      if (event.seat === 0) this.creditDefence(event);
      else if (this.doer) creditHarm(this.doer, event);
    }
  }

  private played(card: CardSpec): CardFeats {
    const feats = this.cards.getOrInsert(plainName(card), { card, dealt: 0, prevented: 0, kills: 0 });
    feats.card = card;
    this.byName.set(card.name, feats);
    return feats;
  }

  private follow(event: DuelEvent): void {
    const own = event.seat === 0;
    switch (event.type) {
      case "set":
      case "cast":
        this.doer = own ? this.played(event.card) : undefined;
        break;
      case "attack":
        this.doer = own ? this.byName.get(event.card.name) : undefined;
        this.blocker = own || !event.target ? undefined : this.byName.get(event.target.name);
        break;
      case "ability":
        this.doer = own ? this.byName.get(event.source) : undefined;
        break;
      case "summoned":
        if (own && this.doer) this.byName.set(event.card.name, this.doer);
        break;
      case "tide":
        // The tide that comes after the foe's turn is nobody's doing.
        if (!own) this.doer = undefined;
        break;
      case "turn":
        this.doer = undefined;
    }
  }

  private creditDefence(event: DuelEvent): void {
    if (event.type === "life" && event.change > 0 && this.doer) this.doer.prevented += event.change;
    if (event.type !== "wounded" || !this.blocker) return;
    this.blocker.prevented += event.amount;
    this.blocker = undefined;
  }
}

function creditHarm(doer: CardFeats, event: DuelEvent): void {
  if (event.type === "wounded") doer.dealt += event.amount + Math.min(0, event.left);
  else if (event.type === "life" && event.change < 0) doer.dealt += Math.min(0, event.left) - event.change;
  else if (["died", "drowned", "swept"].includes(event.type)) doer.kills++;
}

/** From the events of each action of a run. Null if no card did anything. */
export function bestCardOf(reports: readonly { readonly events: readonly RunEvent[] }[]): CardFeats | null {
  const credits = new Credits();
  for (const { events } of reports) credits.count(events);
  const [best] = [...credits.cards.values()].sort((a, b) => meritOf(b) - meritOf(a));
  return best && meritOf(best) > 0 ? best : null;
}

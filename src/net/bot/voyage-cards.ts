import type { CardSpec } from "../../duel/card.ts";
import type { RunCard } from "../../island/setup.ts";
import { type Numbered, type Numbering, withText } from "../protocol.ts";

/** Numbers the cards of a voyage as they come into sight, as a list made beforehand would tell what lies ahead. */
export class VoyageCards {
  private readonly bySpec = new WeakMap<CardSpec, Numbered>();
  private readonly byValue = new Map<string, Numbered>();
  private untold: Numbered[] = [];

  readonly numbered: Numbering = (card) =>
    this.bySpec.getOrInsertComputed(card, () => this.byValue.get(JSON.stringify(card)) ?? this.add(card));

  private add(card: RunCard): Numbered {
    const { improved, varied, ...values } = card;
    const forms = {
      ...(improved && { improved: this.numbered(improved).id }),
      ...(varied && { varied: this.numbered(varied).id }),
    };
    const numbered = { id: this.byValue.size, ...values, ...forms };
    this.byValue.set(JSON.stringify(card), numbered);
    this.untold.push(numbered);
    return numbered;
  }

  /** Those that have been numbered since the last call, as entries of `cards`. */
  news(): object[] {
    const { untold } = this;
    this.untold = [];
    return untold.map((card) => withText(card, "tides"));
  }
}

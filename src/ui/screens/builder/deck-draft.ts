import { MOST_CARDS } from "../../../content/deck.ts";
import { byCost, type OpenDeck } from "../../../content/open-deck.ts";
import type { CardSpec } from "../../../duel/card.ts";

type Contents = Pick<OpenDeck, "cards" | "own">;

export const isNamed =
  (name: string) =>
  (card: CardSpec): boolean =>
    card.name.normalize() === name.normalize();

/** A deck that is being built, with every state that it has been in. */
export class DeckDraft {
  private now: Contents;
  private saved: Contents;
  private readonly past: Contents[] = [];
  private readonly future: Contents[] = [];
  private heading: Pick<OpenDeck, "title" | "author">;

  /** `name` is that of its file in `config/`, if it has one. */
  constructor(
    { cards, own, ...heading }: OpenDeck,
    public name: string | null,
  ) {
    this.now = this.saved = { cards: cards.toSorted(byCost), own };
    this.heading = heading;
  }

  /** Cheapest first. The array is a new one after each change, and only then. */
  get cards(): readonly CardSpec[] {
    return this.now.cards;
  }

  get own(): readonly CardSpec[] {
    return this.now.own;
  }

  get title(): string {
    return this.heading.title;
  }

  get changed(): boolean {
    return !Bun.deepEquals(this.now, this.saved);
  }

  copiesOf({ name }: CardSpec): number {
    return this.cards.filter(isNamed(name)).length;
  }

  private change({ cards = this.cards, own = this.own }: Partial<Contents>): true {
    this.past.push(this.now);
    this.future.length = 0;
    this.now = { cards: cards.toSorted(byCost), own };
    return true;
  }

  /** Each of these returns whether it changed anything. */
  add(card: CardSpec): boolean {
    return this.cards.length < MOST_CARDS && this.change({ cards: [...this.cards, card] });
  }

  remove({ name }: CardSpec): boolean {
    const at = this.cards.findIndex(isNamed(name));
    return at !== -1 && this.change({ cards: this.cards.toSpliced(at, 1) });
  }

  /** Makes `card` an own card. It takes the place of `former` and all its copies, or else comes with one copy. */
  define(card: CardSpec, former?: CardSpec): boolean {
    const isFormer = former ? isNamed(former.name) : () => false;
    const own = [...this.own.filter((other) => !isFormer(other)), card];
    const replaced = this.cards.map((other) => (isFormer(other) ? card : other));
    const cards = former || this.cards.length === MOST_CARDS ? replaced : [...replaced, card];
    return own.length <= MOST_CARDS && this.change({ cards, own });
  }

  /** Adds the cards of another deck. Where both have a card of one name, the other's counts. */
  merge(other: Contents): boolean {
    const theirs = new Map([...other.own, ...other.cards].map((card) => [card.name.normalize(), card]));
    const cards = [...this.cards.map((card) => theirs.get(card.name.normalize()) ?? card), ...other.cards];
    const own = [...this.own.filter(({ name }) => !theirs.has(name.normalize())), ...other.own];
    return this.replace({ cards, own });
  }

  replace({ cards, own }: Contents): boolean {
    return Math.max(cards.length, own.length) <= MOST_CARDS && this.change({ cards, own });
  }

  /** Takes every copy out, and forgets an own card altogether. */
  discard({ name }: CardSpec): boolean {
    const [cards, own] = [this.cards, this.own].map((list) => list.filter((card) => !isNamed(name)(card)));
    return (
      cards!.length + own!.length < this.cards.length + this.own.length && this.change({ cards: cards!, own: own! })
    );
  }

  private travel(from: Contents[], to: Contents[]): boolean {
    if (from.length === 0) return false;
    to.push(this.now);
    this.now = from.pop()!;
    return true;
  }

  undo(): boolean {
    return this.travel(this.past, this.future);
  }

  redo(): boolean {
    return this.travel(this.future, this.past);
  }

  /** The deck as it would be saved under `name`. A new name is a new title too. */
  deckNamed(name: string): OpenDeck {
    return { ...this.heading, ...(name !== this.name && { title: name }), ...this.now };
  }

  savedAs(name: string): void {
    this.heading = { ...this.heading, title: this.deckNamed(name).title };
    this.name = name;
    this.saved = this.now;
  }
}

import type { Random } from "../../base/random.ts";

/** Deals things in one shuffled order, repeating one only when all others that would do have come as often. */
export class Bag<T> {
  /** `dealt` says how often each of `items` has come. */
  private constructor(
    private readonly items: readonly T[],
    private readonly dealt = new Int32Array(items.length),
  ) {}

  static of<T>(items: readonly T[], random: Random): Bag<T> {
    return new Bag([...new Set(random.sample(items, items.length))]);
  }

  /** A new bag of the same things, with those that are early before the others. */
  beginningWith(isEarly: (item: T) => boolean): Bag<T> {
    return new Bag([...new Set([...this.items.filter(isEarly), ...this.items])]);
  }

  /** The next that `fits`, or undefined if none does. */
  draw(fits: (item: T) => boolean = () => true): T | undefined {
    const { items, dealt } = this;
    let best = -1;
    for (let i = 0; i < items.length; i++) if ((best === -1 || dealt[i]! < dealt[best]!) && fits(items[i]!)) best = i;
    if (best === -1) return undefined;
    dealt[best]!++;
    return items[best];
  }

  /** A bag for one of several islands of which the player will see only one. */
  fork(): Bag<T> {
    return new Bag(this.items, this.dealt.slice());
  }

  /** Counts as dealt whatever a fork has dealt. */
  join({ dealt }: Bag<T>): void {
    for (let i = 0; i < dealt.length; i++) this.dealt[i] = Math.max(dealt[i]!, this.dealt[i]!);
  }
}

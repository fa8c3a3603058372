import type { Random } from "../../base/random.ts";

/** Deals things in one shuffled order, repeating one only when all others that would do have come as often. */
export class Bag<T> {
  private constructor(private readonly dealt: Map<T, number>) {}

  static of<T>(items: readonly T[], random: Random): Bag<T> {
    return new Bag(new Map(random.sample(items, items.length).map((item) => [item, 0])));
  }

  /** The same bag, with those that are early before the others. */
  beginningWith(isEarly: (item: T) => boolean): Bag<T> {
    return new Bag(new Map([...[...this.dealt].filter(([item]) => isEarly(item)), ...this.dealt]));
  }

  /** The next that `fits`, or undefined if none does. */
  draw(fits: (item: T) => boolean = () => true): T | undefined {
    let best: [T, number] | undefined;
    for (const entry of this.dealt) if ((!best || entry[1] < best[1]) && fits(entry[0])) best = entry;
    if (best) this.dealt.set(best[0], best[1] + 1);
    return best?.[0];
  }

  /** A bag for one of several islands of which the player will see only one. */
  fork(): Bag<T> {
    return new Bag(new Map(this.dealt));
  }

  /** Counts as dealt whatever a fork has dealt. */
  join(fork: Bag<T>): void {
    for (const [item, times] of fork.dealt) this.dealt.set(item, Math.max(times, this.dealt.get(item)!));
  }
}

import { hashText, mixHash } from "./hash.ts";

export const MAX_SEED = 0xffffffff;

/** A small, fast, seeded generator (a Weyl sequence through a 32-bit mixer). Records depend on its exact output. */
export class Random {
  state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** A uniform 30-bit integer, which the engine keeps unboxed. */
  protected bits(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let z = this.state;
    z = Math.imul(z ^ (z >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return (z ^ (z >>> 15)) >>> 2;
  }

  /** In [0, 1). */
  fraction(): number {
    return this.bits() * 2 ** -30;
  }

  /** An integer in [0, bound). */
  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  /** `items` must not be empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)]!;
  }

  /** Up to `count` different items, in random order. */
  sample<T>(items: readonly T[], count: number): T[] {
    const rest = [...items];
    const drawn: T[] = [];
    for (let left = rest.length; left > 0 && drawn.length < count; left--) {
      let at = this.below(left);
      drawn.push(rest[at]!);
      for (; at < left - 1; at++) rest[at] = rest[at + 1]!;
    }
    return drawn;
  }

  /** Shuffles the first `length` cards in place. */
  shuffle(cards: Int16Array, length: number): void {
    for (let i = length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const held = cards[i]!;
      cards[i] = cards[j]!;
      cards[j] = held;
    }
  }
}

/** Reads numbers that were drawn beforehand, round and round. Unlike a seed, those seen tell nothing of the rest. */
export class Tape extends Random {
  constructor(private readonly numbers: readonly number[]) {
    super(0);
  }

  protected override bits(): number {
    this.state = (this.state + 1) % this.numbers.length;
    return this.numbers[this.state]!;
  }
}

export const LARGEST_ON_TAPE = 2 ** 30 - 1;

/** Numbers for a `Tape`, from the system's randomness. Rules code never calls this. */
export function freshTape(length: number): number[] {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (number) => number & LARGEST_ON_TAPE);
}

/** The seed of a separate stream, so that drawing from one stream never disturbs another. */
export function streamSeed(seed: number, stream: string, index = 0): number {
  return mixHash(mixHash(hashText(stream), seed), index) >>> 0;
}

/** A seed for a game that was given none. Rules code never calls this. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

const WORDS = 624;
const SHIFT = 397;

/** MT19937 with the shuffle of libstdc++ up to GCC 10, which is what deals a classic duel. */
export class Twister {
  private readonly words = new Uint32Array(WORDS);
  private index = 0;

  constructor(seed: number) {
    this.words[0] = seed;
    for (let i = 1; i < WORDS; i++) {
      const previous = this.words[i - 1]!;
      this.words[i] = Math.imul(1812433253, previous ^ (previous >>> 30)) + i;
    }
  }

  /** An unsigned 32-bit integer. Each word is twisted when it is needed, as a deal uses few of them. */
  next(): number {
    const { words, index } = this;
    this.index = (index + 1) % WORDS;
    const joined = (words[index]! & 0x80000000) | (words[this.index]! & 0x7fffffff);
    let y = words[(index + SHIFT) % WORDS]! ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    words[index] = y;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return (y ^ (y >>> 18)) >>> 0;
  }

  private below(bound: number): number {
    const step = Math.floor(0xffffffff / bound);
    let value = this.next();
    while (value >= bound * step) value = this.next();
    return Math.floor(value / step);
  }

  /** Shuffles the first `length` cards in place, placing two cards with each draw. */
  shuffle(cards: Int16Array, length: number): void {
    const swap = (a: number, b: number): void => {
      [cards[a], cards[b]] = [cards[b]!, cards[a]!];
    };
    if (length < 2) return;
    let i = 1;
    if (length % 2 === 0) swap(i++, this.below(2));
    for (; i < length; i += 2) {
      const both = this.below((i + 1) * (i + 2));
      swap(i, Math.floor(both / (i + 2)));
      swap(i + 1, both % (i + 2));
    }
  }
}

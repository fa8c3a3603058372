/**
 * Shuffles with one multiplication a card, from the high bits of a linear congruential generator. With `Random`,
 * the deal would take an eighth of the time of a random duel.
 */
export class Dealer {
  /** Must be well mixed: close states give like deals. */
  state = 0;

  /** Shuffles the first `length` cards in place. `length` is at most 2,048. */
  shuffle(cards: Int16Array, length: number): void {
    let { state } = this;
    for (let i = length - 1; i > 0; i--) {
      state = (Math.imul(state, 0x2c9277b5) + 0x1fc09621) | 0;
      const j = Math.imul(state >>> 12, i + 1) >> 20;
      const held = cards[i]!;
      cards[i] = cards[j]!;
      cards[j] = held;
    }
    this.state = state;
  }
}

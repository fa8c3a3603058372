// How fair the starts and the built-in decks are, with `normal` on both sides.

import { ENGLISH } from "../../src/base/words.ts";
import { courseDecks } from "../../src/content/decks.ts";
import { rateText } from "../../src/ui/text/reports/figures.ts";
import { content } from "../support/content.ts";
import { report, simulate } from "./measure.ts";

export default function balance() {
  const names = courseDecks(content).map(({ name }) => name);
  for (const [i, name] of names.entries()) {
    const firstSeat = (more) =>
      rateText(ENGLISH, simulate(`${name} --games ${i === 0 ? 10_000 : 2000} --seed 1${more}`).firstSeatRate);
    report(`First seat, classic start, ${name}`, firstSeat(""));
    report(`First seat, even start, ${name}`, firstSeat(" --even-start"), i === 0 ? "47% to 53%" : "");
  }
  for (const [i, name] of names.entries()) {
    for (const other of names.slice(i + 1)) {
      const { winRates } = simulate(`${name} ${other} --games 3000 --seed 1`);
      report(`${name} against ${other}`, rateText(ENGLISH, winRates[0]), "40% to 60%");
    }
  }
}

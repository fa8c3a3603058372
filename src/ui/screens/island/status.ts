import type { RunView } from "../../../island/view.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import { cardNames } from "../../text/words/describe.ts";
import { meter } from "../frame.ts";

/** The top row of every screen of an expedition but the duel. */
export function drawStatus(canvas: Canvas, { title, life, maxLife, pearls, score }: RunView, assisted: boolean): void {
  const figures: Line = [
    ["♥", "bad"],
    [`${life}/${maxLife} `, "strong"],
    ...meter(life, maxLife, 10, life * 3 <= maxLife ? "bad" : "good"),
    ["  pearls ", "faint"],
    [String(pearls), "strong"],
    ["  score ", "faint"],
    [assisted ? "none: assisted" : String(score.total), "strong"],
  ];
  canvas.write(1, 0, [[clipped(title, canvas.width - lineWidth(figures) - 4), "accent"]]);
  canvas.writeRight(canvas.width - 1, 0, figures);
}

/** The deck and the gear by name, a line each. */
export function belongings({ deck, wielded, accessories }: RunView): Line[] {
  const gear = [wielded, ...accessories].map(({ name }) => name);
  return [
    [
      ["Gear ", "strong"],
      [gear.join(", "), "faint"],
    ],
    [
      [`Deck (${deck.length}) `, "strong"],
      [cardNames(deck), "faint"],
    ],
  ];
}

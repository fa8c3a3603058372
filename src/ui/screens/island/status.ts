import type { RunView } from "../../../island/view.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import { meter } from "../frame.ts";

/** The top row of every screen of an expedition but the duel. */
export function drawStatus(canvas: Canvas, { title, life, maxLife, pearls, score }: RunView): void {
  const figures: Line = [
    ["♥", "bad"],
    [`${life}/${maxLife} `, "strong"],
    ...meter(life, maxLife, 10, life * 3 <= maxLife ? "bad" : "good"),
    ["  pearls ", "faint"],
    [String(pearls), "strong"],
    ["  score ", "faint"],
    [String(score), "strong"],
  ];
  canvas.write(1, 0, [[clipped(title, canvas.width - lineWidth(figures) - 4), "accent"]]);
  canvas.writeRight(canvas.width - 1, 0, figures);
}

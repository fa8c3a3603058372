import { ENGLISH } from "../../../base/words.ts";
import type { RunView } from "../../../island/view.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Style } from "../../terminal/theme.ts";
import { cardNames, type Fact } from "../../text/words/describe.ts";
import { meter, panelColour } from "../boxes.ts";

/** The top row of every screen of a run but the duel. */
export function drawStatus(canvas: Canvas, view: RunView, assisted: boolean): void {
  const { title, life, maxLife, pearls, score, voyage } = view;
  const figures: Line = [
    ["♥", "bad"],
    [`${life}/${maxLife} `, "strong"],
    ...meter(life, maxLife, 10, life * 3 <= maxLife ? "bad" : "good"),
    ["  pearls ", "faint"],
    [String(pearls), "strong"],
    ["  score ", "faint"],
    [assisted ? "none: assisted" : String(score.total), "strong"],
  ];
  const leg = voyage ? ` ${voyage.leg + 1}/${voyage.legs}${voyage.depth > 0 ? `, depth ${voyage.depth}` : ""}` : "";
  const name = clipped(voyage?.island ?? title, canvas.width - lineWidth(figures) - leg.length - 4);
  canvas.clear({ x: 0, y: 0, width: canvas.width, height: 1 }, panelColour(canvas));
  canvas.write(1, 0, [
    [name, "accent"],
    [leg, "faint"],
  ]);
  canvas.writeRight(canvas.width - 1, 0, figures);
}

export function factLine([name, text]: Fact, nameStyle: Style = "strong", style: Style = "plain"): Line {
  return [
    [name && `${name}: `, nameStyle],
    [text, style],
  ];
}

/** The gear and the deck by name, a line each. */
export function belongings({ deck, wielded, accessories, voyage }: RunView): Line[] {
  const gear = [wielded, ...accessories, ...(voyage?.boons ?? [])].map(({ name }) => name);
  return [
    [
      ["Gear ", "strong"],
      [gear.join(", "), "faint"],
    ],
    [
      [`Deck (${deck.length}) `, "strong"],
      [ENGLISH.tell(cardNames(deck)), "faint"],
    ],
  ];
}

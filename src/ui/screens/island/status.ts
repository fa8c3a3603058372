import { message, named } from "../../../base/message.ts";
import { width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import type { RunView } from "../../../island/view.ts";
import type { GiftsView } from "../../../island/voyage/beyond.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import { styled } from "../../terminal/styled.ts";
import type { Style } from "../../terminal/theme.ts";
import { cardNames, type Fact } from "../../text/words/describe.ts";
import { meter, panelColour } from "../boxes.ts";

/** `line`, with whatever has no look of its own faint. */
export const faint = (line: Line): Line => line.map((span) => (typeof span === "string" ? [span, "faint"] : span));

/** From the first gift on, a mark for each altar: given to, still to come, or missed. */
function giftMarks({ given, needed, open }: GiftsView): Line {
  if (given.length === 0) return [];
  const rest = (open ? "◇" : "×").repeat(Math.max(0, needed - given.length));
  return [" ", ["✦".repeat(given.length), "magic"], [rest, "faint"]];
}

/** The top row of every screen of a run but the duel. */
export function drawStatus(canvas: Canvas, view: RunView, assisted: boolean): void {
  const { words } = canvas;
  const { title, life, maxLife, pearls, score, voyage } = view;
  const figures: Line = [
    ["♥", "bad"],
    [`${life}/${maxLife} `, "strong"],
    ...meter(life, maxLife, 10, life * 3 <= maxLife ? "bad" : "good"),
    "  ",
    ...faint(styled(words, "status-pearls", { pearls: [pearls, "strong"] })),
    "  ",
    ...faint(styled(words, "status-score", { score: [assisted ? message("status-assisted") : score.total, "strong"] })),
  ];
  const leg = voyage
    ? ` ${words.say("status-leg", { leg: voyage.leg + 1, legs: voyage.legs, depth: voyage.depth })}`
    : "";
  const gifts = voyage?.gifts ? giftMarks(voyage.gifts) : [];
  const name = clipped(
    words.name(voyage?.island ?? title),
    canvas.width - lineWidth([...figures, ...gifts]) - width(leg) - 4,
  );
  canvas.clear({ x: 0, y: 0, width: canvas.width, height: 1 }, panelColour(canvas));
  canvas.write(1, 0, [[name, "accent"], [leg, "faint"], ...gifts]);
  canvas.writeRight(canvas.width - 1, 0, figures);
}

export function factLine(words: Words, [name, text]: Fact, nameStyle: Style = "strong", style: Style = "plain"): Line {
  return [
    [name === "" ? "" : `${words.tell(name)}: `, nameStyle],
    [words.tell(text), style],
  ];
}

/** The gear and the deck by name, a line each. */
export function belongings(words: Words, { deck, wielded, accessories, flotsam, voyage }: RunView): Line[] {
  const gear = [wielded, ...flotsam, ...accessories, ...(voyage?.boons ?? [])].map(({ name }) => named(name));
  return [
    [
      [`${words.say("run-gear")} `, "strong"],
      [words.list(gear, "commas"), "faint"],
    ],
    [
      [`${words.say("run-deck", { cards: deck.length })} `, "strong"],
      [words.tell(cardNames(deck)), "faint"],
    ],
  ];
}

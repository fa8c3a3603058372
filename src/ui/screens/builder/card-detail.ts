import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import { type CardSpec, cardText, type RuleSet } from "../../../duel/card.ts";
import type { Canvas, Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { unexplainedIn } from "../../text/words/keywords.ts";
import { cardFace, drawFace } from "../card-face.ts";
import { flow } from "../flow.ts";

export function drawCard(canvas: Canvas, area: Area, content: Content, card: CardSpec, rules: RuleSet): void {
  drawFace(canvas, area, cardFace(canvas.words, content, card, area, card, rules), {
    marked: false,
    cursor: false,
    style: "edge",
  });
}

/** What a card does, then `remarks`, then what its words mean. */
export function cardDetail(words: Words, card: CardSpec, rules: RuleSet, remarks: readonly Line[] = []): Line[] {
  const said = cardText(card, rules);
  const text = words.tell(said);
  const meanings = unexplainedIn(words, said, rules).map(
    ([word, meaning]): Line => [
      [`${word}: `, "water"],
      [meaning, "faint"],
    ],
  );
  return [text === "" ? [[words.say("builder-plain-card"), "faint"]] : [text], ...remarks, ...meanings];
}

/** Writes the paragraphs that fit whole, and as much of the first as there is room for. */
export function writeParagraphs(canvas: Canvas, area: Area, paragraphs: readonly Line[]): void {
  const lines: Line[] = [];
  for (const paragraph of paragraphs) {
    const flowed = flow(paragraph, area.width);
    if (lines.length === 0 || lines.length + flowed.length <= area.height) lines.push(...flowed);
  }
  canvas.writeLines(area, lines.length > area.height ? [...lines.slice(0, area.height - 1), [["…", "faint"]]] : lines);
}

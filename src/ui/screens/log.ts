import { message } from "../../base/message.ts";
import { width } from "../../base/text.ts";
import type { Words } from "../../base/words.ts";
import type { Seat } from "../../duel/state.ts";
import type { Canvas, Line, Span } from "../terminal/canvas.ts";
import type { Area } from "../terminal/geometry.ts";
import type { LogEntry } from "../text/words/narration.ts";
import { drawPanel } from "./boxes.ts";
import { flow } from "./flow.ts";

/** An entry as `seat` reads it: the other side's moves stand out. */
export function entrySpan({ kind, seat: actor, text, impartial }: LogEntry, seat: Seat): Span {
  if (kind === "turn") return [`${text}.`, "faint"];
  if (impartial) return [text, "water"];
  return [text, kind === "move" && actor !== seat ? "bad" : "plain"];
}

/** A turn under its player's name, or a stretch of the story under none. */
interface Paragraph {
  readonly heading: string | null;
  readonly sentences: Span[];
}

function paragraphsOf(words: Words, log: readonly LogEntry[], seat: Seat): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const entry of log) {
    const { kind, name, headed } = entry;
    const last = paragraphs.at(-1);
    if (kind === "turn" && last?.sentences.length === 0) last.sentences.push([words.say("play-passes"), "faint"]);
    if (kind === "turn" || !last || (kind === "story") !== (last.heading === null)) {
      paragraphs.push({ heading: kind === "story" ? null : name, sentences: [] });
    }
    if (kind !== "turn") paragraphs.at(-1)!.sentences.push(entrySpan({ ...entry, text: headed }, seat));
  }
  return paragraphs.filter(({ sentences }) => sentences.length > 0);
}

/** As many of a paragraph's last sentences as fit in `room`, whole. */
function fitted(more: string, { heading, sentences }: Paragraph, room: Pick<Area, "width" | "height">): Line[] {
  for (let first = 0; first < sentences.length; first++) {
    const cutShort: Line = first > 0 && heading ? [[more, "accent"], " … "] : [];
    const words = sentences.slice(first).flatMap((sentence) => [sentence, " "]);
    const lines = flow([[heading ? `${heading}: ` : "", "strong"], ...cutShort, ...words], room.width);
    if (lines.length <= room.height) return lines;
  }
  return [];
}

/** The start of a paragraph's last sentence, for when not even that fits. */
function cutOff(more: string, { heading, sentences }: Paragraph, room: Pick<Area, "width" | "height">): Line[] {
  const lines = flow([[heading ? `${heading}: ` : "", "strong"], sentences.at(-1)!], room.width - width(more) - 3);
  return lines
    .slice(0, room.height)
    .map((line, i) => (i < room.height - 1 ? line : [...line, [`… ${more}`, "accent"]]));
}

/** The log with a paragraph for each turn, which fits the last one or two into a few rows. */
export function drawLogStrip(canvas: Canvas, area: Area, log: readonly LogEntry[], seat: Seat): void {
  const inside = { ...area, x: area.x + 2, width: area.width - 2 };
  const more = `(${canvas.words.say("key-page-up")})`;
  const shown: Line[] = [];
  for (const paragraph of paragraphsOf(canvas.words, log, seat).reverse()) {
    const lines = fitted(more, paragraph, { width: inside.width, height: area.height - shown.length });
    if (lines.length === 0 && shown.length === 0) shown.push(...cutOff(more, paragraph, inside));
    if (lines.length === 0) break;
    shown.unshift(...lines);
  }
  canvas.fill({ ...area, width: 1, height: shown.length }, "│", "faint");
  canvas.writeLines(inside, shown);
}

/** The log with a line for each entry, for a window that has room beside the game. The last `back` are scrolled away. */
export function drawLogPanel(canvas: Canvas, area: Area, log: readonly LogEntry[], seat: Seat, back = 0): void {
  const inside = drawPanel(canvas, area, message("pause-log"));
  const shown = log.slice(0, log.length - back).slice(-inside.height);
  if (back > 0)
    canvas.writeRight(area.x + area.width - 2, area.y + area.height - 1, [
      [` ${canvas.words.say("page-more", { arrow: "↓", lines: back })} `, "accent"],
    ]);
  const linesOf = (entry: LogEntry): Line[] => [
    ...(entry.kind === "turn" ? [[]] : []),
    ...flow([entrySpan(entry, seat)], inside.width),
  ];
  canvas.writeLines(inside, shown.flatMap(linesOf).slice(-inside.height));
}

/** The story since the last duel, and at most its last `most` entries. */
export function latestStory(log: readonly LogEntry[], most: number): LogEntry[] {
  return log.slice(log.findLastIndex(({ kind }) => kind !== "story") + 1).slice(-most);
}

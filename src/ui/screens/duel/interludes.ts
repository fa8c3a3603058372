// The table between a person's decisions.

import { message, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { Content } from "../../../content/content.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { Canvas, type Frame, type Line } from "../../terminal/canvas.ts";
import { lanesHitBy } from "../../text/words/fight-text.ts";
import { accountOf, namesOf, narrative } from "../../text/words/narration.ts";
import { centred, drawPanel } from "../boxes.ts";
import { type Chrome, onlooking } from "../chrome.ts";
import { ANY_KEY, drawKeys, type KeyHint } from "../key-hints.ts";
import { duelEventsOf, duelScene, logOf } from "../moment.ts";
import type { Beat } from "./beats.ts";
import { drawDuel } from "./draw-duel.ts";
import { impactOf } from "./motion.ts";
import { aboutCard } from "./remarks.ts";
import { lineOf } from "./sentences.ts";

export const SKIP_KEYS: readonly KeyHint[] = [
  [ANY_KEY, message("does-skip")],
  ["Esc", message("does-menu")],
];

/** What the other seat did last, with the text of a card that it played. */
function newsOf(words: Words, view: SeatView, report: Report | undefined): Line {
  if (!report) return [[words.say("play-thinking", { name: namesOf(view, view)[view.toAct!] }), "strong"]];
  const played = report.events.find(({ type }) => type === "set" || type === "cast" || type === "use");
  const card = played && "card" in played ? [" ", ...lineOf(words, aboutCard(played.card, view.duel!.board))] : [];
  return [[narrative(words, accountOf(report, view)), "strong"], ...card];
}

/** The table while the other seat is to act. A `message` takes the place of what that seat did last. */
export function drawOtherTurn(
  content: Content,
  view: SeatView,
  message: Line | null,
  keys: readonly KeyHint[],
  frame: Frame,
): Canvas {
  const last = view.history.at(-1);
  const said = message ?? newsOf(frame.words, view, last?.seat === view.toAct ? last : undefined);
  return drawHalt(content, view, said, keys, frame);
}

/** The table with nobody choosing a move, and with what the last action did still showing. */
export function drawHalt(content: Content, view: SeatView, said: Line, keys: readonly KeyHint[], frame: Frame): Canvas {
  const chrome = onlooking(content, logOf(frame.words, view, frame.height), said, keys);
  return drawDuel(duelScene(view, view.history.at(-1)?.events ?? []), chrome, frame);
}

/** Takes the place of what a beat says of itself, and of its keys. `teaching` keeps the room for tips. */
export type Caption = Partial<Pick<Chrome, "message" | "keys" | "teaching">>;

export function drawBeat(
  content: Content,
  before: SeatView,
  beat: Beat,
  progress: number,
  caption: Caption,
  frame: Frame,
): Canvas {
  const { events } = beat;
  const hasLanded = progress >= impactOf(events);
  const said: Line = [[narrative(frame.words, { events, names: namesOf(before, before) }), "strong"]];
  const scene = { ...duelScene(before, hasLanded ? events : []), board: hasLanded ? beat.after : beat.before };
  const chrome = onlooking(content, logOf(frame.words, before, frame.height), said, SKIP_KEYS.slice(0, 1));
  const [threat] = events[0]!.type === "cast" && beat.stretch === "wave" ? beat.before.fight!.threats : [];
  const lane = threat && lanesHitBy(threat).length > 0 ? threat.lane : undefined;
  const motion = { events, progress, lane, isFlourish: beat.stretch === "flourish" };
  return drawDuel({ ...scene, motion }, { ...chrome, ...caption }, frame);
}

/** The board of a duel that `report` decided. */
export function drawLastBlow(
  content: Content,
  view: SeatView,
  report: Report,
  status: Value | null,
  frame: Frame,
): Canvas {
  const all = duelEventsOf(report.events);
  const last = all.findLastIndex(({ type }) => type === "attack" || type === "turn");
  const events = all.filter(({ type }, at) => at >= last || type === "decided");
  const scene = duelScene(view, all);
  const won = view.hotSeat || scene.board.winner === view.seat;
  const said: Line = [
    [status ? `${frame.words.tell(status)} ` : "", "alarm"],
    [narrative(frame.words, { ...accountOf(report, view), events }), won ? "ready" : "alarm"],
  ];
  const log = logOf(frame.words, view, frame.height).filter(({ kind }) => kind !== "story");
  const chrome = onlooking(content, log, said, [["Enter", message("does-go-on")]]);
  return drawDuel(scene, chrome, frame);
}

/** Hides the table until the next of two players is at the keyboard. */
export function drawHandOver(name: string, frame: Frame): Canvas {
  const canvas = new Canvas(frame);
  const inside = drawPanel(canvas, centred(canvas, 60, 9), "", "accent");
  canvas.region(inside, { click: "enter" });
  canvas.writeCentred(inside, inside.y + 1, [canvas.words.say("play-hand-over")]);
  canvas.writeCentred(inside, inside.y + 3, [[name, "accent"]]);
  canvas.writeCentred(inside, inside.y + 5, [[canvas.words.say("play-hand-over-hidden"), "faint"]]);
  drawKeys(canvas, [
    ["Enter", message("does-show-cards")],
    ["Esc", message("does-save-and-leave")],
  ]);
  return canvas;
}

// Beside the table in a large window: who is fighting, a close look at one card, and the log.

import { named, type Value } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { BoardSide } from "../../../duel/board.ts";
import type { CardSpec } from "../../../duel/card.ts";
import type { BoardFight } from "../../../duel/fight/threats.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { cardsOfFoe } from "../../../island/setup.ts";
import type { Canvas, Line } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { cardFacts } from "../../text/words/describe.ts";
import { scriptedFacts, scriptParts } from "../../text/words/fight-text.ts";
import { throwFacts } from "../../text/words/keepsake-text.ts";
import type { LogEntry } from "../../text/words/narration.ts";
import { rulesOf } from "../../text/words/table-text.ts";
import { drawPanel } from "../boxes.ts";
import { flow, shortened } from "../flow.ts";
import { drawLogPanel } from "../log.ts";
import { type Art, cardArt, drawPicture, foeArt, portraitArt, showsPictures } from "../picture.ts";
import { aboutEachPower } from "./remarks.ts";
import type { DuelScene } from "./scene.ts";
import { about, lineOf } from "./sentences.ts";

const PORTRAIT = { width: 16, height: 8 } as const;
const CLOSE_UP_ROWS = 16;
const CLOSE_UP_PICTURE_ROWS = 9;
const LEAST_LOG_ROWS = 12;

interface Profile {
  readonly title: Value;
  readonly art: Art | null;
  /** Beside the portrait, and beneath it. */
  readonly brief: readonly Line[];
  readonly details: readonly Line[];
}

function detailsOf(words: Words, { board }: DuelScene, side: BoardSide, whose: "own" | "foe"): Line[] {
  const { weapon } = side;
  const wielded = weapon ? [about(named(weapon.name), cardFacts(weapon, rulesOf(board)))] : [];
  const flotsam = side.seat === 0 ? (board.fight?.flotsam ?? []) : [];
  const pieces = flotsam.flatMap((piece) => (piece ? [about(named(piece.name), throwFacts(piece), "treasure")] : []));
  return [...aboutEachPower(side, whose), ...wielded, ...pieces].map((sentence) => lineOf(words, [sentence]));
}

/** The waves that the foe goes through now. The briefing has its powers. */
function waveLines(words: Words, fight: BoardFight): Line[] {
  const { waves, current } = scriptParts(fight).find((part) => part.current >= 0) ?? scriptParts(fight)[0]!;
  const lines = waves.map(([name, text], i) => lineOf(words, [about(name, text, i === current ? "alarm" : "faint")]));
  return [...lines.slice(current), ...lines.slice(0, current)];
}

/** The foe's and the player's, on a run. */
function profilesOf(words: Words, scene: DuelScene): Profile[] {
  const { board, names, run } = scene;
  if (!run) return [];
  return [board.theirs, board.mine].map((side): Profile => {
    const details =
      board.fight && side.seat === 1
        ? waveLines(words, board.fight)
        : detailsOf(words, scene, side, side === board.mine ? "own" : "foe");
    if (side.seat === 1)
      return { title: names[1], art: foeArt(run.foe), brief: [[words.tell(foeBlurb(run.foe))]], details };
    const gear = side.powers.map(({ name }): Line => [[words.name(name), "magic"]]);
    const weapon = details.slice(side.powers.length);
    return {
      title: names[0],
      art: portraitArt(run.hero),
      brief: [[[words.name(run.hero), "ready"]], ...gear],
      details: weapon,
    };
  });
}

/** As many as fit whole, and how to see the rest. */
function wholeDetails(words: Words, details: readonly Line[], columns: number, rows: number): Line[] {
  for (let shown = details.length; shown >= 0; shown--) {
    const count = details.length - shown;
    const rest: Line[] = count > 0 ? [[[words.say("board-more-details", { count }), "faint"]]] : [];
    const lines = [...details.slice(0, shown).flatMap((line) => flow(line, columns)), ...rest];
    if (lines.length <= rows) return lines;
  }
  return [];
}

/** Draws a profile of at most `room`'s height, at its top or its bottom, and returns the rows that it took. */
function drawProfile(canvas: Canvas, room: Area, profile: Profile, at: "top" | "bottom"): number {
  const art = showsPictures(canvas) && room.height >= PORTRAIT.height + 2 ? profile.art : null;
  const columns = room.width - 4;
  const indent = art ? PORTRAIT.width : 0;
  const fitsBeside = columns - indent >= 12;
  const brief = fitsBeside ? profile.brief.flatMap((line) => flow(line, columns - indent)) : [];
  const briefRows = art ? PORTRAIT.height : brief.length;
  const details = wholeDetails(canvas.words, profile.details, columns, room.height - briefRows - 2);
  const height = Math.min(room.height, briefRows + details.length + 2);
  const inside = drawPanel(
    canvas,
    { ...room, y: at === "top" ? room.y : room.y + room.height - height, height },
    profile.title,
  );
  if (art)
    drawPicture(canvas, { x: inside.x - 1, y: inside.y, ...PORTRAIT, ...(!fitsBeside && { width: columns + 2 }) }, art);
  canvas.writeLines(
    { ...inside, x: inside.x + indent, width: columns - indent, height: Math.min(briefRows, inside.height) },
    brief,
  );
  canvas.writeLines({ ...inside, y: inside.y + briefRows, height: Math.max(0, inside.height - briefRows) }, details);
  return height;
}

function drawCloseUp(canvas: Canvas, area: Area, { board, run }: DuelScene, card: CardSpec | null): void {
  const inside = drawPanel(canvas, area, card ? named(card.name) : "");
  if (!card) {
    canvas.writeCentred(inside, inside.y + (inside.height >> 1), [[canvas.words.say("board-point-at-card"), "faint"]]);
    return;
  }
  const isScripted = board.fight && run && cardsOfFoe(run.foe).some(({ name }) => name === card.name);
  const isFlotsam = board.fight?.flotsam.includes(card);
  const facts = isFlotsam ? throwFacts(card) : isScripted ? scriptedFacts(card) : cardFacts(card, rulesOf(board));
  const text = shortened([canvas.words.tell(facts)], inside.width, inside.height);
  const rows = showsPictures(canvas) ? Math.min(CLOSE_UP_PICTURE_ROWS, inside.height - text.length) : 0;
  drawPicture(canvas, { x: inside.x - 1, y: inside.y, width: inside.width + 2, height: rows }, cardArt(card));
  canvas.writeLines({ ...inside, y: inside.y + rows, height: inside.height - rows }, text);
}

/** `card` is the one that is being looked at. */
export function drawDuelSidebar(
  canvas: Canvas,
  area: Area,
  scene: DuelScene,
  log: readonly LogEntry[],
  card: CardSpec | null,
): void {
  const [foe, hero] = profilesOf(canvas.words, scene);
  const spare = area.height - LEAST_LOG_ROWS;
  const above = foe ? drawProfile(canvas, { ...area, height: Math.max(10, spare - 11) }, foe, "top") : 0;
  const lowest = { ...area, y: area.y + above + LEAST_LOG_ROWS, height: spare - above };
  const beneath = hero && lowest.height > 3 ? drawProfile(canvas, lowest, hero, "bottom") : 0;
  const middle = { ...area, y: area.y + above, height: area.height - above - beneath };
  const closeUp = middle.height >= CLOSE_UP_ROWS + LEAST_LOG_ROWS + 4 ? CLOSE_UP_ROWS : 0;
  if (closeUp) drawCloseUp(canvas, { ...middle, height: closeUp }, scene, card);
  const logArea = { ...middle, y: middle.y + closeUp, height: middle.height - closeUp };
  drawLogPanel(canvas, logArea, log, scene.board.mine.seat, scene.scrolled);
}

// The rows between the cards: each player's figures, the foe's warning, and the buttons.

import { message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { BoardSide } from "../../../duel/board.ts";
import { MANA_LIMIT } from "../../../duel/state.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Area } from "../../terminal/geometry.ts";
import { goalLabel, temperOf } from "../../text/words/fight-text.ts";
import { hasPhases, intentText, stormText } from "../../text/words/table-text.ts";
import { panelColour } from "../boxes.ts";
import { button } from "../chrome.ts";
import { drawBriefing } from "./briefing.ts";
import { Button, type Focus, isAt, WEAPON_DIGIT } from "./controls.ts";
import { drawFlotsamButtons } from "./flotsam.ts";
import type { DuelLayout } from "./layout.ts";
import { lifeColumns, lifeLine, lifeMeter } from "./life.ts";
import { LOOK_UP } from "./pointing.ts";
import { aboutEachPower, wieldedBy } from "./remarks.ts";
import { type DuelScene, emphasis } from "./scene.ts";

const LONGEST_METER = 24;
const SHORTEST_METER = 5;
const LONGEST_NAME = 20;
const SHORTEST_NAME = 12;
/** What flotsam leaves of the bar for mana and relics, beside the name and the life. */
const LEAST_STOCK = 11;
const PILES = ["hand", "pile", "grave"] as const;

/** Where a spot was drawn, for the mouse. */
export type BarPlace = readonly [Focus, Area];

/** It loses the room round it before any of its letters. With too few columns for a name, it is only the cursor. */
function nameLine(scene: DuelScene, side: BoardSide, whole: string, columns: number): Line {
  const own = side === scene.board.mine;
  const look = own ? emphasis(scene, "buttons", Button.Self, "plain") : emphasis(scene, "foe", 0, "plain");
  if (columns <= 1) return look.cursor ? [["▶", "accent"]] : [];
  const name = clipped(whole, columns - 1);
  const isRoomy = lineWidth([name]) + 4 <= columns;
  if (look.cursor)
    return isRoomy
      ? button(name, true)
      : [
          ["▶", "accent"],
          [name, "chosen"],
        ];
  if (look.marked) return [[isRoomy ? `[ ${name} ]` : `›${name}`, "alarm"]];
  return [[name, own ? "ready" : "alarm"]];
}

/** The piles are counted as far as `columns` has room. */
function stockLine(words: Words, { board, lookahead }: DuelScene, side: BoardSide, columns: number): Line {
  const own = side === board.mine;
  const { mana, handSize, pileSize, grave, weapon, powers } = side;
  const left = own && board.tide && lookahead ? lookahead.board.mine.mana : mana;
  const sizes = { hand: handSize, pile: pileSize, grave: grave.length };
  const piles = own && board.tide ? PILES.slice(1) : PILES;
  const stock: Line = [
    [" ◆", "water"],
    [String(mana), "strong"],
    [own && board.tide ? (left === mana ? "" : `→${left}`).padEnd(2) : "", "water"],
    board.tide ? "" : !own && weapon ? [` [${words.name(weapon.name)}]`, "magic"] : [`/${MANA_LIMIT}`, "faint"],
    own && powers.length > 0 ? [` ✦${powers.length}`, "treasure"] : "",
    " ",
  ];
  const counts = piles.map((pile): Line => [[` ${words.say(`board-count-${pile}`)} `, "faint"], String(sizes[pile])]);
  while (counts.length > 0 && lineWidth([...stock, ...counts.flat()]) > columns) counts.pop();
  return [...stock, ...counts.flat()];
}

/** A scripted foe has no stock. In its place stands how the goal stands, or else its temper. */
function stakeLine(words: Words, { board }: DuelScene): Line {
  const { goal, missed, rageAt } = board.fight!;
  const temper = temperOf(board);
  if (goal) return [[` ${missed ? "×" : "★"} ${words.tell(goalLabel(board, goal))}`, missed ? "alarm" : "treasure"]];
  return temper
    ? [[` ${words.say(`fight-bar-${temper}`, { life: rageAt })}`, temper === "calm" ? "treasure" : "alarm"]]
    : [];
}

function roundLine(words: Words, { board, controls, names, task }: DuelScene, assisted: boolean): Line {
  if (task) return [[words.say(`puzzle-bar-${task}`), "treasure"]];
  const own = words.say(assisted ? "board-assisted" : "board-your-turn");
  const acting = controls ? own : clipped(words.tell(names[board.turn]), lineWidth([own]));
  const state = board.winner === null ? acting : message("board-over");
  return [[words.say("board-round", { round: board.round + 1, state }), "strong"]];
}

function buttonsOf(words: Words, { board, controls }: DuelScene): [index: number, line: Line][] {
  const { weapon } = board.mine;
  const one = (index: number, label: string, enabled = true): [number, Line] => [
    index,
    button(label, isAt(controls?.cursor, "buttons", index), enabled),
  ];
  const armed = controls?.isMarked({ row: "buttons", index: Button.Weapon }) ?? false;
  return [
    ...(weapon
      ? [one(Button.Weapon, `${board.tide ? `${WEAPON_DIGIT} ` : ""}${words.name(weapon.name)} ◆${weapon.cost}`, armed)]
      : []),
    ...(board.tide ? [] : [one(Button.Sacrifice, words.say("board-sacrifice"), controls !== null)]),
    one(Button.EndTurn, words.say("board-end-turn"), controls !== null),
  ];
}

/** Draws the buttons so that they end at the table's right edge. */
function drawButtons(canvas: Canvas, { x, width }: DuelLayout, scene: DuelScene, y: number): BarPlace[] {
  let end = x + width;
  const places = buttonsOf(canvas.words, scene)
    .reverse()
    .map(([index, line]): BarPlace => {
      const area = { x: end - lineWidth(line), y, width: lineWidth(line), height: 1 };
      canvas.clear(area, canvas.theme.ownBackground ? undefined : canvas.palette.raised);
      canvas.write(area.x, y, line);
      end = area.x - 1;
      return [{ row: "buttons", index }, area];
    });
  const { words } = canvas;
  const { mine } = scene.board;
  const name = lineWidth([clipped(words.tell(scene.names[mine.seat]), LONGEST_NAME)]) + 1;
  const start = x + name + lifeColumns(words, scene, mine) + LEAST_STOCK;
  const room = { x: start, y, width: end - start, height: 1 };
  return [...places, ...drawFlotsamButtons(canvas, room, name - 2, scene)];
}

/** A side's figures, up to the column `end`. Where that is tight the piles and the meter go, and then the player's name. */
function drawFigures(canvas: Canvas, layout: DuelLayout, scene: DuelScene, side: BoardSide, end: number): BarPlace {
  const own = side === scene.board.mine;
  const y = own ? layout.ownBar : layout.foeBar;
  const { words } = canvas;
  const names = scene.names.map((name) => clipped(words.tell(name), LONGEST_NAME));
  const name = names[side.seat]!;
  const aligned = layout.sidebar || !scene.board.tide ? names : [name];
  const wanted = Math.max(...aligned.map((one) => lineWidth([one]))) + 4;
  const kept = lifeColumns(words, scene, side);
  const free = end - layout.x - kept - 1;
  const stock = scene.board.fight && !own ? stakeLine(words, scene) : stockLine(words, scene, side, free - wanted);
  const room = free - lineWidth(stock);
  const nameColumns = own && room <= lineWidth([name]) ? 1 : Math.min(wanted, Math.max(room, own ? 0 : SHORTEST_NAME));
  const columns = kept + room - nameColumns;
  const life = lifeLine(words, scene, side, columns);
  const lifeWidth = Math.max(Math.min(kept, columns), lineWidth(life)) + 1;
  const meterColumns = Math.min(LONGEST_METER + kept + 1, columns) - lifeWidth;
  canvas.write(layout.x, y, nameLine(scene, side, name, nameColumns));
  canvas.write(layout.x + nameColumns, y, life);
  const bar = meterColumns >= SHORTEST_METER ? lifeMeter(scene, side, meterColumns) : [];
  const after = canvas.write(layout.x + nameColumns + lifeWidth - Number(bar.length === 0), y, [...bar, ...stock]);
  const spot: Focus = own ? { row: "buttons", index: Button.Self } : { row: "foe", index: 0 };
  return [spot, { x: layout.x, y, width: after - layout.x, height: 1 }];
}

/** The foe's next special moves and the storm or, while there is neither, the foe's powers and weapon. */
function warningLine(words: Words, scene: DuelScene, columns: number): Line {
  const board = scene.lookahead?.board ?? scene.board;
  const { theirs } = board;
  const [intent] = theirs.intents;
  const phase = hasPhases(theirs) ? `${words.say("board-phase", { phase: theirs.phase })}  ` : "";
  const storm = stormText(board);
  const coming = [...theirs.intents.map((one) => intentText(board, theirs, one)), ...(storm ? [storm] : [])];
  const standing = [...aboutEachPower(theirs, "foe").map(({ said }) => said), wieldedBy(board, theirs)];
  const text = (intent ? "! " : "") + words.list(coming.length > 0 ? coming : standing, "sentences");
  const more = lineWidth([phase, text]) > columns ? ` (${LOOK_UP})` : "";
  const isNear = intent ? intent.turnsAway === 0 : storm !== null;
  return [
    [phase, "treasure"],
    [clipped(text, columns - lineWidth([phase, more])), isNear ? "alarm" : "magic"],
    [more, "accent"],
  ];
}

export function drawBars(canvas: Canvas, layout: DuelLayout, scene: DuelScene, assisted: boolean): BarPlace[] {
  const { board } = scene;
  const { words } = canvas;
  const { x, width, beach, strip, foeBar, ownBar, warning } = layout;
  const round = roundLine(words, scene, assisted);
  for (const y of [foeBar, ownBar]) canvas.clear({ ...beach, y, height: 1 }, panelColour(canvas));
  if (board.winner === null && board.fight) drawBriefing(canvas, layout, scene);
  else if (board.winner === null) canvas.writeLines(warning, [warningLine(words, scene, width)]);
  const middle = strip.y + (strip.height >> 1);
  if (board.tide) canvas.writeRight(x + width, foeBar, round);
  else {
    if (!canvas.painted) canvas.fill({ ...strip, y: middle, height: 1 }, "━", "faint");
    canvas.clear({ x: x + 1, y: middle, width: lineWidth(round) + 2, height: 1 }, panelColour(canvas));
    canvas.write(x + 2, middle, round);
  }
  const buttons = drawButtons(canvas, layout, scene, board.tide ? ownBar : middle);
  const widestRound = lineWidth([words.say("board-round", { round: 10, state: message("board-your-turn") })]);
  const ends = board.tide ? [x + width - widestRound, buttons.at(-1)![1].x] : [x + width, x + width];
  return [
    ...buttons,
    drawFigures(canvas, layout, scene, board.theirs, ends[0]!),
    drawFigures(canvas, layout, scene, board.mine, ends[1]!),
  ];
}

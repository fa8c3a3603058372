// The rows between the cards: each player's figures, and the buttons.

import type { SideSight } from "../../../duel/board.ts";
import { MANA_LIMIT } from "../../../duel/state.ts";
import { type Canvas, clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import { button } from "../chrome.ts";
import { meter } from "../frame.ts";
import { Button, isAt } from "./controls.ts";
import type { DuelLayout } from "./layout.ts";
import { type DuelScene, emphasis } from "./scene.ts";

export function drawBar(canvas: Canvas, layout: DuelLayout, scene: DuelScene, side: SideSight): void {
  const own = side === scene.board.mine;
  const { seat, life, mana, handSize, pileSize, grave } = side;
  const y = own ? layout.ownBar : layout.foeBar;
  const look = own ? null : emphasis(scene, "foe", 0, "plain");
  const roomy = layout.width >= 95;
  const change = scene.recent.reduce(
    (sum, event) => sum + (event.type === "life" && event.seat === seat ? event.change : 0),
    0,
  );
  const name = clipped(scene.names[seat], 16);
  const nameLine: Line = look?.cursor
    ? button(name, true)
    : look?.marked
      ? [[`[ ${name} ]`, "alarm"]]
      : [[name, own ? "ready" : "alarm"]];
  canvas.write(layout.x, y, nameLine);
  const widest = Math.max(...scene.names.map((one) => lineWidth([clipped(one, 16)])));
  canvas.write(layout.x + widest + 4, y, [
    ["♥", "bad"],
    [String(Math.max(0, life)).padEnd(3), "strong"],
    ...meter(life, scene.fullLife[seat], roomy ? 15 : 7, own ? "good" : "bad"),
    [(change === 0 ? "" : ` ${change > 0 ? "+" : ""}${change}`).padEnd(5), change > 0 ? "ready" : "alarm"],
    ["◆", "water"],
    [String(mana), "strong"],
    !own && side.weapon ? [` [${side.weapon.name}]`, "magic"] : [`/${MANA_LIMIT}`, "faint"],
  ]);
  const piles = { hand: handSize, pile: pileSize, grave: grave.length };
  canvas.writeRight(
    layout.x + layout.width,
    y,
    Object.entries(piles).flatMap(([label, size]): Line => [[`  ${label} `, "faint"], String(size)]),
  );
}

export function drawButtons(canvas: Canvas, layout: DuelLayout, scene: DuelScene, assisted: boolean): void {
  const { board, controls, names } = scene;
  const { x, width, buttons: y } = layout;
  const { weapon } = board.mine;
  const whose =
    board.winner !== null ? "over" : controls ? (assisted ? "assisted" : "your turn") : clipped(names[board.turn], 16);
  canvas.fill({ x, y, width, height: 1 }, "━", "faint");
  canvas.write(x + 1, y, [[` Round ${board.round}: ${whose} `, "strong"]]);
  const one = (index: number, label: string, enabled = true): Line => [
    " ",
    ...button(label, isAt(controls?.cursor, "buttons", index), enabled),
  ];
  const armed = controls?.isMarked({ row: "buttons", index: Button.Weapon }) ?? false;
  canvas.writeRight(x + width - 1, y, [
    ...(weapon ? one(Button.Weapon, `${weapon.name} ◆${weapon.cost}`, armed) : []),
    ...(controls ? [...one(Button.Sacrifice, "Sacrifice"), ...one(Button.EndTurn, "End turn")] : []),
    weapon || controls ? " " : "",
  ]);
}

// What the board says along its lanes under the tides: the strikes to come, and what the water will do.

import { message } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import type { BoardTide } from "../../../duel/board.ts";
import { LEAST_DRY, type Seat, SLOTS } from "../../../duel/state.ts";
import { type Canvas, type Line, lineWidth } from "../../terminal/canvas.ts";
import type { Colour } from "../../terminal/colour.ts";
import { styled } from "../../terminal/styled.ts";
import type { Style } from "../../terminal/theme.ts";
import { terrainAt } from "../../text/words/fight-text.ts";
import type { Lookahead, Strike } from "../../text/words/lookahead.ts";
import { isStill, roundsToChange, tideAhead } from "../../text/words/table-text.ts";
import { hatchTerrain } from "./ground.ts";
import type { DuelLayout } from "./layout.ts";
import type { DuelScene } from "./scene.ts";

/** Labels lie on sand and on water, so they bring their own colours, which are the same on any page. */
export const LABELS = {
  own: { ink: 0xffffff, paper: 0x1d6b3a, style: "ready" },
  foe: { ink: 0xffffff, paper: 0xa82a26, style: "alarm" },
  water: { ink: 0xe4fbff, paper: 0x14607a, style: "accent" },
  goal: { ink: 0x2a1c00, paper: 0xf5c451, style: "treasure" },
  plain: { ink: 0xf0e6d2, paper: 0x4a4034, style: "plain" },
} as const satisfies Record<string, { ink: Colour; paper: Colour; style: Style }>;

/** "↑3 foe", "↓2 kills" or, where a shield beside the lane takes the strike, "↑3→". */
function strikeLabel(words: Words, { lane, damage, victim }: Strike, own: boolean, brief: boolean): Line {
  const aside = !victim || victim.slot === lane ? "" : victim.slot < lane ? "←" : "→";
  const strike = `${own ? "↑" : "↓"}${damage}${aside}`;
  const look = LABELS[own ? "own" : "foe"];
  if (victim && !victim.dies) return [[brief ? strike : ` ${strike} `, look]];
  if (brief) return [[strike + (victim ? "×" : "♥"), look]];
  return [[` ${words.say(`board-strike-${victim ? "kills" : own ? "foe" : "you"}`, { strike })} `, look]];
}

/** What a lane's label stands for: its first strike or, if that reaches the player, all that do. */
export function strikeShown({ strikes }: Lookahead, seat: Seat, lane: number): Strike | undefined {
  const all = strikes.filter((one) => one.seat === seat && one.lane === lane);
  const [first] = all;
  if (!first || first.victim) return first;
  return { ...first, damage: all.reduce((sum, { victim, damage }) => sum + (victim ? 0 : damage), 0) };
}

/** The player's strikes point up and the answer down: on two rows if there is room, else side by side. */
export function drawStrikes(canvas: Canvas, layout: DuelLayout, { board, lookahead }: DuelScene): void {
  const { strip } = layout;
  for (let lane = 0; lane < SLOTS; lane++) {
    const area = layout.card("mine", lane);
    const terrain = terrainAt(board, lane);
    if (terrain && !canvas.painted) hatchTerrain(canvas, { ...strip, x: area.x + 1, width: area.width - 2 }, terrain);
    const labels = (brief: boolean): Line[] =>
      [board.mine, board.theirs].map(({ seat }) => {
        const strike = lookahead && strikeShown(lookahead, seat, lane);
        return strike ? strikeLabel(canvas.words, strike, seat === board.mine.seat, brief) : [];
      });
    const [up, down] = labels(false) as [Line, Line];
    if (strip.height > 1) {
      canvas.writeCentred(area, strip.y, up);
      canvas.writeCentred(area, strip.y + strip.height - 1, down);
      continue;
    }
    const joined = ([first, second]: Line[]): Line => [
      ...first!,
      first!.length * second!.length ? " " : "",
      ...second!,
    ];
    const full = joined([up, down]);
    canvas.writeCentred(area, strip.y, lineWidth(full) < layout.pitch ? full : joined(labels(true)));
  }
}

function changeLabel(words: Words, tide: BoardTide, slot: number): Line {
  const rounds = roundsToChange(tide, slot);
  const floods = slot < tide.dry;
  if (rounds === null) return [];
  const text = words.say(floods ? "board-floods" : "board-dries", { rounds });
  return [[text, rounds > 1 ? "plain" : floods ? LABELS.foe : "strong"]];
}

/** The forecast in figures under the slots that never flood, and under each other slot what it means there. */
export function drawRuler(canvas: Canvas, layout: DuelLayout, { board, lookahead }: DuelScene, now: BoardTide): void {
  const tide = tideAhead(now, lookahead);
  const { beach, ruler: y } = layout;
  canvas.fill({ ...beach, y, height: 1 });
  canvas.tint({ ...beach, y, height: 1 }, canvas.palette.page, 0.72);
  const { words } = canvas;
  const dry = [message("board-dry", { slots: tide.dry }), "strong"] as const;
  const forecast = [tide.forecast.join(" "), "strong"] as const;
  const figures = isStill(tide)
    ? styled(words, "board-ruler-still", { dry })
    : styled(words, "board-ruler", { dry, forecast });
  const free = canvas.write(layout.x + 1, y, figures) + 1;
  for (let slot = LEAST_DRY; slot < SLOTS; slot++) {
    const label: Line =
      terrainAt(board, slot) === "rock"
        ? [words.say("board-stays-dry")]
        : changeLabel(words, tideAhead(now, lookahead, slot), slot);
    const { x, width } = layout.card("mine", slot);
    // The forecast says the same, so a label that would cover it gives way.
    const left = Math.max(x, free);
    if (left === x || left + lineWidth(label) <= x + width)
      canvas.writeCentred({ x: left, width: x + width - left }, y, label);
  }
}

// Why a move is good under the tides, found by comparing what ending the turn brings with it and without.

import { type Message, message } from "../../base/message.ts";
import type { Board } from "../../duel/board.ts";
import type { DuelEvent } from "../../duel/events.ts";
import { FINISH, kindOf, type Move, MoveKind, slotOf } from "../../duel/move.ts";
import { previewTurn, type TurnPreview } from "../../duel/preview.ts";
import type { DuelView } from "../../duel/view.ts";

const lastBoard = ({ mine, theirs }: TurnPreview): Board => (theirs ?? mine).board;
const eventsOf = ({ mine, theirs }: TurnPreview): DuelEvent[] => [...mine.events, ...(theirs?.events ?? [])];

function placeReason({ mine, theirs, tide }: Board, slot: number): Message {
  const next = tide!.forecast[0]!;
  if (tide!.surfDamage > 0 && (slot === next || slot === next - 1)) return message("why-surf");
  if (theirs.slots[slot]) return message("why-opposite");
  return slot >= mine.dry ? message("why-at-sea") : message("why-open-lane");
}

/** What a move can spoil or bring about in a fight, as numbers of which more is better. */
function standing(preview: TurnPreview): Record<"barred" | "drowned" | "marked" | "dealt" | "spared", number> {
  const events = [...preview.played.events, ...eventsOf(preview)];
  const { theirs, fight } = lastBoard(preview);
  const harm = (seat: number): number =>
    events.reduce((sum, one) => sum + (one.type === "wounded" && one.seat === seat ? one.amount : 0), 0);
  const isHunted = fight!.goal?.kind !== "protect" && fight!.marked !== null;
  return {
    barred: events.filter(({ type }) => type === "barred").length,
    drowned: events.filter(({ type, seat }, at) => type === "set" && seat === 1 && events[at + 1]?.type === "drowned")
      .length,
    marked: isHunted ? -theirs.slots[fight!.marked!]!.life : 0,
    dealt: harm(1) - theirs.life,
    spared: -harm(0),
  };
}

/** Null if the move does nothing about the goal or the wave. `saved` is the life that it keeps. */
function fightReason(before: TurnPreview, after: TurnPreview, move: Move, saved: number): Message | null {
  const [was, is] = [standing(before), standing(after)];
  const { threats } = before.played.board.fight!;
  const blocks = threats.some(({ card, lane }) => card.kind === "creature" && lane === slotOf(move));
  if (lastBoard(before).fight!.missed && !lastBoard(after).fight!.missed) return message("why-saves-spoils");
  if (is.barred > was.barred) return message("why-bars");
  if (is.drowned > was.drowned) return message("why-drowns-arrival");
  if (is.marked > was.marked) return message("why-hurts-marked");
  return blocks && saved > 0 && kindOf(move) !== MoveKind.Cast && kindOf(move) !== MoveKind.Use
    ? message("why-blocks-arrival", { damage: saved })
    : null;
}

function stepReason(before: TurnPreview, after: TurnPreview): Message {
  const [was, is] = [standing(before), standing(after)];
  if (is.spared > was.spared) return message("why-dodges");
  return message(is.dealt > was.dealt ? "why-step-strikes" : "why-step-later");
}

/** Null if nothing stands out about a spell. */
export function tideReason(view: DuelView, move: Move, now: Board): Message | null {
  const before = previewTurn(view);
  if (before.mine.board.winner === view.seat) return message("why-strikes-win");
  if (move === FINISH) return message("why-save-rest");
  const after = previewTurn(view, move);
  const happening = [...view.preview(move), ...eventsOf(after)];
  const more = (type: DuelEvent["type"], own: boolean): number => {
    const count = (events: DuelEvent[]): number =>
      events.filter((one) => one.type === type && (one.seat === view.seat) === own).length;
    return count(happening) - count(eventsOf(before));
  };
  const saved = lastBoard(after).mine.life - lastBoard(before).mine.life;
  const loses = (preview: TurnPreview): boolean => lastBoard(preview).winner === now.theirs.seat;
  if (after.mine.board.winner === view.seat)
    return message(happening.some((one) => one.type === "goal" && one.met) ? "why-goal" : "why-lethal");
  if (loses(before) && !loses(after)) return message("why-survive-strikes");
  const ofFight = now.fight && fightReason(before, after, move, saved);
  if (ofFight) return ofFight;
  if (more("drowned", false) > 0) return message("why-drowns");
  if (more("died", false) > 0) return message("why-kills");
  if (saved > 0) return message("why-saves-life", { damage: saved });
  if (more("drowned", true) + more("died", true) < 0) return message("why-saves-creature");
  if (kindOf(move) === MoveKind.Step) return stepReason(before, after);
  return kindOf(move) === MoveKind.Set ? placeReason(now, slotOf(move)) : null;
}

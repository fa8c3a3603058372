import { isOver, summaryOf } from "../game/position.ts";
import type { Timeline } from "../game/timeline.ts";
import { FORMAT, type GameRecord, type Header, type Marks, RULES } from "./record.ts";

export type Identity = Pick<Header, "id" | "created"> & Marks;

/** The record of a timeline up to its pointer: a replay if the game is over there, else a save. */
export function recordOf(timeline: Timeline, identity: Identity, now: Date): GameRecord {
  const { position, pointer, opening } = timeline;
  const { id, created, assisted, autoplayed, practice } = identity;
  const taken = timeline.taken.slice(0, pointer);
  return {
    format: FORMAT,
    rules: RULES,
    ...opening,
    ...{ id, created, updated: now.toISOString(), assisted, autoplayed, practice },
    summary: summaryOf(position, pointer),
    pointer: isOver(position) ? 0 : pointer,
    checksums: taken.map((step) => step.checksum),
    actions: taken.map((step) => step.text),
  };
}

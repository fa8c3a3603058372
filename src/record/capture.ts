import { isOver, summaryOf } from "./position.ts";
import { FORMAT, type GameRecord, type Header, type Marks, RULES } from "./record.ts";
import type { Timeline } from "./timeline.ts";

export type Identity = Pick<Header, "id" | "created"> & Marks;

/** The record of a timeline up to its pointer: a replay if the game is over there, else a save. */
export function recordOf(timeline: Timeline, identity: Identity, now: Date): GameRecord {
  const { position, pointer, opening } = timeline;
  const { id, created, assisted, autoplayed, practice } = identity;
  const steps = timeline.steps.slice(0, pointer);
  return {
    format: FORMAT,
    rules: RULES,
    ...opening,
    ...{ id, created, updated: now.toISOString(), assisted, autoplayed, practice },
    summary: summaryOf(position, pointer),
    pointer: isOver(position) ? 0 : pointer,
    checksums: steps.map((step) => step.checksum),
    actions: steps.map((step) => step.text),
  };
}

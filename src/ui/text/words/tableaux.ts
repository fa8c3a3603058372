// What a voyage stops to tell: a warden's entrance, and the hero's ending.

import { message, named, type Value } from "../../../base/message.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Report } from "../../../game/timeline.ts";
import { blurbOf, foeBlurb } from "../../../island/blurbs.ts";
import { type Foe, isScripted } from "../../../island/setup.ts";
import type { SeatRun } from "../../../island/view.ts";
import type { Fact } from "./describe.ts";
import { terrainFact } from "./fight-text.ts";
import { powerFacts } from "./prospect.ts";

export interface Entrance {
  readonly warden: Foe;
  readonly ground: Value;
  /** What the warden says. */
  readonly greeting: Value;
  readonly facts: readonly Fact[];
}

/** Of the warden whose duel `report` began, if it began one and the warden has a ground of its own. */
export function entranceOf({ duel, foe, run }: SeatView, { events }: Report): Entrance | null {
  if (!foe || !isScripted(foe) || !foe.ground || run?.phase !== "duel" || !events.some(({ type }) => type === "fight"))
    return null;
  const { loans } = run.here!;
  const terrain = duel?.board.fight?.terrain;
  return {
    warden: foe,
    ground: named(foe.ground),
    greeting: blurbOf("greeting", foe.name, foe.greeting),
    facts: [
      [message("entrance-beware"), foeBlurb(foe)],
      ...(terrain ? [terrainFact(terrain)] : []),
      ...powerFacts(foe, loans),
    ],
  };
}

/** A paragraph each. Only a won voyage has any. */
export function epilogueOf({ hero, ending, voyage }: Omit<SeatRun, "sites">): Value[] {
  const story = ending?.fate ? blurbOf(`ending-${ending.fate}`, hero, ending.story) : "";
  if (story === "") return [];
  const { gifts } = voyage!;
  return gifts && gifts.given.length < gifts.needed ? [story, message("epilogue-altars")] : [story];
}

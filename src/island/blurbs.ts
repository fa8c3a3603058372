// What is said of a piece of content beyond its rules. It is a message, under an id made from its kind and its name.

import type { Message, Value } from "../base/message.ts";
import { ENGLISH, slugOf } from "../base/words.ts";
import type { Foe, Place, Scene } from "./setup.ts";
import type { Fate } from "./voyage/voyage-view.ts";

export type BlurbKind =
  | ("foe" | "event" | "hero" | "starting-deck" | "unlock" | "stage" | "deck")
  | ("greeting" | `ending-${Fate}`)
  | ("expedition-foe" | "expedition-hero" | "difficulty");

/** What stands for every map that is no stage. */
export const WILDS = "wilds";

export function blurbId(kind: BlurbKind, name: string): string {
  return `blurb-${kind}-${slugOf(name)}`;
}

/**
 * The blurb of the thing called `name`, or "" if it has none. `stored` is what a record says of it. That wins where
 * today's message differs or has gone, as the thing itself may have changed since.
 */
export function blurbOf(kind: BlurbKind, name: string, stored?: string): Value {
  const id = blurbId(kind, name);
  const today = ENGLISH.find(id);
  if (today === null && stored) return { id, otherwise: stored } as Message;
  return today !== null && today === (stored ?? today) ? ({ id } as Message) : (stored ?? "");
}

/** An expedition's foe may share its name with a voyage's, and is told from it by the line that it always carries. */
export function foeBlurb({ name, about }: Pick<Foe, "name" | "about">): Value {
  return blurbOf(about === ENGLISH.find(blurbId("expedition-foe", name)) ? "expedition-foe" : "foe", name, about);
}

export function placeBlurb({ map, about }: Place): Value {
  return blurbOf("stage", blurbOf("stage", map) === "" ? WILDS : map, about);
}

export function sceneBlurb({ name, text }: Scene): Value {
  return blurbOf("event", name, text);
}

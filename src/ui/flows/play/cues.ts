import type { SeatView } from "../../../game/seat.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { Cue } from "../../sound/sound.ts";

/** Most telling first, as a step makes one sound. */
const CUES: readonly (readonly [RunEvent["type"], Cue])[] = [
  ["washed", "sink"],
  ["drowned", "sink"],
  ["died", "kill"],
  ["attack", "hit"],
  ["cast", "spell"],
  ["use", "spell"],
  ["ability", "spell"],
  ["tide", "sink"],
  ["set", "set"],
  ["sacrifice", "set"],
  ["barred", "reward"],
  ["moved", "step"],
  ["gained", "reward"],
  ["removed", "reward"],
  ["turn", "turn"],
  ["sank", "sink"],
  ["walked", "step"],
];

/** The sound of a step. With two people at the keyboard, either's win is a win. */
export function cueOf(events: readonly RunEvent[], { seat, hotSeat }: Pick<SeatView, "seat" | "hotSeat">): Cue {
  const won = events.find((event) => event.type === "won");
  if (won?.type === "won") return won.seat === seat || hotSeat ? "win" : "lose";
  return CUES.find(([type]) => events.some((event) => event.type === type))?.[1] ?? "select";
}

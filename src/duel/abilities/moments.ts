import type { Voice } from "./ability.ts";

export interface Moment {
  /** At most five columns, for the face of a card. */
  readonly tag: string;
  /** For a moment that is about a creature: what that creature does. */
  readonly verb?: string;
  /** For any other: how its text begins. `theirs` is set if it waits for the opponent's. */
  lead?(voice: Voice, theirs: boolean): string;
  /** Whether each side has this moment by itself, so that `of` can name the opponent's. */
  readonly bySide?: true;
}

const whose = (voice: Voice, theirs: boolean): string => (theirs ? voice.their : voice.your);

/** When an ability can act. Records name these, so a shipped entry never changes. */
export const MOMENTS = {
  cast: { tag: "", lead: () => "" },
  always: { tag: "Aura", lead: () => "" },
  arrive: { tag: "Set", verb: "arrives" },
  strike: { tag: "Blow", verb: "strikes" },
  hit: { tag: "Hit", verb: "hits a player" },
  kill: { tag: "Kill", verb: "kills with a strike" },
  hurt: { tag: "Wound", verb: "survives damage" },
  die: { tag: "Die", verb: "dies" },
  drown: { tag: "Drown", verb: "drowns" },
  moved: { tag: "Moved", verb: "is moved" },
  flood: { tag: "Flood", lead: () => "When the water rises" },
  ebb: { tag: "Ebb", lead: () => "When the water falls" },
  "tide-turn": { tag: "Turn", lead: () => "When the tide turns" },
  spell: { tag: "Spell", bySide: true, lead: (voice, theirs) => `After each of ${whose(voice, theirs)} spells` },
  start: { tag: "Start", bySide: true, lead: (voice, theirs) => `At ${whose(voice, theirs)} turn's start` },
  end: { tag: "End", bySide: true, lead: (voice, theirs) => `At ${whose(voice, theirs)} turn's end` },
  half: { tag: "Half", bySide: true, lead: (voice, theirs) => `When ${whose(voice, theirs)} life first falls to half` },
  begin: { tag: "Begin", lead: () => "As the duel begins" },
} satisfies Record<string, Moment>;

export type MomentName = keyof typeof MOMENTS;

/** A bit for each moment. */
export const When = Object.fromEntries(Object.keys(MOMENTS).map((name, i) => [name, 1 << i])) as Record<
  MomentName,
  number
>;

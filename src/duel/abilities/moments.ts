export interface Moment {
  /** Set if it is something that a creature does, or that happens to one. */
  readonly ofCreature?: true;
  /** Whether each side has this moment by itself, so that `of` can name the opponent's. */
  readonly bySide?: true;
}

/** When an ability can act. Records name these, so a shipped entry never changes. */
export const DECK_MOMENTS = {
  cast: {},
  always: {},
  arrive: { ofCreature: true },
  strike: { ofCreature: true },
  hit: { ofCreature: true },
  kill: { ofCreature: true },
  hurt: { ofCreature: true },
  die: { ofCreature: true },
  drown: { ofCreature: true },
  moved: { ofCreature: true },
  flood: {},
  ebb: {},
  "tide-turn": {},
  spell: { bySide: true },
  start: { bySide: true },
  end: { bySide: true },
  half: { bySide: true },
  begin: {},
} satisfies Record<string, Moment>;

/** What a relic can wait for besides, in a fight: a creature stands where another was to arrive. */
export const MOMENTS = { ...DECK_MOMENTS, bar: { ofCreature: true } } satisfies Record<string, Moment>;

export type MomentName = keyof typeof MOMENTS;

/** A bit for each moment. */
export const When = Object.fromEntries(Object.keys(MOMENTS).map((name, i) => [name, 1 << i])) as Record<
  MomentName,
  number
>;

/** In place of the bit of `always`, an aura has one for the value that it changes. */
export const Aura = { damage: 1 << 29, armour: 1 << 28, footing: 1 << 27 } as const;

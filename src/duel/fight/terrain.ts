// The ground of a fight. It lies in whole lanes, so it is the same for both sides.

import { list, type Message, message } from "../../base/message.ts";

export const TERRAIN_KINDS = ["rock", "quicksand", "wreck", "whirlpool"] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

export interface Terrain {
  /**
   * Rock stays dry at any tide. A creature in quicksand deals no damage, and one in a wreck has `WRECK_ARMOUR`.
   * A whirlpool drowns whatever stands in it as the round ends.
   */
  readonly kind: TerrainKind;
  /** From 1. */
  readonly lanes: readonly number[];
}

/** "Rock in lanes 4 and 5" */
export function terrainText({ kind, lanes }: Terrain): Message {
  const terrain = message(`fight-terrain-${kind}`);
  return message("fight-terrain-in", { terrain, count: lanes.length, lanes: list(lanes, "and") });
}

export const WRECK_ARMOUR = 2;

export type TerrainSlots = Readonly<Record<TerrainKind, number>>;

export function terrainSlots(terrain: Terrain | null): TerrainSlots {
  const slots = { rock: 0, quicksand: 0, wreck: 0, whirlpool: 0 };
  for (const lane of terrain?.lanes ?? []) slots[terrain!.kind] |= 1 << (lane - 1);
  return slots;
}

export const OPEN_GROUND = terrainSlots(null);

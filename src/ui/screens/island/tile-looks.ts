// How each tile of the island looks, from what the player knows of it.

import { named } from "../../../base/message.ts";
import type { Words } from "../../../base/words.ts";
import { isOnIsland, terrainAt } from "../../../island/chart.ts";
import type { Tile } from "../../../island/grid.ts";
import type { RunView } from "../../../island/view.ts";
import { RULE_GLYPHS, SHUT_GLYPH, TERRAIN_GLYPHS } from "../../text/words/geography-text.ts";
import { GLYPHS } from "../../text/words/site-text.ts";
import type { Mark, TileLook } from "../draw-map.ts";
import { SITE_STYLES } from "./tile-lines.ts";

/** Land starts to darken this many steps before it sinks. */
const DUSK_STEPS = 8;
const URGENT_STEPS = 2;
const LONGEST_COUNTDOWN = 999;

function siteMark(words: Words, { tile: here, sites, hero }: RunView, tile: Tile): Mark | undefined {
  if (tile === here)
    return {
      glyph: GLYPHS.you,
      word: ` ${words.say("mark-you")} `,
      style: SITE_STYLES.you,
      picture: hero,
      standIn: "you",
    };
  const site = sites.get(tile);
  if (!site) return undefined;
  const { kind, foe, guard } = site;
  const bars = guard === null ? "" : SHUT_GLYPH;
  const name =
    kind === "elite"
      ? words.say("mark-elite-name", { foe: named(foe!.name) })
      : kind === "foe"
        ? words.name(foe!.name)
        : undefined;
  return {
    glyph: bars + GLYPHS[kind],
    word: bars + words.say(`mark-${kind}`),
    name,
    style: SITE_STYLES[kind],
    picture: foe?.name ?? kind,
    standIn: kind,
    barred: guard !== null,
  };
}

/** Something that the island's rule has put on a tile. */
function ruleMark(words: Words, { chart, tide }: RunView, tile: Tile): Mark | undefined {
  const [rule, index] = [chart.geography?.rule, tide.marks.indexOf(tile)];
  if (index === -1 || (rule !== "driftwood" && rule !== "sluices" && rule !== "caves")) return undefined;
  const pair = rule === "caves" ? "abcd".charAt(index >> 1) : "";
  return { glyph: RULE_GLYPHS[rule] + pair, word: words.say(`mark-${rule}`, { pair }), style: "plain", picture: rule };
}

function causewayLook({ tide }: RunView, tile: Tile, steps: number): TileLook {
  const left = tide.turnsIn(steps);
  return tide.stands(tile, steps)
    ? {
        terrain: "land",
        cover: "causeway",
        sign: RULE_GLYPHS.causeways,
        note: { text: `↓${left}`, style: left === 1 ? "alarm" : "faint" },
      }
    : { terrain: "sunk", note: { text: `${RULE_GLYPHS.causeways}↑${left}`, style: "water" } };
}

function landLook(view: RunView, tile: Tile, now: number, isMarked: boolean): TileLook {
  const { tide, chart, fog } = view;
  const [left, toLava] = [tide.stepsLeft(tile, now), tide.burnsAt(tile) - now];
  if (left <= 0) return { terrain: "sunk" };
  const land = { terrain: "land", doom: Math.max(0, 1 - left / DUSK_STEPS), submerged: Math.max(0, 1 - left) } as const;
  const style = left <= URGENT_STEPS ? "alarm" : isMarked ? "strong" : "faint";
  const sinking = left > LONGEST_COUNTDOWN ? undefined : ({ text: `↓${Math.ceil(left)}`, style } as const);
  if (toLava <= 0) return { ...land, cover: "lava", note: { text: RULE_GLYPHS.volcano!.repeat(3), style: "strong" } };
  const misty = fog.includes(tile);
  const cover = misty ? undefined : terrainAt(chart, tile)?.kind;
  const burning = {
    text: `${RULE_GLYPHS.volcano}${Math.ceil(toLava)}`,
    style: toLava <= URGENT_STEPS ? "alarm" : "bad",
  } as const;
  return {
    ...land,
    cover,
    sign: cover && TERRAIN_GLYPHS[cover],
    note: toLava < left ? burning : sinking,
    misty,
  };
}

/** `now` is the tide's clock, which in an animation stands between two steps. */
export function tileLook(words: Words, view: RunView, now: number, tile: Tile): TileLook {
  const { tide } = view;
  const mark = siteMark(words, view, tile) ?? ruleMark(words, view, tile);
  if (isOnIsland(tide.chart, tile)) {
    const look = landLook(view, tile, now, mark !== undefined);
    return look.terrain === "land" ? { ...look, mark } : look;
  }
  if (tide.isCauseway(tile)) return { ...causewayLook(view, tile, Math.ceil(now)), mark };
  return { terrain: tide.grid.land[tile] ? "scenery" : "water" };
}

// What the island screen says about the tile under the cursor.

import { named, type Value } from "../../../base/message.ts";
import { width } from "../../../base/text.ts";
import type { Words } from "../../../base/words.ts";
import { SLOTS } from "../../../duel/state.ts";
import { foeBlurb } from "../../../island/blurbs.ts";
import { isOnIsland, terrainAt } from "../../../island/chart.ts";
import type { Field } from "../../../island/fight.ts";
import type { Tile } from "../../../island/grid.ts";
import { cardsOfFoe } from "../../../island/setup.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import type { Approach } from "../../../island/ways.ts";
import { clipped, type Line, lineWidth } from "../../terminal/canvas.ts";
import { styled } from "../../terminal/styled.ts";
import type { Style } from "../../terminal/theme.ts";
import { cardNames } from "../../text/words/describe.ts";
import { terrainFact } from "../../text/words/fight-text.ts";
import { guardText, spoilsText, stakesOf, TERRAIN_GLYPHS, tollLabel } from "../../text/words/geography-text.ts";
import { fightsOn, openingText, type Prospect, prospectAt, stopOn, swimmersFact } from "../../text/words/prospect.ts";
import { type GLYPHS, namedSite, placeText, sinking } from "../../text/words/site-text.ts";
import { detourTo } from "./controls.ts";
import { factLine, faint } from "./status.ts";

export const SITE_STYLES: Record<keyof typeof GLYPHS, Style> = {
  you: "chosen",
  foe: "bad",
  elite: "alarm",
  warden: "alarm",
  chest: "treasure",
  camp: "ready",
  shrine: "magic",
  trader: "accent",
  event: "water",
  altar: "magic",
};

/** The tile under the cursor, and the way there. */
export interface Pointing {
  readonly tile: Tile;
  readonly route: readonly Tile[] | null;
  /** For a foe, the sides to choose from. `route` is that of the chosen one. */
  readonly approaches: readonly Approach[];
  /** Set if the panel must say a foe's problem, as the rows below the map are taken. */
  readonly posesProblem?: boolean;
}

export interface TileText {
  readonly above: readonly Line[];
  /** A heading and a row for each approach, or nothing. */
  readonly sides: readonly Line[];
  readonly below: readonly Line[];
  /** Left out if there is no room. */
  readonly more: readonly Line[];
}

const only = (above: readonly Line[]): TileText => ({ above, sides: [], below: [], more: [] });

function linesOf(words: Words, texts: readonly Value[], style: Style): Line[] {
  return texts.flatMap((text): Line[] => (text === "" ? [] : [[[words.tell(text), style]]]));
}

function distanceLine(words: Words, view: RunView, tile: Tile, route: readonly Tile[] | null): Line {
  if (tile === view.tile) return [words.say("tile-here")];
  if (!route) return [[words.say("tile-too-late"), "alarm"]];
  const steps = route.length;
  return detourTo(view, tile) > 0
    ? [[words.say("tile-round-foes", { steps }), "alarm"]]
    : [words.say("tile-away", { steps })];
}

/** What a walk would meet before its end. */
function wayLines(words: Words, view: RunView, route: readonly Tile[] | null): Line[] {
  if (!route) return [];
  const [stop, [fight]] = [stopOn(view, route), fightsOn(view, route)];
  const lines = linesOf(words, [tollLabel(view, route)], "magic");
  if (stop) lines.push([[words.say("tile-first", { site: namedSite(stop) }), stop.foe ? "alarm" : "strong"]]);
  if (fight && fight !== stop) lines.push([[words.say("tile-then", { site: namedSite(fight) }), "alarm"]]);
  return lines;
}

/** When the sea or the lava will have the tile. */
function doomLine(words: Words, { tide, steps }: RunView, tile: Tile): Line {
  const [left, toLava] = [tide.stepsLeft(tile, steps), tide.burnsAt(tile) - steps];
  if (toLava <= 0) return [[words.say("tile-lava"), "alarm"]];
  if (toLava < left) return [[words.say("tile-burns", { steps: toLava }), "alarm"]];
  return [[words.say("tile-sinks", { sinking: sinking(left) }), left <= 2 ? "alarm" : "plain"]];
}

/** Slots that are always dry, those that the tide comes and goes over, and those that are always flooded. */
function slotsPicture({ dry, tides, terrain }: Field): Line {
  const levels = tides?.levels ?? [dry];
  return Array.from({ length: SLOTS }, (_, slot) => {
    if (terrain?.lanes.includes(slot + 1)) return [TERRAIN_GLYPHS[terrain.kind], "strong"];
    return slot < Math.min(...levels) ? ["■", "sand"] : [slot < Math.max(...levels) ? "□" : "≈", "water"];
  });
}

const roundsLine = (words: Words, levels: readonly number[]): Line =>
  faint(styled(words, "tile-by-round", { levels: [levels.join(" "), "plain"] }));

function coastLines(words: Words, prospect: Prospect): Line[] {
  const { dry, foeDry, tides } = prospect;
  const levels = tides?.levels ?? [dry];
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const slots = least < most ? words.say("tile-dry-range", { least, most }) : words.say("coast-dry", { dry: least });
  const lines: Line[] = [[...slotsPicture(prospect), ` ${slots}`]];
  if (least < most) lines.push(roundsLine(words, levels));
  if (!tides && dry !== foeDry) lines.push([[words.say("tile-foe-dry", { dry: foeDry }), "faint"]]);
  return lines;
}

function lossLines(words: Words, { voyage }: RunView, { kind }: SiteView): Line[] {
  if (!voyage?.wardenLoss) return [];
  const loss = [`♥-${voyage.wardenLoss}`, "good"] as const;
  return [styled(words, kind === "warden" ? "tile-warden-loses" : "tile-win-weakens", { loss })];
}

function sideLines(words: Words, view: RunView, site: SiteView, pointing: Pointing, columns: number): Line[] {
  const spread = (line: Line, end: string, style: Style): Line => [
    ...line,
    " ".repeat(Math.max(1, columns - lineWidth(line) - width(end))),
    [end, style],
  ];
  const rows = pointing.approaches.map(({ route }, i) => {
    const field = prospectAt(view, site, route);
    const ground = field.terrain ? words.say(`fight-terrain-${field.terrain.kind}`) : words.say("sides-open");
    const isChosen = route === pointing.route;
    const style = isChosen ? "strong" : "faint";
    const number: Line = isChosen
      ? [
          [`${i + 1}`, "chosen"],
          ["▸", "accent"],
        ]
      : [[`${i + 1} `, "accent"]];
    const [start, steps] = [[...number, ...slotsPicture(field), " "], `${route.length}`];
    return spread([...start, [clipped(ground, columns - lineWidth(start) - width(steps) - 1), style]], steps, style);
  });
  return [spread([[words.say("sides-heading"), "faint"]], words.say("sides-steps"), "faint"), ...rows];
}

function lairText(words: Words, view: RunView, site: SiteView, pointing: Pointing, columns: number): TileText {
  const { tile, route, approaches } = pointing;
  const foe = site.foe!;
  const prospect = prospectAt(view, site, route);
  const name: Line = [[words.tell(named(foe.name)), SITE_STYLES[site.kind]], ` ♥${prospect.foeLife}`];
  const opening = linesOf(words, [openingText(view, foe, prospect, "label")], "bad");
  const [distance, doom] = [distanceLine(words, view, tile, route), doomLine(words, view, tile)];
  const deck: Line = [[words.tell(cardNames(cardsOfFoe(foe))), "faint"]];
  const way = wayLines(words, view, route);
  if (!view.chart.geography) {
    const blurb: Line = [words.tell(foeBlurb(foe))];
    const about = site.kind === "foe" ? [blurb, deck] : [deck, blurb];
    return only([
      name,
      ...opening,
      distance,
      ...way,
      doom,
      ...coastLines(words, prospect),
      ...lossLines(words, view, site),
      ...about,
    ]);
  }
  const stakes = [
    ...linesOf(words, [spoilsText(site)], "treasure"),
    ...linesOf(words, stakesOf(view, site, route), "plain"),
  ];
  const head = [name, ...opening, ...linesOf(words, pointing.posesProblem ? [foeBlurb(foe)] : [], "strong")];
  if (approaches.length === 0) return only([...head, distanceLine(words, view, tile, null), doom, ...stakes]);
  return {
    above: [...head, ...(site.kind === "warden" ? [] : [doom]), ...stakes],
    sides: sideLines(words, view, site, pointing, columns),
    below: way,
    more: [roundsLine(words, prospect.tides!.levels), factLine(words, swimmersFact(foe), "water", "faint"), deck],
  };
}

function groundLines(words: Words, { chart, fog, tide, steps }: RunView, tile: Tile): Line[] {
  if (fog.includes(tile)) return [[words.say("tile-fog")]];
  const terrain = !tide.burns(tile, steps) && terrainAt(chart, tile);
  if (!terrain) return [];
  return [[[`${TERRAIN_GLYPHS[terrain.kind]} `, "strong"], ...factLine(words, terrainFact(terrain), "plain", "faint")]];
}

/** `columns` are those that the list of sides fills. */
export function tileText(words: Words, view: RunView, pointing: Pointing, columns: number): TileText {
  const { tide, steps, sites } = view;
  const { tile, route } = pointing;
  const way = [distanceLine(words, view, tile, route), ...wayLines(words, view, route)];
  if (tide.isCauseway(tile)) {
    const state = tide.stands(tile, steps) ? "bare" : "flooded";
    return only([[words.say(`tile-causeway-${state}`, { steps: tide.turnsIn(steps) })], ...(route ? way : [])]);
  }
  if (!isOnIsland(tide.chart, tile)) return only([[words.say(tide.grid.land[tile] ? "tile-scenery" : "tile-water")]]);
  if (!tide.stands(tile, steps)) return only([[words.say("tile-sunk")]]);
  const site = sites.get(tile);
  if (site?.foe) return lairText(words, view, site, pointing, columns);
  const [doom, ground] = [doomLine(words, view, tile), groundLines(words, view, tile)];
  if (!site) return only([...way, doom, ...ground]);
  const name: Line = [[words.tell(namedSite(site)), SITE_STYLES[site.kind]]];
  const guard = linesOf(words, [guardText(view, site)], "alarm");
  return { ...only([name, ...guard, ...way, doom, [words.tell(placeText(view, site))]]), more: ground };
}

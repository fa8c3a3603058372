import { type Message, message } from "../../../base/message.ts";
import { columnOf, DIRECTIONS, type Direction, rowOf, type Tile, tileAt } from "../../../island/grid.ts";
import { tollAlong } from "../../../island/island-rules.ts";
import type { Action } from "../../../island/notation.ts";
import type { RunView, SiteView } from "../../../island/view.ts";
import { type Approach, approachesTo } from "../../../island/ways.ts";
import { arrowOf, digitOf, type Key, numbersOf, shiftedArrowOf } from "../../terminal/keys.ts";

const STEPS: Readonly<Record<Key, Direction>> = { up: "north", right: "east", down: "south", left: "west" };

const SCROLL_TILES = 2;

/** How many more steps the way round the foes takes than the straight one. */
export function detourTo(view: RunView, tile: Tile): number {
  const straight = view.tide.route(view.tile, tile, view.steps, () => false);
  return (view.routeTo(tile)?.length ?? 0) - (straight?.length ?? 0);
}

/** Of the approaches that cost least life the shortest, and of those the one that the island's rule treats best. */
function cheapest({ tide, tile, steps }: RunView, approaches: readonly Approach[]): Approach | undefined {
  const priced = approaches.map((approach) => {
    const toll = tollAlong(tide, tile, approach.route, steps);
    const gain = (toll?.amount ?? 0) * (toll?.kind === "tide" ? -1 : 1);
    return { approach, life: toll?.kind === "life" ? gain : 0, length: approach.route.length, gain };
  });
  return priced.sort((a, b) => b.life - a.life || a.length - b.length || b.gain - a.gain)[0]?.approach;
}

/** The approach from `side` or, if there is none, the cheapest. */
export function approachFrom(view: RunView, approaches: readonly Approach[], side?: Direction): Approach | undefined {
  return approaches.find((one) => one.side === side) ?? cheapest(view, approaches);
}

/** Choosing where to walk. Moving the cursor is free; only walking raises the tide. */
export class IslandControls {
  cursor: Tile;
  /** What stays in view on a map that scrolls. */
  focus: Tile;
  /** From where a foe under the cursor is to be attacked. */
  side: Direction | undefined;
  private nearestFirst: SiteView[] | undefined;

  /** On the landing, the cursor starts on the nearest foe, so that Enter alone begins the game. */
  constructor(readonly view: RunView) {
    const first = view.steps === 0 ? this.nearestFoe() : undefined;
    this.cursor = first?.tile ?? view.tile;
    this.focus = this.cursor;
  }

  moveTo(tile: Tile, side?: Direction): void {
    this.side = side;
    this.cursor = tile;
    this.focus = tile;
  }

  /** The tile that lies so many columns and rows from `from`, or as far that way as the map goes. */
  private shifted(from: Tile, across: number, down: number): Tile {
    const { grid } = this.view.tide;
    const within = (value: number, length: number): number => Math.max(0, Math.min(length - 1, value));
    return tileAt(
      grid,
      within(columnOf(grid, from) + across, grid.width),
      within(rowOf(grid, from) + down, grid.height),
    )!;
  }

  nearestFoe(): SiteView | undefined {
    return this.sites().find(({ kind }) => kind === "foe");
  }

  /** The sites that can still be reached. */
  private sites(): SiteView[] {
    const { view } = this;
    this.nearestFirst ??= [...view.sites.values()]
      .map((site) => ({ site, steps: view.routeTo(site.tile)?.length ?? 0 }))
      .filter(({ steps }) => steps > 0)
      .sort((a, b) => a.steps - b.steps)
      .map(({ site }) => site);
    return this.nearestFirst;
  }

  /** Returns the action that a key takes, why it takes none, or null. */
  press(key: Key): Action | Message | null {
    const { grid } = this.view.tide;
    const [column, row] = [columnOf(grid, this.cursor), rowOf(grid, this.cursor)];
    const arrow = arrowOf(key);
    const scroll = numbersOf(key, "scroll");
    if (arrow) this.moveTo(this.shifted(this.cursor, ...arrow));
    if (scroll) this.focus = this.shifted(this.focus, scroll[0]! * SCROLL_TILES, scroll[1]! * SCROLL_TILES);
    // The map stays put, or it would run away under the pointer.
    const pointed = numbersOf(key, "tile");
    if (pointed) [this.cursor, this.side] = [pointed[0]!, DIRECTIONS[pointed[1]!]];
    const approaches = approachesTo(this.view, this.cursor);
    this.side = approaches[(digitOf(key) ?? 0) - 1]?.side ?? this.side;
    if (key === "tab" || key === "backtab") {
      const sites = this.sites();
      const at = sites.findIndex(({ tile }) => tile === this.cursor);
      this.moveTo(sites.at(key === "tab" ? (at + 1) % sites.length : Math.max(at, 0) - 1)?.tile ?? this.cursor);
    }
    const step = shiftedArrowOf(key);
    if (step) return { verb: "go", direction: STEPS[step]! };
    if (key === ".") return { verb: "wait" };
    if (key !== "enter" && key !== " ") return null;
    const side = approachFrom(this.view, approaches, this.side)?.side;
    if (this.cursor !== this.view.tile) return { verb: "walk", column, row, ...(side && { side }) };
    return message(this.view.sites.has(this.cursor) ? "map-choose-or-wait" : "map-choose");
  }
}

import {
  columnOf,
  distancesFrom,
  type Grid,
  rowOf,
  rowsOf,
  type Tile,
  tileAt,
  UNREACHED,
} from "../../../island/grid.ts";

export type Terrain = "land" | "water";

/** A map as it was before a change, with the cursor where the change began. */
interface Sheet {
  readonly grid: Grid;
  readonly cursor: Tile;
}

export function openWater(width: number, height: number): Grid {
  return { width, height, land: Array(width * height).fill(false) };
}

const clamp = (value: number, limit: number): number => Math.max(0, Math.min(limit - 1, value));
const isSame = (a: Grid, b: Grid): boolean => rowsOf(a).join() === rowsOf(b).join();

/** How far to move positions along one axis so that they lie in the middle of `room`. */
function centring(positions: readonly number[], room: number): number {
  return positions.length === 0 ? 0 : (room - 1 - Math.min(...positions) - Math.max(...positions)) >> 1;
}

/** A map being drawn, with its history. */
export class Draft {
  cursor: Tile;
  /** What the cursor leaves behind as it moves, while the pen is down. */
  pen: Terrain | null = null;
  private readonly undone: Sheet[] = [];
  private readonly done: Sheet[] = [];
  /** Whether the pen has changed anything since it went down. A whole stroke is undone at once. */
  private stroked = false;
  private kept: Grid;

  /** `name` is the one it was opened or last saved under. */
  constructor(
    public grid: Grid,
    public name: string | null,
  ) {
    this.kept = grid;
    this.cursor = tileAt(grid, (grid.width - 1) >> 1, (grid.height - 1) >> 1)!;
  }

  /** Whether leaving would lose work. */
  get changed(): boolean {
    return !isSame(this.grid, this.kept);
  }

  get terrain(): Terrain {
    return this.grid.land[this.cursor] ? "land" : "water";
  }

  get opposite(): Terrain {
    return this.terrain === "land" ? "water" : "land";
  }

  savedAs(name: string): void {
    this.name = name;
    this.kept = this.grid;
  }

  /** Moves the cursor, as far as the map goes, and draws all the way if the pen is down. */
  move(across: number, down: number): void {
    const [stepAcross, stepDown] = [Math.sign(across), Math.sign(down)];
    for (let steps = Math.max(Math.abs(across), Math.abs(down)); steps > 0; steps--) {
      const { grid, cursor } = this;
      this.cursor = tileAt(grid, columnOf(grid, cursor) + stepAcross, rowOf(grid, cursor) + stepDown) ?? cursor;
      if (this.pen) this.stroke(this.pen);
    }
  }

  /** Moves the cursor to a tile by side steps along the straight way, so that a quick stroke leaves no gap. */
  moveTo(goal: Tile): void {
    const { grid, cursor } = this;
    const [across, down] = [columnOf(grid, goal) - columnOf(grid, cursor), rowOf(grid, goal) - rowOf(grid, cursor)];
    for (let x = 0, y = 0; this.cursor !== goal; ) {
      const isSideways = (2 * x + 1) * Math.abs(down) < (2 * y + 1) * Math.abs(across);
      this.move(isSideways ? Math.sign(across) : 0, isSideways ? 0 : Math.sign(down));
      if (isSideways) x++;
      else y++;
    }
  }

  /** Moves the cursor, and carries the terrain under it along. */
  drag(across: number, down: number): void {
    const { terrain } = this;
    this.liftPen();
    this.move(across, down);
    this.paint(terrain);
  }

  paint(terrain: Terrain): void {
    this.replace(this.painted(terrain, (tile) => tile === this.cursor));
  }

  toggle(): void {
    this.paint(this.opposite);
  }

  /** Turns the stretch of land under the cursor into water, or that of water into land. */
  fill(): void {
    const { grid, cursor } = this;
    const reach = distancesFrom(grid, cursor, (from, to) => grid.land[from] === grid.land[to]);
    this.replace(this.painted(this.opposite, (tile) => reach[tile] !== UNREACHED));
  }

  lowerPen(terrain: Terrain = "land"): void {
    this.pen = terrain;
    this.stroke(terrain);
  }

  liftPen(): void {
    this.pen = null;
    this.stroked = false;
  }

  /** Puts the land in the middle of a map of another size. What does not fit is cut off. */
  resize(width: number, height: number): void {
    const { grid } = this;
    const land = [...grid.land.keys()].filter((tile) => grid.land[tile]);
    const across = centring(
      land.map((tile) => columnOf(grid, tile)),
      width,
    );
    const down = centring(
      land.map((tile) => rowOf(grid, tile)),
      height,
    );
    const sheet = openWater(width, height);
    const wasLand = (tile: Tile): boolean =>
      grid.land[tileAt(grid, columnOf(sheet, tile) - across, rowOf(sheet, tile) - down) ?? -1] === true;
    this.replace({ ...sheet, land: sheet.land.map((_, tile) => wasLand(tile)) }, across, down);
  }

  /** Makes `grid` the map, as one step of the history. The cursor moves by `across` and `down`, and stays on the map. */
  replace(grid: Grid, across = 0, down = 0): void {
    this.liftPen();
    if (isSame(grid, this.grid)) return;
    this.remember();
    const column = clamp(columnOf(this.grid, this.cursor) + across, grid.width);
    const row = clamp(rowOf(this.grid, this.cursor) + down, grid.height);
    this.grid = grid;
    this.cursor = tileAt(grid, column, row)!;
  }

  /** Each returns whether there was a step to take. */
  undo(): boolean {
    return this.travel(this.done, this.undone);
  }

  redo(): boolean {
    return this.travel(this.undone, this.done);
  }

  private travel(from: Sheet[], to: Sheet[]): boolean {
    this.liftPen();
    const sheet = from.pop();
    if (!sheet) return false;
    to.push({ grid: this.grid, cursor: this.cursor });
    ({ grid: this.grid, cursor: this.cursor } = sheet);
    return true;
  }

  private remember(): void {
    this.done.push({ grid: this.grid, cursor: this.cursor });
    this.undone.length = 0;
  }

  private stroke(terrain: Terrain): void {
    if (this.terrain === terrain) return;
    if (!this.stroked) this.remember();
    this.stroked = true;
    this.grid = this.painted(terrain, (tile) => tile === this.cursor);
  }

  private painted(terrain: Terrain, covers: (tile: Tile) => boolean): Grid {
    return { ...this.grid, land: this.grid.land.map((land, tile) => (covers(tile) ? terrain === "land" : land)) };
  }
}

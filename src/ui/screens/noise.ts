// Irregularity for painting, which follows from the place alone and so stands still from frame to frame.

/** A glint is this many pixels long, and lit for `GLINT_TICKS` in every `GLINT_CYCLE`. */
const GLINT_LENGTH = 3;
const GLINT_TICKS = 5;
const GLINT_CYCLE = 24;
const TICK = 250;
const NOISE_SIDE = 64;

/** From 0 to 1, and always the same for a point. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 71, 0x165667b1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

export const between = (from: number, to: number, share: number): number => from + (to - from) * share;
export const eased = (share: number): number => share * share * (3 - 2 * share);

/** Blotches about `size` pixels across, which repeat every `NOISE_SIDE`. */
function blotches(x: number, y: number, size: number): number {
  const at = (i: number, j: number): number => scatter(i % (NOISE_SIDE / size), (j % (NOISE_SIDE / size)) + size * 99);
  const [i, j, across] = [Math.floor(x / size), Math.floor(y / size), eased((x % size) / size)];
  const row = (down: number): number => between(at(i, j + down), at(i + 1, j + down), across);
  return between(row(0), row(1), eased((y % size) / size));
}

let noiseTable: Float32Array | undefined;

/** Smooth, from about -0.5 to 0.5. */
export function noise(x: number, y: number): number {
  noiseTable ??= Float32Array.from({ length: NOISE_SIDE ** 2 }, (_, at) => {
    const [i, j] = [at % NOISE_SIDE, Math.floor(at / NOISE_SIDE)];
    return 0.5 * blotches(i, j, 8) + 0.35 * blotches(i, j, 4) + 0.15 * blotches(i, j, 2) - 0.5;
  });
  return noiseTable[(y & (NOISE_SIDE - 1)) * NOISE_SIDE + (x & (NOISE_SIDE - 1))]!;
}

const glintChance = (x: number, y: number): number => scatter(Math.floor((x + y * 2) / GLINT_LENGTH), y);

/** Whether a wave ever catches the light at a pixel. */
export function mayGlint(x: number, y: number): boolean {
  return glintChance(x, y) < 0.07;
}

/** Whether one does now. Few do at once, as every change has to be sent to the terminal. */
export function glints(x: number, y: number, time: number): boolean {
  return mayGlint(x, y) && (Math.floor(time / TICK) + Math.floor(glintChance(x, y) * 9973)) % GLINT_CYCLE < GLINT_TICKS;
}

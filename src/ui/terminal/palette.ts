/** The colours that screens share, for a dark background. */
export const DARK = {
  /** Behind everything. */
  page: 0x0b1420,
  /** A box on the page, and one that stands out from other boxes. */
  panel: 0x132234,
  raised: 0x1e344d,
  edge: 0x3d5872,
  /** Behind the chosen line of a list. */
  selection: 0xf2c879,
  text: 0xd5dee8,
  bright: 0xffffff,
  faint: 0x8496aa,
  good: 0x7fd88f,
  bad: 0xff7b72,
  magic: 0xc9a0ff,
  gold: 0xf5c451,
  accent: 0x5fd7e0,
  mana: 0x6cb6ff,
  deep: 0x0d3358,
  sea: 0x14598a,
  shallow: 0x2b9bb3,
  surf: 0xd8f3f5,
  sand: 0xe3c88b,
  wetSand: 0xa88f62,
  grass: 0x5a9e4b,
  rock: 0x7d8088,
  wood: 0x7a5230,
};

export type Palette = Readonly<typeof DARK>;

export const LIGHT: Palette = {
  page: 0xfaf6ec,
  panel: 0xf0e8d6,
  raised: 0xe3d7bc,
  edge: 0xa99c80,
  selection: 0x14598a,
  text: 0x26303b,
  bright: 0x0a1018,
  faint: 0x66707c,
  good: 0x1d7a35,
  bad: 0xc0302a,
  magic: 0x7b3fc4,
  gold: 0x946200,
  accent: 0x08708a,
  mana: 0x1a5fc4,
  deep: 0x2f7fb8,
  sea: 0x4fa6d4,
  shallow: 0x8ad6dc,
  surf: 0xf4fdfd,
  sand: 0xf2dda6,
  wetSand: 0xc9b07e,
  grass: 0x7cbb62,
  rock: 0x9a9ca3,
  wood: 0x96683f,
};

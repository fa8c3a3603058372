import type { Composition, Note } from "./synth.ts";

// Everything keeps to D Dorian, so an effect never clashes with the tune beneath it.
const [D3, F3, G3, A3, B3, C4, D4, E4, F4, G4, A4, B4, C5, D5, E5, F5, G5, A5, D6] = [
  50, 53, 55, 57, 59, 60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 86,
] as const;
const OCTAVE = 12;

/** One pitch after another, `gap` seconds apart, each left to ring. */
function run(pitches: readonly number[], gap: number, like: Omit<Note, "pitch">): Note[] {
  return pitches.map((pitch, i) => ({ ...like, pitch, at: like.at + i * gap }));
}

function thud(pitch: number, length: number): Note {
  return { timbre: "harp", pitch, at: 0, length, glide: -OCTAVE };
}

function splash(pitch: number, length: number, level: number): Note {
  return { timbre: "noise", pitch, at: 0, length, glide: -OCTAVE, level };
}

/** The more often an effect is heard, the shorter and softer it is. */
export const SOUND_EFFECTS = {
  select: { peak: 0.3, notes: [{ timbre: "flute", pitch: A5, at: 0, length: 0.06 }] },
  refuse: { peak: 0.45, notes: run([A3, F3], 0.09, { timbre: "reed", at: 0, length: 0.13 }) },
  set: { peak: 0.55, notes: [thud(D4, 0.14), splash(A5, 0.04, 0.5)] },
  hit: { peak: 0.7, notes: [thud(A3, 0.16), splash(D6 + OCTAVE, 0.12, 0.8)] },
  kill: { peak: 0.8, notes: [thud(D4, 0.4), thud(G3, 0.4), splash(D6, 0.35, 1.5)] },
  spell: { peak: 0.55, notes: run([D5, F5, A5, D6], 0.05, { timbre: "flute", at: 0, length: 0.35 }) },
  turn: { peak: 0.45, notes: run([A4, D5], 0.11, { timbre: "harp", at: 0, length: 0.35 }) },
  step: { peak: 0.3, notes: [splash(A5, 0.09, 1)] },
  sink: {
    peak: 0.65,
    notes: [
      { ...splash(D6, 0.9, 1), swell: 0.2 },
      ...run([A4, F4, D4], 0.14, { timbre: "flute", at: 0.3, length: 0.1, glide: 7, level: 0.6 }),
    ],
  },
  reward: { peak: 0.55, notes: run([A5, D6], 0.07, { timbre: "harp", at: 0, length: 0.4 }) },
  achievement: { peak: 0.7, notes: run([D5, G5, A5, G5, D6], 0.1, { timbre: "harp", at: 0, length: 0.7 }) },
  win: {
    peak: 0.8,
    notes: [
      ...run([D4, G4, B4, D5], 0.13, { timbre: "harp", at: 0, length: 0.5 }),
      ...run([G3, B4, D5, G5], 0.02, { timbre: "harp", at: 0.6, length: 1.2, level: 0.6 }),
    ],
  },
  lose: { peak: 0.6, notes: run([A4, F4, E4, D4, D3], 0.26, { timbre: "flute", at: 0, length: 0.8, swell: 0.03 }) },
} as const satisfies Record<string, Composition>;

/** Seconds. The tune is a slow boat song in 6/8, and a beat is an eighth. */
const BEAT = 0.42;
const BAR = 6 * BEAT;

const CHORDS = {
  dMinor: [D3, A3, D4, F4, D4, A3],
  aMinor: [A3 - OCTAVE, A3, C4, E4, C4, A3],
  c: [C4 - OCTAVE, G3, C4, E4, C4, G3],
  f: [F3, A3, C4, F4, C4, A3],
  g: [G3, B3, D4, G4, D4, B3],
} as const;

/** Each bar is a chord, and its melody as pitches by the beat they start on. */
const BARS: readonly (readonly [keyof typeof CHORDS, Readonly<Record<number, number>>])[] = [
  ["dMinor", {}],
  ["dMinor", { 5: A4 }],
  ["dMinor", { 0: D5, 2: E5, 3: F5, 5: D5 }],
  ["c", { 0: E5, 2: C5, 3: G4 }],
  ["f", { 0: A4, 2: C5, 3: F5, 5: E5 }],
  ["g", { 0: D5, 3: B4, 5: A4 }],
  ["dMinor", { 0: D5, 2: E5, 3: F5, 5: A5 }],
  ["c", { 0: G5, 2: E5, 3: C5 }],
  ["aMinor", { 0: E5, 2: C5, 3: A4, 5: C5 }],
  ["dMinor", { 0: D5 }],
  ["f", { 0: A5, 3: F5, 5: G5 }],
  ["c", { 0: E5, 3: G5 }],
  ["g", { 0: D5, 2: B4, 3: D5, 5: E5 }],
  ["aMinor", { 0: C5, 3: A4 }],
  ["f", { 0: A4, 2: C5, 3: F5, 5: E5 }],
  ["g", { 0: D5, 2: B4, 3: G4 }],
  ["aMinor", { 0: A4, 3: C5, 5: E5 }],
  ["dMinor", { 0: D5 }],
];

function notesOfBar([chord, melody]: (typeof BARS)[number], bar: number): Note[] {
  const at = bar * BAR;
  const beats = Object.keys(melody).map(Number);
  const flute = beats.map((beat, i): Note => {
    const held = (beats[i + 1] ?? 6) - beat;
    return { timbre: "flute", pitch: melody[beat]!, at: at + beat * BEAT, length: (held + 1.5) * BEAT, swell: 0.07 };
  });
  const harp = run(CHORDS[chord], BEAT, { timbre: "harp", at, length: 1.5, level: 0.45 });
  const surf: Note = { timbre: "noise", pitch: A5, at, length: 2.5 * BAR, swell: BAR, glide: -OCTAVE, level: 0.22 };
  return [...flute, ...harp, ...(bar % 2 === 0 ? [surf] : [])];
}

/** It starts and ends in quiet surf, which hides the moment a player needs to start again. */
export const TUNE: Composition = { peak: 0.8, notes: BARS.flatMap(notesOfBar) };

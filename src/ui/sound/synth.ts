import { Random } from "../../base/random.ts";

export const SAMPLE_RATE = 22050;

/** One note, or one wash of noise. Times are in seconds. */
export interface Note {
  readonly timbre: keyof typeof OVERTONES | "noise";
  /** A MIDI note number, 69 being 440 Hz. For noise, the pitch above which it is dull. */
  readonly pitch: number;
  readonly at: number;
  readonly length: number;
  /** Semitones that the pitch slides by. */
  readonly glide?: number;
  /** How long the note swells before it dies away. */
  readonly swell?: number;
  /** Relative to the other notes of its score. */
  readonly level?: number;
}

export interface Composition {
  readonly notes: readonly Note[];
  /** The loudest sample at full volume, as a share of full scale. */
  readonly peak: number;
}

/** Mono samples from -1 to 1. */
export type Samples = Float32Array;

/** The strength of the second and third harmonics. */
const OVERTONES = { flute: [0.08, 0.02], harp: [0.4, 0.18], reed: [0.1, 0.45] } as const;

/** The shortest swell that does not click. */
const ONSET = 0.004;

const PERIOD = 4096;
/** Looking a sine up is several times quicker than computing it. */
const SINE = new Float32Array(PERIOD).map((_, i) => Math.sin((2 * Math.PI * i) / PERIOD));

/** Writes a note's bare wave. `step` is in periods a sample, and is multiplied by `slide` at each. */
function oscillate(wave: Samples, step: number, slide: number, second: number, third: number): void {
  for (let i = 0, phase = 0, pace = step * PERIOD; i < wave.length; i++, phase += pace, pace *= slide) {
    const overtones = second * SINE[(2 * phase) & (PERIOD - 1)]! + third * SINE[(3 * phase) & (PERIOD - 1)]!;
    // The overtones fade before the fundamental does, as a string's do.
    wave[i] = SINE[phase & (PERIOD - 1)]! + overtones * (1 - i / wave.length);
  }
}

/** As `oscillate`, for white noise through a low-pass filter. */
function hiss(wave: Samples, step: number, slide: number, random: Random): void {
  for (let i = 0, level = 0, pace = 2 * Math.PI * step; i < wave.length; i++, pace *= slide) {
    level += (pace / (1 + pace)) * (8 * (random.fraction() - 0.5) - level);
    wave[i] = level;
  }
}

/** Adds a wave that swells for `rise` samples and then dies away. */
function blend(wave: Samples, rise: number, level: number, into: Samples): void {
  for (let i = 0; i < wave.length; i++) {
    const ramp = i < rise ? i / rise : (wave.length - i) / (wave.length - rise);
    into[i]! += level * ramp * ramp * wave[i]!;
  }
}

function addNote(note: Note, into: Samples, random: Random): void {
  const { timbre, pitch, at, length, glide = 0, swell = ONSET, level = 1 } = note;
  const wave = new Float32Array(Math.floor(length * SAMPLE_RATE));
  const step = (440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;
  const slide = 2 ** (glide / 12 / wave.length);
  if (timbre === "noise") hiss(wave, step, slide, random);
  else oscillate(wave, step, slide, OVERTONES[timbre][0], OVERTONES[timbre][1]);
  blend(wave, swell * SAMPLE_RATE, level, into.subarray(Math.floor(at * SAMPLE_RATE)));
}

function loudest(samples: Samples): number {
  let most = 0;
  for (let i = 0; i < samples.length; i++) if (Math.abs(samples[i]!) > most) most = Math.abs(samples[i]!);
  return most;
}

function quantise(samples: Samples, gain: number, into: Int16Array): void {
  // Storing a fraction in an integer array is many times slower than cutting it off first.
  for (let i = 0; i < samples.length; i++) into[i] = (samples[i]! * gain) | 0;
}

/** Waits without keeping the process alive. Even with no delay, it lets a key press go first. */
export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resume) => setTimeout(resume, milliseconds).unref());
}

/** Works a note or a second at a time, and pauses in between. */
export async function synthesise({ notes, peak }: Composition): Promise<Samples> {
  const seconds = Math.max(...notes.map(({ at, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  const random = new Random(notes.length);
  for (const note of notes) {
    await pause();
    addNote(note, samples, random);
  }
  let most = 0;
  for (let start = 0; start < samples.length; start += SAMPLE_RATE) {
    await pause();
    most = Math.max(most, loudest(samples.subarray(start, start + SAMPLE_RATE)));
  }
  for (let start = 0; start < samples.length; start += SAMPLE_RATE) {
    await pause();
    const end = Math.min(start + SAMPLE_RATE, samples.length);
    for (let i = start; i < end; i++) samples[i]! *= peak / most;
  }
  return samples;
}

/** A 16-bit WAV file at a volume from 0 to 100. It fades in, so that samples cut from a longer piece do not click. */
export function makeWav(samples: Samples, volume: number): Uint8Array {
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write("RIFF", 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16); // size of the format chunk
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write("data", 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  const data = new Int16Array(wav.buffer, wav.byteOffset + 44, samples.length);
  quantise(samples, (0x7fff * volume) / 100, data);
  const fade = Math.min(ONSET * SAMPLE_RATE, data.length);
  for (let i = 0; i < fade; i++) data[i]! *= i / fade;
  return wav;
}

/** How long a file from `makeWav` plays. */
export function millisecondsOf(wav: Uint8Array): number {
  return ((wav.length - 44) / 2 / SAMPLE_RATE) * 1000;
}

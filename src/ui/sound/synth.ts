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

export interface Score {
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

function sound(note: Note, into: Samples, random: Random): void {
  const { timbre, pitch, at, length, glide = 0, swell = ONSET, level = 1 } = note;
  const start = Math.floor(at * SAMPLE_RATE);
  const count = Math.floor(length * SAMPLE_RATE);
  const rise = swell * SAMPLE_RATE;
  const slide = 2 ** (glide / 12 / count);
  const [second, third] = timbre === "noise" ? [0, 0] : OVERTONES[timbre];
  let step = (2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12)) / SAMPLE_RATE;
  let phase = 0;
  let wave = 0;
  for (let i = 0; i < count; i++) {
    const ramp = i < rise ? i / rise : (count - i) / (count - rise);
    if (timbre === "noise") {
      wave += (step / (1 + step)) * (8 * (random.fraction() - 0.5) - wave);
    } else {
      // The overtones fade before the fundamental does, as a string's do.
      wave = Math.sin(phase) + ramp * (second * Math.sin(2 * phase) + third * Math.sin(3 * phase));
    }
    into[start + i]! += level * ramp * ramp * wave;
    phase += step;
    step *= slide;
  }
}

function levelOut(samples: Samples, peak: number): Samples {
  let loudest = 0;
  for (let i = 0; i < samples.length; i++) loudest = Math.max(loudest, Math.abs(samples[i]!));
  const gain = peak / loudest;
  for (let i = 0; i < samples.length; i++) samples[i]! *= gain;
  return samples;
}

/** Gives way to key presses before each note, and does not keep the process alive. */
export async function synthesise({ notes, peak }: Score): Promise<Samples> {
  const seconds = Math.max(...notes.map(({ at, length }) => at + length));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  const random = new Random(notes.length);
  for (const note of notes) {
    await new Promise((resume) => setTimeout(resume).unref());
    sound(note, samples, random);
  }
  return levelOut(samples, peak);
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
  const gain = (0x7fff * volume) / 100;
  const fade = ONSET * SAMPLE_RATE;
  for (let i = 0; i < samples.length; i++) data[i] = samples[i]! * (i < fade ? (gain * i) / fade : gain);
  return wav;
}

import type { Speaker } from "./speaker.ts";
import { type Composition, makeWav, pause, SAMPLE_RATE, type Samples, synthesise } from "./synth.ts";

/** The wait, in milliseconds, for a device that was busy. */
const RETRY = 2000;
/** With fewer samples than this left, the next pass begins: a player may refuse a file that is all but empty. */
const SHORTEST_REST = SAMPLE_RATE / 4;

/** The looping music. It keeps time while it is silent, so a change of volume does not start it over. */
export class Tune {
  private piece: Promise<{ readonly samples: Samples; readonly began: number }> | undefined;
  private playing: AbortController | undefined;
  private volume = 0;

  constructor(
    private readonly score: Composition,
    private readonly speaker: Speaker,
  ) {}

  setVolume(volume: number): void {
    if (volume === this.volume) return;
    this.volume = volume;
    this.playing?.abort();
    if (volume === 0 || !this.speaker.works) return;
    this.playing = new AbortController();
    void this.loop(this.playing.signal);
  }

  private async loop(signal: AbortSignal): Promise<void> {
    this.piece ??= synthesise(this.score).then((samples) => ({ samples, began: performance.now() }));
    const { samples, began } = await this.piece;
    while (!signal.aborted && this.speaker.works) {
      const now = performance.now();
      const reached = Math.floor(((now - began) / 1000) * SAMPLE_RATE) % samples.length;
      const rest = samples.subarray(samples.length - reached < SHORTEST_REST ? 0 : reached);
      const ends = now + (rest.length / SAMPLE_RATE) * 1000;
      const played = await this.speaker.play(makeWav(rest, this.volume), signal);
      // A player may claim success without playing, so the clock decides when the next pass is due.
      await pause(played ? Math.max(0, ends - performance.now()) : RETRY);
    }
  }
}

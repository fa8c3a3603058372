import { millisecondsOf } from "./synth.ts";
import type { AudioPlayer, Playback } from "./system-players.ts";

/** A player that outlasts its sound by this many milliseconds has hung, as pw-play does without a session manager. */
const PATIENCE = 4000;

/** Plays through the best player that works. One that has failed is never started again. */
export class Speaker {
  private readonly playing = new Map<Playback, AudioPlayer>();

  constructor(
    private players: readonly AudioPlayer[],
    private readonly patience = PATIENCE,
  ) {}

  get works(): boolean {
    return this.players.length > 0;
  }

  /** Resolves to whether `wav` was played to its end. Aborting `signal` silences it at once. */
  async play(wav: Uint8Array, signal: AbortSignal): Promise<boolean> {
    for (const player of this.players) {
      if (!this.players.includes(player)) continue;
      if (await this.attempt(player, wav, signal).catch(() => false)) return true;
      // Some devices take one sound at a time, so a player that is busy with another is not to blame.
      if (signal.aborted || [...this.playing.values()].includes(player)) return false;
      this.players = this.players.filter((other) => other !== player);
    }
    return false;
  }

  /** Ends all that a hung player was given, so that the next one takes it over. */
  private abandon(hung: AudioPlayer): void {
    this.players = this.players.filter((player) => player !== hung);
    for (const [playback, player] of this.playing) {
      if (player === hung && this.playing.delete(playback)) playback.stop();
    }
  }

  private async attempt(player: AudioPlayer, wav: Uint8Array, signal: AbortSignal): Promise<boolean> {
    const playback = player(wav);
    const stop = (): void => {
      if (this.playing.delete(playback)) playback.stop();
    };
    this.playing.set(playback, player);
    signal.addEventListener("abort", stop);
    const watchdog = setTimeout(() => this.abandon(player), millisecondsOf(wav) + this.patience).unref();
    try {
      return await playback.succeeded;
    } finally {
      clearTimeout(watchdog);
      signal.removeEventListener("abort", stop);
      stop();
    }
  }
}

import { list, message, type Value } from "../../base/message.ts";
import { SOUND_EFFECTS, TUNE } from "./compositions.ts";
import { Speaker } from "./speaker.ts";
import { makeWav, type Samples, synthesise } from "./synth.ts";
import { type Environment, findPlayers, knownPlayers } from "./system-players.ts";
import { Tune } from "./tune.ts";

export type Cue = keyof typeof SOUND_EFFECTS;

/** A further effect cuts off the oldest. */
const MOST_EFFECTS = 3;
/** Within this many milliseconds a cue sounds once, so that a held key does not start a player at every repeat. */
const SAME_CUE_GAP = 70;

/** Effects and music. No method waits or throws, and nothing here keeps the process alive or outlives it. */
export class Sound {
  private readonly speaker: Speaker;
  private readonly tune: Tune;
  private readonly whyNot: Value;
  private readonly synthesised = new Map<Cue, Promise<Samples>>();
  private readonly lastPlayed = new Map<Cue, number>();
  /** Oldest first. */
  private readonly effects = new Set<AbortController>();
  private volumes = { game: 0, music: 0 };
  private isMuted = false;
  private closed = false;

  constructor(env: Environment = process.env, platform: string = process.platform) {
    const remote = Boolean(env.SSH_CONNECTION || env.SSH_CLIENT || env.SSH_TTY);
    const players = remote ? [] : findPlayers(env, platform);
    const names = list(Object.keys(knownPlayers(platform)), "or");
    this.speaker = new Speaker(players);
    this.tune = new Tune(TUNE, this.speaker);
    if (remote) this.whyNot = message("option-sound-remote");
    else if (players.length === 0) this.whyNot = message("option-sound-no-player", { names });
    else this.whyNot = message("option-sound-failed", { names });
  }

  /** Why nothing can be heard, as a sentence for the player, or null. It is also set once every player has failed. */
  get unavailable(): Value | null {
    return this.speaker.works ? null : this.whyNot;
  }

  get muted(): boolean {
    return this.isMuted;
  }

  /** Each from 0 to 100. Nothing plays before the first call. */
  setVolumes(game: number, music: number): void {
    this.volumes = { game, music };
    this.apply();
  }

  toggleMute(): void {
    this.isMuted = !this.isMuted;
    this.apply();
  }

  /** Silences everything for good. Synchronous, so it may be called from an exit or signal handler. */
  close(): void {
    this.closed = true;
    this.apply();
  }

  play(cue: Cue): void {
    if (this.volume("game") === 0 || !this.speaker.works) return;
    const now = performance.now();
    if (now - (this.lastPlayed.get(cue) ?? -Infinity) < SAME_CUE_GAP) return;
    this.lastPlayed.set(cue, now);
    this.keepEffects(MOST_EFFECTS - 1);
    void this.startEffect(cue);
  }

  private volume(kind: "game" | "music"): number {
    return this.isMuted || this.closed ? 0 : this.volumes[kind];
  }

  private apply(): void {
    this.tune.setVolume(this.volume("music"));
    if (this.volume("game") === 0) this.keepEffects(0);
  }

  private keepEffects(most: number): void {
    for (const oldest of this.effects) {
      if (this.effects.size <= most) return;
      oldest.abort();
      this.effects.delete(oldest);
    }
  }

  private async startEffect(cue: Cue): Promise<void> {
    const effect = new AbortController();
    this.effects.add(effect);
    if (!this.synthesised.has(cue)) this.synthesised.set(cue, synthesise(SOUND_EFFECTS[cue]));
    const samples = await this.synthesised.get(cue)!;
    if (!effect.signal.aborted) await this.speaker.play(makeWav(samples, this.volume("game")), effect.signal);
    this.effects.delete(effect);
  }
}

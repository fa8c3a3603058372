// The replay of a simulated game, under a name that says how it ended.

import type { Transcript } from "../ai/simulator/transcript.ts";
import { Game } from "../game/game.ts";
import { duelStart, type GameSetup, runStart } from "../game/setup.ts";
import { gameRecord } from "../record/capture.ts";
import { storableText } from "./records.ts";

/** What the games of one simulation are called. */
export interface Labels {
  readonly seed: number;
  /** The most games that a match has, so that their numbers sort. */
  readonly games: number;
  /** Of each player, all different. A run has one. */
  readonly names: readonly string[];
  /** Of a duel. */
  readonly title?: string;
  /** Tells the match from others of the same seed. */
  readonly match?: string | undefined;
}

export interface NamedReplay {
  /** Safe in a path and in a shell. */
  readonly stem: string;
  readonly text: string;
}

/** Enough for a name, and at four bytes each few enough for a file system. */
const LONGEST_PART = 20;

/** The letters and digits of `text`, with a hyphen for whatever stood between them. */
function slug(text: string): string {
  const words = text.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  return [...words.join("-")].slice(0, LONGEST_PART).join("");
}

function startOf({ dealt }: Transcript, { names, title = "Duel" }: Labels): GameSetup {
  if (!("table" in dealt)) return runStart({ ...dealt, name: names[0]! });
  const { table, seed, players } = dealt;
  return duelStart({ seed, names: [names[players[0]]!, names[players[1]]!], title, opponent: null, ...table });
}

function endingOf({ position: { run, winner, names } }: Game): string[] {
  if (!run) return [names[1 - winner!]!, "lost to", names[winner!]!];
  return winner === 0 ? ["won"] : winner === 1 ? ["lost to", names[1]] : ["lost"];
}

export function simulatedReplay(transcript: Transcript, labels: Labels): NamedReplay {
  const game = Game.begin(startOf(transcript, labels), { autoplayed: true });
  for (const action of transcript.actions) game.timeline.append(action);
  const number = String(transcript.game + 1).padStart(String(labels.games).length, "0");
  const forfeit = transcript.forfeit ? ["by", transcript.forfeit] : [];
  const parts = [`seed${labels.seed}`, labels.match ?? "", number, ...endingOf(game), ...forfeit];
  return { stem: parts.map(slug).filter(Boolean).join("-"), text: storableText(gameRecord(game)) };
}

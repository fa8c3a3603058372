import type { Table } from "../../duel/setup.ts";
import type { Action } from "../../island/notation.ts";
import type { RunSetup } from "../../island/setup.ts";
import type { Pair } from "./matchup.ts";

/** A duel as `startDuel` deals it. `players` numbers who had each seat. */
export interface DealtDuel {
  readonly table: Table;
  readonly seed: number;
  readonly players: Pair<number>;
}

/** All that a replay of a simulated game needs. */
export interface Transcript {
  /** Its number in the match, from 0. */
  readonly game: number;
  readonly dealt: DealtDuel | RunSetup;
  readonly actions: readonly Action[];
  /** The reason, if it ended by a bot's forfeit. */
  readonly forfeit?: string | undefined;
}

/** Is handed each game once it is over. */
export type Witness = (transcript: Transcript) => void;

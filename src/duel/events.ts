import type { CardSpec } from "./card.ts";
import type { Goal } from "./fight/goals.ts";
import type { Seat } from "./state.ts";

interface CreatureAt {
  readonly seat: Seat;
  readonly slot: number;
  readonly card: CardSpec;
}

/** What happened, in order. No event names a hidden card, so every seat may see them all. */
export type DuelEvent =
  | { readonly type: "turn"; readonly seat: Seat; readonly round: number }
  | { readonly type: "draw"; readonly seat: Seat }
  | { readonly type: "draw-failed"; readonly seat: Seat; readonly cause: "hand" | "pile" }
  | { readonly type: "refill"; readonly seat: Seat }
  | { readonly type: "cast" | "use" | "sacrifice"; readonly seat: Seat; readonly card: CardSpec }
  | ({
      readonly type: "set" | "reborn" | "stolen" | "swept" | "roused" | "died" | "drowned" | "summoned" | "stunned";
    } & CreatureAt)
  /** An arrival of a wave found its slot taken. */
  | ({ readonly type: "barred" } & CreatureAt)
  | { readonly type: "goal"; readonly seat: Seat; readonly goal: Goal["kind"]; readonly met: boolean }
  | ({ readonly type: "moved"; readonly from: number } & CreatureAt)
  /** What follows is the doing of the card or power named `source`. `from` is its creature's slot. */
  | { readonly type: "ability"; readonly seat: Seat; readonly source: string; readonly from: number | null }
  /** The one waterline has moved. `from` and `dry` count dry slots. */
  | { readonly type: "tide"; readonly seat: Seat; readonly from: number; readonly dry: number }
  /** Less happened than was asked for, because a limit was reached. */
  | {
      readonly type: "capped";
      readonly seat: Seat;
      readonly limit: "value" | "water" | "mana" | "room" | "brace";
      /** The limit of a value, where it is not that of two decks. */
      readonly most?: number;
    }
  | { readonly type: "taxed"; readonly seat: Seat; readonly amount: number }
  | ({ readonly type: "attack"; readonly target: CardSpec | null } & CreatureAt)
  | ({ readonly type: "wounded"; readonly amount: number; readonly left: number } & CreatureAt)
  | ({ readonly type: "changed"; readonly damage: number; readonly life: number } & CreatureAt)
  | { readonly type: "life"; readonly seat: Seat; readonly change: number; readonly left: number }
  | { readonly type: "mana"; readonly seat: Seat; readonly change: number }
  | { readonly type: "water"; readonly seat: Seat; readonly dry: number }
  | {
      readonly type: "rebirth-failed" | "reversed" | "storm" | "halved" | "decided" | "conceded" | "won";
      readonly seat: Seat;
    };

/** Where the rules report to. With `undefined`, `events?.push(…)` builds no event at all. */
export type Sink = { push(event: DuelEvent): unknown } | undefined;

import { fail, ok, type Result } from "../base/result.ts";
import type { Move } from "../duel/move.ts";
import { moveText, parseMove, parseNumber, type SyntaxFault } from "../duel/notation.ts";
import { DIRECTIONS, type Direction, LARGEST_SIDE } from "./grid.ts";

/** Anything a player can do in a game. Positions count from 0 here and from 1 in text. */
export type Action =
  | { readonly verb: "duel"; readonly move: Move }
  | { readonly verb: "go"; readonly direction: Direction }
  | { readonly verb: "walk"; readonly column: number; readonly row: number; readonly side?: Direction }
  | { readonly verb: "take" | "buy" | "remove" | "open" | "drop"; readonly index: number }
  | { readonly verb: "wait" | "skip" | "leave" | "abandon" };

/** The highest number that a prize, a ware or a card of the deck can be named by. */
export const LONGEST_LIST = 999;

const parseDirection = (word: string | undefined): Direction | undefined =>
  DIRECTIONS.find((name) => name === word || name[0] === word);

export function parseAction(words: readonly string[]): Result<Action, SyntaxFault> {
  const [verb, first, second] = words;
  const checked = (length: number, action: Action | null): Result<Action, SyntaxFault> =>
    words.length !== length ? fail("count") : action ? ok(action) : fail("parameter");
  switch (verb) {
    case "go": {
      const direction = parseDirection(first);
      return checked(2, direction ? { verb, direction } : null);
    }
    case "walk": {
      const column = parseNumber(first, 1, LARGEST_SIDE);
      const row = parseNumber(second, 1, LARGEST_SIDE);
      const walk = column && row ? { verb, column: column - 1, row: row - 1 } : null;
      if (words[3] !== "from") return checked(3, walk);
      const side = parseDirection(words[4]);
      return checked(5, walk && side ? { ...walk, side } : null);
    }
    case "take":
    case "buy":
    case "open":
    case "drop":
    case "remove": {
      const number = parseNumber(first, 1, LONGEST_LIST);
      return checked(2, number ? { verb, index: number - 1 } : null);
    }
    case "wait":
    case "skip":
    case "leave":
    case "abandon":
      return checked(1, { verb });
    default: {
      const move = parseMove(words);
      return move.ok ? ok({ verb: "duel", move: move.value }) : move;
    }
  }
}

/** The line that `parseAction` reads back as `action`. */
export function actionText(action: Action): string {
  if (action.verb === "duel") return moveText(action.move);
  if (action.verb === "go") return `go ${action.direction}`;
  if (action.verb === "walk")
    return `walk ${action.column + 1} ${action.row + 1}${action.side ? ` from ${action.side}` : ""}`;
  return "index" in action ? `${action.verb} ${action.index + 1}` : action.verb;
}

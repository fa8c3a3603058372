// A game of the logbook in words, for its screen and for `tidefall history` alike.

import { LEVELS } from "../../../ai/levels.ts";
import { list, message, named, type Value } from "../../../base/message.ts";
import { toldPlayer } from "../../../game/stored-names.ts";
import type { GameFacts } from "../../../logbook/logged.ts";

/** "Fisher, depth 3". */
export function playedText({ kind, hero, depth, title, players: [first = "", second = ""] }: GameFacts): Value {
  if (kind === "duel") return message("logbook-played-duel", { first: toldPlayer(first), second: toldPlayer(second) });
  return kind === "voyage"
    ? message("logbook-played-voyage", { hero: named(hero ?? ""), depth: depth ?? 0 })
    : message("logbook-played-expedition", { hero: named(hero ?? ""), island: named(title) });
}

/** "Fell to The Hush". */
export function outcomeText({ kind, won, endedBy }: GameFacts): Value {
  if (endedBy === null) return message(won ? "logbook-outcome-won" : "logbook-outcome-given-up");
  if (kind !== "duel")
    return message(won ? "logbook-outcome-won-fell" : "logbook-outcome-fell", { foe: named(endedBy) });
  return won === null
    ? message("logbook-outcome-won-by", { winner: toldPlayer(endedBy) })
    : message("logbook-outcome-lost");
}

/** An expedition's difficulty, or who had a duel's other seat. */
export function againstText({ kind, against }: GameFacts): Value {
  if (kind !== "duel") return against === null ? "" : named(against);
  if (against === "bot" || against === "peer") return message(`logbook-against-${against}`);
  if (against === null) return message("logbook-against-person");
  const level = LEVELS.find((known) => known === against);
  return message("logbook-against-computer", { level: level ? message(`setup-opponent-${level}`) : against });
}

export function marksText(game: GameFacts): Value {
  const marks = (["assisted", "autoplayed", "practice"] as const).filter((mark) => game[mark]);
  return list(
    [...marks.map((mark) => message(`saved-mark-${mark}`)), game.packs ? message("logbook-with-packs") : ""],
    "commas",
  );
}

import { orThrow } from "../../src/base/result.ts";
import { parseDeck } from "../../src/content/deck.ts";
import { duelGame, type, uniformDeck } from "../support/games.ts";

const IMPS = orThrow(parseDeck(uniformDeck({}, [], 20), "imps.json", false)).cards;
const OPENING = ["set 1 to 1", "finish"];
const CHARGE = ["set 1 to 2", "set 1 to 3", "attack 0 with 1", "finish"];
export const KILL = ["attack 0 with 1", "attack 0 with 2", "attack 0 with 3"];

/** Ada is to move, after 12 actions. Each side has 21 life and three creatures that deal 9. */
export const standOff = () => type(duelGame({ cards: IMPS }), ...OPENING, ...OPENING, ...CHARGE, ...CHARGE);

/** She ends her turn instead of winning, and loses. */
export const thrownAway = () => type(standOff(), "finish", ...KILL);

import { expect, test } from "bun:test";
import { builtInDecks } from "../../src/content/decks.ts";
import { Game } from "../../src/game/game.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { hasFairSetup } from "../../src/session/earning.ts";
import { openDuel } from "../../src/session/open-duel.ts";
import { findTree } from "../../src/store/tree.ts";
import { folder } from "../support/binary.ts";
import { content } from "../support/content.ts";

test.each(["tides", "classic"])("every pairing of built-in decks can earn from its fair start: %s", (rules) => {
  const tree = findTree(folder(), content);
  const pairings = builtInDecks(content).flatMap((first, i, all) => all.slice(i).map((second) => [first, second]));
  const earns = (decks) => {
    const plan = { decks, names: ["Ada", "Bo"], seat: 0, opponent: "normal", seed: 1, rules, start: "fair" };
    return hasFairSetup(tree, gameRecord(Game.begin(openDuel(content, plan))));
  };
  expect(pairings).not.toBeEmpty();
  expect(pairings.filter((decks) => !earns(decks)).map((decks) => decks.map(({ name }) => name))).toEqual([]);
});

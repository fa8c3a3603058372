import { stageDestination } from "../../src/content/destinations.ts";
import { parseCommand } from "../../src/game/commands.ts";
import { computerAction } from "../../src/game/computer.ts";
import { Game } from "../../src/game/game.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { gameRecord } from "../../src/record/capture.ts";
import { makeRecord } from "../../src/record/format.ts";
import { duelSetup } from "../../src/session/new-duel.ts";
import { embark } from "../../src/session/new-run.ts";
import { content } from "./content.ts";
import { exampleCards } from "./duels.ts";

export function duelGame({ seed = 1, opponent = null, cards = exampleCards, names = ["Ada", "Bo"] } = {}) {
  return Game.begin(
    duelSetup({ deck: { cards, bonus: false }, title: "Example", names, opponent, start: "classic", seed }),
  );
}

export function expeditionGame({ seed = 1, stage = 0, name = "Ada", destination } = {}) {
  const { stages, heroes, defaultDifficulty: difficulty } = content.catalogue;
  const plan = { seed, name, hero: heroes[0], difficulty, destination: destination ?? stageDestination(stages[stage]) };
  return embark(content, defaultProfile(), plan);
}

/** What the computer does for whoever is to act: as the game's opponent, or else at `level`. */
export function nextAction(game, level = "normal") {
  const { seatToAct } = game.position;
  return computerAction(
    game.view(seatToAct),
    game.seed,
    (seatToAct === 1 && game.timeline.start.setup.opponent) || level,
  );
}

/** Types actions that must be allowed. The computer answers where it is its turn. */
export function type(game, ...lines) {
  for (const line of lines) {
    const taken = game.take(parseCommand(line).value.action);
    if (!taken.ok) throw new Error(`"${line}" was refused: ${taken.error.message}`);
    while (game.computerToAct) game.take(nextAction(game));
  }
  return game;
}

/** Lets the computer play every side until `done(game)` or the end. */
export function playOn(game, done = () => false, level = "normal") {
  while (!game.over && !done(game)) game.take(nextAction(game, level));
  return game;
}

export const textOf = (game) => makeRecord(gameRecord(game));

/** A deck file of ten equal creatures, in which the shuffle makes no difference. */
export function uniformDeck(values = {}, spells = [], copies = 10) {
  const creature = {
    name: "Imp",
    mana_cost: 1,
    damage_points: 9,
    life_points: 2,
    shield: false,
    mana_drain: false,
    ...values,
  };
  return JSON.stringify({ Creatures: Array(copies).fill(creature), Spells: spells.map((name) => ({ name })) });
}

/** The first seed whose run comes to a moment that `holds`. */
export function runUntil(holds) {
  for (let seed = 1; ; seed++) {
    const game = playOn(expeditionGame({ seed }), ({ position }) => holds(position.run));
    if (!game.over) return game;
  }
}

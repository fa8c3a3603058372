// Voyages of the shipped content, brought to a moment by a player who cannot lose and visits all that it can.

import { VOYAGE_NAVIGATORS } from "../../src/ai/voyage/navigator.ts";
import { Random } from "../../src/base/random.ts";
import { Game } from "../../src/game/game.ts";
import { columnOf, rowOf } from "../../src/island/grid.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { viewRun } from "../../src/island/view.ts";
import { defaultProfile } from "../../src/profile/profile.ts";
import { setSail } from "../../src/session/new-voyage.ts";
import { content } from "../support/content.ts";
import { nextAction, playOn } from "../support/games.ts";

const SMITE = { kind: "spell", name: "Smite", cost: 0, damage: 0, life: 0, traits: [] };

export function voyageGame(seed = 1, { mighty = true } = {}) {
  const hero = content.voyage.heroes[seed % content.voyage.heroes.length];
  const game = setSail(content, defaultProfile(), { seed, name: "Ada", hero, deck: hero.decks[0], depth: 0 });
  if (!mighty) return game;
  const { start } = game.timeline;
  const base = { ...SMITE, effects: Array(4).fill({ name: "blast", amount: 30 }) };
  return Game.begin({ ...start, setup: { ...start.setup, weapon: { ...start.setup.weapon, base, evolved: base } } });
}

function nextStep(game, random) {
  const view = viewRun(game.position.run);
  if (view.phase === "duel") return nextAction(game, "easy");
  if (view.phase !== "island") {
    const allowed = allowedActions(view).filter(({ index }) => view.choices[index]?.prize.kind !== "weapon");
    return random.pick(allowed);
  }
  const away = ({ kind, tile }) => (view.routeTo(tile)?.length || 999) + (kind === "warden" ? 99 : 0);
  const [{ tile }] = [...view.sites.values()]
    .filter(({ visited, guard }) => !visited && guard === null)
    .sort((a, b) => away(a) - away(b));
  return { verb: "walk", column: columnOf(view.tide.grid, tile), row: rowOf(view.tide.grid, tile) };
}

/** Yields the game at each decision outside a duel, and at its end. */
export function* moments(game) {
  for (const random = new Random(game.seed); !game.over; ) {
    if (game.position.run.phase.name !== "duel") yield game;
    const taken = game.take(nextStep(game, random));
    if (!taken.ok) throw new Error(taken.error.code);
  }
  yield game;
}

/** What `tried(seed)` first gives. Which seed that is changes whenever the content is tuned. */
function firstSeed(holds, tried) {
  for (let seed = 1; seed < 50; seed++) {
    const game = tried(seed);
    if (game) return game;
  }
  throw new Error(`No voyage came to ${holds}`);
}

/** The first voyage that comes to a moment of which `holds(view)`. */
export const voyageUntil = (holds) =>
  firstSeed(holds, (seed) => moments(voyageGame(seed)).find((game) => holds(viewRun(game.position.run))));

/** The first voyage of an ordinary player that comes, within its first three fights, to a move after which `holds(game)`. */
export const fightUntil = (holds) =>
  firstSeed(holds, (seed) => {
    const isDone = (game) => holds(game) || game.position.run.results.length >= 3;
    const game = playOn(voyageGame(seed, { mighty: false }), isDone, "easy");
    return !game.over && holds(game) && game;
  });

/** The first voyage that makes for the fourth island and comes to a moment of which `holds(view, next action)`. */
export const daringUntil = (holds) =>
  firstSeed(holds, (seed) => {
    const game = voyageGame(seed);
    for (const random = new Random(seed); !game.over; ) {
      const view = viewRun(game.position.run);
      const action = view.phase === "duel" ? nextAction(game, "easy") : VOYAGE_NAVIGATORS.hard(view, random);
      if (holds(view, action)) return game;
      game.take(action);
    }
  });

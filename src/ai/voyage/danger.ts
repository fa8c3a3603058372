// What a fight would cost: at a glance, by its rank, or by playing it out.

import { Random, streamSeed } from "../../base/random.ts";
import { FINISH } from "../../duel/move.ts";
import { play } from "../../duel/play.ts";
import { FIGHT_RULES, rulesOfVersion } from "../../duel/rules.ts";
import { deal, layTable, type Table } from "../../duel/setup.ts";
import { blankLike, copyDuel } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import { fightTable } from "../../island/fight.ts";
import { type Foe, isScripted, type Rank } from "../../island/setup.ts";
import type { Field, RunView } from "../../island/view.ts";
import { STEADY } from "../styles.ts";
import { type Manner, Planner } from "../tides/planner.ts";

/** The life that a fight is taken to cost, until the voyage's own duels say otherwise. */
const USUAL_WOUNDS: Readonly<Record<Rank, number>> = { foe: 4, elite: 10, warden: 14 };
/** How many duels, and how many playouts, it takes to count as much as what was expected without them. */
const DOUBT = { duels: 5, playouts: 0.4 };

/** A playout plans each turn once, along one line. It costs about a third of a duel by `normal`, and takes more wounds. */
const HASTY: Manner = { weights: STEADY, width: 1, looksAhead: true };
const HASTE = 1.3;
/** A playout does not stop at the player's last life, so that a bad fight is told from a worse. */
const AMPLE_LIFE = 150;
const MOST_WOUNDS = 60;
/** In life, what it is to miss a goal. */
const MISSED = 8;

export function usualWounds({ duels }: Pick<RunView, "duels">, rank: Rank): number {
  const doubt = DOUBT.duels * USUAL_WOUNDS.foe;
  const taken = duels.reduce((sum, duel) => sum + duel.lifeLost, doubt);
  const expected = duels.reduce((sum, duel) => sum + USUAL_WOUNDS[duel.rank], doubt);
  return (USUAL_WOUNDS[rank] * taken) / expected;
}

/** The wounds of so many playouts together. Every table gets the same shuffles, so that two sides compare fairly. */
function playOut(table: Table, seed: number, playouts: number): number {
  const laid = layTable(table);
  const duel = blankLike(laid);
  const planner = new Planner(new DuelView(duel, 0));
  const [player] = duel.sides;
  let wounds = 0;
  for (let i = 0; i < playouts; i++) {
    const random = new Random(streamSeed(seed, "playout", i));
    copyDuel(laid, duel);
    duel.random.state = random.below(1 << 30);
    deal(duel, table, random);
    while (duel.winner === null) {
      const moves = duel.active === player ? planner.plan(duel, HASTY, 1)[0]!.moves : [];
      for (const move of [...moves, FINISH]) if (duel.winner === null) play(duel, move);
    }
    wounds += Math.min(MOST_WOUNDS, AMPLE_LIFE - player.life + player.lifeGained) / HASTE + (duel.missed ? MISSED : 0);
  }
  return wounds;
}

/** On the way to a fight the same question comes up at every stop. An answer follows from its key alone. */
const answers = new Map<string, number>();
const MOST_ANSWERS = 64;

/** About how much life it would cost to beat a foe on a field, by so many `playouts`. A foe with a deck gets none. */
export function woundsOn(view: RunView, rank: Rank, foe: Foe, field: Field, playouts: number): number {
  const usual = usualWounds(view, rank);
  if (playouts === 0 || !isScripted(foe)) return usual;
  const fighter = { ...view, life: AMPLE_LIFE, flotsam: [] };
  const table = {
    ...fightTable(fighter, foe, field.dry, field.tides!, field.terrain),
    rules: rulesOfVersion(FIGHT_RULES),
  };
  const seed = streamSeed(view.seed, "danger", view.duels.length);
  if (answers.size >= MOST_ANSWERS) answers.clear();
  const played = answers.getOrInsertComputed(JSON.stringify([seed, playouts, table]), () =>
    playOut(table, seed, playouts),
  );
  return (DOUBT.playouts * usual + played) / (DOUBT.playouts + playouts);
}

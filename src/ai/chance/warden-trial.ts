// How strong a run has become, measured by playing. It follows the foes when they are retuned, and knows no card or relic.

import { Random, streamSeed } from "../../base/random.ts";
import { FIGHT_RULES, rulesOfVersion } from "../../duel/rules.ts";
import { deal, layTable, type Table } from "../../duel/setup.ts";
import { blankLike, copyDuel } from "../../duel/state.ts";
import { DuelView } from "../../duel/view.ts";
import { fightTable } from "../../island/fight.ts";
import { type Foe, isScripted } from "../../island/setup.ts";
import { fieldOf, type RunView } from "../../island/view.ts";
import { Playouts } from "./playouts.ts";

const PLAYOUTS = 8;
/** The player begins each with this much life, whatever they have. */
const TRIAL_LIFE = 40;
/** A loss counts as having got this far at least. */
const LEAST_PROGRESS = 0.1;

function playTrial(table: Table, foe: Foe): number {
  const laid = layTable(table);
  const duel = blankLike(laid);
  const random = new Random(0);
  const playouts = new Playouts(new DuelView(duel, 0), { foe, chanceAfter: () => 0 }, random);
  const [player, warden] = playouts.world.sides;
  let [wounds, progress] = [0, 0];
  for (let i = 0; i < PLAYOUTS; i++) {
    random.state = streamSeed(0, "trial", i);
    copyDuel(laid, duel);
    deal(duel, table, random);
    playouts.deal();
    playouts.chanceAfter([], 0);
    wounds += TRIAL_LIFE - Math.max(0, player.life - player.lifeGained);
    progress += playouts.world.winner === 0 ? 1 : Math.max(LEAST_PROGRESS, 1 - warden.life / table.sides[1].life);
  }
  return wounds / progress;
}

/** Every turn of a duel asks the same. */
let last = { question: "", wounds: 0 };

/** About how much life it would cost to beat `foe` as this island's warden, with the deck and relics of now. */
export function woundsFromWarden(view: RunView, foe: Foe): number {
  const { warden: tile } = view.chart;
  const seat = { kind: "warden", tile, foe, rhythm: view.sites.get(tile)?.rhythm ?? 0 } as const;
  const { dry, tides, terrain } = fieldOf(view, seat, tile, 0);
  const table = {
    ...fightTable({ ...view, life: TRIAL_LIFE, flotsam: [] }, foe, dry, tides ?? undefined, terrain),
    ...(isScripted(foe) && { rules: rulesOfVersion(FIGHT_RULES) }),
  };
  const question = JSON.stringify([table, foe]);
  if (last.question !== question) last = { question, wounds: playTrial(table, foe) };
  return last.wounds;
}

// What hardships and twists make of a foe as it is dealt. The duel knows nothing of them, so its preview stays true.

import type { CardSpec } from "../../duel/card.ts";
import { MOST_ORDERS, type Order, type Script, type Wave } from "../../duel/fight/script.ts";
import type { TraitName } from "../../duel/traits.ts";
import type { Rank, ScriptedFoe } from "../setup.ts";
import type { Native } from "./catalogue.ts";
import type { FoeChange, Modifier } from "./modifiers.ts";

const MOST_LIFE = 999;

const size = ({ card }: Order): number => card.damage + card.life;

/** The least of the creatures that a script strikes with. */
function recruitOf({ formation, waves }: Script): Order | undefined {
  const strikers = [...waves.flat(), ...formation].filter(({ card }) => card.damage > 0);
  return strikers.sort((a, b) => size(a) - size(b))[0];
}

function reinforced(wave: Wave, recruit: Order | undefined, count: number): Wave {
  return recruit ? [...wave, ...Array<Order>(count).fill(recruit)].slice(0, MOST_ORDERS) : wave;
}

function withTraits(card: CardSpec, traits: readonly TraitName[]): CardSpec {
  return card.kind === "creature" ? { ...card, traits: [...new Set([...card.traits, ...traits])] } : card;
}

function changedScript(script: Script, { opening, roused, rage: more, traits }: FoeChange): Script {
  const recruit = recruitOf(script);
  const armed = (wave: Wave): Wave => wave.map((order) => ({ ...order, card: withTraits(order.card, traits) }));
  const [waves, fierce] = roused && script.rage ? [script.rage] : [script.waves, script.rage];
  const rage = more > 0 ? (fierce ?? waves).map((wave) => reinforced(wave, recruit, more)) : fierce;
  return {
    formation: armed(reinforced(script.formation, recruit, opening)),
    waves: waves.map(armed),
    ...(rage && { rage: rage.map(armed) }),
  };
}

export function hardened(modifiers: readonly Modifier[], rank: Rank, native: Native): ScriptedFoe {
  const { legs, islands, life, script, powers = [], ...foe } = native;
  const changes = modifiers.flatMap(({ name, foes }) => (foes?.ranks.includes(rank) ? [{ ...foes, name }] : []));
  const percent = changes.reduce((sum, { lifePercent }) => sum + lifePercent, 100);
  const given = changes.flatMap(({ name, abilities }) => (abilities.length > 0 ? [{ name, abilities }] : []));
  return {
    ...foe,
    life: Math.max(1, Math.min(MOST_LIFE, Math.round((life * percent) / 100))),
    script: changes.reduce(changedScript, script),
    powers: [...powers, ...given],
  };
}

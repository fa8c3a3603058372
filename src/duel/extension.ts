// Making a table's cards, tides and powers ready for play.

import { memoised } from "../base/memo.ts";
import type { Ability } from "./abilities/ability.ts";
import { hearingOf, makeAbility, type TokenIds, tokenOf } from "./abilities/compile.ts";
import { type Card, CardIndex, type CardSpec, makeCard } from "./card.ts";
import { aimAt } from "./fight/aims.ts";
import type { Fight, FightSetup, ReadyOrder, Wave } from "./fight/script.ts";
import { terrainSlots } from "./fight/terrain.ts";
import { type Extension, type ExtensionSetup, NO_CARD, type Seat } from "./state.ts";

export interface Compiled {
  /** The table's cards, and after them every token. */
  readonly cards: readonly Card[];
  readonly extension: Extension | null;
}

/** A script's cards and the flotsam are tokens: they come from no pile, and go to none. */
function readyFight({ script, terrain, goal, flotsam = [] }: FightSetup, ids: TokenIds): Fight {
  const idOf = (card: CardSpec): number => ids(tokenOf(card));
  const ready = (wave: Wave): ReadyOrder[] => wave.map(({ card, at }) => ({ card: idOf(card), at, aim: aimAt(at) }));
  return {
    formation: ready(script.formation),
    waves: [...script.waves, ...(script.rage ?? [])].map(ready),
    firstRage: script.waves.length,
    terrain: terrainSlots(terrain),
    goal,
    marked: goal && goal.kind !== "outlast" ? idOf(goal.card) : NO_CARD,
    flotsam: flotsam.map(idOf),
  };
}

/** A card that makes no token is the same on every table. */
const cardOf = memoised((spec: CardSpec) => makeCard(spec));

export function compile(specs: readonly CardSpec[], setup: ExtensionSetup | null): Compiled {
  if (setup === null) return { cards: specs.map((spec) => makeCard(spec)), extension: null };
  const own = specs.filter(({ token }) => !token);
  const tokens = new CardIndex();
  const ids: TokenIds = (token) => own.length + tokens.idOf(token);
  const powersOf = (seat: Seat): Ability[] =>
    setup.powers[seat]
      .flatMap(({ name, abilities }) => abilities.map((spec) => ({ name, spec })))
      .map(({ name, spec }, i) => makeAbility(spec, "side", name, i, ids));
  const powers = [powersOf(0), powersOf(1)] as const;
  const fight = setup.fight && readyFight(setup.fight, ids);
  const ready = (spec: CardSpec): Card =>
    spec.abilities?.some(({ token }) => token) ? makeCard(spec, ids) : cardOf(spec);
  const cards = own.map(ready);
  // A table that is laid in mid-duel may have tokens that nothing on it makes.
  for (const spec of specs) if (spec.token) ids(spec);
  for (const token of tokens.cards) cards.push(ready(token));
  const footing = (seat: Seat): number => Number(powers[seat].some(({ spec }) => spec.do === "stilts"));
  return {
    cards,
    extension: {
      setup,
      powers,
      powersHear: [hearingOf(powers[0]), hearingOf(powers[1])],
      footing: [footing(0), footing(1)],
      stormRound: setup.rules.stormRound[setup.tides ? "tides" : "classic"],
      fight,
    },
  };
}

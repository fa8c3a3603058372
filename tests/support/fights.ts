import { CardIndex } from "../../src/duel/card.ts";
import { place } from "../../src/duel/creatures.ts";
import { FIGHT_RULES, rulesOfVersion } from "../../src/duel/rules.ts";
import { CLASSIC_SIDE, startDuel } from "../../src/duel/setup.ts";
import { STANDARD_TIDES } from "../../src/duel/tides.ts";

/** A spell of these abilities, for no mana. */
export function spellWith(name, ...abilities) {
  const cast = abilities.map((ability) => ({ when: "cast", ...ability }));
  return { kind: "spell", name, cost: 0, damage: 0, life: 0, traits: [], effects: [], abilities: cast };
}

const orders = (wave) => wave.map(([card, at]) => ({ card, at }));

/**
 * A fight at the player's first decision, with five slots dry for good and no surf. An order is `[card, at]`.
 * `mine` are awake creatures by slot, which stand there only once the first wave is committed.
 */
export function fightWith({ formation = [], waves = [[]], rage, mine = {}, hand = [], life = 30, ...more } = {}) {
  const { terrain = null, goal = null, levels = [5], powers = [] } = more;
  const index = new CardIndex();
  const standing = Object.entries(mine).map(([slot, card]) => [slot - 1, index.idOf(card)]);
  const player = { ...CLASSIC_SIDE, hand: 7, mana: 5, powers, deck: hand.map((card) => index.idOf(card)) };
  const script = { formation: orders(formation), waves: waves.map(orders), ...(rage && { rage: rage.map(orders) }) };
  const table = {
    cards: index.cards,
    sides: [player, { ...CLASSIC_SIDE, life, hand: 0, deck: [] }],
    refillsPiles: true,
    tides: { ...STANDARD_TIDES, levels, surf: 0, draw: 0 },
    fight: { script, terrain, goal },
    rules: rulesOfVersion(FIGHT_RULES),
  };
  const duel = startDuel(table, 1);
  for (const [slot, id] of standing) place(duel, duel.active, slot, id);
  duel.active.asleep = 0;
  return duel;
}

import { CardIndex } from "../../src/duel/card.ts";
import { place } from "../../src/duel/creatures.ts";
import { TERRAIN_KINDS } from "../../src/duel/fight/terrain.ts";
import { FIGHT_RULES, rulesOfVersion } from "../../src/duel/rules.ts";
import { CLASSIC_SIDE, startDuel } from "../../src/duel/setup.ts";
import { coastTides, STANDARD_TIDES } from "../../src/duel/tides.ts";
import { fightTable } from "../../src/island/fight.ts";
import { content } from "./content.ts";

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
  const { terrain = null, goal = null, levels = [5], powers = [], foePowers = [], flotsam = [], isLast = false } = more;
  const index = new CardIndex();
  const standing = Object.entries(mine).map(([slot, card]) => [slot - 1, index.idOf(card)]);
  const player = { ...CLASSIC_SIDE, hand: 7, mana: 5, powers, deck: hand.map((card) => index.idOf(card)) };
  const script = { formation: orders(formation), waves: waves.map(orders), ...(rage && { rage: rage.map(orders) }) };
  const table = {
    cards: index.cards,
    sides: [player, { ...CLASSIC_SIDE, life, hand: 0, deck: [], powers: foePowers }],
    refillsPiles: true,
    tides: { ...STANDARD_TIDES, levels, surf: 0, draw: 0 },
    fight: { script, terrain, goal, flotsam, isLast },
    rules: rulesOfVersion(FIGHT_RULES),
  };
  const duel = startDuel(table, 1);
  for (const [slot, id] of standing) place(duel, duel.active, slot, id);
  duel.active.asleep = 0;
  return duel;
}

const { foes, elites, wardens, cards, heroes } = content.voyage;

export const SHIPPED_FOES = [...foes, ...elites, ...wardens].map((entry) => entry.foe ?? entry);

/** A fight against a foe of the shipped content, with any deck, on any coast and terrain. */
export function shippedFight(foe, random) {
  const deck = Array.from({ length: 14 }, () => random.pick(cards));
  const fighter = { life: 70, deck, wielded: random.pick(heroes).weapon.base, perks: {} };
  const dry = 2 + random.below(4);
  const table = fightTable(fighter, foe, dry, { ...coastTides(dry, random.below(4)), ...foe.tides });
  const terrain = { kind: random.pick(TERRAIN_KINDS), lanes: [1 + random.below(7)] };
  const fight = { ...table.fight, terrain };
  return startDuel({ ...table, fight, rules: rulesOfVersion(FIGHT_RULES) }, random.below(1 << 20));
}

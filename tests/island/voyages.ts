// A small content for voyages, which owes nothing to the shipped one but the stages and the expedition's cards.

import { NAVIGATORS } from "../../src/ai/expedition/navigator.ts";
import { OPPONENTS } from "../../src/ai/opponents.ts";
import { Random } from "../../src/base/random.ts";
import { Content } from "../../src/content/content.ts";
import { EMBEDDED } from "../../src/content/embedded.ts";
import { DuelView } from "../../src/duel/view.ts";
import { act, startRun } from "../../src/island/act.ts";
import { allowedActions } from "../../src/island/refusal.ts";
import { viewRun } from "../../src/island/view.ts";
import { generateVoyage } from "../../src/island/voyage/generate.ts";
import { STATISTICS } from "../../src/profile/statistics.ts";

const blast = (name, amount) => ({ kind: "spell", name, cost: 0, effects: [{ name: "blast", amount }] });
const foe = (name, life, more = {}) => ({
  name,
  life,
  cards: [{ name: "Cur", damage: 2, life: 2 }],
  formation: [],
  waves: [[{ card: "Cur", at: "open" }]],
  ...more,
});
const reacting = (when, ...outcomes) => ({ name: `On ${when}`, rarity: "common", reactions: [{ when, outcomes }] });
const JAB = { when: "end", do: "damage", to: "opponent" };
const ODDS = { common: 6, uncommon: 3, rare: 1 };
const KINDS = ["foe", "event", "chest", "foe", "camp", "elite", "event", "trader", "shrine", "foe"];
const leg = () => ({
  sites: KINDS.map((kind) => ({ kind, from: 0, to: 1 })),
  ...{ cardOdds: ODDS, eliteCardOdds: ODDS },
});

export const FILES = {
  beyond: null,
  builds: ["pack"],
  cards: {
    released: { Wolf: { rarity: "uncommon", tags: ["pack"], improved: { cost: 2 }, varied: { traits: ["sea"] } } },
    cards: [
      {
        name: "Kraken9",
        cost: 5,
        damage: 5,
        life: 5,
        rarity: "rare",
        abilities: [
          {
            when: "drown",
            of: "friend",
            do: "summon",
            token: { name: "Ghost", damage: 1, life: 1, traits: ["sea"] },
            to: "it",
          },
        ],
      },
      { name: "Titan9", cost: 5, damage: 6, life: 6, rarity: "rare" },
      { name: "Ballast9", cost: 9, life: 1, rarity: "special", improved: null },
    ],
  },
  relics: {
    weapons: [
      { base: blast("Gun", 6), evolved: blast("Big Gun", 9), varied: blast("Long Gun", 8), catalyst: "Powder" },
      { base: blast("Bow", 5), evolved: blast("Big Bow", 9), catalyst: "Glass" },
    ],
    relics: [
      { name: "Powder", rarity: "common", abilities: [JAB] },
      { name: "Glass", rarity: "uncommon", perks: { choices: 1 } },
      { name: "Cork", rarity: "rare", perks: { seaworthy: 2 } },
      { name: "Crown", rarity: "warden", perks: { recovery: 3 } },
      {
        name: "Sceptre",
        rarity: "warden",
        reactions: [{ when: "landing", outcomes: [{ kind: "hasten", amount: 3 }] }],
      },
      reacting("gain", { kind: "remove" }, { kind: "card", name: "Wolf+" }),
      reacting("victory", { kind: "pearls", amount: 3 }),
      reacting("elite", { kind: "improveRandom" }),
      reacting("rest", { kind: "maxLife", amount: 2 }),
      reacting("improve", { kind: "improve" }),
      reacting("washed", { kind: "tide", amount: -2 }),
      reacting("skip", { kind: "life", amount: 2 }),
      reacting("purchase", { kind: "copy" }, { kind: "tide", amount: 2 }),
      reacting("event", { kind: "boon", name: "Nerve", duels: 1, abilities: [JAB] }),
    ],
  },
  events: [
    {
      name: "Wreck",
      choices: [
        {
          label: "Dive",
          outcomes: [
            { kind: "tide", amount: 3 },
            { kind: "card", rarity: "rare" },
          ],
        },
        {
          label: "Search",
          outcomes: [
            { kind: "life", amount: -4 },
            { kind: "cards", tag: "pack" },
          ],
        },
        { label: "Bet", gamble: { percent: 50, win: [{ kind: "relic" }], lose: [{ kind: "card", name: "Ballast9" }] } },
      ],
    },
    {
      name: "Dyke",
      mayLeave: false,
      choices: [
        {
          label: "Breach",
          outcomes: [
            { kind: "sink", rank: "elite" },
            { kind: "weaken", rank: "warden", amount: 3 },
          ],
        },
        { label: "Guard", outcomes: [{ kind: "fight", rank: "elite", foe: "Ogre" }, { kind: "evolve" }] },
        {
          label: "Pay",
          outcomes: [
            { kind: "pearls", amount: -20 },
            { kind: "relic", name: "Cork" },
          ],
        },
      ],
    },
  ],
  foes: {
    foes: [foe("Rats", 6), foe("Bats", 8, { tides: { surf: 3 } })],
    elites: [foe("Ogre", 10), foe("Troll", 10)],
    wardens: ["King", "Queen", "Jack"].map((name) =>
      foe(name, 12, {
        powers: [{ name: "Wrath", abilities: [{ ...JAB, phase: 2 }] }],
      }),
    ),
  },
  islands: ["driftwood-cay", "sickle-bay", "hourglass", "halo-atoll", "greenback"].map((name) => ({ name })),
  heroes: ["Gunner", "Archer"].map((name, i) => ({
    ...{ name, life: 60, weapon: i === 0 ? "Gun" : "Bow" },
    rule: { name: "Grit", perks: { recovery: 1 } },
    decks: [{ name: "Dogs", cards: { Mutt: 5, Wolf: 3 } }, ...(i === 0 ? [{ name: "Fish", cards: { Sprat: 8 } }] : [])],
  })),
  flotsam: [
    { name: "Bomb", rarity: "common", abilities: [{ when: "cast", do: "damage", amount: 5, to: "chosen-enemy" }] },
    { name: "Bun", rarity: "common", outcomes: [{ kind: "life", amount: 6 }] },
    { name: "Kit", rarity: "rare", abilities: [{ when: "cast", do: "flood" }], outcomes: [{ kind: "improve" }] },
  ],
  charms: [
    { name: "Wing", rarity: "common", fits: "creature", traits: ["flying"] },
    { name: "Pen", rarity: "rare", fits: "spell", abilities: [{ when: "cast", do: "draw" }] },
  ],
  depths: [
    { name: "Lean", life: -5, prices: 50, cards: { Ballast9: 1 } },
    { name: "Fierce", elites: 1, tide: -1, foes: { ranks: ["warden"], lifePercent: 50, abilities: [JAB] } },
  ],
  twists: [
    { name: "Swell", surf: 1, draw: 1 },
    { name: "Gift", relics: ["On gain"], rule: { abilities: [JAB] } },
  ],
  unlocks: [
    { name: "Giants", price: 100, cards: ["Titan9"], relics: ["On rest"] },
    { name: "Fish deck", price: 200, deck: { hero: "Gunner", name: "Fish" } },
  ],
  tuning: {
    ...{
      firstFoe: "Rats",
      density: 0.6,
      cardChoices: 3,
      tideDamage: 4,
      crossingHeal: 50,
      scorePerDepth: 20,
    },
    pearls: { start: 30, foe: 15, elite: 25, warden: 40, chest: 30 },
    ...{ camp: { rest: 15 }, shrine: { vigour: 5 }, relicOdds: ODDS },
    prices: { common: 10, uncommon: 20, rare: 30, relic: 40, flotsam: 5, charm: 15, removal: 12 },
    keepsakePercent: { flotsam: { foe: 50, elite: 50, warden: 100 }, charm: { foe: 20, elite: 50, warden: 0 } },
    points: { foe: 100, elite: 250, warden: 1000, place: 25, life: 10, pearl: 2 },
    honours: { victory: 6000, beyond: 3000 },
    legs: [leg(), leg(), leg(), leg()],
  },
};

export const contentWith = (files = {}) =>
  new Content({ ...EMBEDDED, voyage: { ...FILES, ...files } }, () => Object.keys(STATISTICS));

export const small = contentWith();

export function voyageOf(seed, more = {}, { voyage } = small) {
  const hero = more.hero ?? voyage.heroes[0];
  return generateVoyage(voyage, {
    seed,
    name: "Ann",
    hero,
    deck: hero.decks[0],
    depth: 0,
    perks: {},
    unlocks: [],
    ...more,
  });
}

/** Any allowed action outside a duel, and an easy opponent's move in one. */
export function someAction(run, random) {
  const { phase } = run;
  if (phase.name === "duel")
    return { verb: "duel", move: OPPONENTS.easy(new DuelView(phase.duel, phase.duel.active.seat), random) };
  const view = viewRun(run);
  return phase.name === "island" ? NAVIGATORS.random(view, random) : random.pick(allowedActions(view));
}

/** Plays on until `stops` holds or the voyage is over. */
export function wander(setup, stops = (_run) => false) {
  const run = startRun(setup);
  const random = new Random(setup.seed);
  while (run.phase.name !== "over" && !stops(run)) act(run, someAction(run, random));
  return run;
}

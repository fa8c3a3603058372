// What each card of the voyage saves in wounds, from single fights. A trial deals a hero's deck on one of three islands,
// with cards and relics drawn by chance, mostly from one build. A regression then shares the wounds out among its parts.
// `bun tests/bench/cards.ts SEED TRIALS` takes other seeds or another size, and with `fit` after them it also fits
// src/ai/voyage/appraisal.json to those trials. Do that after a change to the cards, the foes or `normal`.

import { OPPONENTS } from "../../src/ai/opponents.ts";
import FITTED from "../../src/ai/voyage/appraisal.json";
import { newAppraiser } from "../../src/ai/voyage/appraise.ts";
import { HABIT_PACE } from "../../src/ai/voyage/habits.ts";
import { Random, streamSeed } from "../../src/base/random.ts";
import { isDecided } from "../../src/duel/fight/decided.ts";
import { FINISH } from "../../src/duel/move.ts";
import { play } from "../../src/duel/play.ts";
import { FIGHT_RULES, rulesOfVersion } from "../../src/duel/rules.ts";
import { startDuel } from "../../src/duel/setup.ts";
import { HAND_LIMIT } from "../../src/duel/state.ts";
import { coastTides, RHYTHMS } from "../../src/duel/tides.ts";
import { DuelView } from "../../src/duel/view.ts";
import { fightTable } from "../../src/island/fight.ts";
import { formsOf, plainName } from "../../src/island/setup.ts";
import { onLeg } from "../../src/island/voyage/catalogue.ts";
import { content } from "../support/content.ts";
import { report } from "./measure.ts";
import { correlation, mean, ridge } from "./regression.ts";

const { cards, relics, heroes, foes, elites, wardens } = content.voyage;
const APPRAISAL = new URL("../../src/ai/voyage/appraisal.json", import.meta.url);

/** By island: the most cards that have been drafted, and the relics found. */
const PROGRESS = [
  { drafted: 3, found: 0 },
  { drafted: 5, found: 3 },
  { drafted: 7, found: 6 },
];
/** A drafted card comes twice, which shows its worth in half the fights. */
const COPIES = 2;
const FIGHTS = 4;
const LIFE = 90;
/** The wounds that a missed goal counts as. */
const SPOILS = 8;
/** Wounds are compared by their logarithm, after adding this. */
const CUSHION = 4;
/** What a point of a kit's worth takes from that logarithm. It fixes the appraisal's unit. */
const POINT = 0.009;
/** About how many trials it takes to move a card's figure halfway from what is usual to what they show. */
const DOUBT = 50;
/** Figures are for one copy in a deck of this size. */
const USUAL_DECK = 16;

const isFound = ({ rarity }) => rarity !== "special" && rarity !== "warden";
const buildsOf = (hero) => [...new Set(cards.filter((card) => card.hero === hero.name).map(({ tags }) => tags[0]))];

/** `count` different items, of which most are of the build. */
function leaning(items, build, count, random) {
  const kin = items.filter(({ tags }) => tags.includes(build));
  const drawn = new Set();
  while (drawn.size < count) drawn.add(random.pick(kin.length > 0 && random.fraction() < 0.6 ? kin : items));
  return [...drawn];
}

function deal(hero, leg, random) {
  const build = random.pick(buildsOf(hero));
  const pool = cards.filter((card) => isFound(card) && (card.hero ?? hero.name) === hero.name);
  const inAnyForm = (card, improved) => (random.fraction() < improved ? random.pick(formsOf(card)) : card);
  const drafted = leaning(pool, build, PROGRESS[leg].drafted - random.below(3), random).map((card) =>
    inAnyForm(card, 0.5),
  );
  const starting = hero.decks[0].cards;
  const kept = random.sample(starting, starting.length - leg).map((card) => inAnyForm(card, 0.2 * leg));
  const able = relics.filter(({ abilities }) => abilities.length > 0);
  const found = leaning(able, build, PROGRESS[leg].found, random);
  const powers = [hero.rule, ...found];
  const deck = [...kept, ...drafted.flatMap((card) => Array(COPIES).fill(card))];
  const { base, evolved, varied } = hero.weapon;
  const weapon = leg > random.below(2) ? random.pick([evolved, varied]) : base;
  return { build, found, powers, kit: { deck, weapon, abilities: powers.flatMap(({ abilities }) => abilities) } };
}

function fight({ kit, powers }, foe, random) {
  const dry = 3 + random.below(3);
  const tides = { ...coastTides(dry, random.below(RHYTHMS.length)), carriesWounds: true, ...foe.tides };
  const fighter = { life: LIFE, deck: kit.deck, wielded: kit.weapon, perks: {}, powers };
  const table = { ...fightTable(fighter, foe, dry, tides), rules: rulesOfVersion(FIGHT_RULES) };
  const duel = startDuel(table, random.below(2 ** 31));
  const [player] = duel.sides;
  const view = new DuelView(duel, 0);
  const nextMove = () => (duel.winner === null ? OPPONENTS.normal(view, random) : FINISH);
  const turns = [];
  while (duel.winner === null && !isDecided(duel)) {
    const isFull = player.handSize === HAND_LIMIT;
    for (let move = nextMove(); move !== FINISH; move = nextMove()) play(duel, move);
    const waits = player.hand.subarray(0, player.handSize).some((id) => duel.cards[id].cost > player.mana);
    turns.push({ isFull, lacksMana: waits, lacksCards: player.handSize === 0 });
    for (let i = 0; i < 2 && duel.winner === null; i++) play(duel, FINISH);
  }
  const wounds = LIFE - Math.max(0, player.life - player.lifeGained);
  return { place: `${foe.name} on ${dry}`, wounds, cost: Math.log(CUSHION + wounds + SPOILS * duel.missed), turns };
}

function trial(seed, number) {
  const random = new Random(streamSeed(seed, "cards", number));
  const [hero, leg] = [heroes[number % heroes.length], random.below(PROGRESS.length)];
  const dealt = deal(hero, leg, random);
  const met = () => random.pick(onLeg(random.pick([foes, foes, elites, wardens]), leg));
  return { ...dealt, hero: hero.name, leg, fights: Array.from({ length: FIGHTS }, () => fight(dealt, met(), random)) };
}

/** How much more each trial's fights cost than those with the same foe on the same coast did on average. */
function excesses(trials) {
  const places = Map.groupBy(
    trials.flatMap(({ fights }) => fights),
    ({ place }) => place,
  );
  const usual = new Map([...places].map(([place, fights]) => [place, mean(fights.map(({ cost }) => cost))]));
  return trials.map(({ fights }) => mean(fights.map(({ place, cost }) => cost - usual.get(place))));
}

/** A card counts as one of its rarity, as itself, and in its form. */
function partsOf({ hero, leg, found, kit: { deck } }) {
  const ofCard = (card) => {
    const sign = card.name.slice(plainName(card).length);
    return [card.rarity, plainName(card), ...(sign ? [sign, card.name] : [])];
  };
  return [
    [`${hero} ${leg}`, 10],
    ...found.map(({ name }) => [`relic ${name}`, 1]),
    ...deck.flatMap(ofCard).map((part) => [part, USUAL_DECK / deck.length]),
  ];
}

/** For each card of the draft, the wounds that it saves in the place of a starting card, and what each form adds. */
function savings(trials) {
  const effects = ridge(trials.map(partsOf), excesses(trials), DOUBT);
  const usual = CUSHION + mean(trials.flatMap(({ fights }) => fights.map(({ wounds }) => wounds)));
  const saved = (...parts) => -usual * parts.reduce((sum, part) => sum + (effects.get(part) ?? 0), 0);
  return cards.filter(isFound).map((card) => ({
    card,
    plain: saved(card.rarity, card.name) - saved("special"),
    forms: formsOf(card).map(({ name }) => saved(name.slice(card.name.length), name)),
  }));
}

/** What the appraisal expects of each trial, compared with those on the same island. */
function expected(trials) {
  const kitWorth = newAppraiser();
  const costs = trials.map(({ kit }) => -POINT * kitWorth(kit));
  const usual = PROGRESS.map((_, leg) => mean(costs.filter((_, i) => trials[i].leg === leg)));
  return costs.map((cost, i) => cost - usual[trials[i].leg]);
}

/** A step of Gauss and Newton's method. Each number is multiplied, so it keeps its sign, and by little without evidence. */
function fitNumbers(trials, measured) {
  const NUDGE = 0.05;
  const numbers = Object.values(FITTED).flatMap((table) => Object.keys(table).map((key) => ({ table, key })));
  const before = expected(trials);
  const rows = trials.map(() => []);
  for (const number of numbers) {
    const { table, key } = number;
    const value = table[key];
    table[key] *= Math.exp(NUDGE);
    for (const [i, cost] of expected(trials).entries()) rows[i].push([number, (cost - before[i]) / NUDGE]);
    table[key] = value;
  }
  const errors = measured.map((cost, i) => cost - before[i]);
  for (const [{ table, key }, step] of ridge(rows, errors, 0.7))
    table[key] = Number((table[key] * Math.exp(Math.tanh(step))).toPrecision(3));
}

/** Fits the appraisal's numbers, and then notes by how much it still misjudges each card. */
function fit(trials, measured) {
  for (const name of Object.keys(FITTED.cards)) delete FITTED.cards[name];
  fitNumbers(trials, measured);
  const errors = expected(trials).map((cost, i) => measured[i] - cost);
  const effects = ridge(trials.map(partsOf), errors, DOUBT);
  const perPoint = (POINT * HABIT_PACE.turns * HABIT_PACE.cards) / USUAL_DECK;
  for (const { name, rarity } of cards.filter((card) => effects.has(card.name)))
    FITTED.cards[name] = Number((-(effects.get(name) + effects.get(rarity)) / perPoint).toFixed(1));
}

function describe(trials) {
  const woundsOf = (some) => mean(some.flatMap(({ fights }) => fights.map(({ wounds }) => wounds))).toFixed(1);
  for (const [name, some] of [...Map.groupBy(trials, ({ hero, build }) => `${hero}, ${build}`)].sort())
    report(`Wounds a fight: ${name}`, woundsOf(some));
  const turns = trials.flatMap(({ fights }) => fights.flatMap((one) => one.turns));
  const shareOf = (key) => `${(100 * mean(turns.map((turn) => Number(turn[key])))).toFixed(0)}%`;
  report("Turns begun with a full hand", shareOf("isFull"), "under 10%");
  report("Turns ended with a card too dear", shareOf("lacksMana"), "20% or more");
  report("Turns ended without a card", shareOf("lacksCards"), "20% or more");
  report("Appraisal and wounds, correlation", correlation(expected(trials), excesses(trials)).toFixed(2));
}

export default async function measureCards(seed = 2031, count = 8000, fits = false) {
  const trials = Array.from({ length: count }, (_, number) => trial(seed, number));
  for (const { card, plain, forms } of savings(trials).sort((a, b) => b.plain - a.plain))
    report(
      `${card.name}, ${card.rarity}`,
      `saves ${plain.toFixed(1)}`,
      `its forms ${forms.map((more) => more.toFixed(1)).join(" and ")} more`,
    );
  describe(trials);
  if (!fits) return;
  fit(trials, excesses(trials));
  await Bun.write(APPRAISAL, `${JSON.stringify(FITTED, null, 2)}\n`);
}

if (import.meta.main) {
  const [seed, count, verb] = process.argv.slice(2);
  await measureCards(seed && Number(seed), count && Number(count), verb === "fit");
}

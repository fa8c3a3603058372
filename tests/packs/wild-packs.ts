// Valid packs that no sensible author would write, made from the tables of the rules.

import * as v from "valibot";
import { sideAbilities } from "../../src/content/abilities.ts";
import { charm, flotsam } from "../../src/content/keepsakes.ts";
import { writtenCard } from "../../src/content/open-deck-cards.ts";
import { scriptParts } from "../../src/content/scripts.ts";
import { AIMS } from "../../src/duel/fight/aims.ts";
import { TERRAIN_KINDS } from "../../src/duel/fight/terrain.ts";
import { TRAITS } from "../../src/duel/traits.ts";
import { FITS } from "../../src/island/charms.ts";
import { FORFEITS } from "../../src/island/forfeits.ts";
import { ISLAND_RULE_NAMES } from "../../src/island/island-rules.ts";
import { PERKS } from "../../src/island/perks.ts";
import { OCCASIONS, PLACE_KINDS, RANKS, RARITIES } from "../../src/island/setup.ts";
import { anyAbility, anyCard } from "../duel/able-tables.ts";

const PERK_NAMES = Object.keys(PERKS).filter((name) => !["life", "pearls", "tide", "gold", "dry"].includes(name));

export function wildPack(random) {
  const { below, pick } = { below: (n) => random.below(n), pick: (items) => random.pick(items) };
  /** Often at one of its ends. */
  const between = (least, most) =>
    pick([least, most, least + below(most - least + 1), least + below(Math.min(6, most - least + 1))]);
  const some = (least, most, make) => Array.from({ length: between(least, most) }, (_, i) => make(i));
  const maybe = (keys) => (below(2) === 0 ? keys : {});
  const fitting = (schema, make) => {
    for (;;) {
      const made = make();
      if (v.is(schema, made)) return made;
    }
  };
  const nameOf = (kind, i) =>
    `${kind}${i}${pick(["", "", " of the Long Reach".slice(0, 16 - kind.length).trimEnd(), "늑대"])}`;
  const card = (kind, name) => ({ ...writtenCard(anyCard(random, kind)), name });
  const abilities = () => fitting(sideAbilities, () => some(1, 4, () => anyAbility(random, "side")));
  const terrain = () => ({ kind: pick(TERRAIN_KINDS), lanes: some(1, 7, () => between(1, 7)) });
  const signed = () => pick([-1, 1]) * between(1, 999);
  const rarity = () => pick([...RARITIES, "warden", "special"]);
  const legs = () => some(1, 4, () => between(1, 4));
  const plain = () =>
    pick([
      () => ({ kind: pick(["life", "maxLife", "pearls", "tide"]), amount: signed() }),
      () => ({ kind: pick(["improveRandom", "hasten"]), amount: between(1, 30) }),
      () => ({ kind: pick(["improve", "remove", "copy", "evolve", "flotsamRandom", "charmRandom"]) }),
      () => ({ kind: pick(["unguard", "breach", "sandbar", "reveal"]) }),
      () => ({ kind: "weaken", rank: pick(RANKS), amount: signed() }),
      () => ({ kind: "sink", rank: pick(["foe", "elite"]) }),
      () => ({ kind: pick(["swamp", "carry"]), place: pick(PLACE_KINDS) }),
      () => ({ kind: "terrain", terrain: terrain() }),
      () => ({ kind: "forfeit", what: pick(FORFEITS) }),
      () => ({ kind: "boon", name: "Boon", duels: between(1, 99), abilities: abilities() }),
    ])();

  const cards = some(1, 12, (i) => {
    const kind = pick(["creature", "creature", "spell"]);
    const { name, ...other } = anyCard(random, kind);
    const forms = { ...maybe({ varied: other }), ...maybe({ improved: pick([null, { cost: 15 }]) }) };
    return { ...card(kind, nameOf("Card", i)), rarity: rarity(), ...maybe({ tags: ["wild"] }), ...forms };
  });
  const pieces = some(1, 3, (i) =>
    fitting(flotsam, () => ({
      ...{ name: nameOf("Junk", i), rarity: pick(RARITIES) },
      ...{ abilities: some(0, 2, () => anyAbility(random, "spell")), outcomes: some(0, 4, plain) },
    })),
  );
  const charms = some(1, 3, (i) =>
    fitting(charm, () => ({
      ...{ name: nameOf("Knot", i), rarity: pick(RARITIES), fits: pick(Object.keys(FITS)) },
      traits: some(0, 4, () => pick(Object.keys(TRAITS))),
      abilities: some(0, 4, () => anyAbility(random, pick(["creature", "spell"]))),
    })),
  );
  const gift = () => {
    const [kind, from] = pick([
      ["card", cards],
      ["flotsam", pieces],
      ["charm", charms],
    ]);
    return { kind, name: pick(from).name };
  };
  const rule = (name) => ({
    name,
    abilities: abilities(),
    perks: Object.fromEntries(some(0, 3, () => [pick(PERK_NAMES), between(1, 1000)])),
    reactions: some(0, 4, () => ({ when: pick(OCCASIONS), outcomes: some(1, 6, () => pick([plain, plain, gift])()) })),
  });
  const relics = some(1, 6, (i) => ({ ...rule(nameOf("Relic", i)), rarity: rarity() }));
  // Half the heroes win their fights, so that whole voyages are seen.
  const smite = { kind: "spell", name: "Arm", cost: 0, effects: Array(4).fill({ name: "blast", amount: 30 }) };
  const base = pick([smite, card("spell", "Arm")]);
  const weapon = {
    base,
    evolved: { ...base, name: "Big Arm" },
    ...maybe({ varied: card("spell", "Odd Arm") }),
    catalyst: pick(relics).name,
  };

  const islands = some(1, 3, (i) => ({
    ...{
      name: `isle-${i}`,
      legs: legs(),
      rule: pick([null, ...ISLAND_RULE_NAMES]),
      tide: pick([0, between(-99, 999)]),
    },
    terrain: some(0, 16, () => pick(TERRAIN_KINDS)),
    sites: some(0, 16, () => {
      const kind = pick(["foe", "elite", "event", ...PLACE_KINDS]);
      return {
        kind,
        from: below(5) / 4,
        to: below(5) / 4,
        ...(PLACE_KINDS.includes(kind) && maybe({ guard: pick(["foe", "elite"]) })),
      };
    }),
  }));
  const map = () => {
    const [width, land] = [between(2, 16), between(5, 10)];
    const row = (y) => Array.from({ length: width }, (_, x) => (below(10) < land || (y === 0 && x < 2) ? "X" : "-"));
    return some(1, 16, (y) => row(y).join()).join("\n");
  };
  const habitat = () => ({ legs: legs(), ...maybe({ islands: [pick(islands).name] }) });
  const orderable = (kind, name) => {
    const made = fitting(scriptParts(v.unknown()).waves, () => [[{ card: anyCard(random, kind), at: 1 }]]);
    return {
      ...writtenCard(made[0][0].card),
      name,
      ...(kind === "creature" && maybe({ damage: between(0, 99), life: between(1, 99) })),
    };
  };
  const native = (kind) => (i) => {
    const own = [orderable("creature", "Minion"), orderable(pick(["creature", "spell"]), "Other")];
    const wave = (from) =>
      some(0, 4, () => ({ card: pick(from).name, at: pick([between(1, 7), pick(Object.keys(AIMS))]) }));
    const waves = () => some(1, 4, () => wave(own));
    const goal = pick([
      { kind: "outlast", rounds: between(2, 12) },
      { kind: pick(["protect", "sink", "stop"]), card: "Minion", slot: between(1, 7) },
    ]);
    const tides = {
      ...maybe({ levels: some(1, 5, () => between(2, 7)) }),
      ...maybe({ surf: between(0, 9) }),
      ...maybe({ mana: [between(0, 15)] }),
      ...maybe({ draw: between(1, 7) }),
    };
    return {
      ...{
        name: nameOf(kind, i),
        ...habitat(),
        life: pick([between(1, 999), 20]),
        cards: own,
        formation: wave([own[0]]),
        waves: waves(),
      },
      ...{
        ...maybe({ rage: waves() }),
        ...maybe({ goal }),
        ...maybe({ terrain: terrain() }),
        ...maybe({ tides }),
        ...maybe({ ground: "Ground" }),
      },
      powers: pick([[], some(0, 8, () => ({ name: "Power", abilities: abilities() }))]),
    };
  };
  const natives = {
    foes: some(1, 3, native("Foe")),
    elites: some(1, 2, native("Elite")),
    wardens: some(1, 3, native("Warden")),
  };
  const sort = () => ({ ...maybe({ rarity: rarity() }), ...maybe({ tag: "wild" }), ...maybe({ improved: true }) });
  const outcome = () =>
    pick([
      plain,
      plain,
      gift,
      () => ({ kind: "relic", name: pick(relics).name }),
      () => ({ kind: pick(["card", "cards", "relic", "flotsam", "charm"]), ...sort() }),
      () => ({ kind: "fight", rank: "foe", ...maybe({ foe: pick(natives.foes).name }) }),
      () => ({ kind: "fight", rank: "elite", ...maybe({ foe: pick(natives.elites).name }) }),
      () => ({ kind: "appear", place: pick(PLACE_KINDS), detour: between(0, 30) }),
    ])();
  const outcomes = () => some(0, 6, outcome);
  const events = some(1, 4, (i) => ({
    ...{ name: nameOf("Event", i), ...habitat(), mayLeave: below(2) === 0 },
    choices: some(1, 4, () => ({
      ...{ label: pick(["Go", "Go on ".repeat(100)]), outcomes: outcomes() },
      ...maybe({ gamble: { percent: between(1, 99), win: outcomes(), lose: outcomes() } }),
    })),
  }));
  const deck = Object.fromEntries(some(1, 3, () => [pick(cards).name, between(1, 20)]));
  const kinds = ["cards", "relics", "weapons", "flotsam", "charms", "foes", "elites", "wardens", "islands", "events"];
  return {
    "pack.json": { removes: Object.fromEntries(kinds.filter(() => below(4) > 0).map((kind) => [kind, "all"])) },
    "builds.json": ["wild"],
    "cards.json": { cards },
    "flotsam.json": pieces,
    "charms.json": charms,
    "relics.json": { weapons: [weapon], relics },
    "heroes.json": [
      {
        name: "Wild",
        life: between(1, 199),
        weapon: "Arm",
        rule: rule("Rule"),
        decks: [{ name: "Deck", cards: deck }],
      },
    ],
    "foes.json": natives,
    "islands.json": islands,
    "events.json": events,
    ...Object.fromEntries(islands.map(({ name }) => [`maps/${name}.map`, map()])),
  };
}

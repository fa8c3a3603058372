// A voyage outside its duels.

import * as v from "valibot";
import { AIMS } from "../../duel/fight/aims.ts";
import { type Charm, FITS } from "../../island/charms.ts";
import type { Flotsam } from "../../island/flotsam.ts";
import { FORFEITS } from "../../island/forfeits.ts";
import { ISLAND_RULE_NAMES } from "../../island/island-rules.ts";
import type { Phase } from "../../island/run.ts";
import {
  type Accessory,
  type Boon,
  type Gamble,
  OCCASIONS,
  type Outcome,
  PLACE_KINDS,
  type Prize,
  RANKS,
  type Reaction,
  type Weapon,
} from "../../island/setup.ts";
import type { SpoilsView } from "../../island/view.ts";
import { ability, card, GRADED, goal, POWER, power, terrain } from "./duel.ts";
import { among, flag, kinds, listOf, optional, orNull, shape, text, whole } from "./parts.ts";

const name = [text, "Its English name"] as const;
const tiles = listOf(whole);
const outcomes = listOf(v.lazy(() => outcome));
const perks = v.record(text, whole);

const order = shape("Order", "One card of a foe's script.", {
  card: [whole, "Its id"],
  at: [v.union([whole, among(Object.keys(AIMS))]), "A slot, or how it chooses one"],
});
const waves = listOf(listOf(order));

const foe = shape("Foe", "It holds no cards, and plays a script.", {
  name,
  life: [whole, "What it starts with"],
  powers: [listOf(power), "Its own, and those that elites lend it"],
  formation: [listOf(order), "What stands there as the fight begins"],
  waves: [waves, "One a turn, starting over after the last"],
  rage: [orNull(waves), "What takes their place from half life"],
  goal: [orNull(goal), "Of its fight"],
  terrain: [orNull(terrain), "What it is fought on, from whichever side"],
  levels: [orNull(listOf(whole)), "The dry slots in each round, if it has tides of its own"],
});

const reaction = shape<Reaction>("Reaction", "What a relic does outside the duels.", {
  when: [among(OCCASIONS), "Its occasion"],
  outcomes: [outcomes, "In order"],
});

const relic = shape<Accessory>("Relic", "Passive gear.", {
  name,
  perks: [perks, "Lasting advantages by name, such as `mana` or `discount`, with their amounts"],
  abilities: [optional(listOf(ability)), "What it does in every duel"],
  reactions: [optional(listOf(reaction)), "What it does elsewhere"],
  ...GRADED,
});

const flotsam = shape<Flotsam>("Flotsam", "It is used once.", {
  name,
  abilities: [listOf(ability), "What `throw` does with it in a duel"],
  outcomes: [outcomes, "What `open` does with it on the island"],
  ...GRADED,
});

const charm = shape<Charm>("Charm", "It goes on one card of the deck.", {
  name,
  fits: [among(Object.keys(FITS)), "The cards that can take it"],
  traits: [listOf(text), "What it gives"],
  abilities: [listOf(ability), "What it gives"],
  ...GRADED,
});

const weapon = shape<Weapon>("Weapon", "A weapon that is on offer.", {
  base: [card, "As it is found"],
  evolved: [card, "What it can evolve into"],
  varied: [optional(card), "Or else"],
  catalyst: [text, "The relic that lets it evolve at a shrine"],
});

const boon = shape<Boon>("Boon", "A power that lasts for some duels.", {
  ...POWER,
  duels: [whole, "How many are left"],
});

export const prize = kinds<Prize, "kind">("Prize", "What can be taken or bought.", "kind", {
  card: ["A card for the deck", { card }],
  weapon: ["Another weapon", { weapon }],
  accessory: ["A relic", { accessory: relic }],
  flotsam: ["A piece of flotsam", { flotsam }],
  charm: ["A charm", { charm }],
  pearls: ["Pearls", { amount: whole }],
  rest: ["Life, up to `maxLife`", { amount: whole }],
  vigour: ["More `maxLife`", { amount: whole }],
  evolve: ["Your weapon evolves. An event says `into` what.", { into: optional(card) }],
  improve: ["You improve a card.", {}],
  remove: ["You remove a card.", {}],
});

const amount = { amount: whole };
const rank = among(RANKS);
const place = among(PLACE_KINDS);

export const outcome: v.GenericSchema = kinds<Outcome, "kind">(
  "Outcome",
  "What a scene, a relic or flotsam brings about. A negative amount is a loss.",
  "kind",
  {
    life: ["Life", amount],
    maxLife: ["The most life that you can have", amount],
    pearls: ["Pearls", amount],
    tide: ["The tide rises by so many steps, or holds back.", amount],
    hasten: ["The island sinks so many steps sooner.", amount],
    improveRandom: ["So many random cards are improved.", amount],
    improve: ["You improve a card.", {}],
    remove: ["You remove a card.", {}],
    copy: ["You copy a card.", {}],
    evolve: ["Your weapon evolves.", {}],
    card: ["You gain it.", { card }],
    relic: ["You gain it.", { relic }],
    flotsam: ["You gain it.", { flotsam }],
    charm: ["You gain it.", { charm }],
    flotsamRandom: ["You gain random flotsam.", {}],
    charmRandom: ["You gain a random charm.", {}],
    cards: ["You choose a card of that sort. The list is empty until you do.", { sort: text, cards: listOf(card) }],
    boon: ["You gain it.", { name: text, abilities: listOf(ability), duels: whole }],
    weaken: ["The island's foes of that rank have so much less life.", { rank, ...amount }],
    sink: ["The nearest foe of that rank sinks.", { rank }],
    swamp: ["The nearest site of that kind sinks.", { place }],
    carry: ["You are carried to the farthest site of that kind.", { place }],
    appear: ["A site of that kind appears, about so many steps out of your way.", { site: place, detour: whole }],
    terrain: ["It comes to lie round the island's foes and elites.", { terrain }],
    unguard: ["The nearest guarded site is left open.", {}],
    breach: ["All land behind you sinks.", {}],
    sandbar: ["A short cut rises.", {}],
    reveal: ["The fog lifts.", {}],
    fight: ["You fight it at once.", { rank, foe }],
    forfeit: ["You lose the thing with that name.", { what: among(FORFEITS), name: optional(text) }],
    gift: ["It counts towards the fourth island.", { name: text }],
  },
);

const spoils = shape<SpoilsView>("Spoils", "What beating a foe gives.", {
  pearls: [whole, "Before any perk"],
  kinds: [listOf(text), "The kinds of its prizes"],
  sort: [text, "What its cards are drawn from, such as `rare cards`"],
});

const site = shape("Site", "What is on a tile.", {
  kind: [among([...RANKS, ...PLACE_KINDS, "event", "altar"]), "Beating the warden ends the island."],
  tile: [whole, "Where it is"],
  visited: [flag, "Whether you have been there"],
  guard: [orNull(whole), "The tile of the foe that keeps it shut"],
  foe: [orNull(foe), "Who waits there"],
  spoils: [orNull(spoils), "Of that foe"],
  lenders: [tiles, "The tiles of the elites that lend this warden a power"],
});

const patch = shape("Patch", "Terrain on the map. A fight has that of the tile that you attack from.", {
  terrain: [terrain, "Of a fight there"],
  tiles: [tiles, "Where it lies"],
});

const island = shape("Island", "A tile is `row * width + column`, where `width` is the length of a row.", {
  name,
  rows: [listOf(text), "`X` is land and `-` is water."],
  landing: [whole, "The tile where you start"],
  warden: [whole, "The warden's tile, which never sinks"],
  sinksAt: [listOf(whole), "For each tile, the step with which it sinks, or 0"],
  rule: [orNull(among(ISLAND_RULE_NAMES)), "What sets it apart: see docs/voyage.md."],
  marks: [tiles, "The tiles that its rule is about"],
  patches: [listOf(patch), "Its terrain"],
  sites: [listOf(site), "All that are left, but for those in the fog"],
});

const voyager = shape("Voyager", "You, between duels.", {
  life: [whole, "Wounds last from duel to duel."],
  maxLife: [whole, "The most that healing gives"],
  pearls: [whole, "What a trader takes"],
  score: [whole, "So far"],
  leg: [whole, "How many islands lie behind"],
  tile: [whole, "Where you are"],
  steps: [whole, "The tide's clock on this island"],
  tideDamage: [whole, "The life that you lose if your tile sinks"],
  deck: [listOf(card), "As `remove`, and `take` in the phases `pick` and `charm`, number them"],
  weapon: [card, "In its present form"],
  catalyst: [orNull(text), "The relic that lets it evolve, until it has"],
  relics: [listOf(relic), "Your hero's rule is the first."],
  perks: [perks, "The sum of those of your relics and power-ups"],
  flotsam: [listOf(flotsam), "As `open` and `drop` number it"],
  boons: [listOf(boon), "In order"],
  gifts: [listOf(text), "What you have given at altars"],
});

const walk = shape("Walk", "What one `walk` among the choices would do. It ends early at a site on its way.", {
  move: [text, "The choice"],
  tile: [whole, "Its goal"],
  route: [tiles, "A tile for each step, the goal last"],
  levels: [orNull(listOf(whole)), "The dry slots in each round of the fight there, starting over after the last"],
  terrain: [orNull(terrain), "Of that fight"],
});

const move = [orNull(text), "The choice that takes it, unless you cannot"] as const;

const offer = shape("Offer", "A prize, or a trader's ware.", {
  move,
  prize: [prize, "What it is"],
  price: [orNull(whole), "In pearls, at a trader"],
});

const gamble = shape<Gamble>("Gamble", "It is decided after the sure outcomes.", {
  percent: [whole, "The chance to win"],
  win: [outcomes, "If you do"],
  lose: [outcomes, "If you do not"],
});

const aftermath = shape("Aftermath", "How things would lie after an option's sure outcomes.", {
  island: [island, "The map"],
  tile: [whole, "Where you would be"],
  steps: [whole, "The tide's clock"],
});

const option = shape("Option", "One answer to a scene.", {
  move,
  label: [text, "Its English name"],
  text: [text, "What it brings about, in English"],
  outcomes: [outcomes, "What is sure"],
  gamble: [orNull(gamble), "What is not"],
  after: [orNull(aftermath), "If it is sure to move the tide or change the map"],
});

const scene = shape("Scene", "An event of the island, or an altar.", {
  name,
  text: [text, "Its story, in English"],
  options: [listOf(option), "In order"],
});

const PHASES: Record<Exclude<Phase["name"], "duel" | "over">, string> = {
  island: "walk",
  offer: "take a prize",
  trader: "trade",
  event: "answer a scene",
  pick: "name a card",
  form: "choose a form",
  charm: "place a charm",
  drop: "part with flotsam",
  crossing: "choose an island",
};
const asked = Object.entries(PHASES).map(([phase, what]) => `${what} (\`${phase}\`)`);

export const islandView = shape("IslandView", "A voyage between duels.", {
  phase: [among(Object.keys(PHASES)), `You are to ${asked.join(", ")}.`],
  you: [voyager, "What you have"],
  island: [island, "Where you are"],
  fog: [tiles, "The tiles on which you cannot yet see a site"],
  walks: [listOf(walk), "In the phase `island`, the shortest first"],
  offers: [listOf(offer), "In the phases `offer` and `trader`"],
  removalPrice: [orNull(whole), "At a trader, what `remove` costs"],
  event: [orNull(scene), "In the phase `event`"],
  purpose: [orNull(among(["improve", "remove", "copy"])), "In the phase `pick`, what is done to the card"],
  charm: [orNull(charm), "In the phase `charm`"],
  forms: [listOf(card), "In the phase `form`, as `take` numbers them"],
  crossing: [listOf(island), "In the phase `crossing`, as `take` numbers them"],
});

import { expect, test } from "bun:test";
import { message, named } from "../../src/base/message.ts";
import { Random } from "../../src/base/random.ts";
import { nameId } from "../../src/base/words.ts";
import { namesByKind } from "../../src/content/names.ts";
import { abilitiesText } from "../../src/duel/abilities/text.ts";
import { formText } from "../../src/game/commands.ts";
import { sortText } from "../../src/island/sort.ts";
import { LANGUAGES, languageCalled } from "../../src/ui/languages.ts";
import { briefsOf, briefText } from "../../src/ui/text/words/brief.ts";
import { namesOf } from "../../src/ui/text/words/narration.ts";
import { content } from "../support/content.ts";
import { builtInTexts, generatedTexts } from "./derived-texts.ts";

const german = languageCalled(LANGUAGES, "de");
const cub = { kind: "creature", name: "Cub", damage: 1, life: 2, traits: ["pack"], effects: [] };
const bomb = { ...cub, name: "Bomb", traits: [], abilities: [{ when: "die", do: "damage", to: "opposite" }] };
const cast = (...deeds) => deeds.map((deed) => ({ when: "cast", ...deed }));

test.each(
  [
    [
      "Füge jedem Feind 2 Schaden für jedes überflutete Feld zu.",
      "own",
      cast({ do: "damage", to: "enemies", amount: 2, per: "flooded" }),
    ],
    [
      "Stoße einen Feind für jeden Verbündeten 1 Feld seewärts.",
      "own",
      cast({ do: "push", to: "chosen-enemy", per: "friends" }),
    ],
    [
      "Betäube einen Feind und füge ihm 1 Schaden zu.",
      "own",
      cast({ do: "stun", to: "chosen-enemy" }, { do: "damage", to: "it" }),
    ],
    [
      "Betäubt eine deiner Kreaturen und fügt ihr 1 Schaden zu.",
      "foe",
      cast({ do: "stun", to: "chosen-enemy" }, { do: "damage", to: "it" }),
    ],
    [
      "Wecke jeden Verbündeten und gib ihm +1/+1.",
      "own",
      cast({ do: "wake", to: "friends" }, { do: "grow", to: "friends" }),
    ],
    [
      "Falls das Ziel eine Meereskreatur ist: Ertränke einen Feind.",
      "own",
      cast({ do: "sink", to: "chosen-enemy", if: "sea" }),
    ],
    ["Füge jedem verwundeten Feind 1 Schaden zu.", "own", cast({ do: "damage", to: "enemies", which: "wounded" })],
    [
      "Fügt deinen Kreaturen in und neben der 3. Bahn 4 Schaden zu.",
      "foe",
      cast({ do: "damage", to: "marked-three", amount: 4 }),
    ],
    ["Ein Feind verliert 2 Angriff.", "own", cast({ do: "weaken", to: "chosen-enemy", amount: 2 })],
    ["Wenn diese Kreatur dich trifft: Sie erhält +1/+1.", "foe", [{ when: "hit", do: "grow", to: "self" }]],
    ["Du erhältst 3 Leben.", "own", cast({ do: "heal", to: "you", amount: 3 })],
    ["Du erhältst 3 Leben.", "foe", cast({ do: "heal", to: "opponent", amount: 3 })],
    ["Beschwöre einen Welpen (1/2 Rudel).", "own", cast({ do: "summon", token: cub })],
    [
      "Beschwöre 2 Bomben (1/2. Beim Tod: Füge der Kreatur gegenüber 1 Schaden zu) für jeden Feind.",
      "own",
      cast({ do: "summon", token: bomb, amount: 2, per: "enemies" }),
    ],
    [
      "Wenn ein anderer beschworener Verbündeter stirbt: Ziehe eine Karte.",
      "own",
      [{ when: "die", of: "friend", if: "token", do: "draw" }],
    ],
    [
      "Wenn ein Scherge bewegt wird und danach im Wasser steht: Weckt ihn.",
      "foe",
      [{ when: "moved", of: "friend", if: "in-water", do: "wake", to: "it" }],
      "side",
    ],
    [
      "Beim Zuschlagen: Gib dieser Kreatur +1/+1 und lass sie sofort angreifen.",
      "own",
      [
        { when: "strike", do: "grow", to: "self" },
        { when: "strike", do: "lash", to: "self" },
      ],
    ],
    [
      "Solange höchstens 3 Felder trocken sind: Jeder andere Verbündete hat +1 Angriff.",
      "own",
      [{ when: "always", if: "high-tide", do: "might", to: "others" }],
    ],
    [
      "Nimm jedem Feind 3 Angriff und füge ihm 2 Schaden zu.",
      "own",
      cast({ do: "weaken", to: "enemies", amount: 3 }, { do: "damage", to: "enemies", amount: 2 }),
    ],
    [
      "Betäube einen Feind und jeden seiner Nachbarn.",
      "own",
      cast({ do: "stun", to: "chosen-enemy" }, { do: "stun", to: "neighbours" }),
    ],
    [
      "Gib jedem Verbündeten in der Brandung +1/+1 und lass ihn sofort angreifen.",
      "own",
      cast({ do: "grow", to: "friends", which: "in-surf" }, { do: "lash", to: "friends", which: "in-surf" }),
    ],
    [
      "Ertränke einen Verbündeten und füge jedem Feind Schaden in Höhe des Lebens dieses Verbündeten zu.",
      "own",
      cast({ do: "sink", to: "chosen-friend" }, { do: "damage", to: "enemies", per: "life" }),
    ],
    [
      "Jede deiner Kreaturen in und neben der 3. Bahn verliert 1 Angriff.",
      "foe",
      cast({ do: "weaken", to: "marked-three" }),
    ],
    ["Am Ende des Gegnerzugs: Diese Kreatur rückt 1 Feld seewärts.", "foe", [{ when: "end", do: "push", to: "self" }]],
    [
      "In jeder 2. Runde einmal pro Zug, wenn ein Verbündeter ohne „Meer“ stirbt: Du erhältst 1 Mana.",
      "own",
      [{ when: "die", of: "friend", if: "land", every: 2, once: "turn", do: "mana" }],
      "side",
    ],
    [
      "Beim Tod: Betäube die Kreatur gegenüber und stoße sie seewärts.",
      "own",
      ["stun", "push"].map((deed) => ({ when: "die", do: deed, to: "opposite" })),
    ],
    [
      "Wecke einen Verbündeten, gib jedem seiner Nachbarn +1/+1 und wecke diese.",
      "own",
      cast({ do: "wake", to: "chosen-friend" }, { do: "grow", to: "neighbours" }, { do: "wake", to: "neighbours" }),
    ],
    // After the push, another creature stands opposite.
    [
      "Beim Tod: Stoße die Kreatur gegenüber seewärts und betäube die Kreatur gegenüber.",
      "own",
      ["push", "stun"].map((deed) => ({ when: "die", do: deed, to: "opposite" })),
    ],
    [
      "Jeder Nachbar hat +1 Angriff und hat 1 Rüstung.",
      "own",
      ["might", "armour"].map((deed) => ({ when: "always", do: deed, to: "neighbours" })),
    ],
  ].map(([text, voice, specs, bearer = specs[0].when === "cast" ? "spell" : "creature"]) => [
    text,
    abilitiesText(specs, bearer, voice, 3),
  ]),
)("%s", (text, said) => {
  expect(german.tell(said)).toBe(text);
});

test.each([
  ["Der Ochse tötet den Bären+.", message("told-kill", { card: named("Ox"), victim: named("Bear+") })],
  ["Das Schaf tötet Kevin.", message("told-kill", { card: named("Ewe"), victim: named("Kevin") })],
  ["Der Alte Kneifer wirkt Kniff.", message("told-cast", { player: named("Old Pincer"), card: named("Pinch") })],
  ["Ein Gelehrter erscheint auf Feld 2.", message("told-summoned", { card: named("Scholar"), slot: 2 })],
  ["dein Gelehrter stirbt", message("toll-died", { whose: "mine", card: named("Scholar") })],
  ["deine Krabbe ertrinkt", message("toll-drowned", { whose: "mine", card: named("Crab") })],
  ["geh zum Blinden Schwarm", message("advice-walk", { site: named("Blind Shoal") })],
  ["Kniff (von der Moorhexe)", message("loan-name", { power: named("Pinch"), elite: named("Marsh Hag") })],
  ["Kniff (vom Alten Kneifer)", message("loan-name", { power: named("Pinch"), elite: named("Old Pincer") })],
  [
    "In den nächsten 2 Duellen gilt „Beim Tod: Ziehe“.",
    message("outcome-boon", { duels: 2, power: "Beim Tod: Ziehe." }),
  ],
  ["Hat „Kniff“ von der Moorhexe.", message("stakes-borrows", { power: named("Pinch"), elite: named("Marsh Hag") })],
  ["walk SPALTE ZEILE from SEITE", formText("walk COLUMN ROW from SIDE")],
  ["geh zur Moorhexe", message("advice-walk", { site: named("Marsh Hag") })],
  ["Du beginnst mit den Bleistiefeln. …", message("modifier-relic", { relic: named("Lead Boots"), text: "…" })],
  [
    "Wähle aus verbesserten seltenen Rudel-Karten.",
    message("outcome-cards", { sort: sortText({ improved: true, rarity: "rare", tag: "pack" }) }),
  ],
  ["Auf deinem Weg taucht eine Truhe auf.", message("outcome-appear", { place: "chest", detour: 0 })],
  ["In der Beute steht 1 Karte weniger zur Wahl.", message("lever-card-choices", { amount: 1, way: "down" })],
])("%s", (text, said) => {
  expect(german.tell(said)).toBe(text);
});

test.each([
  ["Wolf", "gen", "definite", "Wolfs"],
  ["Walrus", "gen", "definite", "Walrosses"],
  ["Kraken", "acc", "plain", "Krake"],
  ["The Red Altar", "dat", "plain", "Rotem Altar"],
  ["The Ferryman's Fee", "gen", "definite", "Lohns des Fährmanns"],
])("%s in the %s, %s, is %s", (id, grammaticalCase, form, name) => {
  expect(german.name(id, { case: grammaticalCase, form })).toBe(name);
});

test.each([
  ["Player", "den Spieler"],
  ["Ada", "Ada"],
])("on a run, %s is hit as %s", (name, told) => {
  const [player] = namesOf({ names: [name, "Marsh Hag"] }, { run: {} });
  const hit = message("told-hit-player", { card: named("Ox"), player, damage: 5, left: 1 });
  expect(german.tell(hit)).toBe(`Der Ochse trifft ${told} für 5 Schaden (noch 1).`);
});

test("a brief speaks of the foe in the third person", () => {
  const [summon, push] = cast({ do: "summon", token: cub }, { do: "push", to: "chosen-enemy", amount: 2 });
  const briefs = briefsOf(german, { kind: "spell", effects: [], abilities: [summon, push] }, "foe");
  expect(briefs.map(({ deed }) => deed)).toEqual(["Ruft", "Stößt 2"]);
});

const names = namesByKind(content);
const lacking = (ids, attribute) => ids.filter((id) => german.attribute(named(id), attribute, {}) === null);

test("everything has a name, a token its plural, and a thing its gender", () => {
  expect(
    Object.values(names)
      .flat()
      .filter((id) => german.find(nameId(id)) === null),
  ).toEqual([]);
  expect(lacking(names.tokens, "plural")).toEqual([]);
  expect(
    lacking([...names.tokens, ...names.relics, ...names.weapons, ...names.flotsam, ...names.charms], "gender"),
  ).toEqual([]);
});

test("cards, foes and relics each have a name of their own", () => {
  const ids = new Set([...names.tokens, ...names.cards, ...names.foeCards, ...names.foes, ...names.relics]);
  expect([...Map.groupBy(ids, (id) => german.name(id)).values()].filter((same) => same.length > 1)).toEqual([]);
});

test("whatever is the subject of a sentence is singular, as its verb is", () => {
  const subjects = [
    ...names.tokens,
    ...names.cards,
    ...names.foeCards,
    ...names.foes,
    ...names.flotsam,
    ...names.charms,
  ];
  expect(subjects.filter((id) => german.attribute(named(id), "gender", {}) === "pl")).toEqual([]);
});

const ENGLISH_WORD =
  /\b(the|your?|each|deal|give|damage|life|when|if|of|with|and|to|its?|this|draw|gain|lose|friend|enemy|none)\b/i;
const BLEMISH = /[{}]| {2}| [,.:)]|\( |[,.:]{2}|\b(de[rnms]|die|das|eine?[rnms]?) (de[rnms]|die|das|eine?[rnms]?)\b/;

function faulty(texts) {
  const isSound = (text) => /^\p{Lu}.*\.$/u.test(text) && !ENGLISH_WORD.test(text) && !BLEMISH.test(text);
  return texts.map((text) => german.tell(text)).filter((text) => text !== "" && !isSound(text));
}

test("all built-in content reads as whole German sentences", () => {
  expect(faulty(builtInTexts())).toEqual([]);
});

test("so do generated cards and powers, and their briefs hold no English", () => {
  const { cards, texts } = generatedTexts(new Random(25));
  expect(faulty(texts)).toEqual([]);
  expect(cards.map((card) => briefText(german, card)).filter((brief) => ENGLISH_WORD.test(brief))).toEqual([]);
});

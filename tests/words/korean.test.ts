import { expect, test } from "bun:test";
import { list, message, named } from "../../src/base/message.ts";
import { Random } from "../../src/base/random.ts";
import { width, wrap } from "../../src/base/text.ts";
import { nameId } from "../../src/base/words.ts";
import { namesByKind } from "../../src/content/names.ts";
import { abilitiesText } from "../../src/duel/abilities/text.ts";
import { cardText } from "../../src/duel/card.ts";
import { terrainText } from "../../src/duel/fight/terrain.ts";
import { sortText } from "../../src/island/sort.ts";
import { LANGUAGES, languageCalled } from "../../src/ui/languages.ts";
import { faceText } from "../../src/ui/screens/face-text.ts";
import { flow } from "../../src/ui/screens/flow.ts";
import { plainText } from "../../src/ui/terminal/canvas.ts";
import { styled } from "../../src/ui/terminal/styled.ts";
import { briefText } from "../../src/ui/text/words/brief.ts";
import { DYING_TOGETHER, keywordsIn } from "../../src/ui/text/words/keywords.ts";
import { content } from "../support/content.ts";
import { builtInTexts, generatedTexts } from "./derived-texts.ts";

const korean = languageCalled(LANGUAGES, "ko");
const cub = { kind: "creature", name: "Cub", damage: 1, life: 2, traits: ["pack"], effects: [] };
const bomb = { ...cub, name: "Bomb", traits: [], abilities: [{ when: "die", do: "damage", to: "opposite" }] };
const log = { ...cub, name: "Log", traits: [], abilities: [{ when: "end", do: "sink", to: "self" }] };
const spell = (voice, ...deeds) =>
  abilitiesText(
    deeds.map((deed) => ({ when: "cast", ...deed })),
    "spell",
    voice,
    3,
  );
const creature = (voice, ...specs) => abilitiesText(specs, "creature", voice);

test.each([
  [
    "적 생물 하나를 기절시키고, 그 생물을 바다 쪽으로 2칸 밀고, 카드를 1장 뽑는다.",
    spell("own", { do: "stun", to: "chosen-enemy" }, { do: "push", to: "it", amount: 2 }, { do: "draw" }),
  ],
  [
    "적 생물 하나에게 잠긴 칸 하나당 피해를 3 준다.",
    spell("own", { do: "damage", to: "chosen-enemy", amount: 3, per: "flooded" }),
  ],
  ["적 생물 하나당 마나를 1 얻는다.", spell("own", { do: "mana", per: "enemies" })],
  [
    "모든 적 생물과 상대에게 피해를 1 준다.",
    spell("own", { do: "damage", to: "enemies" }, { do: "damage", to: "opponent" }),
  ],
  [
    "물가에 있는 모든 아군에게 +2/+2를 주고, 모든 아군에게 +3/+3을 준다.",
    spell("own", { do: "grow", to: "friends", which: "in-surf", amount: 2 }, { do: "grow", to: "friends", amount: 3 }),
  ],
  ["내 생명력을 3 올린다.", spell("own", { do: "heal", to: "you", amount: 3 })],
  ["상대의 생명력을 3 올린다.", spell("foe", { do: "heal", to: "you", amount: 3 })],
  [
    "3번 줄에 선 내 생물(없으면 나)에게 피해를 5 준다.",
    spell("foe", { do: "damage", to: "marked-or-opponent", amount: 5 }),
  ],
  ["대상이 뭍에 있으면 적 생물 하나를 익사시킨다.", spell("own", { do: "sink", to: "chosen-enemy", if: "ashore" })],
  ["새끼(1/2 무리) 3마리를 소환한다.", spell("own", { do: "summon", token: cub, amount: 3 })],
  [
    "물가에 있는 상대 칸에 새끼(1/2 무리) 1마리를 소환한다.",
    spell("own", { do: "summon", token: cub, to: "enemies", which: "in-surf" }),
  ],
  [
    "폭탄(1/2. 죽을 때 정면 생물에게 피해를 1 준다) 2개를 소환하고, 수위를 1칸 올린다.",
    spell("own", { do: "summon", token: bomb, amount: 2 }, { do: "flood" }),
  ],
  ["물가에 등장할 때 이 생물이 깨어난다.", creature("own", { when: "arrive", if: "in-surf", do: "wake", to: "self" })],
  [
    "다른 아군이 물가에서 공격할 때 그 아군이 즉시 타격한다.",
    creature("own", { when: "strike", of: "friend", if: "in-surf", do: "lash", to: "it" }),
  ],
  [
    "토큰이 아닌 다른 적 생물이 죽을 때, 턴마다 한 번 상대가 카드를 1장 뽑는다.",
    creature("foe", { when: "die", of: "friend", if: "card", once: "turn", do: "draw" }),
  ],
  [
    "적 생물이 옮겨진 뒤 물속에 있으면 그 생물을 익사시킨다.",
    creature("own", { when: "moved", of: "enemy", if: "in-water", do: "sink", to: "it" }),
  ],
  ["내 턴이 끝날 때, 양옆이 비어 있으면 마나를 1 얻는다.", creature("own", { when: "end", if: "alone", do: "mana" })],
  [
    "양옆이 비어 있는 동안 이 생물이 갑옷 1을 얻는다.",
    creature("own", { when: "always", if: "alone", do: "armour", to: "self" }),
  ],
  ["황소가 곰+을 처치한다.", message("told-kill", { card: named("Ox"), victim: named("Bear+") })],
  ["Tom이 다비트 K를 2번 칸에 놓는다.", message("told-set", { player: "Tom", card: named("David K"), slot: 2 })],
  ["수달로 늑대 공격", message("advice-attack", { card: named("Otter"), target: named("Wolf") })],
  [
    "이 섬의 적과 정예 주변에서는 4, 5번 줄이 바위가 된다.",
    message("outcome-terrain", { terrain: terrainText({ kind: "rock", lanes: [4, 5] }) }),
  ],
  ["나를 직접 공격할 때 상대가 마나를 1 얻는다.", creature("foe", { when: "hit", do: "mana" })],
  [
    "적 생물 하나에게 피해를 2 주고, 모든 적 생물에게 피해를 2 준다.",
    spell("own", { do: "damage", to: "chosen-enemy", amount: 2 }, { do: "damage", to: "enemies", amount: 2 }),
  ],
  ["5, 6번 줄의 바위", terrainText({ kind: "rock", lanes: [5, 6] })],
  ["곰으로 상대 공격", message("advice-attack-opponent", { card: named("Bear") })],
  ["생물 자체의 공격력과 생명력은 12를 넘지 못한다.", message("told-limit-value", { most: 12 })],
  ["생물 자체의 공격력과 생명력은 20을 넘지 못한다.", message("told-limit-value", { most: 20 })],
  [
    "곰의 공격력이 1 오르고 생명력이 2 내려간다.",
    message("told-changed", {
      card: named("Bear"),
      changes: message("told-changed-both", {
        damage: message("told-changed-damage", { amount: 1, way: "up" }),
        life: message("told-changed-life", { amount: 2, way: "down" }),
      }),
    }),
  ],
  [
    "곰(비늘)×2와 늑대",
    list(
      [
        message("card-copies", {
          card: message("card-charmed", { card: named("Bear"), charm: named("Fish Scale") }),
          times: "×",
          copies: 2,
        }),
        named("Wolf"),
      ],
      "and",
    ),
  ],
  [
    "강화된 희귀 무리 카드 중 1장을 골라 얻는다.",
    message("outcome-cards", { sort: sortText({ improved: true, rarity: "rare", tag: "pack" }) }),
  ],
  ["적 생물 하나에게 그 공격력만큼 피해를 준다.", spell("own", { do: "damage", to: "chosen-enemy", per: "damage" })],
  [
    "적 생물 하나에게 고른 생물의 공격력 1당 피해를 2 준다.",
    spell("own", { do: "damage", to: "chosen-enemy", per: "damage", amount: 2 }),
  ],
  [
    "아군 하나를 익사시키고, 모든 적 생물에게 고른 생물의 생명력만큼 피해를 준다.",
    spell("own", { do: "sink", to: "chosen-friend" }, { do: "damage", to: "enemies", per: "life" }),
  ],
  [
    "이 생물의 공격력이 자기 생명력만큼 높아진다.",
    creature("own", { when: "always", do: "might", to: "self", per: "life" }),
  ],
  [
    "상대 진영에 통나무(1/2. 주인의 턴이 끝날 때 이 생물이 익사한다) 최대 7개를 소환한다.",
    spell("own", { do: "summon", token: log, to: "enemies", amount: 7 }),
  ],
  ["Zork(1/2 무리) 둘을 소환한다.", spell("own", { do: "summon", token: { ...cub, name: "Zork" }, amount: 2 })],
  ["상대가 주문을 시전한 뒤 이 생물이 +1/+1을 얻는다.", creature("foe", { when: "spell", do: "grow", to: "self" })],
  [
    "다른 아군이 공격으로 생물을 처치할 때 그 아군에게 +1/+1을 준다.",
    creature("own", { when: "kill", of: "friend", do: "grow", to: "it" }),
  ],
  [
    "물가에 있는 모든 아군의 생명력을 1 올리고, 그 생물들이 즉시 타격한다.",
    spell("own", { do: "heal", to: "friends", which: "in-surf" }, { do: "lash", to: "friends", which: "in-surf" }),
  ],
  ["카드 2장을 골라 강화한다.", message("outcome-repeated", { outcome: message("outcome-improve"), times: 2 })],
  ["쓰러질 때까지 수호자에게 '무자비' 능력을 빌려줍니다.", message("stakes-lends", { power: named("No Quarter") })],
  [
    "곰, 늑대, 황소 (= 키로 설명 보기)",
    message("board-many-powers", { name: list(["Bear", "Wolf", "Ox"].map(named), "and") }),
  ],
])("%s", (text, said) => {
  expect(korean.tell(said)).toBe(text);
});

const names = namesByKind(content);

test("everything has a name, and no two share one", () => {
  const ids = [...new Set(Object.values(names).flat().map(nameId))];
  expect(ids.filter((id) => korean.find(id) === null)).toEqual([]);
  expect([...Map.groupBy(ids, (id) => korean.find(id)).values()].filter((same) => same.length > 1)).toEqual([]);
});

test("a card's name fits the smallest face, with its sign if it can be improved", () => {
  const ids = [...[...names.cards, ...names.weapons].map((id) => `${id}+`), ...names.tokens, ...names.foeCards];
  expect(ids.map((id) => korean.name(id)).filter((name) => width(name) > 9)).toEqual([]);
});

const BLEMISH = /[a-z{}]| {2}| [,.:)]|\( |[,.:]{2}|^[ ,:]/;
/** A particle alone or twice, "I" uncontracted, or a connective where a sentence ends and a final ending where it goes on. */
const MISJOINED =
  /(^| )([을를은는가의과와]|에게|으?로) |[을를은는][을를은는] |에게에게|에에|(^| )나[가의] |고[.)]|(?<!마)다,/;
const isClosed = (letter) => (/\d/.test(letter) ? "013678".includes(letter) : letter.normalize("NFD").length === 3);

/** Only where the syllable can be nothing but a particle. */
function hasWrongParticle(text) {
  const pairs = [...text.matchAll(/([가-힣\d])([을를])(?= )|(\d|생물|아군|하수인|하나|상대)([이가은는과와])(?= )/g)];
  return pairs.some(([both]) => isClosed(both.at(-2)) !== "을이은과".includes(both.at(-1)));
}

function faulty(texts) {
  const isSound = (text) =>
    /(다|[\d)])\.$/.test(text) && !BLEMISH.test(text) && !MISJOINED.test(text) && !hasWrongParticle(text);
  return texts.map((text) => korean.tell(text)).filter((text) => text !== "" && !isSound(text));
}

test("all built-in content reads as whole Korean sentences", () => {
  expect(faulty(builtInTexts())).toEqual([]);
});

test("so do generated cards and powers, and their briefs hold no English", () => {
  const { cards, texts } = generatedTexts(new Random(25));
  expect(faulty(texts)).toEqual([]);
  expect(cards.map((card) => briefText(korean, card)).filter((brief) => /[a-z{}]/.test(brief))).toEqual([]);
});

test.each([
  [["등장:양옆", "+1/+1"], [], { when: "arrive", do: "grow", to: "neighbours" }],
  [["바다", "…피해 3…"], ["sea"], { when: "flood", do: "damage", to: "enemies", amount: 3 }],
])("the smallest face keeps the deed, which comes last: %j", (rows, traits, ability) => {
  const card = { ...cub, traits, abilities: [ability] };
  expect(faceText(korean, card, { width: 9, height: 2 }, { rules: "tides", voice: "own" }).map(plainText)).toEqual(
    rows,
  );
});

test("the guide's paragraphs keep the polite style, also in what they quote", () => {
  const said = message("guide-tides-waterline", { dyingTogether: DYING_TOGETHER });
  expect(korean.tell(said)).not.toMatch(/(?<!니)다\./);
  expect(korean.tell(DYING_TOGETHER)).not.toMatch(/니다\./);
});

test("a line breaks only at spaces, and a name in colour keeps its particle", () => {
  const line = styled(korean, "told-kill", { card: [named("Hyena"), "strong"], victim: [named("Starfish"), "bad"] });
  const text = plainText(line);
  for (let columns = 10; columns < width(text); columns++) {
    expect(
      flow(line, columns)
        .map((row) => plainText(row).trim())
        .join(" "),
    ).toBe(text);
    expect(wrap(text, columns).join(" ")).toBe(text);
  }
});

test.each([
  ["물가에서는 적 생물이 기절합니다.", ["물가", "적 생물", "기절"]],
  ["3번 줄로 밀어 익사시키세요.", ["줄", "밀기", "익사"]],
  ["공격력이 줄어들고 밀물이 옵니다.", []],
  [
    cardText({ ...cub, traits: [], abilities: [{ when: "strike", do: "pull", to: "facing" }] }, "tides"),
    ["공격", "당기기", "전방"],
  ],
])("keywords are found under their particles and endings: %#", (said, expected) => {
  expect(keywordsIn(korean, said, "tides").map(([word]) => word)).toEqual(expected);
});

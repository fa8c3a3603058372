import { describe, expect, test } from "bun:test";
import { Twister } from "../../src/base/twister.ts";
import { boardOf } from "../../src/duel/board.ts";
import { deckTable, EVEN_START, startDuel } from "../../src/duel/setup.ts";
import {
  awake,
  board,
  creature,
  duelWith,
  exampleCards,
  justSet,
  movesOf,
  namesOf,
  refusalOf,
  rowOf,
  run,
} from "../support/duels.ts";

const classic = (seed = 1) => startDuel(deckTable(exampleCards, exampleCards, "classic"), seed);
const fees = (count) => Array(count).fill("Fee");

describe("the start", () => {
  test("each player has 30 life, no mana, 3 cards and 7 empty slots, and then player 1's turn begins", () => {
    const { mine, theirs, round, turn } = board(classic());
    const side = { life: 30, dry: 7, grave: [], slots: Array(7).fill(null), weapon: null };
    expect(theirs).toMatchObject({ ...side, mana: 0, handSize: 3, pileSize: 31 });
    expect(mine).toMatchObject({ ...side, mana: 1, handSize: 4, pileSize: 30 });
    expect({ round, turn }).toEqual({ round: 0, turn: 0 });
  });

  test("one generator shuffles player 1's pile and then player 2's, and cards are drawn from the end", () => {
    const twister = new Twister(42);
    const duel = classic(42);
    for (const [seat, dealt] of [4, 3].entries()) {
      const order = Int16Array.from(exampleCards.keys());
      twister.shuffle(order, order.length);
      const top = [...order.reverse().subarray(0, dealt)].map((i) => exampleCards[i]);
      expect(boardOf(duel, seat).hand).toEqual(top);
    }
  });

  test("an even start gives only the second player more", () => {
    const { mine, theirs } = board(startDuel(deckTable(exampleCards, exampleCards, "even"), 1));
    expect(mine).toEqual(board(classic()).mine);
    expect(theirs).toMatchObject({ mana: EVEN_START.mana, handSize: EVEN_START.hand });
  });
});

describe("a turn", () => {
  test("brings 1, 2, 4 and then always 8 mana, and a round is a turn of each player", () => {
    const duel = classic();
    const turns = Array.from({ length: 10 }, () => {
      const turn = `${duel.round}:${duel.active.seat}:${duel.active.mana}`;
      duel.active.mana = 0;
      run(duel, "finish");
      return turn;
    });
    expect(turns.join(" ")).toBe("0:0:1 0:1:1 1:0:2 1:1:2 2:0:4 2:1:4 3:0:8 3:1:8 4:0:8 4:1:8");
  });

  test("keeps unspent mana, up to 15", () => {
    const duel = duelWith({ me: { mana: 8 }, them: { mana: 3 } });
    run(duel, "finish", "finish");
    expect(board(duel)).toMatchObject({ mine: { mana: 15 }, theirs: { mana: 11 } });
  });

  test("draws the top of the pile to the end of the hand", () => {
    const duel = duelWith({ me: { hand: ["Fee"], pile: ["Elf", "Troll"] } });
    run(duel, "finish", "finish");
    expect(namesOf(board(duel).hand)).toEqual(["Fee", "Troll"]);
    expect(board(duel).mine).toMatchObject({ life: 30, pileSize: 1 });
  });

  test("costs 1 life every time the pile is empty, and the graveyard stays where it is", () => {
    const duel = duelWith({ them: { pile: [], grave: ["Elf"] } });
    expect(run(duel, "finish")).toContainEqual({ type: "draw-failed", seat: 1, cause: "pile" });
    run(duel, "finish", "finish");
    expect(board(duel).theirs).toMatchObject({ life: 28, handSize: 0, grave: [{ name: "Elf" }] });
  });

  test("costs 1 life with 7 cards in hand, and leaves the pile alone", () => {
    const duel = duelWith({ them: { hand: fees(7) } });
    expect(run(duel, "finish")).toContainEqual({ type: "draw-failed", seat: 1, cause: "hand" });
    expect(board(duel).theirs).toMatchObject({ life: 29, handSize: 7, pileSize: 5 });
  });

  test("costs only 1 life when the hand is full and the pile is empty too", () => {
    const duel = duelWith({ them: { hand: fees(7), pile: [] } });
    run(duel, "finish");
    expect(board(duel).theirs.life).toBe(29);
  });

  test("can kill by its draw, after it has begun", () => {
    const duel = duelWith({ them: { life: 1, mana: 0, pile: [] } });
    run(duel, "finish");
    expect(board(duel)).toMatchObject({ turn: 1, winner: 0, theirs: { life: 0, mana: 8 } });
  });
});

describe("setting a creature", () => {
  test("pays for it, moves later cards up, and leaves it asleep in its slot", () => {
    const duel = duelWith({ me: { hand: ["Fee", "Elf", "Troll", "Golem"], mana: 4 } });
    run(duel, "set 2 to 3");
    expect(namesOf(board(duel).hand)).toEqual(["Fee", "Troll", "Golem"]);
    expect(rowOf(duel, "mine")).toEqual(["", "", "3/4 zz"]);
    expect(board(duel).mine.mana).toBe(0);
  });

  test("an ordinary creature is safe through the opponent's turn, and attacks in its owner's next", () => {
    const duel = duelWith({ me: { hand: ["Elf"] }, theirs: [awake("Goblin")] });
    run(duel, "set 1 to 1");
    expect(refusalOf(duel, "attack 0 with 1")).toBe("attacker-asleep");
    run(duel, "finish");
    expect(refusalOf(duel, "attack 1 with 1")).toBe("target-asleep");
    run(duel, "finish", "attack 0 with 1");
    expect(board(duel).theirs.life).toBe(27);
  });

  test("a shield sleeps when it is set, and can be attacked in the opponent's very next turn", () => {
    const duel = duelWith({ me: { hand: ["Miniwall"] }, theirs: [awake("Goblin")] });
    run(duel, "set 1 to 1");
    expect(rowOf(duel, "mine")).toEqual(["0/4 zz"]);
    run(duel, "finish", "attack 1 with 1");
    expect(rowOf(duel, "mine")).toEqual(["0/1"]);
  });

  test("a slot keeps nothing of the creature that died in it", () => {
    const duel = duelWith({ mine: [awake("Florian", 1)], me: { hand: ["Fee"] }, theirs: [awake("Goblin")] });
    run(duel, "attack 0 with 1", "finish", "attack 1 with 1", "finish", "set 1 to 1", "finish");
    expect(rowOf(duel, "mine")).toEqual(["1/1 zz"]);
    expect(refusalOf(duel, "attack 0 with 1")).toBeNull();
  });
});

describe("an attack", () => {
  test("wounds for good, and nothing hits back", () => {
    const duel = duelWith({ mine: [awake("Goblin")], theirs: [awake("Golem")] });
    run(duel, "attack 1 with 1", "finish", "finish");
    expect([rowOf(duel, "mine"), rowOf(duel, "theirs")]).toEqual([["3/2"], ["7/5"]]);
  });

  test("is made once a turn, and its mark stays until the owner's next turn", () => {
    const duel = duelWith({ mine: [awake("Goblin"), awake("Fee")] });
    run(duel, "attack 0 with 1");
    expect(refusalOf(duel, "attack 0 with 1")).toBe("attacker-spent");
    run(duel, "finish");
    expect(rowOf(duel, "mine")).toEqual(["3/2 ==", "1/1"]);
    run(duel, "finish", "attack 0 with 1");
    expect(board(duel).theirs.life).toBe(24);
  });

  test("puts a creature below 1 life on top of its side's graveyard, and spares its owner", () => {
    const duel = duelWith({ mine: [awake("Troll"), awake("Fee")], theirs: [awake("Elf"), awake("Kevin")] });
    run(duel, "attack 2 with 2", "attack 1 with 1");
    expect(rowOf(duel, "theirs")).toEqual([]);
    expect(namesOf(board(duel).theirs.grave)).toEqual(["Kevin", "Elf"]);
    expect(board(duel)).toMatchObject({ mine: { grave: [] }, theirs: { life: 30 } });
  });

  test("must go to a shield, any of them, until the last has fallen", () => {
    const theirs = [awake("Fee"), awake("Miniwall"), awake("Thomas")];
    const duel = duelWith({ mine: [awake("Troll"), awake("Troll"), awake("Goblin")], theirs });
    const others = () => [refusalOf(duel, "attack 0 with 3"), refusalOf(duel, "attack 1 with 3")];
    run(duel, "attack 3 with 1");
    expect(others()).toEqual(["shields", "shields"]);
    run(duel, "attack 2 with 2");
    expect(others()).toEqual([null, null]);
  });

  test("that leaves the opponent below 1 life wins at once, and life is not clamped", () => {
    const duel = duelWith({ mine: [awake("Troll")], them: { life: 3 } });
    expect(run(duel, "attack 0 with 1").at(-1)).toEqual({ type: "won", seat: 0 });
    expect(board(duel)).toMatchObject({ winner: 0, theirs: { life: -5 } });
    expect(movesOf(duel)).toEqual([]);
    expect(refusalOf(duel, "finish")).toBe("over");
  });

  test("that leaves the opponent 1 life does not win", () => {
    const duel = duelWith({ mine: [awake("Troll")], them: { life: 9 } });
    run(duel, "attack 0 with 1");
    expect(duel.winner).toBeNull();
  });
});

test("a sacrifice is free and gives 1 life, even above 30; only a creature reaches the graveyard", () => {
  const duel = duelWith({ me: { hand: ["Smaug", "Healer", "Fee"], grave: ["Elf"], mana: 0 } });
  run(duel, "sacrifice 1", "sacrifice 1");
  expect(board(duel).mine).toMatchObject({ life: 32, mana: 0 });
  expect([namesOf(board(duel).hand), namesOf(board(duel).mine.grave)]).toEqual([["Fee"], ["Elf", "Smaug"]]);
});

test("whoever quits loses", () => {
  const [first, second] = [duelWith(), duelWith()];
  run(first, "quit");
  run(second, "finish", "quit");
  expect([first.winner, second.winner]).toEqual([1, 0]);
});

describe("with no mana and a shield in the way, the first reason that applies is given", () => {
  const duel = duelWith({
    mine: [awake("Goblin"), justSet("Elf"), awake(creature(0, 1))],
    theirs: [awake("Miniwall"), justSet("Fee"), awake("Fee")],
    me: { hand: ["Fee", "Healer", "Traitor"], mana: 0 },
  });
  run(duel, "attack 1 with 3");

  test.each([
    ["set 4 to 4", "no-card"],
    ["cast 4", "no-card"],
    ["sacrifice 4", "no-card"],
    ["set 2 to 4", "not-a-creature"],
    ["cast 1", "not-a-spell"],
    ["set 1 to 1", "slot-taken"],
    ["attack 0 with 4", "no-attacker"],
    ["attack 0 with 2", "attacker-asleep"],
    ["attack 0 with 3", "attacker-spent"],
    ["attack 4 with 1", "no-target"],
    ["attack 2 with 1", "target-asleep"],
    ["attack 3 with 1", "shields"],
    ["set 1 to 4", "mana"],
    ["cast 2", "mana"],
    ["cast 3 on 7 to 1", "mana"],
    ["use", "no-weapon"],
  ])("%s: %s", (command, reason) => expect(refusalOf(duel, command)).toBe(reason));
});

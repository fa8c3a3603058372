// Fixed scripts to measure the opponents against. Like them, they see only their own seat's view.

import {
  FINISH,
  kindOf,
  MAX_MOVES,
  MoveKind,
  NOWHERE,
  sacrificeMove,
  sourceOf,
  targetOf,
} from "../../src/duel/move.ts";
import { HAND_LIMIT, SLOTS, STAT_LIMIT } from "../../src/duel/state.ts";
import { boardSeenBy } from "../support/duels.ts";

const buffer = new Int32Array(MAX_MOVES);

/** The first of the items with the highest score. */
const best = (items, score) => items.reduce((a, b) => (score(b) > score(a) ? b : a), items[0]);

function isUseful(spell, { mine, hand }) {
  const creatures = mine.slots.filter(Boolean);
  if (spell.name === "Healer") return creatures.some(({ life }) => life < STAT_LIMIT);
  if (spell.name === "Relief") return hand.length + 2 <= HAND_LIMIT && mine.pileSize >= 3;
  if (spell.name === "Rebirth") return mine.grave.length > 0 && creatures.length < SLOTS;
  return true;
}

/** Attacks as `chooseAttack` says, then sets the biggest creature it can, casts useful spells and sacrifices at 7. */
const script = (chooseAttack) => (view) => {
  const board = boardSeenBy(view);
  const moves = [...buffer.subarray(0, view.legalMoves(buffer))];
  const ofKind = (kind) => moves.filter((move) => kindOf(move) === kind);
  const cardOf = (move) => board.hand[sourceOf(move)];
  const attacks = ofKind(MoveKind.Attack);
  return (
    (attacks.length > 0 ? chooseAttack(attacks, board) : undefined) ??
    best(ofKind(MoveKind.Set), (move) => cardOf(move).cost) ??
    ofKind(MoveKind.Cast).find((move) => isUseful(cardOf(move), board)) ??
    (board.hand.length === HAND_LIMIT ? sacrificeMove(0) : FINISH)
  );
};

const atPlayer = (attacks) => attacks.find((move) => targetOf(move) === NOWHERE);

/** Attacks the player whenever it can. */
export const rush = script((attacks) => atPlayer(attacks) ?? attacks[0]);

/**
 * With each creature in turn: attacks the player if the attacks left are lethal, else kills the hardest hitter that
 * this one blow can kill, else hits a shield or the player.
 */
export const yardstick = script((attacks, { mine, theirs }) => {
  const damageOf = (move) => mine.slots[sourceOf(move)].damage;
  const victimOf = (move) => theirs.slots[targetOf(move)];
  const reach = attacks.filter((move) => targetOf(move) === NOWHERE).reduce((sum, move) => sum + damageOf(move), 0);
  if (reach >= theirs.life) return atPlayer(attacks);
  const own = attacks.filter((move) => sourceOf(move) === sourceOf(attacks[0]));
  const kills = own.filter((move) => victimOf(move)?.life <= damageOf(move));
  return best(kills, (move) => victimOf(move).damage) ?? atPlayer(own) ?? own[0];
});

/** A move packed into one small integer: its kind, of which there is room for 32, and three positions, each counted from 0. */
export type Move = number;

export const MoveKind = {
  Finish: 0,
  Set: 1,
  Attack: 2,
  Cast: 3,
  Sacrifice: 4,
  Use: 5,
  Quit: 6,
  Resign: 7,
  Step: 8,
  Throw: 9,
} as const;
export type MoveKind = (typeof MoveKind)[keyof typeof MoveKind];

/** In place of a position that the move does not have. As the target of an attack, it is the opponent. */
export const NOWHERE = 7;

/** No position has more legal moves: 8 steals of 49 forms, 3 throws of 42, 12 steps and `finish` come to 531. */
export const MAX_MOVES = 544;

/**
 * `source` is the position in the hand or among the flotsam, or the attacker's slot, `target` the creature aimed at,
 * and `slot` where a creature is put.
 */
export const makeMove = (kind: MoveKind, source: number, target: number, slot: number): Move =>
  kind | (source << 5) | (target << 8) | (slot << 11);

/** Every move is less than this. */
export const MOVE_CODES = 1 << 14;

export const kindOf = (move: Move): MoveKind => (move & 31) as MoveKind;
export const sourceOf = (move: Move): number => (move >> 5) & 7;
export const targetOf = (move: Move): number => (move >> 8) & 7;
export const slotOf = (move: Move): number => move >> 11;

export const FINISH: Move = makeMove(MoveKind.Finish, NOWHERE, NOWHERE, NOWHERE);
/** Conceding is always allowed, and never listed among the legal moves. */
export const QUIT: Move = makeMove(MoveKind.Quit, NOWHERE, NOWHERE, NOWHERE);
/** The seat that is not to act concedes. Only a game with a bot or a peer allows it, and nobody can type it. */
export const RESIGN: Move = makeMove(MoveKind.Resign, NOWHERE, NOWHERE, NOWHERE);

export const setMove = (position: number, slot: number): Move => makeMove(MoveKind.Set, position, NOWHERE, slot);
export const attackMove = (attacker: number, target: number): Move =>
  makeMove(MoveKind.Attack, attacker, target, NOWHERE);
export const sacrificeMove = (position: number): Move => makeMove(MoveKind.Sacrifice, position, NOWHERE, NOWHERE);
export const stepMove = (from: number, to: number): Move => makeMove(MoveKind.Step, NOWHERE, from, to);

/** The same move, for a card that has another place in the hand. */
export const withSource = (move: Move, source: number): Move =>
  makeMove(kindOf(move), source, targetOf(move), slotOf(move));

export function isFromHand(move: Move): boolean {
  const kind = kindOf(move);
  return kind === MoveKind.Set || kind === MoveKind.Cast || kind === MoveKind.Sacrifice;
}

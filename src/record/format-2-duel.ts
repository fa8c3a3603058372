// A duel's setup in format 2. Its cards are written as authors write them, so their schema may only ever grow.

import * as v from "valibot";
import { LEVELS } from "../ai/levels.ts";
import { LARGEST_ON_TAPE, MAX_SEED } from "../base/random.ts";
import { card, power } from "../content/abilities.ts";
import { complaint } from "../content/complaints.ts";
import { integer, label, type Schema, shortList } from "../content/primitives.ts";
import { MOST_POWERS } from "../duel/abilities/validity.ts";
import { HAND_LIMIT, LEAST_DRY, MANA_LIMIT, SLOTS } from "../duel/state.ts";
import type { Tides } from "../duel/tides.ts";
import type { DuelSetup } from "../game/setup.ts";

const MOST_CARDS = 1000;
export const LONGEST_TAPE = 8192;

export const tides: Schema<Tides> = v.object({
  levels: shortList(integer(LEAST_DRY, SLOTS), 1, 32),
  surf: integer(0, 9),
  mana: shortList(integer(0, MANA_LIMIT), 1, 32),
  draw: integer(1, HAND_LIMIT),
  carriesWounds: v.exactOptional(v.boolean()),
});

const cardId = integer(0, 2 * MOST_CARDS);
const side = v.object({
  deck: shortList(cardId, 1, MOST_CARDS),
  life: integer(1, 999),
  mana: integer(0, MANA_LIMIT),
  hand: integer(0, HAND_LIMIT),
  dry: integer(LEAST_DRY, SLOTS),
  weapon: v.nullable(cardId),
  powers: v.exactOptional(shortList(power, 0, MOST_POWERS)),
});

export const storedDuelSetup: Schema<DuelSetup> = v.pipe(
  v.object({
    seed: integer(0, MAX_SEED),
    names: v.tuple([label, label]),
    title: label,
    opponent: v.nullable(v.picklist([...LEVELS, "bot", "peer"])),
    opponentSeat: v.exactOptional(v.picklist([0, 1])),
    seatLock: v.exactOptional(label),
    cards: shortList(card, 1, 2 * MOST_CARDS),
    sides: v.tuple([side, side]),
    refillsPiles: v.boolean(),
    tides: v.exactOptional(tides),
    luck: v.exactOptional(shortList(integer(0, LARGEST_ON_TAPE), 1, LONGEST_TAPE)),
  }),
  v.check(
    ({ cards, sides }) =>
      sides.every(
        ({ deck, weapon }) => deck.every((id) => cards[id]) && (weapon === null || cards[weapon]?.kind === "spell"),
      ),
    complaint("record-unknown-card"),
  ),
);

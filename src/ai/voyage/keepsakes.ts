// Where to put a charm, and when to open or drop flotsam.

import { message } from "../../base/message.ts";
import type { Charm } from "../../island/charms.ts";
import { fitsCard } from "../../island/charms.ts";
import type { Advice, Bargain } from "../run/advice.ts";
import type { Prospects } from "./prospects.ts";

const most = (bargains: readonly Bargain[]): Bargain | undefined => bargains.toSorted((a, b) => b.worth - a.worth)[0];

export function bestAttachment(prospects: Prospects, charm: Charm): Advice {
  const bargains = prospects.view.deck.flatMap((card, index): Bargain[] =>
    fitsCard(charm, card)
      ? [{ action: { verb: "take", index }, worth: prospects.attachment(charm, index), why: message("why-attach") }]
      : [],
  );
  return most(bargains)!;
}

/** For each piece that can be opened, what that is worth beyond keeping it. */
function openings(prospects: Prospects): Bargain[] {
  return prospects.view.flotsam.flatMap((piece, index): Bargain[] => {
    if (piece.obstacle) return [];
    const worth = prospects.outcomes(piece.outcomes) - prospects.keeping(piece);
    return [{ action: { verb: "open", index }, worth, why: message("why-open") }];
  });
}

/** The piece that is better opened now than kept, if there is one. */
export function bestOpening(prospects: Prospects): Advice | undefined {
  return most(openings(prospects).filter(({ worth }) => worth > 0));
}

/** How to be rid of one piece at the least loss. */
export function bestParting(prospects: Prospects): Advice {
  const drops = prospects.view.flotsam.map(
    (piece, index): Bargain => ({
      action: { verb: "drop", index },
      worth: -prospects.keeping(piece),
      why: message("why-drop"),
    }),
  );
  return most([...openings(prospects), ...drops])!;
}

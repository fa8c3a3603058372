import { list, message, named, type Value } from "../../base/message.ts";
import { printable } from "../../base/text.ts";
import type { DuelSummary, SeatRun } from "../../island/view.ts";
import { codeCommand } from "../text/words/challenge-text.ts";
import type { Exhibit } from "./exhibit.ts";

/** For each way that a duel can go: an emoji, and what stands for it in ASCII. */
const SIGNS = { unhurt: ["🟢", "o"], hurt: ["🟧", "+"], warden: ["👑", "W"], lost: ["💀", "x"] } as const;

function signOf({ won, rank, lifeLost }: DuelSummary): keyof typeof SIGNS {
  if (!won) return "lost";
  return rank === "warden" ? "warden" : lifeLost > 0 ? "hurt" : "unhurt";
}

/** The duels come first, so that the rows line up in any font. */
function routeLines({ voyage, title, duels }: SeatRun, ascii: boolean): Value[] {
  return (voyage?.route ?? [title]).map((island, leg) => {
    const signs = duels.filter((duel) => duel.leg === leg).map((duel) => SIGNS[signOf(duel)][ascii ? 1 : 0]);
    return message("share-leg", { duels: signs.join("") || "-", island: named(island) });
  });
}

/** A few lines for a chat. */
export function summaryLines({ words, title, players, result, marks, code, end }: Exhibit, ascii: boolean): string[] {
  const { run, bestCard } = end;
  const lines = [
    message("share-heading", { title }),
    list([message("share-standing", { players, result }), marks], "sentences"),
    ...(run ? routeLines(run, ascii) : []),
    ...(bestCard ? [message("share-best-card", { card: named(bestCard.card.name) })] : []),
    ...(code ? [message("share-challenge", { command: codeCommand(code) })] : []),
  ];
  return lines.map((line) => printable(words.tell(line)));
}

import type { Game } from "../game/game.ts";
import type { SeatView } from "../game/seat.ts";
import { scoreOf } from "../island/score.ts";
import { readIntact } from "../store/records.ts";
import { challengeList } from "../store/scores/challenges.ts";
import { readList } from "../store/scores/read-scores.ts";
import { isFriends } from "../store/scores/score-format.ts";
import type { DataTree } from "../store/tree.ts";

/** Another run of the same voyage. */
export interface Rival {
  readonly name: string;
  readonly isOwn: boolean;
  /** How many points more it has than the run that it is compared with. */
  readonly lead: number;
  readonly end: SeatView;
}

/** The other verified runs on the list of a finished voyage: the friends' first, and the best first. */
export function rivalsOf(tree: DataTree, { timeline: { start }, identity, position }: Game): Rival[] {
  if (start.kind !== "voyage") return [];
  const { total } = scoreOf(position.run!);
  return readList(tree, challengeList(tree, start.setup))
    .entries.flatMap((entry) => {
      const read = entry.verified ? readIntact(entry.replayPath!) : null;
      if (!read?.ok || read.value.record.id === identity.id) return [];
      const end = read.value.timeline.view(0);
      return { name: entry.name, isOwn: !isFriends(entry), lead: entry.score - total, end };
    })
    .sort((a, b) => Number(a.isOwn) - Number(b.isOwn));
}

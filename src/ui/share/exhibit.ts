// A recorded game as it is shown to someone who does not have the program.

import { list, message, named, type Value } from "../../base/message.ts";
import type { Words } from "../../base/words.ts";
import type { Content } from "../../content/content.ts";
import type { Pictures } from "../../content/pictures.ts";
import type { SeatView } from "../../game/seat.ts";
import type { Marks } from "../../game/setup.ts";
import { toldStanding } from "../../game/standing.ts";
import { toldDuelTitle, toldPlayer } from "../../game/stored-names.ts";
import { Timeline } from "../../game/timeline.ts";
import { ownSeat } from "../../game/viewpoint.ts";
import { voyageCodeOf } from "../../session/voyage-code.ts";
import { reachText } from "../text/words/challenge-text.ts";

export const SHARE_FORMS = ["summary", "html", "cast"] as const;
export type ShareForm = (typeof SHARE_FORMS)[number];

/** What a game is told and drawn with. */
interface Props {
  readonly words: Words;
  readonly content: Content;
  readonly pictures: Pictures;
}

/** It holds only what the player's own seat saw, so it gives nothing away of a game that goes on. */
export interface Exhibit extends Props {
  readonly title: Value;
  readonly players: Value;
  readonly result: Value;
  /** Why the game earned nothing, or empty. */
  readonly marks: Value;
  /** Set once a voyage is over. */
  readonly code: string | null;
  readonly end: SeatView;
  /** The view before the first action and after each. */
  views(): Generator<SeatView>;
  readonly game: Pick<Timeline, "start" | "taken">;
}

function resultOf(end: SeatView, progress: Value): Value {
  const { run, duel, toAct } = end;
  if (toAct !== null) return message("share-unfinished", { progress });
  if (run) return message("share-run-result", { reach: reachText(end), points: run.score.total });
  const { mine, theirs, round, winner } = duel!.board;
  const life = Math.max(0, (winner === mine.seat ? mine : theirs).life);
  return message("share-duel-result", { winner: toldPlayer(end.names[winner!]), round: round + 1, life });
}

/** The pointer of `game` is left alone. */
export function exhibitOf(props: Props, game: Exhibit["game"], marks: Marks): Exhibit {
  const { start, taken } = game;
  const replayed = (): Timeline => {
    const timeline = new Timeline(start);
    for (const entry of taken) timeline.taken.push(entry);
    return timeline;
  };
  const whole = replayed();
  whole.seek(taken.length);
  const seat = ownSeat(whole);
  const end = whole.view(seat);
  const { run, title } = end;
  const { players, progress } = toldStanding(whole.position.standing);
  const held = (["autoplayed", "assisted", "practice"] as const).filter((mark) => marks[mark]);
  return {
    ...{ ...props, game, end, players },
    title: run
      ? message("share-run-title", { title: named(title), difficulty: named(run.difficulty) })
      : message("share-duel-title", { deck: toldDuelTitle(title) }),
    result: resultOf(end, progress),
    marks:
      held.length > 0
        ? list(
            held.map((mark) => message(`share-${mark}`)),
            "sentences",
          )
        : "",
    code: end.toAct === null ? voyageCodeOf(props.content, start) : null,
    *views() {
      const timeline = replayed();
      for (let pointer = 0; pointer <= taken.length; pointer++) {
        timeline.seek(pointer);
        yield timeline.view(seat);
      }
    },
  };
}

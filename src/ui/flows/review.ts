import { message, type Value } from "../../base/message.ts";
import type { Seat } from "../../duel/state.ts";
import { layLine } from "../../game/review/better-line.ts";
import { lossOf, type ReviewedTurn, reviewTasks } from "../../game/review/review.ts";
import { reviewOnThreads } from "../../game/review/threads.ts";
import type { Marks } from "../../game/setup.ts";
import { toldPlayer } from "../../game/stored-names.ts";
import type { Timeline } from "../../game/timeline.ts";
import { keepMissedWins } from "../../session/missed-wins.ts";
import type { App } from "../app.ts";
import { drawLine, drawReview, type LineState, type TurnDetail, viewOfLine } from "../screens/draw-review.ts";
import { lookUpPage, spotsInView } from "../screens/duel/look-up.ts";
import { LOOK_UP, spotPointedBy } from "../screens/duel/pointing.ts";
import { duelScene } from "../screens/moment.ts";
import { type Key, numbersOf, shortcutOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";
import { betterOf } from "../text/words/review-text.ts";
import { askYesNo } from "./dialogs.ts";
import { read } from "./reading.ts";

/** By seat, the turns that have been judged, so that a review which is opened again goes on where it stopped. */
const judged = new WeakMap<Timeline, [ReviewedTurn[], ReviewedTurn[]]>();

function detailOf(timeline: Timeline, turn: ReviewedTurn): TurnDetail {
  const better = betterOf(turn);
  const played = layLine(timeline, turn.action, turn.played);
  return { turn, played, better: better && { ...layLine(timeline, turn.action, better.moves), why: better.why } };
}

/** Where a key moves the cursor, or undefined if it does not. The search for a mistake goes round. */
function targetOf(turns: readonly ReviewedTurn[], cursor: number, key: Key): number | undefined {
  const faults = [...turns.keys()].filter((i) => betterOf(turns[i]!));
  const duels = [...turns.keys()].filter((i) => turns[i]!.duel !== turns[i - 1]?.duel);
  const targets: Record<Key, number | undefined> = {
    right: cursor + 1,
    left: cursor - 1,
    down: duels.find((i) => i > cursor),
    up: duels.findLast((i) => i < cursor),
    n: faults.find((i) => i > cursor) ?? faults[0],
    p: faults.findLast((i) => i < cursor) ?? faults.at(-1),
    home: 0,
    end: turns.length - 1,
  };
  const target = numbersOf(key, "turn")?.[0] ?? targets[key];
  return target === undefined ? undefined : Math.max(0, Math.min(turns.length - 1, target));
}

const worstOf = (turns: readonly ReviewedTurn[]): number =>
  turns.reduce((worst, turn, i) => (turn.better && lossOf(turn) > lossOf(turns[worst]!) ? i : worst), 0);

const triesAgain = (app: App, backdrop: Draw): Promise<boolean> =>
  askYesNo(app, backdrop, { title: message("review-try"), text: message("review-try-question") });

/** Steps through a turn on the board. Returns whether the player wants to try it again. */
async function showLines(app: App, detail: TurnDetail, mayTry: boolean): Promise<boolean> {
  let state: LineState = { detail, shown: detail.better ? "better" : "played", made: 0, mayTry };
  const draw: Draw = (frame) => drawLine(app.content, state, frame);
  for (let clicked: ReturnType<typeof spotPointedBy>; ; ) {
    const key = shortcutOf(await app.terminal.present(draw));
    if (key === "escape" || key === "q") return false;
    if (key === "t" && mayTry && (await triesAgain(app, draw))) return true;
    if (key === LOOK_UP) {
      const scene = duelScene(viewOfLine(state), []);
      await read(
        app,
        message("play-look-up"),
        lookUpPage(app.words, scene, clicked ? [clicked] : spotsInView(scene.board)),
      );
    }
    clicked = spotPointedBy(key);
    const { made } = state;
    const shown = key === "tab" && detail.better ? (state.shown === "better" ? "played" : "better") : state.shown;
    const moves = detail[shown]!.steps.length;
    const targets: Record<Key, number> = {
      right: made + 1,
      " ": made + 1,
      enter: made + 1,
      left: made - 1,
      home: 0,
      end: moves,
    };
    state = { ...state, shown, made: Math.max(0, Math.min(moves, targets[key] ?? made)) };
  }
}

/**
 * Reviews a game from a seat, and shows each turn as soon as it is judged. If the player wants to try one again, it
 * leaves `timeline` there and returns the marks of that game.
 */
export async function review(app: App, timeline: Timeline, seat: Seat): Promise<Partial<Marks> | null> {
  const { start, position } = timeline;
  const tasks = reviewTasks(timeline, seat);
  const turns = judged.getOrInsert(timeline, [[], []])[seat];
  const heading = message(`review-heading-${start.kind}`, { player: toldPlayer(position.names[seat]) });
  const mayTry = position.isPerson(seat);
  const details = new Map<ReviewedTurn, TurnDetail>();
  /** Until a key moves it, the cursor rests on the worst turn so far. */
  let chosen: number | undefined;
  let note: Value | null = null;
  const cursor = (): number => chosen ?? worstOf(turns);
  const detail = (): TurnDetail | null =>
    turns.length === 0 ? null : details.getOrInsertComputed(turns[cursor()]!, (turn) => detailOf(timeline, turn));
  const draw: Draw = (frame) =>
    drawReview({ heading, turns, total: tasks.length, cursor: cursor(), detail: detail(), mayTry, note }, frame);
  const leaving = new AbortController();
  let work: Promise<unknown> | null = reviewOnThreads(tasks.slice(turns.length), leaving.signal, (turn) => {
    turns.push(turn);
    app.terminal.redraw();
  });
  // A failure is thrown below, and must not count as unheeded while another screen is up.
  work.catch(() => {});
  try {
    for (;;) {
      const pressed: Key | null = await (work ? app.terminal.presentUntil(draw, work) : app.terminal.present(draw));
      if (pressed === null) {
        await work;
        work = null;
        note = mayTry ? keepMissedWins(app.tree, timeline, turns) : null;
        continue;
      }
      const [key, shown] = [shortcutOf(pressed), detail()];
      if (key === "escape" || key === "q") return null;
      if (!shown) continue;
      chosen = targetOf(turns, cursor(), key) ?? cursor();
      const tries =
        key === "enter" ? await showLines(app, shown, mayTry) : key === "t" && mayTry && (await triesAgain(app, draw));
      if (!tries) continue;
      timeline.seek(shown.turn.action);
      return { assisted: true, practice: true };
    }
  } finally {
    leaving.abort();
  }
}

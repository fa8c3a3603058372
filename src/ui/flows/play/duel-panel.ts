import { message, type Value } from "../../../base/message.ts";
import { FINISH, type Move } from "../../../duel/move.ts";
import type { SeatView } from "../../../game/seat.ts";
import type { Action } from "../../../island/notation.ts";
import type { RunEvent } from "../../../island/run.ts";
import type { Chrome } from "../../screens/chrome.ts";
import type { Question } from "../../screens/dialog.ts";
import { DuelControls } from "../../screens/duel/controls.ts";
import { ALL_ATTACK, drawDuel } from "../../screens/duel/draw-duel.ts";
import { lookUpPage } from "../../screens/duel/look-up.ts";
import { DuelPointer, LOOK_UP } from "../../screens/duel/pointing.ts";
import type { DuelScene } from "../../screens/duel/scene.ts";
import { duelScene, logOf } from "../../screens/moment.ts";
import type { Canvas, Frame } from "../../terminal/canvas.ts";
import { type Key, numbersOf, shortcutOf } from "../../terminal/keys.ts";
import { isFutile, type Lookahead, lookaheadOf } from "../../text/words/lookahead.ts";
import { read } from "../reading.ts";
import type { Panel, PanelRequest } from "./panel.ts";

/** What the seat's last decision and the answer to it did. */
function recentEvents({ history, seat }: SeatView): RunEvent[] {
  const since = history.findLastIndex((report) => report.seat === seat);
  return history.slice(Math.max(0, since)).flatMap((report) => (report.seat === null ? [] : report.events));
}

export class DuelPanel implements Panel {
  readonly controls: DuelControls;
  private readonly pointer: DuelPointer;
  private readonly table: DuelScene;
  /** By move, with `FINISH` for none. */
  private readonly lookaheads = new Map<Move, Lookahead>();
  private scrolled = 0;
  /** Whether creatures are being sent at the opponent one after another. */
  private charging: boolean;

  /** `previous` is the panel of the decision before. */
  constructor(
    private readonly view: SeatView,
    previous: Panel | null,
    remote = false,
  ) {
    const recent = recentEvents(view);
    const last = previous instanceof DuelPanel && !recent.some(({ type }) => type === "turn") ? previous : null;
    this.controls = new DuelControls(view.duel!, last?.controls.begun?.from ?? last?.controls.cursor);
    this.pointer = new DuelPointer(this.controls);
    this.table = { ...duelScene(view, recent), controls: this.controls, remote };
    this.charging = last?.charging ?? false;
  }

  private lookaheadAfter(move: Move): Lookahead {
    return this.lookaheads.getOrInsertComputed(move, () =>
      lookaheadOf(this.controls.sight, move === FINISH ? undefined : move),
    );
  }

  private get scene(): DuelScene {
    const { controls, scrolled } = this;
    return { ...this.table, scrolled, lookahead: this.lookaheadAfter(controls.completeAt(controls.cursor) ?? FINISH) };
  }

  draw(chrome: Chrome, frame: Frame): Canvas {
    const log = this.scrolled > 0 ? logOf(frame.words, this.view, Number.POSITIVE_INFINITY) : chrome.log;
    this.scrolled = Math.max(0, Math.min(this.scrolled, log.length - 1));
    return drawDuel(this.scene, { ...chrome, log }, frame);
  }

  press(key: Key): PanelRequest {
    if (shortcutOf(key) === ALL_ATTACK) return this.attackWithAll();
    if (shortcutOf(key) === LOOK_UP) {
      const { begun, cursor } = this.controls;
      return (app) =>
        read(
          app,
          message("play-look-up"),
          lookUpPage(app.words, this.scene, begun ? [begun.from, cursor] : [cursor]),
        ).then(() => null);
    }
    const [by] = numbersOf(key, "scroll") ?? [];
    if (by) this.scrolled = Math.max(0, this.scrolled + by);
    const move = this.pointer.press(key) ?? this.controls.press(key);
    return typeof move === "number" ? { verb: "duel", move } : move;
  }

  private attackWithAll(): PanelRequest {
    if (this.controls.board.tide) return message("play-no-charge");
    this.charging = true;
    return this.carryOn() ?? message("play-no-attackers");
  }

  carryOn(): Action | null {
    const move = this.charging ? this.controls.attackOnOpponent : null;
    this.charging = move !== null;
    return move === null ? null : { verb: "duel", move };
  }

  escape(): "taken-back" | "menu" {
    return this.controls.cancel() ? "taken-back" : "menu";
  }

  pointAt(action: Action): void {
    if (action.verb === "duel") this.controls.pointAt(action.move);
  }

  confirmation(action: Action): Question | null {
    const { attacksLeft, board, sight } = this.controls;
    if (action.verb !== "duel" || action.move !== FINISH) return null;
    const ask = (text: Value): Question => ({ title: message("play-end-turn"), text });
    if (attacksLeft > 0) return ask(message("play-attacks-left", { count: attacksLeft }));
    if (this.lookaheadAfter(FINISH).winner !== board.theirs.seat) return null;
    const canPlay = sight.legal.some((move) => move !== FINISH && !isFutile(this.lookaheadAfter(move)));
    return canPlay ? ask(message("play-will-lose")) : null;
  }
}

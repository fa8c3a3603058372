// The decisions of a run outside its duels.

import { message } from "../../../base/message.ts";
import type { SeatView } from "../../../game/seat.ts";
import { type Action, actionText } from "../../../island/notation.ts";
import { goalOf, islandRefusal } from "../../../island/refusal.ts";
import { type IslandView, type RunView, runView } from "../../../island/view.ts";
import type { EventView, FormView } from "../../../island/voyage/voyage-view.ts";
import { type Chrome, onlooking } from "../../screens/chrome.ts";
import { stepCursor } from "../../screens/dialog.ts";
import { choiceButtons, drawChoice, isWithinMeans, waits } from "../../screens/island/choice.ts";
import { detourTo, IslandControls } from "../../screens/island/controls.ts";
import { drawCrossing } from "../../screens/island/crossing.ts";
import { drawIsland } from "../../screens/island/draw-island.ts";
import { drawEvent } from "../../screens/island/event.ts";
import { drawFlotsam, FLOTSAM_DIGIT, flotsamOptions } from "../../screens/island/flotsam.ts";
import { drawForms } from "../../screens/island/forms.ts";
import { drawPick, pickingOf } from "../../screens/island/pick.ts";
import type { KeyHint } from "../../screens/key-hints.ts";
import type { Canvas, Frame } from "../../terminal/canvas.ts";
import { digitOf, type Key, numbersOf } from "../../terminal/keys.ts";
import { cardKey } from "../../text/words/describe.ts";
import { type FollowUp, isReason, type Panel, type PanelRequest } from "./panel.ts";
import {
  choiceDetails,
  type Details,
  eventDetails,
  flotsamDetails,
  formDetails,
  islandDetails,
  pickDetails,
  showDetails,
  tileDetails,
} from "./run-details.ts";

const DETAILS_KEY: Key = "=";
/** Extra steps that are worth a question, on a map of a stage's size. */
const LONG_DETOUR = 4;
/** More prizes than this may be shown as a list, so up and down step through them. */
const MOST_IN_A_ROW = 5;

function islandPanel(view: RunView): Panel {
  const controls = new IslandControls(view);
  return {
    draw: (chrome, frame) => drawIsland(view, controls, chrome, frame),
    press(key): PanelRequest {
      if (digitOf(key) === FLOTSAM_DIGIT && view.voyage) return pickFlotsam(view);
      return key === DETAILS_KEY ? showDetails(tileDetails(view, controls.cursor)) : controls.press(key);
    },
    escape: () => "menu",
    pointAt: (action) =>
      controls.moveTo(goalOf(view, action) ?? controls.cursor, "side" in action ? action.side : undefined),
    confirmation(action) {
      const extra = action.verb === "walk" ? detourTo(view, goalOf(view, action) ?? view.tile) : 0;
      const question = { title: message("detour-title"), text: message("detour-question", { steps: extra }) };
      return extra >= LONG_DETOUR * Math.max(1, view.tide.grid.width / 16) ? question : null;
    },
  };
}

/** A decision among options under a cursor. */
interface Menu {
  readonly options: readonly (Action | FollowUp)[];
  /** The option that the cursor starts on. */
  readonly start?: number;
  /** Set if the options before this one stand in a row above the others. */
  readonly secondRow?: number | undefined;
  /** What Esc does, if not open the pause menu. */
  readonly escape?: Action | undefined;
  /** The option that a hint stands for. */
  indexOf(action: Action): number;
  details(cursor: number): Details | null;
  draw(cursor: number, chrome: Chrome, frame: Frame): Canvas;
}

function menuPanel(menu: Menu): Panel {
  const { options, secondRow } = menu;
  let cursor = menu.start ?? 0;
  const moved = (key: Key): number => {
    const index = numbersOf(key, "option")?.[0] ?? (digitOf(key) ?? 0) - 1;
    if (options[index]) return index;
    if (secondRow !== undefined && (key === "up" || key === "down")) return cursor < secondRow ? options.length - 1 : 0;
    return stepCursor(cursor, key, options.length);
  };
  return {
    draw: (chrome, frame) => menu.draw(cursor, chrome, frame),
    press(key): PanelRequest {
      cursor = moved(key);
      if (key === DETAILS_KEY) return showDetails(menu.details(cursor));
      return key === "enter" || key === " " ? options[cursor]! : null;
    },
    escape: () => menu.escape ?? "menu",
    pointAt(action) {
      cursor = Math.max(0, menu.indexOf(action));
    },
    confirmation: () => null,
  };
}

const SKIP: Action = { verb: "skip" };
const takes = (items: readonly unknown[]): Action[] => items.map((_item, index) => ({ verb: "take", index }));

/** `verb` is that of the action which names a card. */
function pickMenu(view: RunView, verb: "take" | "remove"): Menu {
  const picking = pickingOf(view);
  const { groups, mayLeave } = picking;
  const cards = groups.map(({ card }): Action => ({ verb, index: view.deck.indexOf(card) }));
  return {
    options: mayLeave ? [...cards, SKIP] : cards,
    escape: mayLeave ? SKIP : undefined,
    indexOf: (action) =>
      "index" in action
        ? groups.findIndex(({ card }) => cardKey(card) === cardKey(view.deck[action.index]!))
        : groups.length,
    details: (cursor) => pickDetails(view, picking, cursor),
    draw: (cursor, chrome, frame) => drawPick(view, picking, cursor, chrome, frame),
  };
}

/** A menu that the rules know nothing of, so that skipping it only goes back. */
function askAside(menu: Menu, keys: readonly KeyHint[]): FollowUp {
  return async (app, _behind, assisted) => {
    const panel = menuPanel(menu);
    const chrome = onlooking(app.content, [], null, [
      ...keys,
      [DETAILS_KEY, message("run-does-details")],
      ["Esc", message("does-back")],
    ]);
    const draw = (frame: Frame): Canvas => panel.draw({ ...chrome, assisted }, frame);
    for (;;) {
      const key = await app.terminal.present(draw);
      const intent = key === "escape" ? SKIP : panel.press(key);
      if (typeof intent === "function") await intent(app, draw, assisted);
      else if (intent && !isReason(intent)) return intent.verb === "skip" ? null : intent;
    }
  };
}

/** To the rules a trader's removal is one action, so its card is picked before any is taken. */
function pickRemoval(view: RunView): FollowUp {
  return askAside(pickMenu(view, "remove"), [
    ["↑↓", message("does-choose")],
    ["Enter", message("run-does-remove", { price: view.removalPrice! })],
  ]);
}

function flotsamMenu(view: RunView): Menu {
  const { flotsam, phase } = view;
  const options = flotsamOptions(view);
  const opens = flotsam.findIndex(({ obstacle }) => !obstacle);
  return {
    options,
    start: phase === "drop" ? 0 : Math.max(0, opens),
    secondRow: options.length > flotsam.length ? flotsam.length : undefined,
    indexOf: (action) => options.findIndex((option) => actionText(option) === actionText(action)),
    details: (cursor) => flotsamDetails(view, cursor),
    draw: (cursor, chrome, frame) => drawFlotsam(view, cursor, chrome, frame),
  };
}

function pickFlotsam(view: RunView): PanelRequest {
  if (view.flotsam.length === 0) return message("flotsam-none");
  return askAside(flotsamMenu(view), [
    ["←→", message("does-choose")],
    ["Enter", message("flotsam-does-open")],
  ]);
}

/** The option that was last paid for on this visit to a trader, or -1. */
function lastPaidFor({ choices }: RunView, history: SeatView["history"]): number {
  const arrival = history.findLastIndex(({ events }) => events.some(({ type }) => type === "found"));
  const visit = history.slice(Math.max(0, arrival)).flatMap(({ events }) => events);
  const deal = visit.findLast((event) => "price" in event && event.price > 0);
  if (deal?.type !== "gained") return deal ? choices.length : -1;
  return choices.findIndex(({ prize, available }) => !available && Bun.deepEquals(prize, deal.prize));
}

function prizeMenu(view: RunView, history: SeatView["history"]): Menu {
  const { choices, phase } = view;
  const anyRemoval: Action = { verb: "remove", index: 0 };
  // An action that is not allowed is passed on, so that its refusal is told.
  const removal = (): Action | FollowUp => (islandRefusal(view, anyRemoval) ? anyRemoval : pickRemoval(view));
  const options = [
    ...choices.map((_choice, index): Action => ({ verb: phase === "trader" ? "buy" : "take", index })),
    ...choiceButtons(view).map((verb) => (verb === "remove" ? removal() : { verb })),
  ];
  const last = options.length - 1;
  const affordable = choices.findIndex((choice) => isWithinMeans(view, choice));
  // The cursor stays on what was bought, so that a second Enter buys nothing else.
  const paid = phase === "trader" ? lastPaidFor(view, history) : -1;
  return {
    options,
    start: [paid, affordable].find((index) => index !== -1) ?? last,
    secondRow: choices.length > MOST_IN_A_ROW ? undefined : choices.length,
    // Prizes that do not wait must not be thrown away by Esc.
    escape: waits(view) ? { verb: "leave" } : undefined,
    indexOf: (action) => (action.verb === "remove" ? choices.length : "index" in action ? action.index : last),
    details: (cursor) => choiceDetails(view, cursor),
    draw: (cursor, chrome, frame) => drawChoice(view, cursor, chrome, frame),
  };
}

function eventMenu(view: RunView, event: EventView): Menu {
  const { choices, mayLeave } = event;
  const open = choices.findIndex(({ available }) => available);
  return {
    options: [...takes(choices), ...(mayLeave ? [SKIP] : [])],
    // A stray Enter must not make a sacrifice.
    start: open === -1 || view.here?.kind === "altar" ? choices.length : open,
    indexOf: (action) => ("index" in action ? action.index : choices.length),
    details: (cursor) => eventDetails(view, event, cursor),
    draw: (cursor, chrome, frame) => drawEvent(view, event, cursor, chrome, frame),
  };
}

function formMenu(view: RunView, form: FormView): Menu {
  const { forms, mayLeave } = form;
  return {
    options: [...takes(forms), ...(mayLeave ? [SKIP] : [])],
    secondRow: mayLeave ? forms.length : undefined,
    escape: mayLeave ? SKIP : undefined,
    indexOf: (action) => ("index" in action ? action.index : forms.length),
    details: () => formDetails(view, form),
    draw: (cursor, chrome, frame) => drawForms(view, form, cursor, chrome, frame),
  };
}

function crossingMenu(view: RunView, islands: readonly IslandView[]): Menu {
  return {
    options: [...takes(islands), ...(view.voyage!.won ? [SKIP] : [])],
    indexOf: (action) => ("index" in action ? action.index : islands.length),
    details: (cursor) => islandDetails(view, islands[cursor] ?? islands[0]!),
    draw: (cursor, chrome, frame) => drawCrossing(view, islands, cursor, chrome, frame),
  };
}

export function runPanel(seat: SeatView): Panel {
  const view = runView(seat.run!);
  const { phase, event, pick, form, crossing } = view;
  if (phase === "island") return islandPanel(view);
  if (event) return menuPanel(eventMenu(view, event));
  if (form) return menuPanel(formMenu(view, form));
  if (crossing) return menuPanel(crossingMenu(view, crossing));
  if (phase === "drop") return menuPanel(flotsamMenu(view));
  return menuPanel(pick || view.charm ? pickMenu(view, "take") : prizeMenu(view, seat.history));
}

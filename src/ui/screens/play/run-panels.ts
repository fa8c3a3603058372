// The decisions of a run outside its duels.

import type { SeatView } from "../../../game/seat.ts";
import { goalOf, islandRefusal } from "../../../island/refusal.ts";
import { type RunView, runView } from "../../../island/view.ts";
import type { Key } from "../../terminal/keys.ts";
import { grouped } from "../../text/words/describe.ts";
import { pickOption, stepCursor } from "../dialog.ts";
import { choiceButtons, drawChoice } from "../island/choice.ts";
import { detourTo, IslandControls } from "../island/controls.ts";
import { drawIsland } from "../island/draw.ts";
import type { FollowUp, Intent, Panel } from "./panel.ts";

/** Extra steps that are worth a question, on a map of a stage's size. */
const LONG_DETOUR = 4;

function islandPanel(view: RunView): Panel {
  const controls = new IslandControls(view);
  return {
    draw: (chrome, size) => drawIsland(view, controls.cursor, chrome, size),
    press: (key) => controls.press(key),
    escape: () => "menu",
    pointAt(action) {
      controls.cursor = goalOf(view, action) ?? controls.cursor;
    },
    confirmation(action) {
      const extra = action.verb === "walk" ? detourTo(view, goalOf(view, action) ?? view.tile) : 0;
      const text = `The way round the foes takes ${extra} more steps of the tide than the way through them. Take it?`;
      return extra >= LONG_DETOUR * Math.max(1, view.tide.grid.width / 16) ? { title: "A long way round", text } : null;
    },
  };
}

function pickRemoval(view: RunView): FollowUp {
  const groups = grouped(view.deck);
  const labels = groups.map(({ card, copies }) => {
    const body = card.kind === "creature" ? `▲${card.damage} ♥${card.life}` : "spell";
    return `${card.name.padEnd(10)} ◆${card.cost}  ${body}  ×${copies}`;
  });
  return async (app, behind) => {
    const chosen = await pickOption(app, behind, { title: "Remove which card?" }, labels);
    return chosen ? { verb: "remove", index: view.deck.indexOf(groups[labels.indexOf(chosen)]!.card) } : null;
  };
}

function choicePanel(view: RunView): Panel {
  const { choices, phase } = view;
  const buttons = choiceButtons(view);
  const last = choices.length + buttons.length - 1;
  const affordable = choices.findIndex(({ available, price }) => available && (price ?? 0) <= view.pearls);
  let cursor = affordable === -1 ? last : affordable;
  const press = (key: Key): Intent => {
    if (key === "up" || key === "down") cursor = cursor < choices.length ? last : 0;
    else if (choices[Number(key) - 1]) cursor = Number(key) - 1;
    else cursor = stepCursor(cursor, key, last + 1);
    if (key !== "enter" && key !== " ") return null;
    const chosen = buttons[cursor - choices.length];
    if (!chosen) return { verb: phase === "trader" ? "buy" : "take", index: cursor };
    return chosen === "remove"
      ? (islandRefusal(view, { verb: "remove", index: 0 })?.message ?? pickRemoval(view))
      : { verb: chosen };
  };
  return {
    draw: (chrome, size) => drawChoice(view, cursor, chrome, size),
    press,
    // A foe's prizes do not wait, so Esc must not throw them away.
    escape: () => (view.here?.foe ? "menu" : { verb: "leave" }),
    pointAt(action) {
      cursor =
        action.verb === "take" || action.verb === "buy"
          ? action.index
          : action.verb === "remove"
            ? choices.length
            : last;
    },
    confirmation: () => null,
  };
}

export function runPanel(seat: SeatView): Panel {
  const view = runView(seat.run!);
  return view.phase === "island" ? islandPanel(view) : choicePanel(view);
}

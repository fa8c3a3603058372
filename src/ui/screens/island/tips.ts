// What a new player is told between duels.

import { message, type Value } from "../../../base/message.ts";
import { LESSONS } from "../../../island/fight.ts";
import { type Mode, modeOf } from "../../../island/mode.ts";
import type { RunView } from "../../../island/view.ts";
import { wardenLossText } from "../../text/words/prospect.ts";

const EXPEDITION_TIPS = [message("island-tip-countdown"), message("island-tip-flooding"), message("island-tip-tab")];
const VOYAGE_TIPS = [
  message("island-tip-countdown"),
  message("island-tip-water"),
  message("island-tip-warden"),
  message("island-tip-elite"),
];

export function islandTip(view: RunView): Value {
  const { steps, life, maxLife, sites, tide, tile, duels } = view;
  if (steps === 0 && duels.length === 0) return message("island-tip-landing");
  if (tide.stepsLeft(tile, steps) <= 2) return message("island-tip-sinking");
  if (life * 2 <= maxLife && [...sites.values()].some(({ kind }) => kind === "camp"))
    return message("island-tip-wounds");
  const loss = wardenLossText(view);
  if (loss && duels.length === 1) return loss;
  if (view.chart.geography && duels.length === LESSONS.length) return message("island-tip-sides");
  const tips = TIPS[modeOf(view)].onIsland;
  return tips[sites.size % tips.length]!;
}

function voyageChoiceTip({ phase, choices, here }: RunView): Value | null {
  if (phase === "event") return here?.kind === "altar" ? null : message("island-tip-steps");
  const offers = (kind: string): boolean => choices.some(({ prize }) => prize.kind === kind);
  if (offers("improve")) return message("island-tip-improve");
  const first = choices[0]?.prize.kind;
  if (first === "flotsam" || first === "charm") return message(`island-tip-${first}`);
  if (offers("card")) return message("island-tip-cards");
  return offers("accessory") ? message("island-tip-relic") : null;
}

const TIPS: Readonly<Record<Mode, { onIsland: readonly Value[]; atChoice(view: RunView): Value | null }>> = {
  expedition: { onIsland: EXPEDITION_TIPS, atChoice: () => null },
  voyage: { onIsland: VOYAGE_TIPS, atChoice: voyageChoiceTip },
};

export const choiceTip = (view: RunView): Value | null => TIPS[modeOf(view)].atChoice(view);

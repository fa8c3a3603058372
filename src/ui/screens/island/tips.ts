// What a new player is told between duels.

import type { RunView } from "../../../island/view.ts";
import { wardenLossText } from "../../text/words/prospect.ts";

const EXPEDITION_TIPS = [
  "A number is the steps until that tile sinks. You cannot visit everything.",
  "Water beside a tile floods slots in a fight there. Sea creatures like that.",
  "Tab shows each place in turn. The warden is strong: build your deck first.",
];
const VOYAGE_TIPS = [
  "A number is the steps until that tile sinks. You cannot visit everything.",
  "The more water beside a tile, the higher the tide in a fight there.",
  "Each warden breaks a rule. Point at it and press = to read how.",
  "An elite guards a relic, and relics change the rules for the whole voyage.",
];

export function islandTip(view: RunView): string {
  const { steps, life, maxLife, sites, tide, tile, voyage, duels } = view;
  if (steps === 0 && duels.length === 0)
    return "Beat the warden before the island sinks. Foes on the way give you cards: press Enter to walk to this one.";
  if (tide.stepsLeft(tile, steps) <= 2)
    return "Your tile is about to sink. The sea would hurt you and wash you onward.";
  if (life * 2 <= maxLife && [...sites.values()].some(({ kind }) => kind === "camp"))
    return "Wounds carry from duel to duel. A camp heals them.";
  const loss = wardenLossText(view);
  if (loss && duels.length === 1) return loss;
  const tips = voyage ? VOYAGE_TIPS : EXPEDITION_TIPS;
  return tips[sites.size % tips.length]!;
}

export function choiceTip({ voyage, phase, choices }: RunView): string | null {
  if (!voyage) return null;
  if (phase === "event") return "Steps of the tide are a price too: they cost you places.";
  const offers = (kind: string): boolean => choices.some(({ prize }) => prize.kind === kind);
  if (offers("improve")) return "An improved card lasts the voyage. Rest if life runs low.";
  if (offers("card")) return "Cards that work together beat cards with big numbers.";
  return offers("accessory") ? "A relic works by itself, for the rest of the voyage." : null;
}

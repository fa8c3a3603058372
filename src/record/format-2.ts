// The setups of formats 2 and 3, which hold all but the classic rules' games.

import * as v from "valibot";
import { storedDuelSetup } from "./format-2-duel.ts";
import { voyageSetup } from "./format-2-voyage.ts";

export const setups = v.variant("kind", [
  v.object({ kind: v.literal("duel"), setup: storedDuelSetup }),
  v.object({ kind: v.literal("voyage"), setup: voyageSetup }),
]);

// The setups of format 2, which holds games under rules 2.

import * as v from "valibot";
import { storedDuelSetup } from "./format-2-duel.ts";
import { voyageSetup } from "./format-2-voyage.ts";

export const setups = v.variant("kind", [
  v.object({ kind: v.literal("duel"), setup: storedDuelSetup }),
  v.object({ kind: v.literal("voyage"), setup: voyageSetup }),
]);

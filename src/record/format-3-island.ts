// What format 3 adds to a voyage's islands.

import * as v from "valibot";
import { power } from "../content/abilities.ts";
import { complaint } from "../content/complaints.ts";
import { integer, label, type Schema, shortList } from "../content/primitives.ts";
import { terrainParts } from "../content/voyage-values.ts";
import type { Chart } from "../island/chart.ts";
import { ISLAND_RULE_NAMES } from "../island/island-rules.ts";
import { chart as shape } from "./format-1.ts";

export const tile = integer(0, 4095);

const tiles = shortList(tile, 0, 64);

const geography = v.object({
  rule: v.nullable(v.picklist(ISLAND_RULE_NAMES)),
  marks: tiles,
  patches: shortList(v.object({ ...terrainParts, tiles }), 0, 512),
});

export const chart: Schema<Chart> = v.pipe(
  v.object({ ...shape.entries, geography: v.exactOptional(geography) }),
  v.check(
    ({ geography, sinksAt }) => geography?.marks.every((mark) => mark < sinksAt.length) ?? true,
    complaint("record-islands-unfit"),
  ),
);

export const loans = v.exactOptional(shortList(v.object({ elite: label, tile, power }), 0, 64));

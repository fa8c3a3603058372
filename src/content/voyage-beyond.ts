// The schema of `beyond.json`: the fourth island, and the altars that raise it.

import * as v from "valibot";
import { gridOf } from "../island/grid.ts";
import type { Altar, Beyond } from "../island/voyage/beyond.ts";
import { LEGS } from "../island/voyage/catalogue.ts";
import { complaint } from "./complaints.ts";
import { whyUnplayable } from "./map.ts";
import { closed, label, type Schema, shortList } from "./primitives.ts";
import { natureParts } from "./voyage-islands.ts";
import { PLAIN_OUTCOMES } from "./voyage-values.ts";

const altar: Schema<Altar> = v.pipe(
  closed({ name: label, label, gift: label, outcomes: shortList(v.variant("kind", PLAIN_OUTCOMES), 1, 3) }),
  v.transform(({ name, label, gift, outcomes }) => ({
    name,
    choices: [{ label, outcomes: [...outcomes, { kind: "gift" as const, name: gift }], gamble: null }],
  })),
);

export const beyondFile: Schema<Beyond | null> = v.nullable(
  v.pipe(
    closed({
      map: label,
      title: label,
      rows: shortList(label, 1, 64),
      altars: shortList(altar, LEGS, LEGS),
      ...natureParts,
    }),
    v.transform(({ map, title, rows, altars, ...nature }) => ({ map, title, altars, nature, grid: gridOf(rows) })),
    v.check(({ grid }) => !whyUnplayable(grid), complaint("content-fault-no-island")),
  ),
);

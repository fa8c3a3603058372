// What a card or a relic is drawn from, and the notation in which a setup holds that: `[improved] [RARITY] [TAG] cards`.

import { type Message, message, named } from "../base/message.ts";
import type { Rarity } from "./setup.ts";

export interface Sort {
  readonly rarity?: Rarity | undefined;
  readonly tag?: string | undefined;
  readonly improved?: boolean | undefined;
}

const NOTATION = /^(improved )?(?:(common|uncommon|rare|warden|special) )?(?:(.+) )?cards$/;

export function makeSort({ rarity, tag, improved }: Sort): string {
  return [improved && "improved", rarity, tag, "cards"].filter(Boolean).join(" ");
}

export function parseSort(notation: string): Sort {
  const [, improved, rarity, tag] = NOTATION.exec(notation) ?? [];
  return { improved: improved !== undefined, rarity: rarity as Rarity | undefined, tag };
}

export function sortText({ rarity, tag, improved }: Sort): Message {
  const values = { improved: improved ? "yes" : "no", rarity: rarity ?? "any" };
  return tag === undefined ? message("sort-any", values) : message("sort-tagged", { ...values, tag: named(tag) });
}

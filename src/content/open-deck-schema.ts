import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { ENGLISH } from "../base/words.ts";
import { cardText } from "../duel/card.ts";
import { decodeMessage } from "./complaints.ts";
import type { Content } from "./content.ts";
import { gameCards, openDeckSchema } from "./open-deck.ts";

/** Writes each part in its place, where the converter would give it a number and refer to that. */
function inlined(schema: v.GenericSchema): JsonSchema {
  const { definitions, $defs, $schema, ...root } = toJsonSchema(schema, { typeMode: "input" });
  const parts = { ...definitions, ...$defs };
  const expanded = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value), (key, part) => {
      if (key === "description" && typeof part === "string") return ENGLISH.tell(decodeMessage(part));
      if (typeof part?.$ref !== "string") return part;
      const { $ref, ...rest } = part;
      return { ...(expanded(parts[$ref.split("/").at(-1)]) as object), ...rest };
    });
  return { $schema, ...(expanded(root) as JsonSchema) };
}

/** The JSON Schema of an open deck, from which an editor offers every key and name. */
export function deckJsonSchema(content: Content): JsonSchema {
  const cards = gameCards(content);
  const schema = inlined(openDeckSchema(cards));
  const counts = (schema.properties!.cards as JsonSchema).properties!;
  for (const card of cards) {
    const values = card.kind === "spell" ? "spell" : `${card.damage}/${card.life}`;
    (counts[card.name] as JsonSchema).description =
      `${card.cost} mana, ${values}. ${ENGLISH.tell(cardText(card, "tides"))}`.trimEnd();
  }
  return { title: "A Tidefall deck", ...schema };
}

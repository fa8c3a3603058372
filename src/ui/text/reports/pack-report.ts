import { type Fault, list, type Message, message, type Value } from "../../../base/message.ts";
import type { Content } from "../../../content/content.ts";
import { KIND_NAMES, type Pack } from "../../../content/packs/pack.ts";
import type { Progress } from "../../../content/packs/translation.ts";

/** What a pack that is in `content` brings. */
export function contentsText({ voyage, packed }: Content, { name, title, version, author }: Pack): Message {
  const counts = [
    ...KIND_NAMES.map(
      (kind) => [kind, voyage[kind].filter((one) => voyage.broughtBy.get(one) === name).length] as const,
    ),
    ["decks", packed?.decks.filter(({ pack }) => pack.name === name).length ?? 0] as const,
  ].filter(([, count]) => count > 0);
  const things = counts.map(([kind, count]) => message(`pack-count-${kind}`, { count }));
  const about = { title, version, author };
  return things.length > 0
    ? message("pack-sound", { ...about, things: list(things, "and") })
    : message("pack-sound-empty", about);
}

export const warningText = (warning: Fault): Fault => ({
  ...warning,
  message: message("pack-warning", { warning: warning.message }),
});

export function progressText({ language, game, own }: Progress): Value {
  const told = (whose: "game" | "own", { translated, total }: Progress["game"]): Message =>
    message(`translation-of-${whose}`, {
      language,
      translated,
      total,
      percent: Math.floor((100 * translated) / total),
    });
  const isOfGame = game.translated > 0 || own.total === 0;
  return list([...(isOfGame ? [told("game", game)] : []), ...(own.total > 0 ? [told("own", own)] : [])], "lines");
}

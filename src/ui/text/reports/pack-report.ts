import { list, type Message, message } from "../../../base/message.ts";
import type { Content } from "../../../content/content.ts";
import { KIND_NAMES, type Pack } from "../../../content/packs/pack.ts";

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

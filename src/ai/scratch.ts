import type { Card } from "../duel/card.ts";
import type { DuelView } from "../duel/view.ts";

/** Working memory that is built once for each duel. It must carry nothing from one decision to the next. */
export function scratch<T>(build: (view: DuelView) => T): (view: DuelView) => T {
  const built = new WeakMap<readonly Card[], T>();
  return (view) => {
    if (!built.has(view.cards)) built.set(view.cards, build(view));
    return built.get(view.cards)!;
  };
}

import type { CardSpec } from "../duel/card.ts";
import { CardIndex } from "../duel/card.ts";
import { CLASSIC_SIDE, type SideSetup, startDuel, type Table } from "../duel/setup.ts";
import type { Duel } from "../duel/state.ts";
import { type Perks, withPerks } from "./perks.ts";
import { offer } from "./prizes.ts";
import type { Run, RunSink } from "./run.ts";
import type { Foe, Lair } from "./setup.ts";

/** What the player brings to a duel. */
export interface Fighter {
  readonly life: number;
  readonly deck: readonly CardSpec[];
  readonly wielded: CardSpec;
  readonly perks: Perks;
}

/** The deck as it enters a duel, with what perks make of its cards. */
export function fightingDeck({ deck, perks }: Pick<Fighter, "deck" | "perks">): CardSpec[] {
  return deck.map((card) => withPerks(perks, card, (perk) => perk.card));
}

/** The table for a fight with `dry` dry slots. The player has the first seat. */
export function fightTable({ life, deck, wielded, perks }: Fighter, foe: Foe, dry: number): Table {
  const index = new CardIndex();
  const own: SideSetup = {
    ...CLASSIC_SIDE,
    life,
    dry,
    deck: fightingDeck({ deck, perks }).map((card) => index.idOf(card)),
    weapon: index.idOf(withPerks(perks, wielded, (perk) => perk.weapon)),
  };
  const other: SideSetup = {
    life: foe.life,
    mana: foe.mana,
    hand: foe.hand,
    dry,
    deck: foe.deck.map((card) => index.idOf(card)),
    weapon: foe.weapon && index.idOf(foe.weapon),
  };
  const sides = [withPerks(perks, own, (perk) => perk.side), withPerks(perks, other, (perk) => perk.foe)] as const;
  return { cards: index.cards, sides, refillsPiles: true };
}

export function startFight(run: Run, lair: Lair, events: RunSink): void {
  const dry = run.tide.drySlots(lair.tile, run.steps);
  events?.push({ type: "fight", foe: lair.foe.name, dry });
  run.phase = { name: "duel", lair, duel: startDuel(fightTable(run, lair.foe, dry), lair.seed, events) };
}

/** Carries the result of a decided duel back to the island. */
export function settleFight(run: Run, lair: Lair, duel: Duel, events: RunSink): void {
  const [own] = duel.sides;
  const won = duel.winner === 0;
  const life = won ? Math.max(1, own.life - own.lifeGained) : 0;
  run.results.push({ lair, duel, dry: run.tide.drySlots(lair.tile, run.steps), won, lifeLost: run.life - life });
  run.life = life;
  if (won) run.sites.delete(lair.tile);
  if (!won || lair.kind === "warden") {
    run.end(won, events);
    return;
  }
  const { plunder = 0, recovery = 0 } = run.perks;
  const pearls = Math.round((lair.pearls * (100 + plunder)) / 100);
  run.pearls += pearls;
  run.heal(recovery);
  events?.push({ type: "spoils", foe: lair.foe.name, pearls, life: run.life });
  offer(run, lair, lair.offers);
}

import { basename } from "node:path";
import { message, named, type Value } from "../../../base/message.ts";
import { quoted } from "../../../base/text.ts";
import { FEWEST_CARDS, MOST_CARDS } from "../../../content/deck.ts";
import { makeDeckCode } from "../../../content/deck-code.ts";
import { builtInDecks, type NamedDeck } from "../../../content/decks.ts";
import type { CardSpec, RuleSet } from "../../../duel/card.ts";
import { DeckTrial } from "../../../session/deck-trial.ts";
import type { App } from "../../app.ts";
import { type DeckDraft, isNamed } from "../../screens/builder/deck-draft.ts";
import { BLANK_CARD } from "../../screens/builder/design.ts";
import { drawBuilder, type Shelf } from "../../screens/builder/draw-builder.ts";
import { type BuilderLayout, layoutOf, type Pane } from "../../screens/builder/layout.ts";
import { DEAREST, Library, type Query } from "../../screens/builder/library.ts";
import { scrolledTo } from "../../screens/dialog.ts";
import { TextEntry } from "../../screens/text-entry.ts";
import { digitOf, type Key, numbersOf, pasteOf, shortcutOf } from "../../terminal/keys.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { pickOption } from "../dialogs.ts";
import { copyOut, read } from "../reading.ts";
import { editUntilLeft } from "../unsaved.ts";
import { builderHelp, findingsPage } from "./builder-pages.ts";
import { pasteDeck } from "./deck-pasting.ts";
import { checkSize, mayLeaveDeck, saveDeck } from "./deck-saving.ts";
import { designCard } from "./designer.ts";

/** The figures change no more often than this, so that they can be read. */
const REDRAW_MS = 300;
const LONGEST_SEARCH = 40;
const PANES: readonly Pane[] = ["library", "deck"];

/** Plays a deck against another, and returns when the player has had enough. */
export type TryDeck = (mine: NamedDeck, theirs: NamedDeck, rules: RuleSet) => Promise<void>;

/** Turns keys into changes to a deck. */
export class Builder {
  private readonly library: Library;
  private readonly rivals: readonly NamedDeck[];
  private readonly trial: DeckTrial;
  private readonly places = { library: { cursor: 0, top: 0 }, deck: { cursor: 0, top: 0 } };
  private pane: Pane = "library";
  private query: Query;
  private search: TextEntry | null = null;
  private rival = 0;
  private message: Value | null = null;
  private redraw: Timer | undefined;

  constructor(
    private readonly app: App,
    private readonly draft: DeckDraft,
    private rules: RuleSet,
    private readonly tryDeck: TryDeck,
  ) {
    this.library = new Library(app.content);
    this.query = this.everything;
    this.rivals = builtInDecks(app.content).sort((a, b) => Number(!a.deck.open) - Number(!b.deck.open));
    this.trial = new DeckTrial(this.rivals, () => {
      this.redraw ??= setTimeout(() => {
        this.redraw = undefined;
        app.terminal.redraw();
      }, REDRAW_MS);
    });
  }

  private get everything(): Query {
    return { text: "", filter: this.library.filters[0]!, cost: null };
  }

  private cardsIn(pane: Pane): CardSpec[] {
    const { cards, own } = this.draft;
    if (pane === "library") return this.library.matching(this.app.words, this.query, own, this.rules);
    return [...new Map(cards.map((card) => [card.name, card])).values()];
  }

  /** A pane's cards, with its cursor brought among them and into view. */
  private shelf(pane: Pane, layout: BuilderLayout): Shelf {
    const cards = this.cardsIn(pane);
    const place = this.places[pane];
    const { columns, rows } = layout.grids[pane];
    place.cursor = Math.max(0, Math.min(place.cursor, cards.length - 1));
    place.top = scrolledTo(place.top, Math.floor(place.cursor / columns), rows, Math.ceil(cards.length / columns));
    return { cards, ...place };
  }

  private get layout(): BuilderLayout {
    return layoutOf(this.app.terminal.size, this.rivals.length);
  }

  private readonly draw: Draw = (frame) => {
    const { draft, rules, pane, query, search, message, rival, trial } = this;
    const layout = layoutOf(frame, this.rivals.length);
    const shelves = { library: this.shelf("library", layout), deck: this.shelf("deck", layout) };
    const wins = { findings: trial.findings, trouble: trial.trouble, rival, size: draft.cards.length };
    return drawBuilder(
      { content: this.app.content, draft, rules, shelves, pane, query, search, message, ...wins },
      layout,
      frame,
    );
  };

  private readonly commands: Record<Key, () => unknown> = {
    ...Object.fromEntries(["enter", " ", "+", "="].map((key) => [key, () => this.withCard((card) => this.add(card))])),
    ...Object.fromEntries(
      ["delete", "backspace", "-"].map((key) => [key, () => this.withCard((card) => this.remove(card))]),
    ),
    tab: () => this.changePane(),
    backtab: () => this.changePane(),
    x: () =>
      this.withCard(
        (card) => this.draft.discard(card) && this.say(message("builder-discarded", { card: named(card.name) })),
      ),
    "/": () => this.startSearch(),
    f: () => this.chooseFilter(),
    n: () => this.design(BLANK_CARD),
    e: () => this.withCard((card) => this.design(card)),
    u: () => this.draft.undo() || this.say(message("builder-nothing-to-undo")),
    y: () => this.draft.redo() || this.say(message("builder-nothing-to-redo")),
    r: () => this.changeRules(),
    i: () => this.report(),
    o: () => this.chooseRival((this.rival + 1) % this.rivals.length),
    t: () => this.try(),
    s: () => this.save(),
    c: () => this.showCode(),
    "?": () => this.help(),
    f1: () => this.help(),
  };

  /** Returns when the player leaves. */
  async run(): Promise<void> {
    const { app, draw, draft } = this;
    using _trial = this.trial;
    await editUntilLeft(
      app,
      draw,
      () => this.step(),
      () => mayLeaveDeck(app, draw, draft),
    );
  }

  private async step(): Promise<"stay" | "leave"> {
    const { cards } = this.draft;
    this.trial.follow(cards.length >= FEWEST_CARDS ? cards : null, this.rules);
    const key = await this.app.terminal.present(this.draw);
    if (this.point(key)) return "stay";
    this.message = null;
    const pasted = pasteOf(key);
    if (pasted !== null && (!this.search || pasted.includes("\n"))) await this.paste(pasted);
    else if (this.search) this.type(this.search, key);
    else if (key !== "escape") await this.press(key);
    else if (!Bun.deepEquals(this.query, this.everything)) this.narrow(this.everything);
    else return "leave";
    return "stay";
  }

  /** Follows the mouse, and says whether `key` came from there. Pointing at a card ends the typing of a search. */
  private point(key: Key): boolean {
    const [rival] = numbersOf(key, "rival") ?? [];
    if (rival !== undefined) this.chooseRival(rival);
    const pane = PANES.find((name) => numbersOf(key, name));
    if (pane) {
      this.pane = pane;
      this.places[pane].cursor = numbersOf(key, pane)![0]!;
      if (this.app.terminal.frame.pointer?.heldFrom) this.search = null;
    }
    return pane !== undefined || rival !== undefined;
  }

  private async press(key: Key): Promise<void> {
    const command = this.commands[shortcutOf(key)];
    const cost = digitOf(key);
    if (command) await command();
    else if (cost === null) this.move(key);
    else this.narrow({ cost: Math.min(cost, DEAREST) === this.query.cost ? null : Math.min(cost, DEAREST) });
  }

  private move(key: Key): void {
    const { columns, rows } = this.layout.grids[this.pane];
    const place = this.places[this.pane];
    const last = this.cardsIn(this.pane).length - 1;
    const isAtEdge = place.cursor % columns === columns - 1 || place.cursor >= last;
    if (this.pane === "deck" ? key === "left" : key === "right" && isAtEdge) {
      this.changePane();
      return;
    }
    const across = columns > 1 ? 1 : 0;
    const page = rows * columns;
    const steps: Record<Key, number> = {
      up: -columns,
      down: columns,
      left: -across,
      right: across,
      pageup: -page,
      pagedown: page,
      home: -last,
      end: last,
    };
    place.cursor = Math.max(0, Math.min(last, place.cursor + (steps[key] ?? 0)));
  }

  private changePane(): void {
    this.pane = this.pane === "deck" ? "library" : "deck";
  }

  private narrow(change: Partial<Query>): void {
    this.query = { ...this.query, ...change };
    this.pane = "library";
    this.places.library.cursor = 0;
  }

  private startSearch(): void {
    this.search = new TextEntry("", LONGEST_SEARCH);
    this.narrow({ text: "" });
  }

  private type(search: TextEntry, key: Key): void {
    if (["up", "down", "pageup", "pagedown"].includes(key)) this.move(key);
    if (["enter", "tab", "escape"].includes(key)) this.search = null;
    search.press(key);
    const text = key === "escape" ? "" : search.text;
    if (text !== this.query.text) this.narrow({ text });
  }

  private async chooseFilter(): Promise<void> {
    const question = { title: message("builder-filter-title"), initial: this.query.filter };
    const options = this.library.filters.map((value) => ({ value, label: value.label }));
    const filter = await pickOption(this.app, this.draw, question, options);
    if (filter) this.narrow({ filter });
  }

  private withCard<T>(act: (card: CardSpec) => T): T | undefined {
    const card = this.cardsIn(this.pane)[this.places[this.pane].cursor];
    return card && act(card);
  }

  /** Brings a card into view in the deck, so that the player sees what has become of it. */
  private showInDeck({ name }: CardSpec): void {
    const at = this.cardsIn("deck").findIndex(isNamed(name));
    if (at !== -1) this.places.deck.cursor = at;
  }

  private add(card: CardSpec): void {
    if (this.draft.add(card)) this.app.sound.play("select");
    else this.say(message("builder-deck-full", { most: MOST_CARDS }));
    this.showInDeck(card);
  }

  private remove(card: CardSpec): void {
    if (!this.draft.remove(card)) this.say(message("builder-not-in-deck", { card: named(card.name) }));
    this.showInDeck(card);
  }

  /** A card that keeps its name, and an own card under any name, takes the place of the one it was made from. */
  private async design(from: CardSpec): Promise<void> {
    const { draft, library } = this;
    const others = [...draft.own, ...library.cards].filter((card) => !isNamed(from.name)(card));
    const nameFault = (name: string): Value | null =>
      others.some(isNamed(name)) ? message("designer-name-taken", { name: quoted(name) }) : null;
    const isOwn = draft.own.includes(from);
    // The designer may want the processor for a simulation of its own.
    this.trial.pause();
    const card = await designCard(this.app, from, { rules: this.rules, nameFault });
    if (!card || Bun.deepEquals(card, from)) return;
    if (!draft.define(card, isOwn || card.name === from.name ? from : undefined))
      return this.say(message("builder-own-cards-full", { most: MOST_CARDS }));
    this.narrow(this.everything);
    this.places.library.cursor = this.cardsIn("library").indexOf(card);
    this.showInDeck(card);
  }

  private async paste(text: string): Promise<void> {
    this.search = null;
    this.message = await pasteDeck(this.app, this.draw, this.draft, text);
  }

  private changeRules(): void {
    this.rules = this.rules === "tides" ? "classic" : "tides";
  }

  private chooseRival(rival: number): void {
    this.rival = rival;
    this.say(message("builder-rival", { deck: named(this.rivals[rival]!.name) }));
  }

  private async report(): Promise<void> {
    const { app, draw, draft, trial } = this;
    if (await checkSize(app, draw, draft)) await read(app, draft.title, findingsPage(app.words, trial.findings!));
  }

  private async try(): Promise<void> {
    const { app, draw, draft } = this;
    if (!(await checkSize(app, draw, draft))) return;
    this.trial.pause();
    await this.tryDeck(
      { name: draft.title, deck: { cards: draft.cards, bonus: false } },
      this.rivals[this.rival]!,
      this.rules,
    );
  }

  private async save(): Promise<void> {
    const saved = await saveDeck(this.app, this.draw, this.draft);
    if (!saved) return;
    const path = `config/${basename(saved)}`;
    const isDraft = this.draft.cards.length < FEWEST_CARDS;
    this.say(
      isDraft ? message("builder-saved-draft", { path, fewest: FEWEST_CARDS }) : message("builder-saved", { path }),
    );
  }

  private async showCode(): Promise<void> {
    const { app, draw, draft } = this;
    if (!(await checkSize(app, draw, draft))) return;
    const name = draft.name ?? draft.title;
    const open = draft.deckNamed(name);
    const code = makeDeckCode(app.tree.content, { name, deck: { cards: draft.cards, bonus: false, open } });
    if (code.ok) await copyOut(app, message("builder-code-title"), [code.value]);
    else this.say(code.error);
  }

  private help(): Promise<void> {
    return read(this.app, message("builder-title"), builderHelp(this.app.words));
  }

  private say(told: Value): void {
    this.message = told;
  }
}

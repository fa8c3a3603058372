import { ENGLISH } from "../../../base/words.ts";
import { isCardName, NAME_RULE } from "../../../content/deck.ts";
import { CARD_LIMITS } from "../../../content/open-deck-cards.ts";
import type { CardSpec } from "../../../duel/card.ts";
import { parseNumber } from "../../../duel/notation.ts";
import { SLOTS } from "../../../duel/state.ts";
import type { App } from "../../app.ts";
import {
  type DesignBrief,
  type DesignChoice,
  type DesignRow,
  designRows,
  withAbility,
} from "../../screens/builder/design.ts";
import { drawDesigner, flawTexts, formRows } from "../../screens/builder/draw-designer.ts";
import { scrolledTo } from "../../screens/dialog.ts";
import { clipped } from "../../terminal/canvas.ts";
import { digitOf, type Key, numbersOf, shortcutOf } from "../../terminal/keys.ts";
import type { Draw } from "../../terminal/terminal.ts";
import { askText, notify, pickOption } from "../dialogs.ts";

const OPTION_COLUMNS = 69;
const LANES_RULE = `Name 1 to ${CARD_LIMITS.lanes} slots from 1 to ${SLOTS}, such as 2 4 3.`;

export interface Commission extends DesignBrief {
  /** Why a name that is allowed in itself cannot be used. */
  nameFault?(name: string): string | null;
}

function parseLanes(text: string): number[] | null {
  const lanes = text.split(/[ ,]+/).map((word) => parseNumber(word, 1, SLOTS));
  return lanes.length <= CARD_LIMITS.lanes && lanes.every((lane) => lane !== null) ? lanes : null;
}

/** Turns keys into changes to one card. */
class Designer {
  private readonly past: CardSpec[] = [];
  private rows: readonly DesignRow[];
  /** The choices as they were when the arrows were first pressed, so that passing over one loses no other part. */
  private stepping: readonly DesignChoice[] | null = null;
  private cursor = 0;
  private top = 0;

  constructor(
    private readonly app: App,
    private card: CardSpec,
    private readonly commission: Commission,
  ) {
    this.rows = designRows(card, commission);
  }

  private readonly draw: Draw = (frame) => {
    const { card, rows, cursor } = this;
    this.top = scrolledTo(this.top, cursor, formRows(frame), rows.length);
    return drawDesigner({ ...this.commission, content: this.app.content, card, rows, cursor, top: this.top }, frame);
  };

  async run(): Promise<CardSpec | null> {
    const { app, draw } = this;
    const original = this.card;
    if (original.name === "") {
      this.change(await this.askName());
      if (this.past.pop() === undefined) return null;
    }
    for (;;) {
      const key = await app.terminal.present(draw);
      let keeps = shortcutOf(key) === "s";
      if (key === "escape") {
        if (Bun.deepEquals(this.card, original)) return null;
        const answer = await pickOption(app, draw, { title: "Leave this card?" }, [
          { value: "stay", label: "Go on designing", key: "g" },
          { value: "Keep the card", label: "Keep the card", key: "k" },
          { value: "Discard the changes", label: "Discard the changes", key: "d" },
        ]);
        if (answer === "Discard the changes") return null;
        keeps = answer === "Keep the card";
      }
      const way = key === "left" ? -1 : key === "right" ? 1 : 0;
      if (way === 0) this.stepping = null;
      if (way !== 0) this.step(way);
      else if (!keeps) await this.press(key);
      else if (await this.checkCard()) return this.card;
    }
  }

  /** Whether the card can be kept. If not, the player is told why. */
  private async checkCard(): Promise<boolean> {
    const text = this.commission.nameFault?.(this.card.name) ?? flawTexts(this.card)[0];
    if (text !== undefined) await notify(this.app, this.draw, { title: "Not a card yet", text });
    return text === undefined;
  }

  private async press(key: Key): Promise<void> {
    const row = this.rows[this.cursor]!;
    const { choices } = row;
    const last = this.rows.length - 1;
    const page = formRows(this.app.terminal.size);
    const steps: Record<Key, number> = {
      up: -1,
      down: 1,
      backtab: -1,
      tab: 1,
      pageup: -page,
      pagedown: page,
      home: -last,
      end: last,
    };
    this.cursor = numbersOf(key, "row")?.[0] ?? Math.max(0, Math.min(last, this.cursor + (steps[key] ?? 0)));
    if (key === "enter" || key === " ") this.change(await this.ask(row));
    else if (key === "delete" || key === "backspace") this.change(row.removed);
    else if (shortcutOf(key) === "u") this.show(this.past.pop() ?? this.card);
    else this.change(choices.find((choice) => choice.value === String(digitOf(key)))?.card);
  }

  /** Numbers stop at their ends, and names go round. */
  private step(way: -1 | 1): void {
    const { value, choices } = this.rows[this.cursor]!;
    if (value === null) return;
    this.stepping ??= choices;
    const { stepping } = this;
    const at = stepping.findIndex((choice) => choice.value === value) + way;
    this.change((/^\d/.test(value) ? stepping[at] : stepping.at(at % stepping.length))?.card);
  }

  private change(card: CardSpec | null | undefined): void {
    if (!card || Bun.deepEquals(card, this.card)) return;
    this.past.push(this.card);
    this.show(card);
  }

  /** Rows come and go with the card, so the cursor keeps to the nearest row of its name. */
  private show(card: CardSpec): void {
    const { label, isPart } = this.rows[this.cursor]!;
    this.card = card;
    this.rows = designRows(card, this.commission);
    const namesakes = [...this.rows.keys()].filter((i) => isPart && this.rows[i]!.label === label);
    const [nearest = this.cursor] = namesakes.sort((a, b) => Math.abs(a - this.cursor) - Math.abs(b - this.cursor));
    this.cursor = Math.min(nearest, this.rows.length - 1);
  }

  private async ask({ label, value: current, choices, asks }: DesignRow): Promise<CardSpec | null | undefined> {
    const { app, draw, card } = this;
    if (asks === "name") return this.askName();
    if (!asks) {
      const columns = Math.max(...choices.map(({ value }) => value.length)) + 2;
      const options = choices.map(({ value, about = "" }) =>
        clipped((value.padEnd(columns) + about).trimEnd(), OPTION_COLUMNS),
      );
      const initial = options[choices.findIndex(({ value }) => value === current)];
      const picked = await pickOption(
        app,
        draw,
        { title: label, initial },
        options.map((label) => ({ value: label, label })),
      );
      return picked === null ? null : choices[options.indexOf(picked)]!.card;
    }
    const [what, index] = asks;
    const ability = card.abilities![index]!;
    if (what === "token") {
      const token = await designCard(app, ability.token!, { rules: this.commission.rules, isToken: true });
      return token && withAbility(card, index, { ...ability, token });
    }
    const fault = (text: string): string | null => (parseLanes(text) ? null : "Those are no such slots.");
    const typed = await askText(app, draw, { title: "Lanes", text: LANES_RULE }, ability.lanes!.join(" "), fault);
    return typed === null ? null : withAbility(card, index, { ...ability, lanes: parseLanes(typed)! });
  }

  private async askName(): Promise<CardSpec | null> {
    const fault = (name: string): string | null =>
      isCardName(name) ? (this.commission.nameFault?.(name) ?? null) : `A name is ${ENGLISH.tell(NAME_RULE)}.`;
    const name = await askText(this.app, this.draw, { title: "Name the card" }, this.card.name, fault);
    return name === null ? null : { ...this.card, name: name.normalize() };
  }
}

/** Lets the player change a card, which is first named if it has no name. Null if the changes are thrown away. */
export function designCard(app: App, card: CardSpec, commission: Commission): Promise<CardSpec | null> {
  return new Designer(app, card, commission).run();
}

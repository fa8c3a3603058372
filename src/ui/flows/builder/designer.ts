import { message, type Value } from "../../../base/message.ts";
import { fit, width } from "../../../base/text.ts";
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
import { putIntoPack, suggestCost } from "./card-errands.ts";

const OPTION_COLUMNS = 69;
const LANES_RULE = message("designer-lanes-rule", { most: CARD_LIMITS.lanes, slots: SLOTS });

export interface Commission extends DesignBrief {
  /** Why a name that is allowed in itself cannot be used. */
  nameFault?(name: string): Value | null;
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
        const answer = await pickOption(app, draw, { title: message("designer-leave-title") }, [
          { value: "stay", label: message("designer-stay"), key: "g" },
          { value: "keep", label: message("designer-keep"), key: "k" },
          { value: "discard", label: message("designer-discard"), key: "d" },
        ]);
        if (answer === "discard") return null;
        keeps = answer === "keep";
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
    if (text !== undefined) await notify(this.app, this.draw, { title: message("designer-flawed-title"), text });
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
    else if (["c", "p"].includes(shortcutOf(key))) await this.runErrand(shortcutOf(key));
    else this.change(choices.find((choice) => choice.value === String(digitOf(key)))?.card);
  }

  private async runErrand(key: Key): Promise<void> {
    const { app, draw, card, commission } = this;
    if (commission.isToken || !(await this.checkCard())) return;
    if (key === "c") this.change(await suggestCost(app, draw, card, commission.rules));
    else await putIntoPack(app, draw, card, commission.rules);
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
    const { id, isPart } = this.rows[this.cursor]!;
    this.card = card;
    this.rows = designRows(card, this.commission);
    const namesakes = [...this.rows.keys()].filter((i) => isPart && this.rows[i]!.id === id);
    const [nearest = this.cursor] = namesakes.sort((a, b) => Math.abs(a - this.cursor) - Math.abs(b - this.cursor));
    this.cursor = Math.min(nearest, this.rows.length - 1);
  }

  private pick({ label, value, choices }: DesignRow): Promise<CardSpec | null> {
    const { words } = this.app;
    const names = choices.map((choice) => words.tell(choice.shown ?? choice.value));
    const columns = Math.max(...names.map(width)) + 2;
    const options = choices.map(({ card, about = "" }, i) => ({
      value: card,
      label: clipped((fit(names[i]!, columns) + words.tell(about)).trimEnd(), OPTION_COLUMNS),
    }));
    const initial = choices.find((choice) => choice.value === value)?.card;
    return pickOption(this.app, this.draw, { title: label, initial }, options);
  }

  private async ask(row: DesignRow): Promise<CardSpec | null> {
    const { app, draw, card } = this;
    const { asks } = row;
    if (asks === "name") return this.askName();
    if (!asks) return this.pick(row);
    const [what, index] = asks;
    const ability = card.abilities![index]!;
    if (what === "token") {
      const token = await designCard(app, ability.token!, { rules: this.commission.rules, isToken: true });
      return token && withAbility(card, index, { ...ability, token });
    }
    const fault = (text: string): Value | null => (parseLanes(text) ? null : message("designer-no-such-lanes"));
    const typed = await askText(
      app,
      draw,
      { title: message("designer-lanes-title"), text: LANES_RULE },
      ability.lanes!.join(" "),
      fault,
    );
    return typed === null ? null : withAbility(card, index, { ...ability, lanes: parseLanes(typed)! });
  }

  private async askName(): Promise<CardSpec | null> {
    const fault = (name: string): Value | null =>
      isCardName(name)
        ? (this.commission.nameFault?.(name) ?? null)
        : message("designer-name-rule", { rule: NAME_RULE });
    const name = await askText(this.app, this.draw, { title: message("designer-name-title") }, this.card.name, fault);
    return name === null ? null : { ...this.card, name: name.normalize() };
  }
}

/** Lets the player change a card, which is first named if it has no name. Null if the changes are thrown away. */
export function designCard(app: App, card: CardSpec, commission: Commission): Promise<CardSpec | null> {
  return new Designer(app, card, commission).run();
}

import { ENGLISH } from "../../base/words.ts";
import type { SeatDuel } from "../../duel/seat-duel.ts";
import { type Action, actionText } from "../../island/notation.ts";
import { allowedActions } from "../../island/refusal.ts";
import type { RunEvent } from "../../island/run.ts";
import type { RunView, SeatRun } from "../../island/view.ts";
import type { Packet } from "../packets.ts";
import { eventJson, viewJson } from "../protocol.ts";
import { Imagination } from "./imagination.ts";
import { islandViewJson, thingJson } from "./island-json.ts";
import type { Question } from "./question.ts";
import { VoyageCards } from "./voyage-cards.ts";

/**
 * All that the rules allow, but for going back from a card or a form to the choice before it. Every other answer uses
 * something up, so a voyage ends whatever a bot does.
 */
function choicesOn(view: RunView): Action[] {
  const mayGoBack = view.phase === "pick" || view.phase === "form";
  return allowedActions(view).filter(({ verb }) => !mayGoBack || verb !== "skip");
}

/** Puts the decisions of one voyage to a bot. In each, `events` is what has happened since the one before. */
export class VoyageQuestions {
  private readonly cards = new VoyageCards();

  constructor(private readonly outset: SeatRun) {}

  inDuel(sight: SeatDuel, events: readonly RunEvent[]): Question {
    const { numbered } = this.cards;
    // A try may bring up any card of the table.
    for (const card of sight.knowledge.cards) numbered(card);
    const choices = sight.legal.map((move): Action => ({ verb: "duel", move }));
    return { ...this.ask(viewJson(sight, numbered), events, choices), imagine: () => new Imagination(sight, numbered) };
  }

  outsideDuel(view: RunView, events: readonly RunEvent[]): Question {
    const choices = choicesOn(view);
    return this.ask(islandViewJson(view, choices, this.cards.numbered), events, choices);
  }

  private start(): Packet {
    const { name, title, hero, voyage } = this.outset;
    const { depth, hardships, twists } = voyage!;
    const conditions = [...hardships, ...twists].map(({ text }) => ENGLISH.tell(text));
    const cards = this.cards.news();
    return { type: "start", rules: "tides", seat: 0, names: [name, title], cards, voyage: { hero, depth, conditions } };
  }

  private ask(view: object, happened: readonly RunEvent[], actions: readonly Action[]): Question {
    const { numbered } = this.cards;
    const events = happened.map((event) => thingJson(eventJson(event, numbered), numbered));
    const choices = actions.map(actionText);
    return {
      start: () => this.start(),
      choose: (id) => ({ type: "choose", id, view, events, choices, cards: this.cards.news() }),
      chosen: (answer) => actions[choices.indexOf(answer as string)] ?? null,
      imagine: () => null,
    };
  }
}

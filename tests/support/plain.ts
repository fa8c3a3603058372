// Plain play's lines, in English.

import { ENGLISH } from "../../src/base/words.ts";
import * as duel from "../../src/ui/text/plain/duel-lines.ts";
import * as situation from "../../src/ui/text/plain/situation.ts";
import * as transcript from "../../src/ui/text/plain/transcript.ts";

const told = (lines) => lines.map((line) => ENGLISH.tell(line));

export const duelLines = (view) => told(duel.duelLines(ENGLISH, view));
export const pileLines = (view) => told(duel.pileLines(view));
export const deckLines = (view) => told(situation.deckLines(ENGLISH, view));
export const sceneLines = (view) => told(situation.sceneLines(ENGLISH, view));
export const openingLines = (view) => told(transcript.openingLines(ENGLISH, view));
export const stepLines = (report, view) => told(transcript.stepLines(ENGLISH, report, view));

// Starting a translation, and checking one against the English.

import { Message, parse } from "@fluent/syntax";
import { englishFiles } from "../../base/english-files.built.ts";
import { type Fault, list, message, type Value } from "../../base/message.ts";
import { Uses, variablesOf } from "../../base/message-uses.ts";
import { PLAIN_FORM } from "../../base/phrase.ts";
import { quoted } from "../../base/text.ts";
import { nameId } from "../../base/words.ts";
import type { Content } from "../content.ts";
import { type Finding, locate } from "../json-positions.ts";
import { namesByKind } from "../names.ts";
import { entriesIn, parseMessages } from "./messages.ts";
import { languageOfFile, type Pack, pathIn } from "./pack.ts";
import { advising, MOST_REMARKS } from "./remarks.ts";
import { translatedIn } from "./translated.ts";

/** Each suggestion looks through every id. */
const MOST_SUGGESTED = 20;

/** Every message and every name in English, to be written over. */
export function translationFiles(content: Content, language: string): Record<string, string> {
  const seen = new Set<string>();
  const isNew = (name: string): boolean => seen.size < seen.add(nameId(name)).size;
  const sections = Object.entries(namesByKind(content)).map(([kind, names]) =>
    [`## ${kind}\n`, ...names.filter(isNew).map((name) => `${nameId(name)} = ${name}`), ""].join("\n"),
  );
  const files = { ...englishFiles, "names.ftl": sections.join("\n") };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`messages/${language}/${name}`, text]));
}

interface Share {
  readonly translated: number;
  readonly total: number;
}

/** How much of the game's messages and names a pack has in a language, and how much of its own. */
export interface Progress {
  readonly language: string;
  readonly game: Share;
  readonly own: Share;
}

export interface TranslationReview {
  readonly translations: readonly Progress[];
  readonly faults: readonly Fault[];
  readonly warnings: readonly Fault[];
}

const nameIds = (content: Content): string[] => Object.values(namesByKind(content)).flat().map(nameId);
const messagesAmong = (entries: readonly unknown[]): Message[] => entries.filter((entry) => entry instanceof Message);
const dollars = (names: Iterable<string>): string[] => [...names].map((name) => `$${name}`);

/** What is wrong with the variables of a message: those that it is never given, and those that it leaves out. */
function variableRemarks(
  id: string,
  own: ReadonlyMap<string, Uses>,
  english: ReadonlyMap<string, Uses>,
): [Value[], Value[]] {
  const given = variablesOf(english, id);
  const unknown = [...own.get(id)!.variables].filter((name) => !given.has(name) && !(name in PLAIN_FORM));
  const faults = dollars(unknown).map((variable) =>
    advising(message("translation-unknown-variable", { id: quoted(id), variable }), variable, dollars(given)),
  );
  const lost = dollars(english.get(id)?.shown.difference(variablesOf(own, id)) ?? []);
  const warning = message("translation-lost-variables", { id: quoted(id), variables: list(lost, "and") });
  return [faults, lost.length > 0 && unknown.length === 0 ? [warning] : []];
}

/** `packed` is the `game` with the pack, unless that has faults. */
export function reviewTranslations(pack: Pack, game: Content, packed: Content | null): TranslationReview {
  const languages = Map.groupBy([...pack.texts], ([path]) => languageOfFile(path) ?? "en");
  languages.delete("en");
  const [translations, faults, warnings] = [[] as Progress[], [] as Fault[], [] as Fault[]];
  if (languages.size === 0) return { translations, faults, warnings };
  const originals = messagesAmong(parse(Object.values(englishFiles).join("\n"), { withSpans: false }).body);
  const english = new Map(originals.map((entry) => [entry.id.name, new Uses(entry)]));
  const ofGame = new Set([...english.keys(), ...nameIds(game)]);
  const ofPack = new Set([...pack.blurbs.keys(), ...new Set(nameIds(packed ?? game)).difference(ofGame)]);
  const known = [...ofGame, ...ofPack];
  for (const [language, texts] of languages) {
    const files = texts.map(([path, text]) => ({
      file: pathIn(pack, path),
      text,
      entries: messagesAmong(entriesIn(text) ?? []),
    }));
    const bare = (entry: Message): Uses => new Uses(new Message(entry.id, entry.value, entry.attributes));
    const own = new Map(files.flatMap(({ entries }) => entries.map((entry) => [entry.id.name, bare(entry)])));
    const referred = new Set([...own.values()].flatMap(({ messages }) => [...messages]));
    const ids = new Set<string>();
    let unknownIds = 0;
    for (const { file, text, entries } of files) {
      parseMessages(text, file, ids, faults);
      const [wrong, odd] = [[] as Finding[], [] as Finding[]];
      for (const { name: id, span } of entries.map((entry) => entry.id)) {
        const at = (told: Value): Finding => ({ offset: span!.start, message: told });
        if (ofGame.has(id) || ofPack.has(id)) {
          const [errors, doubts] = variableRemarks(id, own, english);
          wrong.push(...errors.map(at));
          odd.push(...doubts.map(at));
        } else if (packed && !referred.has(id))
          odd.push(
            at(
              advising(
                message("translation-unknown-id", { id: quoted(id) }),
                id,
                ++unknownIds > MOST_SUGGESTED ? [] : known,
              ),
            ),
          );
      }
      faults.push(...locate(text, file, wrong.slice(0, MOST_REMARKS)));
      warnings.push(...locate(text, file, odd.slice(0, MOST_REMARKS)));
    }
    const done = new Set(texts.flatMap(([, text]) => translatedIn(text).body.map(({ id }) => id)));
    const shareOf = (all: Set<string>): Share => ({ translated: all.intersection(done).size, total: all.size });
    translations.push({ language, game: shareOf(ofGame), own: shareOf(ofPack) });
  }
  return { translations, faults, warnings };
}

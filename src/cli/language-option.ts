import type { Words } from "../base/words.ts";
import { readSettings } from "../store/settings-file.ts";
import { LANGUAGES, languageCalled, terminalWords } from "../ui/languages.ts";
import { type Arguments, oneOf } from "./arguments.ts";
import { treeOption } from "./environment.ts";

/** The language that `--language` names or, in a terminal, the settings. */
export function languageOption({ options }: Arguments): Words {
  const codes = ["auto", ...LANGUAGES.map(({ language }) => language)];
  const named = options.language && languageCalled(LANGUAGES, options.language);
  const code = named ? named.language : options.language && oneOf("--language", options.language, codes);
  if (named && !process.stdout.isTTY) return named;
  const { settings } = readSettings(treeOption(options));
  return terminalWords(LANGUAGES, { ...settings, language: code || settings.language });
}

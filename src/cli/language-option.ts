import { ENGLISH, type Words } from "../base/words.ts";
import { readSettings } from "../store/settings-file.ts";
import { languageCalled, languagesWith, meansEnglish, terminalWords } from "../ui/languages.ts";
import { type Arguments, oneOf } from "./arguments.ts";
import { treeOption } from "./environment.ts";

/** The language that `--language` names or, in a terminal, the settings. */
export async function languageOption({ operands, options }: Arguments): Promise<Words> {
  // There it names the language that is yet to be written.
  const isNewPack = operands[0] === "pack" && operands[1] === "new";
  const asked = isNewPack ? undefined : options.language;
  if (isNewPack && !process.stdout.isTTY) return ENGLISH;
  const tree = treeOption(options);
  const { settings } = readSettings(tree);
  if (meansEnglish(asked || settings.language)) return ENGLISH;
  const { packTranslations } = await import("../store/packs/translations.ts");
  const languages = languagesWith(packTranslations(tree, Array.isArray(options.pack) ? options.pack : []));
  const codes = ["auto", ...languages.map(({ language }) => language)];
  const named = asked && languageCalled(languages, asked);
  const code = named ? named.language : asked && oneOf("--language", asked, codes);
  if (named && !process.stdout.isTTY) return named;
  return terminalWords(languages, { ...settings, language: code || settings.language });
}

// Which language a player reads.

import { FluentResource } from "@fluent/bundle";
import { translatedMessages } from "../base/translations.built.ts";
import { BUILT_IN_LANGUAGES, ENGLISH, type Source, Words } from "../base/words.ts";
import { translatedIn } from "../content/packs/translated.ts";
import type { Settings } from "../store/settings-format.ts";
import { hasOnlyAscii } from "./terminal/appearance.ts";

/** The built-in languages with what packs say in them, then those that packs bring. `texts` are Fluent, by language. */
export function languagesWith(texts: ReadonlyMap<string, readonly string[]>): Words[] {
  const resourcesOf = (code: string): Source[] => {
    const [base = code] = code.split("-");
    const builtIn = translatedMessages[base];
    const name = new FluentResource(base === code && builtIn ? "" : `language-name = ${code}`);
    const inherited = base === code ? [] : (texts.get(base) ?? []);
    return [
      ...(builtIn ? [builtIn] : []),
      ...inherited.map(translatedIn),
      name,
      ...(texts.get(code) ?? []).map(translatedIn),
    ];
  };
  const codes = new Set([...BUILT_IN_LANGUAGES, ...texts.keys()]);
  return [...codes].map((code) => (code === "en" ? ENGLISH : new Words(code, () => resourcesOf(code))));
}

export const LANGUAGES: readonly Words[] = languagesWith(new Map());

export interface Locale {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** What the system says where the environment is silent, as on Windows. */
  fallback(): string;
}

function windowsLocale(): string {
  const { dlopen } = require("bun:ffi") as typeof import("bun:ffi");
  const { symbols } = dlopen("kernel32.dll", {
    GetUserDefaultUILanguage: { returns: "u16" },
    LCIDToLocaleName: { args: ["u32", "ptr", "i32", "u32"], returns: "i32" },
  });
  const name = Buffer.alloc(170);
  const length = symbols.LCIDToLocaleName(symbols.GetUserDefaultUILanguage(), name, name.length / 2, 0);
  return name.toString("utf16le", 0, 2 * Math.max(0, length - 1));
}

const SYSTEM: Locale = { env: process.env, fallback: () => (process.platform === "win32" ? windowsLocale() : "") };

/** The languages that the system asks for, the favourite first, by the rules of gettext. */
function askedFor({ env, fallback }: Locale): string[] {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || fallback();
  return /^(C|POSIX)\b/.test(locale) ? [] : [...(env.LANGUAGE?.split(":") ?? []), locale];
}

/** The one of `languages` for a code or a locale, such as "de" or "de_AT.UTF-8". */
export function languageCalled(languages: readonly Words[], locale: string): Words | undefined {
  const code = locale.toLowerCase().replace("_", "-").split(/[.@]/)[0]!;
  const having = (wanted: string): Words | undefined => languages.find(({ language }) => language === wanted);
  return having(code) ?? having(code.split("-")[0]!);
}

/** Whether no pack could change what `language` comes to. */
export function meansEnglish(language: string, system: Locale = SYSTEM): boolean {
  const [favourite = "en"] = language === "auto" ? askedFor(system).filter(Boolean) : [language];
  return languageCalled([ENGLISH], favourite) !== undefined;
}

/** What is read in a terminal. A language that is not there, as when its pack is away, gives English. */
export function terminalWords(
  languages: readonly Words[],
  settings: Pick<Settings, "language" | "ascii">,
  system: Locale = SYSTEM,
): Words {
  const wanted = settings.language === "auto" ? askedFor(system) : [settings.language];
  const words = wanted.map((locale) => languageCalled(languages, locale)).find(Boolean) ?? ENGLISH;
  return words !== ENGLISH && hasOnlyAscii(settings, system.env) ? words.inAscii : words;
}

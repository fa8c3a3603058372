// Which language a player reads.

import { translatedMessages } from "../base/translations.built.ts";
import { BUILT_IN_LANGUAGES, ENGLISH, Words } from "../base/words.ts";
import type { Settings } from "../store/settings-format.ts";
import { hasOnlyAscii } from "./terminal/appearance.ts";

export const LANGUAGES: readonly Words[] = BUILT_IN_LANGUAGES.map((code) =>
  code === "en" ? ENGLISH : new Words(code, () => [JSON.parse(translatedMessages[code]!)]),
);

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

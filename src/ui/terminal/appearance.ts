// How the game looks on a terminal: by the player's settings first, then by what the terminal says of itself.

import type { Settings } from "../../store/settings-format.ts";
import { type Colour, isLight } from "./colour.ts";
import type { Theme } from "./theme.ts";

export type Preferences = Pick<
  Settings,
  "colour" | "colourDepth" | "background" | "ascii" | "wideSymbols" | "mouse" | "speed"
>;

/** What the terminal has answered so far. It may never answer. */
export interface Answers {
  readonly background?: Colour;
  readonly wideSymbols?: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** The DEC terminals, which know neither colour nor Unicode, and would print a query. */
export const isVintage = (env: Environment): boolean => /^vt\d/.test(env.TERM ?? "");

function depthOf(env: Environment): Theme["depth"] {
  const term = env.TERM ?? "";
  if (isVintage(env) || /-(m|mono)$/.test(term)) return "none";
  if (term === "linux") return "16";
  if (
    /^(truecolor|24bit)$/i.test(env.COLORTERM ?? "") ||
    /direct|kitty|ghostty|alacritty|wezterm|foot/.test(term) ||
    env.WT_SESSION
  )
    return "truecolor";
  return term.includes("256") ? "256" : "16";
}

function knowsUnicode(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return !isVintage(env) && (!locale || /utf-?8/i.test(locale));
}

export function themeOf(preferences: Preferences, env: Environment, answers: Answers): Theme {
  const { colour, colourDepth, background, ascii, wideSymbols } = preferences;
  const isWide = wideSymbols === "auto" ? answers.wideSymbols === true : wideSymbols;
  const looksLight =
    answers.background === undefined ? /;(7|15)$/.test(env.COLORFGBG ?? "") : isLight(answers.background);
  return {
    depth: !colour || env.NO_COLOR ? "none" : colourDepth === "auto" ? depthOf(env) : colourDepth,
    // The font of the Linux console lacks many of the symbols, whatever the setting.
    ascii: isWide || env.TERM === "linux" || (ascii === "auto" ? !knowsUnicode(env) : ascii),
    light: background === "light" || (background !== "dark" && looksLight),
    ownBackground: background === "own",
  };
}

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

interface System {
  readonly platform: NodeJS.Platform;
  readonly env: Environment;
}

/** The DEC terminals, which know neither colour nor Unicode, and would print a query. */
export const isVintage = (env: Environment): boolean => /^vt\d/.test(env.TERM ?? "");

/** Tmux may call itself "screen" too, but converts the colours that the terminal outside lacks. */
const isInGnuScreen = (env: Environment): boolean => Boolean(env.STY || (env.TERM?.startsWith("screen") && !env.TMUX));

function depthOf({ platform, env }: System): Theme["depth"] {
  const term = env.TERM ?? "";
  if (isVintage(env) || /-(m|mono)$/.test(term)) return "none";
  if (term === "linux") return "16";
  const claimsAll =
    /^(truecolor|24bit)$/i.test(env.COLORTERM ?? "") ||
    /direct|kitty|ghostty|alacritty|wezterm|foot/.test(term) ||
    // Every Windows that Bun runs on has a console with full colour. Under WSL only the variable tells.
    platform === "win32" ||
    env.WT_SESSION;
  // Screen passes on the claims of the terminal outside, but reads the parts of such a colour as codes of their own.
  if (claimsAll) return isInGnuScreen(env) ? "256" : "truecolor";
  return term.includes("256") ? "256" : "16";
}

function knowsUnicode(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return !isVintage(env) && (!locale || /utf-?8/i.test(locale));
}

/** Whether letters beyond ASCII cannot be shown. The font of the Linux console lacks much, whatever the setting. */
export function hasOnlyAscii({ ascii }: Pick<Preferences, "ascii">, env: Environment): boolean {
  return env.TERM === "linux" || (ascii === "auto" ? !knowsUnicode(env) : ascii);
}

export function themeOf(preferences: Preferences, system: System, answers: Answers): Theme {
  const { env } = system;
  const { colour, colourDepth, background, wideSymbols } = preferences;
  const isWide = wideSymbols === "auto" ? answers.wideSymbols === true : wideSymbols;
  const looksLight =
    answers.background === undefined ? /;(7|15)$/.test(env.COLORFGBG ?? "") : isLight(answers.background);
  return {
    depth: !colour || env.NO_COLOR ? "none" : colourDepth === "auto" ? depthOf(system) : colourDepth,
    ascii: isWide || hasOnlyAscii(preferences, env),
    light: background === "light" || (background !== "dark" && looksLight),
    ownBackground: background === "own",
  };
}

import { englishReason } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import { BACKGROUNDS, COLOUR_DEPTHS, type Settings, SPEEDS } from "../../store/settings-format.ts";
import type { App } from "../app.ts";
import { askText, notify } from "../flows/dialogs.ts";
import { stepCursor } from "../screens/dialog.ts";
import { drawSettings, type SettingsState, type SettingValue } from "../screens/draw-settings.ts";
import type { KeyHint } from "../screens/key-hints.ts";
import type { Line } from "../terminal/canvas.ts";
import { type Key, numbersOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";

const LOUDEST = 100;
const VOLUME_STEP = 5;

type Change = Partial<Settings>;

interface Control {
  readonly label: string;
  readonly about: string;
  value(settings: Settings): SettingValue;
  /** What left (-1) and right (1) do. Enter does as right, unless there is an `entry`. */
  step?(settings: Settings, by: -1 | 1): Change;
  /** What a click on an option or a notch does. */
  notch?(index: number): Change;
  /** A value that Enter lets the player type. `read` gives null for text that breaks `rule`. */
  readonly entry?: { readonly rule: string; read(text: string): Change | null };
  /** Why the setting makes no difference at the moment. */
  overruled?(app: App): string | null;
}

function volume(key: "gameVolume" | "musicVolume", label: string, about: string): Control {
  const notch = (index: number): Change => ({ [key]: Math.max(0, Math.min(LOUDEST, index * VOLUME_STEP)) });
  return {
    label,
    about: `${about} Ctrl-N mutes everything, on any screen.`,
    value: (settings) => ({ kind: "level", level: settings[key], most: LOUDEST, notches: LOUDEST / VOLUME_STEP }),
    step: (settings, by) => notch((by > 0 ? Math.floor : Math.ceil)(settings[key] / VOLUME_STEP) + by),
    notch,
    entry: {
      rule: `A whole number from 0 to ${LOUDEST}.`,
      read: (text) => (/^\d+$/.test(text) && Number(text) <= LOUDEST ? { [key]: Number(text) } : null),
    },
    overruled: ({ sound }) => sound.unavailable ?? (sound.muted ? "Sound is muted: Ctrl-N brings it back." : null),
  };
}

function choice<Name extends keyof Settings>(
  name: Name,
  label: string,
  values: readonly Settings[Name][],
  about: string,
): Control {
  const options = values.map((value) => (value === true ? "on" : value === false ? "off" : String(value)));
  const notch = (index: number): Change => ({ [name]: values.at(index % values.length) });
  return {
    label,
    about,
    value: (settings) => ({ kind: "choice", options, chosen: values.indexOf(settings[name]) }),
    step: (settings, by) => notch(values.indexOf(settings[name]) + by),
    notch,
  };
}

const CONTROLS: readonly Control[] = [
  volume("gameVolume", "Game volume", "Cards, blows and the tide."),
  volume("musicVolume", "Music volume", "The tune in the background."),
  {
    ...choice("colour", "Colour", [false, true], "Nothing is told by colour alone."),
    overruled: ({ settings, terminal }) =>
      settings.colour && terminal.theme.depth === "none"
        ? "NO_COLOR, --plain or this terminal keeps colour off."
        : null,
  },
  choice(
    "colourDepth",
    "Colour depth",
    COLOUR_DEPTHS,
    "Auto takes the terminal's word. Pictures need 256 colours or more.",
  ),
  choice(
    "background",
    "Background",
    BACKGROUNDS,
    "Auto is dark or light as the terminal is. Own keeps the terminal's.",
  ),
  {
    ...choice(
      "ascii",
      "ASCII only",
      ["auto", true, false],
      "For fonts that lack lines and blocks. Auto goes by the locale.",
    ),
    overruled: ({ settings, terminal }) =>
      settings.ascii === false && terminal.theme.ascii
        ? "This terminal, wide symbols or --plain keeps the drawing in ASCII."
        : null,
  },
  choice(
    "wideSymbols",
    "Wide symbols",
    ["auto", true, false],
    "On draws in ASCII, for terminals that make symbols two columns wide.",
  ),
  choice("mouse", "Mouse", [false, true], "Off leaves the mouse to the terminal, for selecting text."),
  choice("speed", "Animation speed", SPEEDS, "How quickly turns and blows are shown. Instant stops all motion."),
  {
    label: "Name",
    about: "Shown in your games and in the high scores.",
    value: ({ name }) => ({ kind: "text", text: name }),
    entry: {
      rule: `From 1 to ${LONGEST_PLAYER_NAME} characters.`,
      read: (name) => (isPlayerName(name) ? { name } : null),
    },
  },
];

function sightOf(app: App, cursor: number): SettingsState {
  const { about, step, entry } = CONTROLS[cursor]!;
  const warnings = new Set(CONTROLS.flatMap((control) => control.overruled?.(app) ?? []));
  const stepping: KeyHint[] = step ? [["←→", "change"]] : [];
  const typing: KeyHint[] = entry ? [["Enter", "type it"]] : [];
  return {
    rows: CONTROLS.map(({ label, value }) => ({ label, value: value(app.settings) })),
    cursor,
    notes: [[about], ...[...warnings].map((warning): Line => [[`! ${warning}`, "bad"]])],
    keys: [["↑↓", "choose"], ...stepping, ...typing, ["Esc", "back"]],
  };
}

async function changeFor(app: App, backdrop: Draw, control: Control, key: Key): Promise<Change | null> {
  const { label, step, notch, entry } = control;
  const clicked = numbersOf(key, "notch");
  if (clicked) return notch?.(clicked[0]!) ?? null;
  if (key !== "enter" || !entry) return step?.(app.settings, key === "left" ? -1 : 1) ?? null;
  const fault = (text: string): string | null => (entry.read(text) ? null : "That is not allowed.");
  const typed = await askText(app, backdrop, { title: label, text: entry.rule }, "", fault);
  return typed === null ? null : entry.read(typed);
}

export async function settingsMenu(app: App): Promise<void> {
  let cursor = 0;
  const draw: Draw = (size) => drawSettings(sightOf(app, cursor), size);
  for (;;) {
    const key = await app.terminal.present(draw);
    if (key === "escape") return;
    if (!["left", "right", "enter", " "].includes(key) && !numbersOf(key, "notch")) {
      cursor = numbersOf(key, "row")?.[0] ?? stepCursor(cursor, key, CONTROLS.length);
      continue;
    }
    const change = await changeFor(app, draw, CONTROLS[cursor]!, key);
    if (!change) continue;
    try {
      app.changeSettings(change);
    } catch (error) {
      await notify(app, draw, { title: "Not saved", text: `${englishReason(error)} The change holds until you quit.` });
    }
    if ("gameVolume" in change) app.sound.play("hit");
  }
}

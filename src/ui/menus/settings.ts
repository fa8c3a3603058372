import { message, type Value } from "../../base/message.ts";
import { reasonOf } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import { BACKGROUNDS, COLOUR_DEPTHS, type Settings, SPEEDS } from "../../store/settings-format.ts";
import type { App } from "../app.ts";
import { askText, notify } from "../flows/dialogs.ts";
import { stepCursor } from "../screens/dialog.ts";
import { drawSettings, type SettingsState, type SettingValue } from "../screens/draw-settings.ts";
import type { KeyHint } from "../screens/key-hints.ts";
import { hasOnlyAscii } from "../terminal/appearance.ts";
import type { Line } from "../terminal/canvas.ts";
import { type Key, numbersOf } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";

const LOUDEST = 100;
const VOLUME_STEP = 5;

type Change = Partial<Settings>;

interface Control {
  readonly label: Value;
  readonly about: Value;
  value(settings: Settings): SettingValue;
  /** What left (-1) and right (1) do. Enter does as right, unless there is an `entry`. */
  step?(settings: Settings, by: -1 | 1): Change;
  /** What a click on an option or a notch does. */
  notch?(index: number): Change;
  /** A value that Enter lets the player type. `read` gives null for text that breaks `rule`. */
  readonly entry?: { readonly rule: Value; read(text: string): Change | null };
  /** Why the setting makes no difference at the moment. */
  overruled?(app: App): Value | null;
}

function volume(key: "gameVolume" | "musicVolume", label: Value, about: Value): Control {
  const notch = (index: number): Change => ({ [key]: Math.max(0, Math.min(LOUDEST, index * VOLUME_STEP)) });
  return {
    label,
    about,
    value: (settings) => ({ kind: "level", level: settings[key], most: LOUDEST, notches: LOUDEST / VOLUME_STEP }),
    step: (settings, by) => notch((by > 0 ? Math.floor : Math.ceil)(settings[key] / VOLUME_STEP) + by),
    notch,
    entry: {
      rule: message("option-volume-rule", { loudest: LOUDEST }),
      read: (text) => (/^\d+$/.test(text) && Number(text) <= LOUDEST ? { [key]: Number(text) } : null),
    },
    overruled: ({ sound }) => sound.unavailable ?? (sound.muted ? message("option-muted") : null),
  };
}

type Chosen = Exclude<keyof Settings, "gameVolume" | "musicVolume" | "name" | "language">;

function choiceLabel(value: Settings[Chosen]): Value {
  return message(`option-is-${value === true ? "on" : value === false ? "off" : value}`);
}

function choice<Name extends Chosen>(
  name: Name,
  label: Value,
  values: readonly Settings[Name][],
  about: Value,
): Control {
  const options = values.map(choiceLabel);
  const notch = (index: number): Change => ({ [name]: values.at(index % values.length) });
  return {
    label,
    about,
    value: (settings) => ({ kind: "choice", options, chosen: values.indexOf(settings[name]) }),
    step: (settings, by) => notch(values.indexOf(settings[name]) + by),
    notch,
  };
}

/** Each language goes by its own name, so that it can be found from any other. */
function language({ languages }: App): Control {
  const codes = ["auto", ...languages.map((words) => words.language)];
  const options = [choiceLabel("auto"), ...languages.map((words) => words.say("language-name"))];
  const inAscii = options.map((option, i) =>
    typeof option === "string" && /\P{ASCII}/u.test(option) ? codes[i]! : option,
  );
  const notch = (index: number): Change => ({ language: codes.at(index % codes.length)! });
  return {
    label: message("option-language"),
    about: message("option-language-about"),
    value: (settings) => ({
      kind: "choice",
      options: hasOnlyAscii(settings, process.env) ? inAscii : options,
      chosen: codes.indexOf(settings.language),
    }),
    step: (settings, by) => notch(codes.indexOf(settings.language) + by),
    notch,
    overruled: ({ settings, words }) =>
      [words.language, "auto"].includes(settings.language) ? null : message("option-language-overruled"),
  };
}

const CONTROLS: readonly Control[] = [
  volume("gameVolume", message("option-game-volume"), message("option-game-volume-about")),
  volume("musicVolume", message("option-music-volume"), message("option-music-volume-about")),
  {
    ...choice("colour", message("option-colour"), [false, true], message("option-colour-about")),
    overruled: ({ settings, terminal }) =>
      settings.colour && terminal.theme.depth === "none" ? message("option-colour-overruled") : null,
  },
  choice("colourDepth", message("option-colour-depth"), COLOUR_DEPTHS, message("option-colour-depth-about")),
  choice("background", message("option-background"), BACKGROUNDS, message("option-background-about")),
  {
    ...choice("ascii", message("option-ascii"), ["auto", true, false], message("option-ascii-about")),
    overruled: ({ settings, terminal }) =>
      settings.ascii === false && terminal.theme.ascii ? message("option-ascii-overruled") : null,
  },
  choice("wideSymbols", message("option-wide-symbols"), ["auto", true, false], message("option-wide-symbols-about")),
  choice("mouse", message("option-mouse"), [false, true], message("option-mouse-about")),
  choice("speed", message("option-speed"), SPEEDS, message("option-speed-about")),
  {
    label: message("option-name"),
    about: message("option-name-about"),
    value: ({ name }) => ({ kind: "text", text: name }),
    entry: {
      rule: message("option-name-rule", { longest: LONGEST_PLAYER_NAME }),
      read: (name) => (isPlayerName(name) ? { name } : null),
    },
  },
];

function stateOf(app: App, controls: readonly Control[], cursor: number): SettingsState {
  const { about, step, entry } = controls[cursor]!;
  const warnings = new Set(
    controls.flatMap((control) => control.overruled?.(app) ?? []).map((why) => app.words.tell(why)),
  );
  const stepping: KeyHint[] = step ? [["←→", message("does-change")]] : [];
  const typing: KeyHint[] = entry ? [["Enter", message("does-type-it")]] : [];
  return {
    rows: controls.map(({ label, value }) => ({ label, value: value(app.settings) })),
    cursor,
    notes: [[app.words.tell(about)], ...[...warnings].map((warning): Line => [[`! ${warning}`, "bad"]])],
    keys: [["↑↓", message("does-choose")], ...stepping, ...typing, ["Esc", message("does-back")]],
  };
}

async function changeFor(app: App, backdrop: Draw, control: Control, key: Key): Promise<Change | null> {
  const { label, step, notch, entry } = control;
  const clicked = numbersOf(key, "notch");
  if (clicked) return notch?.(clicked[0]!) ?? null;
  if (key !== "enter" || !entry) return step?.(app.settings, key === "left" ? -1 : 1) ?? null;
  const fault = (text: string): Value | null => (entry.read(text) ? null : message("option-refused"));
  const typed = await askText(app, backdrop, { title: label, text: entry.rule }, "", fault);
  return typed === null ? null : entry.read(typed);
}

export async function settingsMenu(app: App): Promise<void> {
  const controls = [...CONTROLS.slice(0, -2), language(app), ...CONTROLS.slice(-2)];
  let cursor = 0;
  const draw: Draw = (size) => drawSettings(stateOf(app, controls, cursor), size);
  for (;;) {
    const key = await app.terminal.present(draw);
    if (key === "escape") return;
    if (!["left", "right", "enter", " "].includes(key) && !numbersOf(key, "notch")) {
      cursor = numbersOf(key, "row")?.[0] ?? stepCursor(cursor, key, controls.length);
      continue;
    }
    const change = await changeFor(app, draw, controls[cursor]!, key);
    if (!change) continue;
    try {
      app.changeSettings(change);
    } catch (error) {
      await notify(app, draw, {
        title: message("option-unsaved"),
        text: message("option-unsaved-text", { cause: reasonOf(error) }),
      });
    }
    if ("gameVolume" in change) app.sound.play("hit");
  }
}

import { reasonOf } from "../../base/result.ts";
import { isPlayerName, LONGEST_PLAYER_NAME } from "../../base/text.ts";
import { type Settings, SPEEDS } from "../../store/settings-file.ts";
import type { App } from "../app.ts";
import { askText, notify, stepCursor } from "../screens/dialog.ts";
import { type KeyHint, meter } from "../screens/frame.ts";
import { drawSettings, type SettingsSight } from "../screens/settings.ts";
import type { Line } from "../terminal/canvas.ts";
import type { Key } from "../terminal/keys.ts";
import type { Draw } from "../terminal/terminal.ts";

const LOUDEST = 100;
const VOLUME_STEP = 5;

type Change = Partial<Settings>;

interface Control {
  readonly label: string;
  readonly about: string;
  value(settings: Settings): Line;
  /** What left (-1) and right (1) do. Enter does as right, unless there is an `entry`. */
  step?(settings: Settings, by: -1 | 1): Change;
  /** A value that Enter lets the player type. `read` gives null for text that breaks `rule`. */
  readonly entry?: { readonly rule: string; read(text: string): Change | null };
  /** Why the setting makes no difference at the moment. */
  overruled?(app: App): string | null;
}

function volume(key: "gameVolume" | "musicVolume", label: string, about: string): Control {
  return {
    label,
    about: `${about} Ctrl-N mutes everything, on any screen.`,
    value: (settings) => [...meter(settings[key], LOUDEST, LOUDEST / VOLUME_STEP, "water"), ` ${settings[key]}`],
    step(settings, by) {
      const notch = (by > 0 ? Math.floor : Math.ceil)(settings[key] / VOLUME_STEP) + by;
      return { [key]: Math.max(0, Math.min(LOUDEST, notch * VOLUME_STEP)) };
    },
    entry: {
      rule: `A whole number from 0 to ${LOUDEST}.`,
      read: (text) => (/^\d+$/.test(text) && Number(text) <= LOUDEST ? { [key]: Number(text) } : null),
    },
    overruled: ({ sound }) => sound.unavailable ?? (sound.muted ? "Sound is muted: Ctrl-N brings it back." : null),
  };
}

function oneOf(options: readonly string[], chosen: string): Line {
  return options.flatMap(
    (option): Line => [option === chosen ? [`[${option}]`, "accent"] : [` ${option} `, "faint"], " "],
  );
}

function toggle(key: "colour" | "ascii", label: string, about: string, overruling: string): Control {
  return {
    label,
    about,
    value: (settings) => oneOf(["off", "on"], settings[key] === true ? "on" : "off"),
    step: (settings) => ({ [key]: settings[key] !== true }),
    overruled: ({ settings, terminal }) =>
      (key === "ascii" ? !terminal.theme.ascii : terminal.theme.depth !== "none") || settings[key] === (key === "ascii")
        ? null
        : overruling,
  };
}

const CONTROLS: readonly Control[] = [
  volume("gameVolume", "Game volume", "Cards, blows and the tide."),
  volume("musicVolume", "Music volume", "The tune in the background."),
  toggle("colour", "Colour", "Nothing is told by colour alone.", "NO_COLOR or --plain keeps colour off."),
  toggle(
    "ascii",
    "ASCII only",
    "Draws with plain characters, for fonts that lack lines and blocks.",
    "This terminal or --plain keeps the drawing in ASCII.",
  ),
  {
    label: "Animation speed",
    about: "How quickly the computer's turn is shown.",
    value: ({ speed }) => oneOf(SPEEDS, speed),
    step: ({ speed }, by) => ({ speed: SPEEDS.at((SPEEDS.indexOf(speed) + by) % SPEEDS.length)! }),
  },
  {
    label: "Name",
    about: "Shown in your games and in the high scores.",
    value: ({ name }) => [name],
    entry: {
      rule: `From 1 to ${LONGEST_PLAYER_NAME} characters.`,
      read: (name) => (isPlayerName(name) ? { name } : null),
    },
  },
];

function sightOf(app: App, cursor: number): SettingsSight {
  const { about, step, entry } = CONTROLS[cursor]!;
  const warnings = new Set(CONTROLS.flatMap((control) => control.overruled?.(app) ?? []));
  const stepping: KeyHint[] = step ? [["←→", "change"]] : [];
  const typing: KeyHint[] = entry ? [["Enter", "type it"]] : [];
  return {
    rows: CONTROLS.map(({ label, value }) => ({ label, value: value(app.settings) })),
    cursor,
    notes: [[about], [], ...[...warnings].map((warning): Line => [[`! ${warning}`, "bad"]])],
    keys: [["↑↓", "choose"], ...stepping, ...typing, ["Esc", "back"]],
  };
}

async function changeFor(app: App, backdrop: Draw, { label, step, entry }: Control, key: Key): Promise<Change | null> {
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
    if (!["left", "right", "enter", " "].includes(key)) {
      cursor = stepCursor(cursor, key, CONTROLS.length);
      continue;
    }
    const change = await changeFor(app, draw, CONTROLS[cursor]!, key);
    if (!change) continue;
    try {
      app.changeSettings(change);
    } catch (error) {
      await notify(app, draw, { title: "Not saved", text: `${reasonOf(error)} The change holds until you quit.` });
    }
    if ("gameVolume" in change) app.sound.play("hit");
  }
}

import type { Words } from "../base/words.ts";
import type { Content } from "../content/content.ts";
import type { GameSetup } from "../game/setup.ts";
import type { Session } from "../session/session.ts";
import { writeSettings } from "../store/settings-file.ts";
import type { Settings } from "../store/settings-format.ts";
import type { DataTree } from "../store/tree.ts";
import { languagesWith, terminalWords } from "./languages.ts";
import { Sound } from "./sound/sound.ts";
import type { Preferences } from "./terminal/appearance.ts";
import { Terminal } from "./terminal/terminal.ts";

// The first menu reads no pack.
const library = (): typeof import("../store/packs/library.ts") => require("../store/packs/library.ts");
const translations = (): typeof import("../store/packs/translations.ts") => require("../store/packs/translations.ts");

/** N for noise. A plain letter would be taken for the start of a typed command. */
const MUTE_KEY = "ctrl-n";

/** What every menu and screen works with. */
export class App {
  readonly sound = new Sound();
  readonly terminal: Terminal;
  /** The game on the screen. If the program is ended while it could not be stored, that is tried once more. */
  session: Session | null = null;
  /** The packs that New game has switched on, until the program ends. */
  packs: readonly string[] = [];
  #languages?: readonly Words[];

  /** `plain` turns off colour, drawing characters, the mouse and sound, whatever the settings say. */
  constructor(
    readonly tree: DataTree,
    words: Words,
    public settings: Settings,
    private readonly plain: boolean,
  ) {
    this.terminal = new Terminal(this.preferences, words, tree.inPlay.pictures, () => {
      this.sound.close();
      if (this.session?.trouble) this.session.keep();
    });
    this.terminal.bind(MUTE_KEY, () => this.sound.toggleMute());
    this.applySettings();
  }

  get words(): Words {
    return this.terminal.words;
  }

  get languages(): readonly Words[] {
    this.#languages ??= languagesWith(translations().packTranslations(this.tree));
    return this.#languages;
  }

  get content(): Content {
    return this.tree.content;
  }

  /** Draws with the pictures of a game's packs, until what it returns is disposed of. */
  picturing(start: GameSetup): Disposable {
    const { terminal } = this;
    const before = terminal.pictures;
    terminal.pictures = library().picturesFor(
      this.tree,
      start.kind === "voyage" ? start.setup.voyage?.packs : undefined,
    );
    return { [Symbol.dispose]: () => void Object.assign(terminal, { pictures: before }) };
  }

  private get preferences(): Preferences {
    return this.plain ? { ...this.settings, colour: false, ascii: true, mouse: false } : this.settings;
  }

  private applySettings(): void {
    this.terminal.configure(this.preferences);
    if (!this.plain) this.sound.setVolumes(this.settings.gameVolume, this.settings.musicVolume);
  }

  /** The change holds for this session even if storing it throws. */
  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    if ("language" in change || "ascii" in change) this.terminal.words = terminalWords(this.languages, this.settings);
    this.applySettings();
    writeSettings(this.tree, change);
  }
}

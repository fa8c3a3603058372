import { parse as parseLinked } from "flatted";
import { InvalidInput } from "../base/result.ts";
import type { Catalogue } from "../island/expedition/catalogue.ts";
import type { OldCatalogue } from "../island/rules-2/catalogue.ts";
import type { VoyageCatalogue } from "../island/voyage/catalogue.ts";
import type { NamedDeck } from "./decks.ts";
import type { ContentFiles, DeckFile } from "./embedded.ts";
import type { Pack } from "./packs/pack.ts";
import { Pictures } from "./pictures.ts";
import type { Achievement, PowerUp } from "./progression.ts";
import type { Starts } from "./starts.ts";

const readers = (): typeof import("./readers.ts") => require("./readers.ts");

/** The parts of the content that packs change. */
export interface Packed {
  readonly packs: readonly Pack[];
  readonly voyage: VoyageCatalogue;
  readonly pictures: Pictures;
  /** `file` is its path in its pack, and `stem` that file's name. */
  readonly decks: readonly (NamedDeck & { readonly file: string; readonly stem: string; readonly pack: Pack })[];
}

/** Today's content. It is made once, where a command starts, and passed down. Each part is checked on first use. */
export class Content {
  #catalogue?: Catalogue;
  #voyage?: VoyageCatalogue;
  #rules2?: OldCatalogue;
  #powerUps?: readonly PowerUp[];
  #achievements?: readonly Achievement[];
  #pictures?: Pictures;

  /** `statistics` gives the names that an achievement may measure. */
  constructor(
    readonly files: ContentFiles,
    private readonly statistics: () => readonly string[],
    /** Set if packs are in use. */
    readonly packed?: Packed,
  ) {}

  with(packed: Packed): Content {
    const content = new Content(this.files, this.statistics, packed);
    [content.#catalogue, content.#voyage, content.#pictures] = [this.catalogue, packed.voyage, packed.pictures];
    return content;
  }

  get gamePack(): Pack {
    return readers().gamePack(this.files.voyage, this.catalogue);
  }

  get catalogue(): Catalogue {
    this.#catalogue ??= readers().readCatalogue(this.files);
    return this.#catalogue;
  }

  get voyage(): VoyageCatalogue {
    if (this.#voyage) return this.#voyage;
    const { voyage, faults } = readers().loadVoyage([this.gamePack]);
    if (!voyage) throw new InvalidInput(readers().located(faults.all));
    this.#voyage = voyage;
    return voyage;
  }

  /** What voyages were dealt from under rules 2. It is frozen, so it is kept ready made. */
  get rules2(): OldCatalogue {
    this.#rules2 ??= parseLinked(this.files.rules2) as OldCatalogue;
    return this.#rules2;
  }

  get powerUps(): readonly PowerUp[] {
    this.#powerUps ??= readers().readPowerUps(this.files);
    return this.#powerUps;
  }

  get achievements(): readonly Achievement[] {
    this.#achievements ??= readers().readAchievements(this.files, this.catalogue, this.statistics());
    return this.#achievements;
  }

  /** `builtInDecks` reads them. */
  get decks(): readonly DeckFile[] {
    return this.files.decks;
  }

  get starts(): Starts {
    return this.files.starts;
  }

  get pictures(): Pictures {
    this.#pictures ??= new Pictures(this.files);
    return this.#pictures;
  }
}

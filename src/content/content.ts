import { parse as parseLinked } from "flatted";
import type { Catalogue } from "../island/expedition/catalogue.ts";
import type { OldCatalogue } from "../island/rules-2/catalogue.ts";
import type { VoyageCatalogue } from "../island/voyage/catalogue.ts";
import { readCatalogue } from "./catalogue-files.ts";
import type { ContentFiles, DeckFile } from "./embedded.ts";
import { Pictures } from "./pictures.ts";
import { type Achievement, type PowerUp, readAchievements, readPowerUps } from "./progression.ts";
import type { Starts } from "./starts.ts";
import { readVoyage } from "./voyage-files.ts";

/** Today's content. It is made once, where a command starts, and passed down. Each part is checked on first use. */
export class Content {
  #catalogue?: Catalogue;
  #voyage?: VoyageCatalogue;
  #rules2?: OldCatalogue;
  #powerUps?: readonly PowerUp[];
  #achievements?: readonly Achievement[];
  #pictures?: Pictures;

  /** `statistics` are the names that an achievement may measure. */
  constructor(
    private readonly files: ContentFiles,
    private readonly statistics: readonly string[],
  ) {}

  get catalogue(): Catalogue {
    this.#catalogue ??= readCatalogue(this.files);
    return this.#catalogue;
  }

  get voyage(): VoyageCatalogue {
    this.#voyage ??= readVoyage(this.files.voyage, this.catalogue);
    return this.#voyage;
  }

  /** What voyages were dealt from under rules 2. It is frozen, so it is kept ready made. */
  get rules2(): OldCatalogue {
    this.#rules2 ??= parseLinked(this.files.rules2) as OldCatalogue;
    return this.#rules2;
  }

  get powerUps(): readonly PowerUp[] {
    this.#powerUps ??= readPowerUps(this.files);
    return this.#powerUps;
  }

  get achievements(): readonly Achievement[] {
    this.#achievements ??= readAchievements(this.files, this.catalogue, this.statistics);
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

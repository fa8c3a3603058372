// The lines of a typed deck list, such as "2 Shark", "Shark x2" or a spreadsheet's row.

export interface ListEntry {
  readonly offset: number;
  readonly name: string;
  /** As it was typed, or null for a name alone. */
  readonly count: string | null;
}

export interface DeckList {
  readonly entries: readonly ListEntry[];
  /** From lines such as "Title: Galley". */
  readonly title?: ListEntry;
  readonly author?: ListEntry;
}

/** No line of a list is longer, and the patterns below are only quick on short text. */
const LONGEST_LINE = 1000;
const COUNT = String.raw`(?<count>-?\d+(?:[.,]\d+)?)`;
const SPELLINGS = [
  String.raw`${COUNT}(?: ?[x×*] | ?[×*]| [-–] |:? )(?<name>\D.*)`,
  `[x×]${COUNT} (?<name>.+)`,
  String.raw`(?<name>.+?) ?\([x×]?${COUNT}[x×]?\)`,
  `(?<name>.+?)(?: [x×*] ?| ?[×*:=] ?| [-–] | )${COUNT}[x×]?`,
].map((spelling) => new RegExp(`^${spelling}$`, "i"));
const COUNT_CELL = new RegExp(`^[x×]?${COUNT}[x×]?$`, "i");
const COUNT_HEADING = /^(count|copies|quantity|qty|amount|number|no\.?)$/i;
const NAME_HEADING = /^(name|cards?|card[ _]?name)$/i;
const LABEL = /^(?:(?<author>author|by)|title|name|deck) ?[:=] ?(?<text>.+)$/i;
const HEADING = /^\[?(deck|deck ?list|main ?(deck|board)?|cards|creatures?|spells?|total)\]?:? ?\(?\d*\)?( cards)?:?$/i;
/** Neither "#2" nor a spreadsheet's "#DIV/0!" starts one. */
const COMMENT = /(^"?|\s)(#(?!\d|[A-Z/0]+[!?]|N\/A)|\/\/).*/;
/** A code fence, a rule, or the line with which Excel announces a separator. */
const DECORATION = /^(```|~~~|sep=|[-=_*|:+ ]+$)/;

function cellsOf(line: string): string[] {
  const separator = [/\t/, /;/, /\|/].find((one) => one.test(line)) ?? ",";
  return line.split(separator).map((cell) =>
    cell
      .replace(/["“”]|\*\*|\p{Cf}(?<!\u200d)/gu, "")
      .replace(/\s+/g, " ")
      .trim(),
  );
}

function entryOf(cell: string, offset: number): ListEntry {
  const bare = cell.replace(/^(?:[-*•+]|\d+[.)]) /, "");
  const parts = SPELLINGS.map((spelling) => spelling.exec(bare)?.groups).find(Boolean);
  return { offset, name: parts?.name?.trim() ?? bare, count: parts?.count ?? null };
}

/** A row is a count and a name in either order, or else each of its cells is an entry. */
function entriesOf(cells: readonly string[], offset: number): ListEntry[] {
  const at = cells.length === 2 ? cells.findIndex((cell) => COUNT_CELL.test(cell)) : -1;
  if (at === -1) return cells.map((cell) => entryOf(cell, offset));
  return [{ offset, name: cells[1 - at]!, count: COUNT_CELL.exec(cells[at]!)!.groups!.count! }];
}

/** Every line that is no comment or heading gives an entry, so that none is lost unseen. It stops past `most`. */
export function parseDeckList(text: string, most: number): DeckList {
  const entries: ListEntry[] = [];
  const labels: { title?: ListEntry; author?: ListEntry } = {};
  let table: { readonly name: number; readonly count: number } | null = null;
  for (const { 0: line, index: offset } of text.matchAll(/[^\r\n]+/g)) {
    if (entries.length > most) break;
    const bare = line.slice(0, LONGEST_LINE).replace(COMMENT, "");
    const cells = cellsOf(bare);
    const filled = cells.filter((cell) => cell !== "");
    const said = filled.join(" ");
    if (said === "" || DECORATION.test(said) || HEADING.test(said)) continue;
    const label = LABEL.exec(filled.join(", "))?.groups;
    const [name, count] = [NAME_HEADING, COUNT_HEADING].map((one) => cells.findIndex((cell) => one.test(cell)));
    if (label) labels[label.author ? "author" : "title"] = { offset, name: label.text!, count: null };
    else if (line.length > LONGEST_LINE && bare.length === LONGEST_LINE)
      entries.push({ offset, name: line, count: null });
    else if (name !== -1 && count !== -1) table = { name: name!, count: count! };
    else if (table) entries.push({ offset, name: cells[table.name] ?? "", count: cells[table.count] ?? "" });
    else entries.push(...entriesOf(filled, offset));
  }
  return { entries, ...labels };
}

/** How many entries are looked at to tell a list from other text. */
const GLANCE = 20;

/** Whether `text` is no JSON, and has an entry that `isTelling`: by default, any with a count. */
export function isDeckList(text: string, isTelling = (entry: ListEntry): boolean => entry.count !== null): boolean {
  return (
    !/^\s*\[\s*[[\]"\d]|\{\s*(["'“}/]|\w+\s*:|$)/.test(text) && parseDeckList(text, GLANCE).entries.some(isTelling)
  );
}

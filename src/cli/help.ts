import type { Value } from "../base/message.ts";
import { message } from "../base/message.ts";
import { fit, width, wrap } from "../base/text.ts";
import type { Words } from "../base/words.ts";

const COLUMNS = 80;
/** Where what a command or an option does is set. */
const COMMAND_INDENT = 33;
const OPTION_INDENT = 22;

/** What something does, and then how it is typed, line by line. */
type HelpEntry = readonly [about: Value, ...forms: string[]];

const GROUPS: readonly { readonly heading?: Value; readonly commands: readonly HelpEntry[] }[] = [
  {
    commands: [[message("help-command-menus"), "tidefall"]],
  },
  {
    heading: message("help-group-runs"),
    commands: [
      [
        message("help-command-voyage"),
        "tidefall voyage [--seed N] [--name TEXT] [--hero NAME] [--depth N]",
        "    [--islands A,B,C] [--lessons] [--autoplay PLAYER] [--record FILE]",
      ],
      [message("help-command-daily"), "tidefall voyage --daily [DAY]"],
      [message("help-command-code"), "tidefall voyage --code CODE"],
      [
        message("help-command-play"),
        "tidefall play --map NAME|FILE [--seed N] [--name TEXT] [--hero NAME]",
        "    [--difficulty LEVEL] [--autoplay LEVEL] [--record FILE]",
      ],
      [message("help-command-load"), "tidefall play --load NAME|FILE [--autoplay LEVEL] [--record FILE]"],
    ],
  },
  {
    heading: message("help-group-duels"),
    commands: [
      [
        message("help-command-duel"),
        "tidefall duel [DECK [DECK2]] [--opponent PLAYER] [--seat 1|2] [--tides]",
        "    [--classic-start] [--seed N] [--name TEXT] [--autoplay PLAYER]",
        "    [--record FILE]",
      ],
      [
        message("help-command-host"),
        "tidefall host [DECK] [--tides] [--bind ADDRESS] [--port N] [--name TEXT]",
        "    [--address ADDRESS] [--load SAVE] [--autoplay PLAYER] [--record FILE]",
      ],
      [
        message("help-command-join"),
        "tidefall join INVITE [DECK] [--name TEXT] [--autoplay PLAYER]",
        "    [--record FILE]",
      ],
      [
        message("help-command-puzzle"),
        "tidefall puzzle N|daily [--solve] [--name TEXT]",
        "tidefall puzzle list [--json]",
      ],
      [message("help-command-classic"), "tidefall DECK.json [--seed N] [--bonus] [--opponent LEVEL] [--record FILE]"],
    ],
  },
  {
    heading: message("help-group-balance"),
    commands: [
      [message("help-command-deck"), "tidefall deck list [--json]|new NAME [--from DECK]|schema"],
      [message("help-command-deck-code"), "tidefall deck code DECK"],
      [message("help-command-bot"), "tidefall bot check COMMAND|schema"],
      [
        message("help-command-tournament"),
        "tidefall tournament PLAYER... [--deck DECK] [--tides] [--games N] [--seed N]",
        "    [--threads N] [--record FOLDER] [--json]",
      ],
      [
        message("help-command-simulate"),
        "tidefall simulate DECK [DECK2|--against all] [--tides] [--even-start]",
        "    [--classic-start] [--bonus]",
        "tidefall simulate --voyage [--hero NAME] [--depth N]",
        "tidefall simulate --map NAME|FILE [--hero NAME] [--difficulty LEVEL]",
      ],
    ],
  },
  {
    heading: message("help-group-packs"),
    commands: [
      [message("help-command-pack-make"), "tidefall pack new NAME|check PACK [--json]|build PACK FILE|export FOLDER"],
      [message("help-command-pack-keep"), "tidefall pack add FILE|remove NAME|list [--json]"],
    ],
  },
  {
    heading: message("help-group-files"),
    commands: [
      [message("help-command-replay"), "tidefall --replay FILE [--delay MS] [--json]"],
      [message("help-command-share"), "tidefall --replay FILE --as summary|html|cast"],
      [message("help-command-review"), "tidefall review FILE [--seat 1|2] [--json]"],
      [message("help-command-check"), "tidefall check FILE... [--bonus] [--json]"],
      [message("help-command-history"), "tidefall history [--json]"],
      [message("help-command-scores"), "tidefall scores [MAP|--voyage [LIST|--daily]] [--json]"],
      [message("help-command-scores-add"), "tidefall scores add FILE"],
      [
        message("help-command-data"),
        "tidefall data path|check|repair|export FILE|import FILE|reset",
        "    |restore [BACKUP] [--yes]",
      ],
    ],
  },
];

const OPTIONS: readonly HelpEntry[] = [
  [message("help-option-seed"), "--seed N"],
  [message("help-option-tides"), "--tides"],
  [message("help-option-opponent"), "--opponent PLAYER"],
  [message("help-option-seat"), "--seat 1|2"],
  [message("help-option-classic-start"), "--classic-start"],
  [message("help-option-even-start"), "--even-start"],
  [message("help-option-bonus"), "--bonus"],
  [message("help-option-record"), "--record FILE"],
  [message("help-option-record-folder"), "--record FOLDER"],
  [message("help-option-map"), "--map NAME|FILE"],
  [message("help-option-islands"), "--islands A,B,C"],
  [message("help-option-pack"), "--pack PACK"],
  [message("help-option-lessons"), "--lessons"],
  [message("help-option-name"), "--name TEXT"],
  [message("help-option-hero"), "--hero NAME"],
  [message("help-option-depth"), "--depth N"],
  [message("help-option-difficulty"), "--difficulty LEVEL"],
  [message("help-option-autoplay"), "--autoplay PLAYER"],
  [message("help-option-move-time"), "--move-time MS"],
  [message("help-option-bind"), "--bind ADDRESS"],
  [message("help-option-address"), "--address ADDRESS"],
  [message("help-option-port"), "--port N"],
  [message("help-option-delay"), "--delay MS"],
  [message("help-option-agents"), "--agents A,B"],
  [message("help-option-deck"), "--deck DECK"],
  [message("help-option-games"), "--games N"],
  [message("help-option-threads"), "--threads N"],
  [message("help-option-json"), "--json"],
  [message("help-option-yes"), "--yes"],
  [message("help-option-data-dir"), "--data-dir DIR"],
  [message("help-option-plain"), "--plain"],
  [message("help-option-language"), "--language CODE"],
  [message("help-option-help"), "-h, --help"],
  [message("help-option-version"), "-v, --version"],
];

export const EXAMPLES: readonly string[] = [
  "tidefall config/config01.json --opponent normal",
  "tidefall voyage --seed 7 --name Ada",
  "tidefall voyage --autoplay normal --record run.replay",
  "tidefall --replay run.replay --json",
  "tidefall play --map driftwood-cay",
  "tidefall deck new mine",
  "tidefall duel mine deluge --tides --opponent normal",
  "tidefall simulate mine --against all --tides --games 200",
  "tidefall tournament random easy normal --tides --record games",
  "tidefall data export backup.json",
];

/** What it does starts beside the last form, if there is room. */
function entryLines(words: Words, [about, ...forms]: HelpEntry, indent: number): string[] {
  const left = forms.map((form) => `  ${form}`);
  const beside = width(left.at(-1)!) + 2 <= indent ? left.pop()! : "";
  const right = wrap(words.tell(about), COLUMNS - indent);
  return [...left, ...right.map((line, i) => fit(i === 0 ? beside : "", indent) + line)];
}

export function usageLines(words: Words): string[] {
  const groups = GROUPS.flatMap(({ heading, commands }) => [
    ...(heading ? ["", ` ${words.tell(heading)}`] : []),
    ...commands.flatMap((command) => entryLines(words, command, COMMAND_INDENT)),
  ]);
  return [words.say("help-usage"), ...groups];
}

export function helpLines(words: Words): string[] {
  const sections = [
    wrap(words.say("help-about"), COLUMNS),
    usageLines(words),
    wrap(words.say("help-terms"), COLUMNS),
    [words.say("help-options"), ...OPTIONS.flatMap((option) => entryLines(words, option, OPTION_INDENT))],
    [words.say("help-examples"), ...EXAMPLES.map((example) => `  ${example}`)],
    wrap(words.say("help-exit-codes"), COLUMNS),
  ];
  return sections.flatMap((lines) => ["", ...lines]).slice(1);
}

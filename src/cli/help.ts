export const USAGE = `Usage:
  tidefall                       Open the menus (needs a terminal).

 Runs
  tidefall voyage [--seed N] [--name TEXT] [--hero NAME] [--depth N]
      [--islands A,B,C] [--lessons] [--autoplay LEVEL] [--record FILE]
                                 Play a voyage, the main game.
  tidefall voyage --daily [DAY]  Play today's voyage, or practise a past one.
  tidefall play --map NAME|FILE [--seed N] [--name TEXT] [--hero NAME]
      [--difficulty LEVEL] [--autoplay LEVEL] [--record FILE]
                                 Play an expedition.
  tidefall play --load NAME|FILE [--autoplay LEVEL] [--record FILE]
                                 Resume any save.

 Duels
  tidefall duel [DECK [DECK2]] [--opponent PLAYER] [--seat 1|2] [--tides]
      [--classic-start] [--seed N] [--name TEXT] [--autoplay PLAYER]
      [--record FILE]            Play any deck against any other.
  tidefall host [DECK] [--tides] [--bind ADDRESS] [--port N] [--name TEXT]
      [--address ADDRESS] [--load SAVE] [--autoplay PLAYER] [--record FILE]
                                 Wait for a friend, and print an invite.
  tidefall join INVITE [DECK] [--name TEXT] [--autoplay PLAYER]
      [--record FILE]            Play as that friend.
  tidefall DECK.json [--seed N] [--bonus] [--opponent LEVEL] [--record FILE]
                                 Play the classic text duel.

 Decks, bots and balance
  tidefall deck list [--json]|new NAME [--from DECK]|schema
                                 List decks, start one, print a JSON Schema.
  tidefall bot check COMMAND     Try a bot against the protocol.
  tidefall simulate DECK [DECK2|--against all] [--tides] [--even-start]
      [--classic-start] [--bonus]
  tidefall simulate --voyage [--hero NAME] [--depth N]
  tidefall simulate --map NAME|FILE [--hero NAME] [--difficulty LEVEL]
                                 Play many games and report on balance. Each
                                 takes [--agents A,B] [--games N] [--seed N]
                                 [--threads N] [--json].

 Files
  tidefall --replay FILE [--delay MS] [--json]
                                 Print a replay or a save.
  tidefall check FILE... [--bonus] [--json]
                                 Validate any file that the game reads.
  tidefall scores [MAP|--voyage [LIST|--daily]] [--json]
                                 Show the high scores.
  tidefall scores add FILE       Verify a friend's replay and enter it.
  tidefall data path|check|repair|export FILE|import FILE|reset
      |restore [BACKUP] [--yes]  Find, check and recover your data.`;

export const HELP = `Tidefall: a card game for the terminal. Carry a deck across sinking islands,
or duel the computer, a bot or a friend with decks of your own.

${USAGE}

A DECK is a file, a built-in name or a name in config/. A LEVEL of the computer
is random, easy, normal or hard. A PLAYER is a level or bot:COMMAND.

Options:
  --seed N            0 to 4294967295. A classic duel also reads RAND_SEED.
                      Under the tide rules a seed gives the same game only
                      within one version; a record keeps a game for good.
  --tides             The tide rules: lanes, a moving waterline and surf.
  --opponent PLAYER   Who plays against you. Without it, a second person.
  --seat 1|2          Whether you move first or second.
  --classic-start     Give the second seat nothing to make up for it.
  --even-start        Give the second seat a fixed allowance in a simulation.
  --bonus             Allow the spell Traitor and "speedy" in a course deck.
  --record FILE       Write the game there: a save, or a replay once it ends.
  --map NAME|FILE     A stage, one of your maps, a map file, or "daily".
  --islands A,B,C     One to three stages or maps, in place of a choice.
  --lessons           Bring in the tide rules one at a time, as at first.
  --name TEXT         Your name, of 1 to 20 characters.
  --hero NAME         Your starting deck and weapon. On a voyage, NAME:DECK
                      picks another of that hero's decks.
  --depth N           0 to 10. Each adds a hardship to a voyage.
  --difficulty LEVEL  Of an expedition: easy, normal or hard.
  --autoplay PLAYER   The computer plays your side. The game earns nothing.
  --move-time MS      How long a bot may take for a move.
  --bind ADDRESS      Host on this address only (or set TIDEFALL_BIND).
  --address ADDRESS   Name this address, or ADDRESS:PORT, in the invite.
  --port N            Host on this port, in place of 7337.
  --delay MS          Wait this long before each action of a replay.
  --agents A,B        The players of a simulation.
  --games N           How many games to simulate.
  --threads N         How many cores to use. The result is the same.
  --json              Print one JSON value.
  --yes               Replace data without asking.
  --data-dir DIR      Where saves and scores are kept (or set TIDEFALL_DATA).
  --plain             Play in append-only text; no colour or sound anywhere.
  -h, --help          Show this help.
  -v, --version       Show the version.

Examples:
  tidefall config/config01.json --opponent normal
  tidefall voyage --seed 7 --name Ada
  tidefall voyage --autoplay normal --record run.replay
  tidefall --replay run.replay --json
  tidefall play --map driftwood-cay
  tidefall deck new mine
  tidefall duel mine deluge --tides --opponent normal
  tidefall simulate mine --against all --tides --games 200
  tidefall data export backup.json

Exit codes: 0 done, 253 an invalid input file, 254 wrong arguments, 1 the rest.`;

### `tidefall --help`. The program lays it out and wraps it. Options, commands and words in capitals are typed, and stay as they are.
help-about =
    Tidefall: a card game for the terminal. Carry a deck across sinking islands,
    or duel the computer, a bot or a friend with decks of your own.
help-terms =
    A DECK is a file, a code, a built-in name or one in config/.
    A LEVEL of the computer is random, easy, normal, hard or expert.
    A PLAYER is a level or bot:COMMAND.
help-exit-codes = Exit codes: 0 done, 253 an invalid input file, 254 wrong arguments, 1 the rest.
help-usage = Usage:
help-options = Options:
help-examples = Examples:

## Commands

help-command-menus = Open the menus (needs a terminal).
help-group-runs = Runs
help-command-voyage = Play a voyage, the main game.
help-command-daily = Play today's voyage, or practise a past one.
help-command-play = Play an expedition.
help-command-load = Resume any save.
help-group-duels = Duels
help-command-duel = Play any deck against any other.
help-command-host = Wait for a friend, and print an invite.
help-command-join = Play as that friend.
help-command-classic = Play the classic text duel.
help-group-balance = Decks, bots and balance
help-command-deck = List decks, start one, print a JSON Schema.
help-command-bot = Try a bot against the protocol, or print a JSON Schema of that.
help-command-tournament = Let levels and bots all play each other, and rate them.
help-command-simulate = Play many games and report on balance. Each takes [--agents A,B] [--games N] [--seed N] [--threads N] [--record FOLDER] [--json].
help-group-packs = Packs: heroes, cards and more of your own
help-command-pack-make = Start, check or zip one, or write out the game's own content.
help-command-pack-keep = Install, remove or list them.
help-group-files = Files
help-command-replay = Print a replay or a save.
help-command-review = Find the turns that cost you most.
help-command-check = Validate any file that the game reads.
help-command-history = List every game that you have finished.
help-command-scores = Show the high scores.
help-command-scores-add = Verify a friend's replay and enter it.
help-command-data = Find, check and recover your data.

## Options

help-option-seed = 0 to 4294967295. A classic duel also reads RAND_SEED. Under the tide rules a seed gives the same game only within one version; a record keeps a game for good.
help-option-tides = The tide rules: lanes, a moving waterline and surf.
help-option-opponent = Who plays against you. Without it, a second person.
help-option-seat = Whether you move first or second, or whom to review.
help-option-classic-start = Give the second seat nothing to make up for it.
help-option-even-start = Give the second seat a fixed allowance in a simulation.
help-option-bonus = Allow the spell Traitor and "speedy" in a course deck.
help-option-record = Write the game there: a save, or a replay once it ends.
help-option-record-folder = Keep a replay of each simulated game there.
help-option-map = A stage, one of your maps, a map file, or "daily".
help-option-islands = One to three stages or maps, in place of a choice.
help-option-pack = Use a pack, by its name, folder or file, in voyage, duel, simulate, deck, host or join. It may be repeated.
help-option-lessons = Bring in the tide rules one at a time, as at first.
help-option-name = Your name, of 1 to 20 characters.
help-option-hero = Your starting deck and weapon. On a voyage, NAME:DECK picks another of that hero's decks.
help-option-depth = 0 to 10. Each adds a hardship to a voyage.
help-option-difficulty = Of an expedition: easy, normal or hard.
help-option-autoplay = A level or a bot plays your side. The game earns nothing.
help-option-move-time = How long a bot may take for a move.
help-option-bind = Host on this address only (or set TIDEFALL_BIND).
help-option-address = Name this address, or ADDRESS:PORT, in the invite.
help-option-port = Host on this port, in place of 7337.
help-option-delay = Wait this long before each action of a replay.
help-option-agents = The players of a simulation.
help-option-deck = What both sides play in a tournament.
help-option-games = How many games to simulate, for each pair of players.
help-option-threads = How many cores to use. The result is the same.
help-option-json = Print one JSON value.
help-option-yes = Replace data without asking.
help-option-data-dir = Where saves and scores are kept (or set TIDEFALL_DATA).
help-option-plain = Play in append-only text; no colour or sound anywhere.
help-option-language = en, de, ko, or one from a pack. Pipes get English without it.
help-option-help = Show this help.
help-option-version = Show the version.

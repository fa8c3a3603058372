### The command line. Options, commands and words in capitals are typed, and stay as they are.

## Wrong arguments

cli-unknown-option = Unknown option { $typed }.
cli-takes-no-value = { $option } takes no value.
cli-needs-value = { $option } needs a value.
# $command is as it is typed, or one of the next four.
cli-stray-option = { $option } does not go with { $command }.
cli-for-menus = the menus
cli-for-classic-duel = a classic duel
cli-for-daily-voyage = the daily voyage
cli-for-daily-expedition = the daily expedition
cli-extra-argument = Unexpected argument { $typed } for { $command }.
cli-whole-number = { $option } must be a whole number from { $least } to { $most }, not { $typed }.
# $option is as it is typed, or one of the next two.
cli-one-of = { $option } must be { $choices }, not { $typed }.
cli-word-after = The word after { $command }
cli-hero-deck = The { $hero }'s deck
cli-unknown-command = Unknown command { $typed }.
cli-see-help = Run "tidefall --help" for usage and examples.
# After a line which says that it is no deck.
cli-no-command-either = { $typed } is no command either.
cli-commands = The commands are { $commands }.
cli-bad-name = --name must have 1 to { $most } characters, and no control characters.
cli-not-saved = The game was not saved. { $trouble }
# After "tidefall: ".
cli-needs-terminal = the menus need a terminal.
cli-bot-form = A bot is named as bot:COMMAND.
cli-bot-needs-command = { $option } needs a command after "bot:".
cli-tournament-needs = tournament needs 2 to { $most } players, as in: tidefall tournament easy normal "bot:python3 bot.py"
# Stands for the option where a tournament's player is mistyped.
cli-a-player = A player
cli-too-many-agents = --agents takes one level or two, not { $typed }.

## Playing

cli-record-forbidden = No replay can be kept in { $path }, as it may not be written to.
cli-record-overwrites = --record would overwrite { $path }, which is no save or replay.
# After "tidefall: ".
cli-record-kept = the game that was in { $path } is kept as { $copy }.
cli-ask-name = What is your name? Your friend will see it.
cli-name-length = A name has 1 to { $most } characters.
cli-play-needs = play needs --map or --load. The first stage is "{ $stage }".
cli-bad-depth = --depth must be a whole number from 0 to { $most }, not { $typed }. Try --depth { $nearest }.
cli-islands-empty = --islands takes 1 to { $most } stages or maps between commas, and this has an empty name. Try --islands { $example }.
# $names is more than $most.
cli-islands-many = --islands takes 1 to { $most } stages or maps between commas, and this has { $names } names. Try --islands { $example }.
cli-island-note = { $island }: { $note }
cli-no-day = { $typed } is no day. Name a past daily as YYYY-MM-DD, or none for today's.
cli-lessons-depth = A voyage teaches only at depth 0. Leave out --lessons or --depth.
cli-daily-to-come = The daily of { $day } is yet to come.
cli-load-peer = That duel is against a friend. To go on: tidefall host --load { $save }
cli-load-bot = The computer takes the bot's seat, as a save cannot start a program.
cli-load-outdated = This game has gone further since that save, or had help. Going on marks it assisted, in all its saves.
cli-autoplay-save = This shows the game's future, so its saves are marked assisted.
cli-autoplay-daily = This shows the daily's future, so any attempt of yours at it is assisted.
cli-daily-unfinished = Your first attempt at this daily is unfinished. A move in this one marks it assisted.
cli-profile-unreadable = Your profile cannot be read, and has been left as it is. "tidefall data repair" restores the last good copy.
cli-profile-out-of-reach = Your profile is out of reach. You can play, and what you earn waits until it is back.
cli-marked-elsewhere = Another copy of this game has gone further, or had help, so it is assisted: no score and no reward.
cli-saved = Saved. To go on: tidefall play --load { $save }

## host and join

cli-peer-name = Your friend needs a name to know you by. Give one with --name.
cli-send-line = Send your friend this line:
cli-host-saved = Saved. To go on: tidefall host --load { $save }
cli-join-again = The host has the duel. To go on, join again with the same invite.
# After the name of a file.
cli-no-peer-duel = this is no duel against a guest; "tidefall play --load" resumes it
cli-bad-bind = --bind must be an IP address of this computer, not { $typed }.
cli-bad-address = --address must be a name or an IP address, with :PORT if need be, not { $typed }.
cli-hosted-locally = It is hosted for this computer only. For others, add --bind ADDRESS or --bind 0.0.0.0.
cli-join-needs = join needs the invite that "tidefall host" prints.

## deck

cli-deck-cards =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
# The state or the format of a deck, in a list.
cli-deck-draft = draft
cli-deck-invalid = invalid
cli-deck-open = open
cli-deck-course = course
cli-deck-finish = finish it in the deck builder
cli-deck-folder = Your own decks go in { $folder }
cli-deck-needs-name = deck new needs a name, as in: tidefall deck new galley
cli-deck-exists = There is a deck named { $name } already, and it is left as it is: { $path }
cli-deck-written = Wrote { $path }, a copy of { $deck }. Edit it, then:
cli-deck-needs = deck needs one of list, new, code or schema.

## simulate

cli-simulate-needs = simulate needs a deck, --map or --voyage.

## check, scores and --replay

cli-check-needs = check needs a file. "tidefall data check" checks your data.
cli-replay-unfinished = The game is not finished.
cli-scores-no-list = There is no list of voyages named { $typed }.
cli-scores-empty = No scores yet.
cli-scores-no-voyage = No scores yet. Finish a voyage to set one.
cli-scores-no-expedition = No scores yet. Finish an expedition to set one.
cli-scores-see-voyages = "tidefall scores --voyage" lists the voyages.
cli-scores-add-needs = scores add needs a replay file.

## data

cli-data-will-repair = This will replace the faulty files, keeping each original in the backups.
cli-data-would-repair = This would replace the faulty files, keeping each original in the backups.
cli-data-will-overwrite = This will replace { $file }.
cli-data-would-overwrite = This would replace { $file }.
cli-data-will-replace = This will replace your profile.
cli-data-would-replace = This would replace your profile.
cli-data-will-reset = This will replace your profile with a new one.
cli-data-would-reset = This would replace your profile with a new one.
cli-data-will-restore = This will put back { $file }, in place of any file of that name.
cli-data-would-restore = This would put back { $file }, in place of any file of that name.
cli-data-confirm = Without a terminal, confirm it with --yes.
cli-data-go-on = Go on?
cli-data-unchanged = Nothing was changed.
cli-data-needs-file = data { $verb } needs a file.
cli-data-try-repair = "tidefall data repair" mends what it can.
cli-data-not-mended = That could not be mended.
# This and the next head a column, beside "Now".
cli-data-the-file = The file
cli-data-the-backup = The backup
cli-data-restore-how = Restore one with "tidefall data restore NUMBER".
cli-data-no-backups = No backups yet.
cli-data-unknown = data needs one of { $choices }, not { $typed }.
cli-data-needs = data needs one of { $choices }.

### What is wrong with a save or a replay. A message that starts in lower case follows the file's name and a colon.

record-no-format = this is no save or replay: it has no "format" number
record-many-tokens = too many JSON tokens; the limit is { $most }
record-many-actions = too many actions; the limit is { $most }
record-newer-format = a newer version of Tidefall wrote this (format { $format }, rules { $rules }); this one reads format { $knownFormat }, rules { $knownRules }
record-newer-mechanic = a newer version of Tidefall wrote this (it names { $name }, which this one does not know)
record-not-over = the game is not over
record-too-long = This game is too long to be stored: a record holds { $actions } actions and { $mebibytes } MiB. Its last save stays as it is.
record-no-save = There is no save named { $name }.
# $fault is a file's name and what is wrong with it.
record-protected = Cannot replace { $fault }.

## Damage. $action is a command in quotes, and $syntax what is wrong with the JSON.

record-no-command = damaged at action { $number }: { $action } is no command
record-refused = damaged at action { $number }: { $action } cannot be played: { $refusal }
record-no-checksum = damaged at action { $number }: { $action } has no checksum
record-diverges = damaged at action { $number }: { $action } does not play out as it did
record-ends-early = damaged at action { $number }: the actions end too early
record-broken = damaged: { $syntax }
# $damage is one of the messages above.
record-damaged-and-broken = { $damage } ({ $syntax })

## Each follows the path of a value and a colon.

record-bad-date = must be an ISO date
record-bad-id = must be 1 to 64 letters and digits
record-improved-late = a card's improved form is not described before it
record-misplaced-pick = only a place lets a card be picked
record-islands-unfit = an island does not fit its map
record-bad-card = a creature needs life, a spell an effect, and only a spell's first effect may be aimed
record-unknown-card = a side holds a card that the record does not describe
record-island-unfit = the island does not fit its map

## What a record holds in English. $first and $second are decks.

stored-computer = Computer
stored-opponent = Opponent
stored-duel-title = { $first } v { $second }

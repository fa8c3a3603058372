### Keeping games and decks on disk. $trouble is one or more whole sentences.

## A game in a list. Records hold these in English.

summary-duellists = { $first } v { $second }
summary-adventurer = { $player } the { $hero }
summary-round = round { $round }
summary-won-by = won by { $winner }
summary-step =
    { $mode ->
        [voyage] island { $island }, step { $step }
       *[expedition] step { $step }
    }
summary-duel =
    { $mode ->
        [voyage] island { $island }, duel { $duel }, round { $round }
       *[expedition] duel { $duel }, round { $round }
    }
summary-won = won, { $points } points
summary-lost = lost, { $points } points

## Starting, loading and finishing

session-may-not-save = { $trouble } You can play, but your progress may not be saved.
session-lock-replaced = Replaced the lock file, which holds no data.
# Follows the name of a file.
session-is-replay = this is the replay of a finished game: it can be watched, but not resumed
session-damaged =
    { $fault }. The game goes on after { $count ->
        [one] { $count } good action
       *[other] { $count } good actions
    }.
session-original-kept = The original is kept as { $path }.
session-result-safe = { $trouble } The result is safe, and the rest of it will be written at the next start.
session-result-unreadable = A finished game cannot be completed: { $fault }.
session-result-waiting = The result of { $title } ({ $progress }) is still waiting to be written. { $trouble }
session-result-written =
    { $gold ->
        [0] The result of { $title } ({ $progress }) has now been written.
       *[other] The result of { $title } ({ $progress }) has now been written, and paid { $gold } gold.
    }

## The player's decks

session-deck-of-pack = from the pack { $pack }
session-deck-by = by { $author }
session-deck-own = your own
session-deck-name-rule = A deck's name must be { $rule }.
session-deck-name-reserved = The name { $name } belongs to one of the game's own files. Choose another.
# $cause has no full stop of its own.
session-deck-meant = { $cause }. { did-you-mean }

### Saves, replays and high scores in the menus, the viewer, and the end of a game.

saved-summary = { $title }: { $players }, { $progress }
# All but the year have two digits.
saved-time = { $year }-{ $month }-{ $day } { $hour }:{ $minute }
# A game that was never given a name.
saved-automatic = ({ $title })
saved-unreadable = cannot be read: { $cause }
saved-by-computer = Computer: { $players }
saved-order = Newest first; automatic ones in brackets
saved-no-saves = There are no saves yet. A game saves itself as you play.
saved-no-replays = There are no replays yet. Finish a game, and it appears here.
saved-load = Load
saved-watch = Watch
saved-keep = Keep
saved-keep-hint = name it, and it stays for good
saved-keep-as = Keep the replay as
# The name that is offered for a replay.
saved-suggested-name = { $title } { $month }-{ $day }
# $name comes in quotation marks.
saved-name-taken = There is a replay named { $name }. Replace it?
saved-replace = Yes, replace it
saved-delete = Delete
saved-delete-question = Delete it for good?
saved-delete-yes = Yes, delete it
saved-was-hosted = This duel was hosted for a friend, who can join it again.
saved-host-question = Wait for them?
saved-host-again = Host it again
saved-back = Back
saved-was-bot = This duel was against a bot.
saved-seat-question = Who takes its seat?
saved-seat-bot = A bot
saved-seat-bot-hint = type its command
saved-seat-computer = The computer
saved-about = About this save
saved-outdated = This game has gone further since that save, or had help.
saved-outdated-cost = The game will be marked assisted, in all its saves: no score and no reward.
saved-load-question = Load it?
saved-load-yes = Yes, load it
saved-bad-save = This save cannot be opened
saved-bad-replay = This replay cannot be opened
saved-damaged = This replay is damaged
saved-damaged-plays = It plays up to its last good action.
saved-mark-assisted = assisted
saved-mark-autoplayed = autoplayed
saved-mark-practice = practice

## High scores.

ranking-title = High scores: { $list }
ranking-which = Which map?
ranking-none = There are no scores yet. Every voyage and expedition is scored, won or lost.
ranking-empty = This list is empty.
ranking-watch = Enter watches a run
ranking-faults = Some lines of this list cannot be read: see why
ranking-no-replay = This entry has no replay, so it cannot be watched or verified.
ranking-add = Add a friend's run
ranking-add-hint = from their replay file
ranking-refused = That run cannot be entered.
# Three columns of a row. The first marks the player's own runs among those of friends.
ranking-you = you
ranking-verified = ✓ verified
ranking-unverified = unverified
ranking-won = won
ranking-lost = lost
ranking-depth = depth { $depth }

## The end of a game. Four buttons share 78 columns.

over-done = Done
over-store = Store again
over-retry = Retry
over-rematch = Rematch
over-keep = Keep replay
over-watch = Watch replay
over-review = Review
over-overwrite = Overwrite
# $name comes in quotation marks.
over-kept = The replay is kept as { $name }.
over-unstored = Not stored
over-unstored-question = This result has not been stored. Leave and lose it?
over-details = What this game brought

## The viewer.

viewer-take-over = Take over
viewer-take-over-question = Start a new game from here? It is assisted: it earns no score and no reward.
viewer-over = The game is over here. Step back to take it over.
viewer-playing = Playing
viewer-paused = Paused

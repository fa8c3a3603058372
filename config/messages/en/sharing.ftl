## Sharing a game from the end screen and the viewer.

over-share = Share
does-share = share
share-title = Share this game
share-as-summary = Copy a few lines for a chat
share-as-code = Copy the code, to challenge a friend
share-as-html = Save a web page
share-as-cast = Save a recording for asciinema
share-copied = This is on your clipboard, if your terminal allows that. If not, select it here.
share-saved-html = The page is saved. It opens in any browser, and needs no other file.
share-saved-cast = The recording is saved. "asciinema play" shows it in a window of 100x30.
share-reviewing = Reviewing the game: turn { $done } of { $turns }
share-drawing = Drawing every screen of the game…
share-interrupted = The review was interrupted, so there is no page.
help-command-share = Print a game as a few lines for a chat, a web page or an asciicast.

## What every form says of a game.

share-heading = Tidefall: { $title }
share-run-title = { $title }, { $difficulty }
share-duel-title = a duel with { $deck }
# $result is one of the next three.
share-standing = { $players }: { $result }.
share-run-result = { $reach }, { $points } points
share-duel-result = { $winner } won in round { $round }, with { $life } life left
share-unfinished = not finished, { $progress }
share-autoplayed = Played by the computer.
share-assisted = Assisted.
share-practice = Practice.

## The summary. $duels is a sign for each duel on the island.

share-leg = { $duels } { $island }
share-best-card = Best card: { $card }
share-challenge = Sail it too: { $command }

## The web page.

page-route = The route
page-route-note = The dotted line starts at the landing. Duels are numbered, and what was passed by is faint.
page-chart = A chart of { $island }
page-elite = elite
page-warden = warden
page-duel-won =
    { $wounds ->
        [0] unhurt
       *[other] −{ $wounds } life
    }
page-duel-lost = lost
page-chance = { $player }'s chance of winning
page-life = { $player }'s life
page-turning-points = Turning points
page-no-turning-points = The review found no turn that cost 5 points of that chance.
page-deck-of = { $player }'s deck ({ $cards })
page-spell = { $cost } mana
page-creature = { $cost } mana · { $damage } damage · { $life } life
page-challenge = Sail the same voyage
page-footer = Tidefall is a card game for the terminal.

### The logbook: its files, "tidefall history", and its screen.

## What is wrong with a file, after its name and a colon.

logbook-bad-line = this is no game of the logbook; each is one JSON object on a line of its own
logbook-newer = a later version of Tidefall entered this game, so it is left alone
logbook-many-lines = it has more than { $most } lines
logbook-no-list = must be a list
logbook-lacks = { $games ->
        [one] a game is missing, which its copy among the backups has
       *[other] { $games } games are missing, which its copy among the backups has
    }

## Data recovery.

logbook-file = { $file } is a valid volume of the logbook: { $games } { $games ->
        [one] game
       *[other] games
    }
logbook-rebuilt = Rebuilt { $path } from its good lines and its copy.
logbook-exported = It holds the logbook too, with { $games } { $games ->
        [one] game
       *[other] games
    }.
logbook-merged = Added { $games } { $games ->
        [one] game
       *[other] games
    } to the logbook, which now has { $all }.

## A game in a list. Each of these has 48 columns.

logbook-empty = The logbook is empty. Every game that you finish is entered here, for good.
logbook-played-voyage = Voyage: { $hero }, depth { $depth }
logbook-played-expedition = Expedition: { $hero }, { $island }
logbook-played-duel = Duel: { $first } v { $second }
logbook-outcome-won = Won
logbook-outcome-won-by = Won by { $winner }
logbook-outcome-lost = Lost
logbook-outcome-given-up = Given up
logbook-outcome-fell = Fell to { $foe }
# A voyage that was won, and then went on to the fourth island.
logbook-outcome-won-fell = Won, then fell to { $foe }
# Who had a duel's other seat. $level is easy, normal and so on.
logbook-against-computer = against { $level }
logbook-against-bot = against a bot
logbook-against-peer = over the network
logbook-against-person = at one keyboard

## The screen. The six tabs share 56 columns, and a line under a table has 78.

logbook-tab-games = Games
logbook-tab-rates = Rates
logbook-tab-depths = Depths
logbook-tab-cards = Cards
logbook-tab-foes = Foes
logbook-tab-bestiary = Bestiary
logbook-key-games = its games
logbook-key-read = read all
logbook-key-replay = replay
logbook-key-sort = sort
logbook-damaged = Part of the logbook is damaged. Data recovery can repair it.
logbook-has-newer = Games that a later version entered are not shown.
logbook-no-replay = Its replay is gone. Keep, under Watch replay, holds one for good.
logbook-none-rated = Nothing counts here yet. Finish a game that is not assisted, autoplayed or practice.
logbook-percent = { $percent }%
logbook-rate = Won { $wins } of { $games } ({ $percent }%).
# Of a card or a foe.
logbook-gone = It is not in the game now: it was retired, or its pack is not loaded.
# Follows the name of a card or a foe.
logbook-of-expeditions = (exp.)
# Each of these four is one column wide.
logbook-sign-elite = E
logbook-sign-warden = W
logbook-sign-won = W
logbook-sign-lost = L

## The heads of columns, as short as can be.

logbook-column-date = Date
logbook-column-game = Game
logbook-column-result = Result
logbook-column-score = Score
logbook-column-ended-by = Ended by
logbook-column-games = Games
logbook-column-won = Won
logbook-column-rate = Rate
logbook-column-depth = Depth
logbook-column-card = Card
logbook-column-foe = Foe
logbook-column-fights = Met
logbook-column-lost = Lost
logbook-column-wounds = Wounds

## Games.

logbook-all-games = All games
logbook-with-card = With { $card }
logbook-against-foe = Against { $foe }
logbook-games-caption = { $title }: { NUMBER($games) }
logbook-games-about = { $sign } marks an assisted, autoplayed, practice or pack game, which is in no rate.
logbook-with-packs = with packs
# 5 columns. Both have two digits.
logbook-day = { $month }-{ $day }
# These three have 18 columns.
logbook-row-voyage = { $hero }, depth { $depth }
logbook-row-expedition = { $hero }, { $island }
logbook-row-duel = Duel v { $rival }
# These two have 5 columns.
logbook-row-won = won
logbook-row-lost = lost
logbook-scored = { $outcome }, { $score } points
logbook-unrated = In no rate: { $marks }
logbook-duel-deck = Deck: { $deck }
logbook-seed = Seed { $seed }
# Over a graph, in 32 columns.
logbook-life-graph = Life ({ logbook-sign-elite } elite, { logbook-sign-warden } warden)
logbook-fought-foe = { $foe }
logbook-fought-elite = { $foe } ({ logbook-sign-elite })
logbook-fought-warden = { $foe } ({ logbook-sign-warden })

## Rates and depths.

logbook-rates-caption = Games that count: { NUMBER($games) }
logbook-rates-about = A run that is given up counts as lost.
logbook-kind-voyage = Voyages
logbook-kind-expedition = Expeditions
logbook-kind-duel = Duels
# $part is a hero, or whom duels were against.
logbook-part = { $kind }: { $part }
logbook-streak-wins = Streak: { $games } { $games ->
        [one] win
       *[other] wins
    }
logbook-streak-losses = Streak: { $games } { $games ->
        [one] loss
       *[other] losses
    }
logbook-streak-longest = Most wins in a row: { $games }
logbook-best-score = Best score: { $score }
logbook-latest = The latest, newest last
logbook-trend-graph = Won of each { $span } in a row
logbook-nemeses = Most often ended by
logbook-times = { $name } ×{ $times }
logbook-depth = Depth { $depth }
logbook-depths-caption = Voyages won, of those sailed
logbook-depths-about = Each depth adds its hardship to those above it.
logbook-depth-untried = No voyage at this depth counts yet.

## Cards and foes.

logbook-cards-caption = Cards held: { $cards }
logbook-cards-about = The runs that ended with the card in the deck, in any form.
logbook-card-with = With it
logbook-card-without = Without
logbook-card-caveat = A long run gathers more cards, so most look better than they are. Compare one with another.
logbook-foes-caption = Foes fought: { $foes }
logbook-foes-about = Wounds are the life that a fight cost you, on average.
# "✗" is the sign on the graph.
logbook-wounds-graph = Wounds, last { $fights } fights (✗ lost)
logbook-beaten = Beaten { $wins } of { $fights } { $fights ->
        [one] time
       *[other] times
    }

## The bestiary.

logbook-bestiary-caption = Met { $met } of { $all }
logbook-bestiary-about = The number is a voyage's island; { logbook-sign-elite } is an elite, and { logbook-sign-warden } a warden.
logbook-not-met = Not met yet
logbook-rank-foe = Foe
logbook-rank-elite = Elite
logbook-rank-warden = Warden
logbook-where-leg = { $rank } of island { $leg }
logbook-where-voyage = { $rank } of the voyage
logbook-where-expedition = { $rank } of the expedition
logbook-own-tide = Dry slots, round by round
logbook-formation = At the start
logbook-foe-deck = Its deck

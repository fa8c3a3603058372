### The reports of `simulate`, `check`, `scores` and `data`. A line has 80 columns, and tables are as wide as their headings.

## Figures

figure-whole = { NUMBER($amount) }
figure-decimal = { NUMBER($amount, minimumFractionDigits: 1) }
figure-percent = { $amount }%
figure-range = { $low } to { $high }
report-start =
    { $start ->
        [classic] classic start
        [even] even start
       *[fair] fair start
    }
report-duels =
    { $games ->
        [one] { NUMBER($games) } duel
       *[other] { NUMBER($games) } duels
    }
report-runs =
    { $games ->
        [one] { NUMBER($games) } run
       *[other] { NUMBER($games) } runs
    }
report-voyages =
    { $games ->
        [one] { NUMBER($games) } voyage
       *[other] { NUMBER($games) } voyages
    }
report-effort =
    { $played } in { $seconds } s on { $threads ->
        [one] { $threads } thread
       *[other] { $threads } threads
    }, seed { $seed }
report-interrupted = Interrupted: these are the results so far.
progress-seconds = { $seconds } s
progress-minutes = { $minutes } min
progress-hours = { $hours } h
progress-begun = { NUMBER($done) } of { NUMBER($total) } (Ctrl-C stops)
progress-left = { NUMBER($done) } of { NUMBER($total) }, { $time } left (Ctrl-C stops)

## Simulated duels

report-seat-ahead =
    { $seat ->
        [first] The first seat is { $points } points above even.
       *[second] The second seat is { $points } points above even.
    }
report-seats-even = Neither seat has a clear advantage.
report-wins = Wins, with 95% intervals (A and B swap seats every game)
report-first-seat = First seat
report-length = Length in rounds (on average { $rounds } rounds and { $moves } moves)
report-spell = spell
report-too-strong = too strong
report-too-weak = too weak
# This and the next five head the columns of a table.
report-card = Card
report-copies = No.
report-cost = Cost
report-body = Damage/life
report-effect = Effect
report-interval = 95% interval
# A trait in that table, and then its mark of three columns, for a card that has several.
report-trait-shield = shield
report-mark-shield = shi
report-trait-speedy = speedy
report-mark-speedy = spe
report-trait-sea = sea
report-mark-sea = sea
report-trait-flying = flying
report-mark-flying = fly
report-trait-drain = drain
report-mark-drain = dra
report-trait-tidal = tidal
report-mark-tidal = tid
report-trait-rooted = rooted
report-mark-rooted = roo
report-trait-pack = pack
report-mark-pack = pac
report-trait-armour = armour
report-mark-armour = arm
report-trait-thorns = thorns
report-mark-thorns = tho
report-trait-venom = venom
report-mark-venom = ven
report-trait-crush = crush
report-mark-crush = cru
report-trait-leech = leech
report-mark-leech = lee
report-trait-regrow = regrow
report-mark-regrow = reg
report-trait-grow = grow
report-mark-grow = gro
report-cards-of = Cards of { $deck }
report-effect-meaning =
    Effect: the chance to win with the card among the first { $cards } drawn, minus the
    chance without, in points. Marked if clearly more than { $points } either way.
report-gauntlet = { $rules }, { $mine } against { $theirs }. The seats are swapped every game.
report-wins-of = Wins of { $deck }, with 95% intervals
report-against-peers = Against the decks made for these rules: { $rate }
report-against-others = Against the other decks
report-infinity = infinity
report-forfeited = { $side } forfeited { NUMBER($games) }: { $reason }
# $detail is a clause, such as "it sent no move in 50 ms".
report-first-forfeit = In game { NUMBER($game) } { $detail }.
report-match = Match (each deal is played twice, with the seats swapped)
report-elo = Elo of A over B: { $elo }  ({ $low } to { $high })
report-decisions = Decisions by bots: { NUMBER($decisions) }, { NUMBER($rate) } a second
report-no-forfeit = No game was forfeited.
report-replays =
    { $replays ->
        [one] { NUMBER($replays) } replay is in { $folder }
       *[other] { NUMBER($replays) } replays are in { $folder }
    }

## Tournaments

tournament-terms =
    { $rules ->
        [classic] Classic rules, with the deck { $deck } on both sides
       *[tides] Tide rules, with the deck { $deck } on both sides
    }
tournament-standings = Standings (the mean Elo is 0, and each deal is played from both seats)
tournament-column-player = Player
tournament-column-elo = Elo
tournament-column-interval = 95% interval
tournament-column-games = Games
tournament-column-won = Won
tournament-column-forfeits = Forfeits
tournament-cross = Games won against each other player, in percent

## Simulated runs

report-lost-to-foe = Lost to a foe
report-rank-foe = foe
report-lost-to-elite = Lost to an elite
report-rank-elite = elite
report-lost-to-warden = Lost to the warden
report-rank-warden = warden
report-won = Won
report-mean-score = Mean score
report-endings = How the runs ended, with a 95% interval
report-spread = { $heading } (on average { $mean })
report-duels-per-win = Duels in a won run
report-rounds-per-duel = Rounds in a duel of a won run
# This and the next five head the columns of a table of foes.
report-name = Name
report-rank = Rank
report-foe-duels = Duels
report-beaten = Beaten
report-life-lost = Life lost
report-rounds = Rounds
report-foes = Foes, over all runs
report-map = { $map }: { $hero }, { $difficulty } difficulty, played by { $agent }
report-picked-cards = Cards, and the voyages won after picking each
report-picked-relics = Relics, and the voyages won after picking each
report-picked-flotsam = Flotsam, and the voyages won after picking each
report-picked-charms = Charms, and the voyages won after picking each
report-picked-choices = Choices at events, and the voyages won after picking each
# This and the next two head columns.
report-offered = Offered
report-picked = Picked
report-won-after = Won
report-voyage = { $hero } ({ $deck }), depth { $depth }, played by { $agent }

## Scores

report-verified = verified
report-unverified = unverified
report-list-voyages = Voyages
report-list-earlier = { $title } (earlier scoring)
report-list-daily = Daily voyage { $day }
report-list-packs = Voyages with packs ({ $list })
report-list-chosen = Voyages on chosen islands ({ $list })
report-score-too-low = { $name }'s run of { $score } points is verified, but is not among the best ten of { $title }.
report-score-added = { $name }'s run of { $score } points is verified, and takes place { $rank } in the list of { $title }.
report-score-known = { $name }'s run of { $score } points already has place { $rank } in the list of { $title }.

## Recovery

report-no-faults = No faults found.
# Why a backup was made.
report-backup-latest = last good copy
report-backup-missing = before it went missing
report-backup-import = before an import
report-backup-reset = before a reset
report-backup-restore = before a restore
report-backup-replaced = its name was given to another game
report-backup-damaged = damaged
report-backup-stray = stray
report-backup-removed = a pack that was removed
report-profile-damaged = damaged
# Heads the column of the profile as it is.
report-now = Now
report-profile-gold = profile, { $gold } gold
report-profile = profile
report-faults =
    Found { $faults ->
        [one] { $faults } fault
       *[other] { $faults } faults
    }.
report-checked = Checked { NUMBER($done) } of { NUMBER($total) } files.

## A good file

report-card-body = damage { $damage }, life { $life }
report-card-mana = mana { $mana }
report-card-unused = not counted under "cards"
report-deck =
    { $file } is a valid deck: { $creatures ->
        [one] { $creatures } creature
       *[other] { $creatures } creatures
    }, { $spells ->
        [one] { $spells } spell
       *[other] { $spells } spells
    }
report-bonus = bonus rules
report-open = open format
report-map-file =
    { $file } is a playable map: { $land ->
        [one] { $land } land tile
       *[other] { $land } land tiles
    } within { $width } by { $height }
report-scores-file =
    { $file } is a valid score list: { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    }
report-settings-file = { $file } is a valid settings file
report-profile-file = { $file } is a valid profile: { $gold } gold
report-replay-file =
    { $file } is a valid replay: { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
report-save-file =
    { $file } is a valid save: { $actions ->
        [one] { $actions } action
       *[other] { $actions } actions
    }
report-game-duel = duel
report-game-expedition = expedition
report-game-voyage = voyage
report-game-assisted = assisted
report-game-autoplayed = autoplayed
report-game-practice = practice
report-record-game = Game
report-record-players = Players
report-record-progress = Progress
report-record-saved = Saved

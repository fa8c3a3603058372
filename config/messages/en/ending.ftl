### The end of a game. $mode is "expedition" or "voyage".

ending-abandoned = Abandoned to the sea
ending-beaten = Beaten by { $winner }
ending-foe-fallen = { $foe } has fallen
ending-wins = { $winner } wins
ending-run-title = { $title }: { $hero }, { $difficulty }
ending-seeded = { $title }. Seed { $seed }
ending-duel-won =
    { $wounds ->
        [0] Beat { $foe } in round { $round }.
       *[other] Beat { $foe } in round { $round }, ♥-{ $wounds }.
    }
ending-duel-lost =
    { $wounds ->
        [0] Fell to { $foe } in round { $round }.
       *[other] Fell to { $foe } in round { $round }, ♥-{ $wounds }.
    }
ending-lasted =
    It lasted { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }.
ending-same-run = The same run: { $command }
ending-same-seed = The same seed, with today's unlocks: { $command }
ending-more = … press ? to read all

## The titles of panels, and what keys do

ending-points = Points
ending-life = Life
ending-tale = The run
ending-brought = What it brought
ending-key-choose = choose
ending-key-confirm = confirm
ending-key-read = read it all
ending-key-done = done

## The score, in at most 22 columns

ending-score-foe = Foes beaten: { $count }
ending-score-elite = Elites beaten: { $count }
ending-score-place = Places used: { $count }
ending-score-warden =
    { $mode ->
        [voyage] Wardens beaten: { $count }
       *[expedition] Warden beaten: { $count }
    }
ending-score-life = Life left: { $count }
ending-score-pearl = Pearls left: { $count }
ending-score-percent =
    { $mode ->
        [voyage] Depth
       *[expedition] Stage and difficulty
    }
ending-score-total = Score

## What it brought

ending-rank =
    { $mode ->
        [voyage] It is number { $rank } in the voyage's high scores.
       *[expedition] It is number { $rank } in the map's high scores.
    }
ending-gold = You earn { $gold } gold to spend in the Harbour.
ending-achievement = Achievement: { $name }. Reward: { $reward }.
ending-honour = { $name }: { $reward }
ending-unlocked = Unlocked: { $thing }.
ending-found =
    { $count ->
        [one] { $count } new entry in the collection.
       *[other] { $count } new entries in the collection.
    }

## Why a run pays less than its score suggests

pay-settled = This game has been paid before.
pay-packs = A voyage with packs pays no gold.
pay-no-duel =
    { $mode ->
        [voyage] A run pays gold for its score only once it has won a duel.
       *[expedition] A run pays gold for its score only once it has had a duel.
    }
pay-own =
    { $mode ->
        [voyage] Islands of your own choice pay for the foes beaten.
       *[expedition] Your own maps pay for the foes beaten.
    }
pay-improved =
    { $mode ->
        [voyage] This seed has paid { $gold } gold before: only the improvement is paid.
       *[expedition] This map and seed have paid { $gold } gold before: only the improvement is paid.
    }
pay-no-better =
    { $mode ->
        [voyage] This seed has paid { $gold } gold before: only a better run pays more.
       *[expedition] This map and seed have paid { $gold } gold before: only a better run pays more.
    }

## Why a game does not earn, in words that fit its start as well as its end

unearned-remote = A duel against a friend or a bot earns nothing.
unearned-autoplayed = The computer played this game, so it earns nothing.
unearned-assisted = This game is assisted, so it earns no score and no reward.
unearned-tried-again = This game is practice, so it earns no score and no reward.
unearned-deck-trial = This is a trial of a deck, so it earns nothing.
unearned-past-daily = That day is over, so the run is practice and earns nothing.
unearned-locked-voyage = This depth or deck is locked, so the run is practice and earns nothing.
unearned-locked-expedition = This stage or hero is locked, so the run is practice and earns nothing.
unearned-map-trial = The map is on trial or the hero is locked, so the run is practice and earns nothing.
unearned-finished-before = This game has been finished before, so it earns nothing again.
unearned-not-dealt = This game was edited, or begun with other cards: it earns no score and no reward.
unearned-pack-away = A pack of this voyage is missing or differs. It plays on, but earns no score.
unearned-uneven-table = Only a win with equal or built-in decks and a usual start earns achievements.
unearned-later-attempt = Only the day's first attempt enters its list, and this is a later one.

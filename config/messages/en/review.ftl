# The review of a game, on the full screen and as text.

## Why a line is better than the one played. Each is a whole sentence of at most 60 columns.

review-gain-win = It wins the duel in this turn.
review-gain-alive = You are likelier to see your next turn.
review-gain-life = By your next turn you have about { $amount } more life.
review-gain-damage = By your next turn it deals about { $amount } more damage.
review-gain-friends =
    { $amount ->
        [one] By your next turn you have a creature more.
       *[other] By your next turn you have { $amount } creatures more.
    }
review-gain-enemies =
    { $amount ->
        [one] By your next turn you face a creature fewer.
       *[other] By your next turn you face { $amount } creatures fewer.
    }
review-gain-cards =
    { $amount ->
        [one] It keeps a card for later.
       *[other] It keeps { $amount } cards for later.
    }
review-gain-mana = It keeps { $amount } mana for your next turn.
review-gain-duel = You are likelier to survive this duel.
review-gain-spoils = You are likelier to win the spoils.
review-gain-wounds = It saves about { $amount } life in this duel.
review-gain-flotsam =
    { $amount ->
        [one] It keeps a piece of flotsam for later.
       *[other] It keeps { $amount } pieces of flotsam for later.
    }
review-gain-later = It pays off in the turns that follow.

## A turn. $before, $after and $chance are chances of winning.

review-chance = { $percent }%
review-round = Round { $round }
review-duel = Duel { $duel }: { $foe }
review-round-of-duel = Duel { $duel }, { $foe }, round { $round }
review-good = { $chance }
review-inaccuracy = Inaccuracy: { $before } fell to { $after }
review-mistake = Mistake: { $before } fell to { $after }
review-blunder = Blunder: { $before } fell to { $after }
# Labels before lists of moves.
review-played = Played
review-better = Better
# A move as it is typed, and in words.
review-step = { $command } ({ $advice })

## The whole game

review-heading-duel = The chance that { $player } wins the duel, turn by turn
review-heading-voyage = The chance that { $player } wins the voyage, turn by turn
review-heading-expedition = The chance that { $player } wins the expedition, turn by turn
review-no-turns = There is no turn to review.
review-tally =
    { $turns ->
        [one] Accuracy { $accuracy } in 1 turn: { $counts }
       *[other] Accuracy { $accuracy } in { $turns } turns: { $counts }
    }
review-count-inaccuracy =
    { $count ->
        [one] 1 inaccuracy
       *[other] { $count } inaccuracies
    }
review-count-mistake =
    { $count ->
        [one] 1 mistake
       *[other] { $count } mistakes
    }
review-count-blunder =
    { $count ->
        [one] 1 blunder
       *[other] { $count } blunders
    }

## The command

review-needs-file = review needs a replay or a save
review-run-seat = a voyage or an expedition is reviewed from seat 1
review-hidden-seat = the other seat's cards stay hidden until the game is over
review-friend-playing = a duel with a friend can be reviewed once it is over
review-marked = This game is not over, so a review is a hint: it is now assisted, and earns no score and no reward.

### The player's progress.

## A profile at a glance

profile-share = { $held } of { $all }
profile-gold = Gold
profile-ranks = Power-up ranks
profile-stages = Stages open
profile-heroes = Heroes
profile-achievements = Achievements
profile-collection = Collection
profile-runs = Runs finished

## What unlocks a stage or a hero

profile-from-the-start = Yours from the start.
profile-win-on = Win on { $stage }.

## What an achievement or a win brings. Each stands after "Reward:" or "Unlocked:", or alone.

brings-gold = { $gold } gold
brings-stage = the stage { $name }
brings-hero = the hero { $name }
brings-weapon = the expedition's weapon { $name }
brings-accessory = the expedition's accessory { $name }
brings-cards = the card { $name }
brings-relics = the relic { $name }
brings-flotsam = the flotsam { $name }
brings-charms = the charm { $name }
brings-deck = the { $hero }'s deck { $deck }
brings-depth = depth { $depth } for the { $hero }

## What an achievement asks for

goal-runs =
    { $target ->
        [one] Finish an expedition, won or lost.
       *[other] Finish { $target } expeditions, won or lost.
    }
goal-wins =
    { $target ->
        [one] Win an expedition.
       *[other] Win { $target } expeditions.
    }
goal-duels-won =
    { $target ->
        [one] Win a duel on expeditions.
       *[other] Win { $target } duels on expeditions.
    }
goal-elites =
    { $target ->
        [one] Beat an elite.
       *[other] Beat { $target } elites.
    }
goal-flawless =
    { $target ->
        [one] Win a duel without a wound.
       *[other] Win { $target } duels without a wound.
    }
goal-quick =
    { $target ->
        [one] Win a duel within { $limit } turns of yours.
       *[other] Win { $target } duels within { $limit } turns of yours.
    }
goal-flooded =
    { $target ->
        [one] Win a duel on a tile with only { $limit } dry slots.
       *[other] Win { $target } duels on a tile with only { $limit } dry slots.
    }
goal-last-gasp =
    { $target ->
        [one] Win a duel with { $limit } life or less.
       *[other] Win { $target } duels with { $limit } life or less.
    }
goal-washes =
    { $target ->
        [one] Be caught by the tide.
       *[other] Be caught by the tide { $target } times.
    }
goal-evolutions =
    { $target ->
        [one] Evolve a weapon.
       *[other] Evolve { $target } weapons.
    }
goal-purchases =
    { $target ->
        [one] Buy { $target } ware from traders.
       *[other] Buy { $target } wares from traders.
    }
goal-removals =
    { $target ->
        [one] Have traders remove { $target } card.
       *[other] Have traders remove { $target } cards.
    }
goal-restless =
    { $target ->
        [one] Win an expedition without resting.
       *[other] Win { $target } expeditions without resting.
    }
goal-lean =
    { $target ->
        [one] Win an expedition with a deck of { $limit } cards or fewer.
       *[other] Win { $target } expeditions with a deck of { $limit } cards or fewer.
    }
goal-hard-wins =
    { $target ->
        [one] Win an expedition on { $difficulty }.
       *[other] Win { $target } expeditions on { $difficulty }.
    }
goal-dailies =
    { $target ->
        [one] Win a daily expedition.
       *[other] Win { $target } daily expeditions.
    }
goal-own-wins =
    { $target ->
        [one] Win an expedition on a map of your own.
       *[other] Win { $target } expeditions on a map of your own.
    }
goal-computer-beaten =
    { $target ->
        [one] Beat the computer, at normal or above, in a duel.
       *[other] Beat the computer, at normal or above, in { $target } duels.
    }
goal-hard-beaten =
    { $target ->
        [one] Beat the hard or expert computer in a duel.
       *[other] Beat the hard or expert computer in { $target } duels.
    }
goal-score = Score { $target } points in one run.
goal-streak =
    { $target ->
        [one] Win a duel in one run.
       *[other] Win { $target } duels in one run.
    }
goal-accessories =
    { $target ->
        [one] Hold { $target } accessory at once.
       *[other] Hold { $target } accessories at once.
    }
goal-sea-cards =
    { $target ->
        [one] End a run with { $target } sea creature in your deck.
       *[other] End a run with { $target } sea creatures in your deck.
    }
goal-life-left = Beat a warden with { $target } life left.
goal-pearls-left = Beat a warden with { $target } pearls unspent.
goal-stages-won = Win on { $target } different stages.
goal-heroes-won = Win with { $target } different heroes.
goal-found = Find { $target } entries of the collection.
goal-evolved-forms = Find { $target } different evolved weapons.
goal-voyage-duels =
    { $target ->
        [one] Win a duel on voyages.
       *[other] Win { $target } duels on voyages.
    }
goal-voyage-wins =
    { $target ->
        [one] Win a voyage.
       *[other] Win { $target } voyages.
    }
goal-wardens =
    { $target ->
        [one] Beat a warden on voyages.
       *[other] Beat { $target } wardens on voyages.
    }
goal-decisions =
    { $target ->
        [one] Make { $target } choice at events.
       *[other] Make { $target } choices at events.
    }
goal-daily-voyages =
    { $target ->
        [one] Win a daily voyage.
       *[other] Win { $target } daily voyages.
    }
goal-sleepless =
    { $target ->
        [one] Win a voyage without resting.
       *[other] Win { $target } voyages without resting.
    }
goal-improvements =
    { $target ->
        [one] Improve { $target } card in one voyage.
       *[other] Improve { $target } cards in one voyage.
    }
goal-relics =
    { $target ->
        [one] Hold { $target } relic at once.
       *[other] Hold { $target } relics at once.
    }
goal-rares =
    { $target ->
        [one] End a voyage with { $target } rare card in your deck.
       *[other] End a voyage with { $target } rare cards in your deck.
    }
goal-depth = Win a voyage at depth { $target }.
goal-voyagers-won = Win voyages with { $target } different heroes.
goal-goals = Meet the goal of { $target } fights that have one, such as a flagship to sink.
goal-charms = Take { $target } charms in one voyage.
goal-gifts = Give at { $target } altars in one voyage.
goal-stilled = Beat the warden of the fourth island.
goal-one-build = Win a voyage with { $target } cards of one build in your deck.
goal-build = Win a voyage with { $target } { $build } cards in your deck.

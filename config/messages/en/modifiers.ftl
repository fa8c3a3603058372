## What a hardship or a daily's twist changes. $amount is never negative: $way is "up" or "down".

lever-life =
    { $way ->
        [up] Start with { $amount } more life.
       *[down] Start with { $amount } less life.
    }
lever-pearls =
    Start with { $amount } { $way ->
        [up] more
       *[down] fewer
    } { $amount ->
        [one] pearl
       *[other] pearls
    }.
lever-tide =
    The tide comes { $amount } { $amount ->
        [one] step
       *[other] steps
    } { $way ->
        [up] later
       *[down] sooner
    }.
lever-tide-damage =
    { $way ->
        [up] The tide hurts { $amount } more.
       *[down] The tide hurts { $amount } less.
    }
lever-rest =
    { $way ->
        [up] Resting heals { $amount } more life.
       *[down] Resting heals { $amount } less life.
    }
lever-prices =
    { $way ->
        [up] Traders charge { $amount }% more.
       *[down] Traders charge { $amount }% less.
    }
lever-crossing-heal =
    { $way ->
        [up] A crossing heals { $amount }% more of your wounds.
       *[down] A crossing heals { $amount }% less of your wounds.
    }
lever-card-choices =
    Card rewards offer { $amount } { $way ->
        [up] more
       *[down] fewer
    } { $amount ->
        [one] card
       *[other] cards
    }.
lever-surf =
    { $way ->
        [up] Surf strikes for { $amount } more.
       *[down] Surf strikes for { $amount } less.
    }
lever-mana =
    { $way ->
        [up] You get { $amount } more mana each turn.
       *[down] You get { $amount } less mana each turn.
    }
lever-draw =
    You draw { $amount } { $way ->
        [up] more
       *[down] fewer
    } { $amount ->
        [one] card
       *[other] cards
    } each turn.
# $way is always "up".
lever-elites =
    On each island, elites take the place of { $amount } { $amount ->
        [one] ordinary foe
       *[other] ordinary foes
    }.
# $cards is a list of modifier-copies.
modifier-cards = Your deck starts with { $cards }.
modifier-copies = { $count } { $card }
modifier-relic = Start with { $relic }: { $text }
# The subject of each modifier-foes message. $ranks joins any of foe, elite and warden with hyphens.
modifier-who =
    { $ranks ->
        [foe] Ordinary foes
        [elite] Elites
        [warden] Wardens
        [foe-elite] Ordinary foes and elites
        [foe-warden] Ordinary foes and wardens
        [elite-warden] Elites and wardens
       *[foe-elite-warden] All foes
    }
modifier-foes-abilities = { $who }: { $text }
modifier-foes-life =
    { $way ->
        [up] { $who } start with { $amount }% more life.
       *[down] { $who } start with { $amount }% less life.
    }
modifier-foes-opening =
    { $amount ->
        [one] { $who } open with { $amount } more creature.
       *[other] { $who } open with { $amount } more creatures.
    }
modifier-foes-roused = { $who } send the waves of their rage from the start.
modifier-foes-rage =
    { $amount ->
        [one] { $who } rage at half life, with { $amount } more creature in each wave.
       *[other] { $who } rage at half life, with { $amount } more creatures in each wave.
    }
# $rule is what the trait does, as in trait-explained.
modifier-foes-trait = { $who } send creatures with { $trait }: { $rule }
modifier-guarded =
    { $place ->
        [chest] Every chest has a guard.
        [camp] Every camp has a guard.
        [shrine] Every shrine has a guard.
       *[trader] Every trader has a guard.
    }
modifier-island-rule = Every island that has room for it trades its own rule for { $rule }.

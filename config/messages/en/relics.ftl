### What relics, power-ups and the choices at events do. Several of these sentences may follow one another.

## Perks, each with its $amount.

perk-life = Start with { $amount } more life.
perk-pearls =
    { $amount ->
        [one] Start with { $amount } more pearl.
       *[other] Start with { $amount } more pearls.
    }
perk-tide =
    { $amount ->
        [one] The tide comes { $amount } step later.
       *[other] The tide comes { $amount } steps later.
    }
perk-gold = Runs pay { $amount }% more gold.
perk-plunder = Foes drop { $amount }% more pearls.
perk-discount = Traders charge { $amount }% less.
perk-recovery = Heal { $amount } life after each duel.
perk-rest = Resting heals { $amount } more life.
perk-mana = Start each duel with { $amount } more mana.
perk-hand =
    { $amount ->
        [one] Start each duel with { $amount } more card.
       *[other] Start each duel with { $amount } more cards.
    }
perk-dry =
    { $amount ->
        [one] You have { $amount } more dry slot.
       *[other] You have { $amount } more dry slots.
    }
perk-ambush = Foes start with { $amount } less life.
perk-seaLife = Your sea creatures have { $amount } more life.
perk-landLife = Your land creatures have { $amount } more life.
perk-shieldDamage = Your shields deal { $amount } more damage.
perk-smallDamage = Your creatures that cost 2 or less deal { $amount } more damage.
perk-spellCost = Your spells cost { $amount } less.
perk-weaponCost = Your weapon costs { $amount } less.
perk-choices =
    { $amount ->
        [one] Card rewards offer { $amount } more card.
       *[other] Card rewards offer { $amount } more cards.
    }
perk-seaworthy = The tide hurts you { $amount } less.

## Outcomes.

outcome-life-up = Heal { $amount } life.
outcome-life-down = Lose { $amount } life.
outcome-maxLife-up = Gain { $amount } max life.
outcome-maxLife-down = Lose { $amount } max life.
outcome-pearls-up =
    { $amount ->
        [one] Gain { $amount } pearl.
       *[other] Gain { $amount } pearls.
    }
outcome-pearls-down =
    { $amount ->
        [one] Lose { $amount } pearl.
       *[other] Lose { $amount } pearls.
    }
outcome-tide-up =
    { $amount ->
        [one] The tide rises { $amount } step.
       *[other] The tide rises { $amount } steps.
    }
outcome-tide-down =
    { $amount ->
        [one] The tide holds back for { $amount } step.
       *[other] The tide holds back for { $amount } steps.
    }
outcome-hasten =
    { $amount ->
        [one] The island sinks { $amount } step sooner.
       *[other] The island sinks { $amount } steps sooner.
    }
outcome-improveRandom =
    { $amount ->
        [one] Improve { $amount } random card.
       *[other] Improve { $amount } random cards.
    }
outcome-evolve = Your weapon evolves.
outcome-improve = Improve a card of your choice.
outcome-remove = Remove a card of your choice.
outcome-copy = Copy a card of your choice.
outcome-weaken-foe = This island's ordinary foes have { $amount } less life.
outcome-weaken-elite = This island's elites have { $amount } less life.
outcome-weaken-warden = This island's warden has { $amount } less life.
outcome-strengthen-foe = This island's ordinary foes have { $amount } more life.
outcome-strengthen-elite = This island's elites have { $amount } more life.
outcome-strengthen-warden = This island's warden has { $amount } more life.
outcome-sink-foe = The nearest foe sinks, with its spoils.
outcome-sink-elite = The nearest elite sinks, with its spoils.
outcome-card = Gain the card { $card }.
outcome-relic = Gain the relic { $relic }.
# $sort is such as "rare sea cards".
outcome-cards = Choose among { $sort }.
outcome-fight-foe = Fight { $foe }.
outcome-fight-elite = Fight the elite { $foe }.
outcome-boon =
    { $duels ->
        [one] For { $duels } duel: { $power }
       *[other] For { $duels } duels: { $power }
    }
outcome-nothing = Nothing happens.
# $outcome is one of the sentences above.
outcome-repeated =
    { $times ->
        [2] { UNSTOPPED($outcome) }, twice.
       *[other] { UNSTOPPED($outcome) }, { $times } times.
    }
# What is won or lost is told in sentences.
outcome-gamble = { $percent }% chance: { UNCAPITAL($win) }
outcome-gamble-or = { $percent }% chance: { UNCAPITAL($win) } Otherwise: { UNCAPITAL($lose) }

## What a relic reacts to. $outcomes is one or more sentences.

reaction-gain = When gained: { UNCAPITAL($outcomes) }
reaction-landing = On landing: { UNCAPITAL($outcomes) }
reaction-victory = After each win: { UNCAPITAL($outcomes) }
reaction-elite = After beating an elite: { UNCAPITAL($outcomes) }
reaction-goal = After winning the spoils of a fight with a goal: { UNCAPITAL($outcomes) }
reaction-rest = When you rest: { UNCAPITAL($outcomes) }
reaction-improve = When you improve at a camp: { UNCAPITAL($outcomes) }
reaction-washed = When the tide catches you: { UNCAPITAL($outcomes) }
reaction-skip = When you pass up a card reward: { UNCAPITAL($outcomes) }
reaction-purchase = When you buy a ware: { UNCAPITAL($outcomes) }
reaction-event = After choosing at an event: { UNCAPITAL($outcomes) }

## Why a choice cannot be taken.

obstacle-life = You have too little life.
obstacle-pearls =
    { $pearls ->
        [one] You have only { $pearls } pearl.
       *[other] You have only { $pearls } pearls.
    }
obstacle-improve = You have no card to improve.
obstacle-small-deck = A deck keeps { $cards } cards.
obstacle-full-deck = A deck holds { $cards } cards.
obstacle-boons = You have { $boons } boons already.
obstacle-evolved = Your weapon has evolved already.
obstacle-no-foe = No foe is left on this island.
obstacle-no-elite = No elite is left on this island.
obstacle-no-warden = No warden is left on this island.
obstacle-relic = You have { $relic }.

### A run outside its duels, in plain text and on the full screen alike.

## Why an action is refused. "go", "walk", "wait", "buy", "remove" and "leave" are also typed commands.

refused-during-island = You are on the island: go, walk or wait.
refused-during-duel = You are in a duel: it has to be decided first.
refused-during-offer = Take one of the prizes, or skip them.
refused-during-trader = You are at a trader: buy, remove or leave.
refused-during-event = Take one of the event's choices.
refused-during-pick = Take one of your cards, by its number.
refused-during-form = Take one of the two forms.
refused-during-crossing = Take one of the islands ahead.
refused-during-over =
    { $mode ->
        [voyage] The voyage is over.
       *[expedition] The expedition is over.
    }
refused-water = There is no way there: only water.
refused-here = You are there already.
refused-tide = The tide would be there before you.
refused-side = It cannot be reached from that side.
refused-price = That costs { $price } pearls, and you have { $pearls }.
refused-ware = That is not for sale.
refused-card = Your deck has { $cards } cards.
refused-choice = There is no such choice.
refused-form = There are only two forms.
refused-improve = That card cannot be improved.
refused-island = There is no such island.
refused-prize = There is no such prize.

## Sites.

site-event = Event
site-chest = Chest
site-camp = Camp
site-shrine = Shrine
site-trader = Trader
site-elite = { $foe } (elite)
site-warden = { $foe } (warden)
# In a legend, after the sign that stands for it.
legend-you = you
legend-foe = foe
legend-elite = elite
legend-warden = warden
legend-event = event
legend-chest = chest
legend-camp = camp
legend-shrine = shrine
legend-trader = trader
place-expedition-chest = Gear or pearls: take one.
place-expedition-camp = Rest to heal, or grow tougher.
place-expedition-shrine = Evolves your weapon if you hold its accessory, or makes you tougher.
place-expedition-trader = Sells cards and gear, and removes cards.
place-voyage-chest = Relics, pearls and more: take one.
place-voyage-camp = Rest to heal, or improve a card.
place-voyage-shrine = Evolves your weapon if you hold its relic, makes you tougher, or takes a card away.
place-voyage-trader = Sells cards, relics, charms and flotsam, and removes cards.
place-event = Something is going on here. It will ask you to choose.
# Said of a tile, in a list of its facts.
sinking-never = never sinks
sinking-in =
    { $steps ->
        [1] sinks with the next step
       *[other] sinks in { $steps } steps
    }

## What lies ahead.

# Each is an item in a list of what an island has.
sites-foe =
    { $count ->
        [one] { $count } foe
       *[other] { $count } foes
    }
sites-elite =
    { $count ->
        [one] { $count } elite
       *[other] { $count } elites
    }
sites-event =
    { $count ->
        [one] { $count } event
       *[other] { $count } events
    }
sites-chest =
    { $count ->
        [one] { $count } chest
       *[other] { $count } chests
    }
sites-camp =
    { $count ->
        [one] { $count } camp
       *[other] { $count } camps
    }
sites-shrine =
    { $count ->
        [one] { $count } shrine
       *[other] { $count } shrines
    }
sites-trader =
    { $count ->
        [one] { $count } trader
       *[other] { $count } traders
    }
island-lasts =
    { $steps ->
        [one] It sinks in { $steps } step.
       *[other] It sinks in { $steps } steps.
    }
island-warden-loss = Each foe beaten takes { $life } life from the warden.
# The water of a fight, in a list of its facts.
coast-dry = { $dry } dry slots
coast-uneven = { $dry } dry slots (the foe has { $foeDry })
# $levels is such as "5 4 3 4".
coast-rounds = dry slots { $levels } by round
# $water is one of the three above.
coast-surf = { $water }, surf +{ $surf }
# The name of the trait, before threat-swimmers.
threat-sea = Sea
threat-swimmers =
    { $creatures ->
        [one] { $swimmers } of its { $creatures } creature.
       *[other] { $swimmers } of its { $creatures } creatures.
    }
# $facts is such as "2 mana. Deal 1 damage."
threat-weapon = Its weapon, { $facts }
# What a foe's first turn takes from a player who plays nothing. The label has 21 columns.
threat-opening-label = Opens for { $damage } damage
threat-opening-sentence = Unanswered, its first turn deals you { $damage } damage.

## Prizes and gear. $facts is a card's figures and text, such as "3 mana, 2 damage, 4 life. Sea."

prize-pearls = { $amount } pearls
prize-rest = Rest
prize-vigour = Vigour
prize-evolve = Evolve
prize-improve = Improve
prize-remove = Let go
prize-about-weapon = { $text } Replaces { $wielded }. Evolves with { $catalyst }.
prize-about-catalyst = Lets { $wielded } evolve at a shrine.
prize-about-pearls = Traders take pearls.
prize-about-vigour = Gain { $amount } life, and raise its limit as much.
# $cards is at least 2.
prize-belongs = It goes with your { $build } build ({ $cards } cards).
prize-about-evolutions = { $base } becomes { $evolved } or { $varied }, as you choose next.
prize-about-evolve = { $base } becomes { $evolved }, for { $cost } mana: { $text }
prize-facts-card = { CAPITAL($facts) }
prize-facts-weapon = Weapon, { $cost } mana. { $text }
# $kind is one of the gear-kind messages.
prize-facts-gear = { CAPITAL($kind) }. { $text }
# Of a card.
held-rarity-common = common
held-rarity-uncommon = uncommon
held-rarity-rare = rare
held-rarity-warden = warden
held-card = { $rarity }, { $facts }
# $values is a list of the three below.
held-without-gear = Without your gear: { $values }.
held-cost = { $amount } mana
held-damage = { $amount } damage
held-life = { $amount } life
held-limit = No value passes { $limit }.
gear-kind-accessory = accessory
gear-kind-relic = relic
gear-kind-common = common relic
gear-kind-uncommon = uncommon relic
gear-kind-rare = rare relic
gear-kind-warden = warden relic
gear-weapon = Your weapon, once a turn: { $facts }
gear-to-come = ({ $weapon })
gear-evolves = With { $catalyst }, a shrine turns { $wielded } into this. { $facts }
gear-power-ups = Power-ups
gear-boon =
    { $duels ->
        [one] For { $duels } more duel: { $power }
       *[other] For { $duels } more duels: { $power }
    }

## The story of a run. $name is the player's.

story-walked =
    { $steps ->
        [one] The tide rises by { $steps } step.
       *[other] The tide rises by { $steps } steps.
    }
story-washed = The ground sinks! { $name } loses { $damage } life and is washed onward.
story-sank-foe = The sea takes { $foe }.
story-sank =
    { $kind ->
        [event] The sea takes an event.
        [altar] The sea takes the altar, and with it the way to a fourth island.
        [chest] The sea takes a chest.
        [camp] The sea takes a camp.
        [shrine] The sea takes a shrine.
       *[trader] The sea takes a trader.
    }
story-burnt-foe = The lava takes { $foe }.
story-burnt =
    { $kind ->
        [event] The lava takes an event.
        [chest] The lava takes a chest.
        [camp] The lava takes a camp.
        [shrine] The lava takes a shrine.
       *[trader] The lava takes a trader.
    }
# $rule is the name of an island's rule, and $outcome a sentence such as "Lose 3 life."
story-toll = { $rule }: { $outcome }
story-shut =
    { $kind ->
        [chest] { $guard } guards this chest.
        [camp] { $guard } guards this camp.
        [shrine] { $guard } guards this shrine.
       *[trader] { $guard } guards this trader.
    }
story-recalled = { $warden } loses { $power }.
story-found =
    { $kind ->
        [event] { $name } comes to an event.
        [altar] { $name } comes to an altar.
        [chest] { $name } comes to a chest.
        [camp] { $name } comes to a camp.
        [shrine] { $name } comes to a shrine.
       *[trader] { $name } comes to a trader.
    }
story-fight = { $name } faces { $foe }, with { $dry } of { $slots } slots dry.
story-spoils = { $foe } drops { $pearls } pearls. { $name } goes on with { $life } life.
story-evolved = The weapon evolves!
story-rested = { $name } rests.
story-vigour = { $name } gains { $amount } life for good.
story-bought = { $name } buys { $prize } for { $price } pearls.
story-took = { $name } takes { $prize }.
story-removed = { $name } is rid of { $card }.
story-paid-removal = { $name } pays { $price } pearls to be rid of { $card }.
story-improved = { $card } becomes { $into }.
story-chose = { $event }: { $choice }.
story-lucky = Luck holds.
story-unlucky = Luck fails.
story-reaction = { $relic }: { $outcome }
story-ally-lost = { $warden } loses { $life } life with its ally.
story-sailed =
    { $healed ->
        [0] { $name } sails to { $island }.
       *[other] { $name } sails to { $island }, and heals { $healed } life on the way.
    }
story-voyage-won = The warden has fallen. The voyage is won!
story-voyage-lost = The voyage is lost.
story-expedition-won = The warden has fallen. The expedition is won!
story-expedition-lost = The expedition is lost.

## A run that is over.

cause-given-up = Given up on { $island }.
cause-won = Beat { $foe } on { $island }, in round { $round }, with { $life } life to spare.
cause-lost = Fell to { $foe } on { $island }, in round { $round }, { $life } life short of winning.
tale-route = Route
tale-leg = { $island } ({ $wins } won)
tale-then = { $before }, then { $next }
tale-best-card = Best card
# $feats is a list of the three below.
tale-feats = { $card } ({ $feats })
tale-dealt = { $amount } damage
tale-prevented = { $amount } prevented
tale-kills =
    { $amount ->
        [one] { $amount } kill
       *[other] { $amount } kills
    }
tale-gear =
    { $mode ->
        [voyage] Weapon and relics
       *[expedition] Gear
    }
run-gear = Gear
run-deck = Deck ({ $cards })

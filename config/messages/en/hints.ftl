### A hint is what to do and why: "Hint: play Crab (set 1 to 3): that lane is open." Both parts are in lower case.

## What to do

advice-attack = attack { $target } with { $card }
advice-attack-opponent = attack the opponent with { $card }
advice-use = use { $weapon }
advice-sacrifice = sacrifice { $card }
advice-play = play { $card }
advice-step = step { $card } aside
advice-finish = end the turn
advice-take = take { $prize }
advice-buy = buy { $prize }
advice-remove = remove { $card }
advice-walk = walk to { $site }
advice-wait = wait
advice-go-on = go on

## Why, in a duel. "It" is the card that is played, or the creature that is attacked.

why-stolen = their loss is your gain
why-reborn = brings a creature back
why-spell-kills = kills without spending an attack
why-swept = they must draw and pay for it again
why-roused = gains an attack
why-draw = more cards give more to play
why-water = the water then favours you
why-lanes = the lanes then favour you
why-summoned = fills your lanes
why-stunned = costs them a strike
why-softens = softens their creatures
why-changed = tips the fights to come
why-mana = gives you more to spend
why-life = gains on them in life
why-spare-mana = there is mana to spare
why-drains = empties their mana
why-better-target = their life is the better target
why-open-way = nothing stands in the way
why-breaks-shield = breaks a shield
why-shields-first = shields must fall first
why-attack-kills = kills it before it strikes again
why-wears-down = wears it down for another blow
why-speedy = it can attack at once
why-shield = a shield takes the blows for you
why-safe = it is safe until it has attacked
why-raise = a spell can then raise it
why-room = makes room for your next draw
why-sacrifice = a life is worth more than this card
why-save-rest = the rest is better saved
why-nothing-left = nothing is left to do
why-lethal = you can win this turn
why-survive-attack = keeps you alive through their attack
why-surf = it wakes in the surf
why-opposite = it takes on the creature opposite
why-at-sea = only a sea creature can block it there
why-open-lane = that lane is open
why-strikes-win = your strikes win the duel
why-survive-strikes = keeps you alive through their strikes
why-drowns = the water takes one of theirs
why-kills = kills before it strikes again
why-saves-creature = saves a creature of yours
why-goal = that meets the goal, and ends the fight
why-saves-spoils = otherwise the spoils are lost
why-bars = an arrival then finds its slot taken
why-drowns-arrival = an arrival then drowns as it comes
why-hurts-marked = brings you nearer the goal
why-blocks-arrival = blocks the arrival, and keeps { $damage } damage off you
why-dodges = gets it out of harm's way
why-step-strikes = it strikes to more effect there
why-step-later = it stands better there for the rounds to come
why-saves-life = keeps { $damage } damage off you

## Why, on an island

why-visit-foe = this fight is worth its wounds
why-visit-elite = its gear is worth the wounds
why-visit-warden = nothing else is worth the time or the wounds
why-visit-chest = a chest holds gear
why-visit-camp = a camp gives life
why-visit-shrine = a shrine makes you stronger
why-visit-event = something is happening there
why-visit-trader = a trader can improve your deck
why-wait = more water would hinder the warden more than you
why-island = it offers most for the danger of its warden
why-take-card = it adds most to your deck
why-take-accessory = it does most with your deck
why-take-weapon = it suits your deck better than your weapon
why-take-pearls = pearls are of more use
why-take-rest = your wounds need it
why-take-vigour = more life helps most
why-take-evolve = an evolved weapon helps in every duel
why-take-improve = you can spare the life, and a better card helps in every duel
why-take-remove = your best cards will come sooner
why-pick-improve = it gains most by it
why-form = this form does more for your deck
why-pick-remove = it does least for your deck
why-pick-copy = it does most for your deck
why-bargain = it gives most for its price
why-too-dear = nothing you can afford is worth its pearls
why-skip = you are better off without these
why-stronger-weapon = it does more than your weapon
why-suiting-gear = it suits your deck and weapon
why-most-life = it gives the most life
why-better-deck = a better deck helps in every duel
why-weakest = it is your weakest card
why-no-help = nothing you can afford would help
why-build = it works with your { $build } build ({ $cards } cards)

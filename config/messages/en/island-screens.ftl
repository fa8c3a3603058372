### The full screen of a run, outside its duels.

## The top row.

status-pearls = pearls { $pearls }
status-score = score { $score }
# In place of the score.
status-assisted = none: assisted
# After the island's name.
status-leg =
    { $depth ->
        [0] { $leg }/{ $legs }
       *[other] { $leg }/{ $legs }, depth { $depth }
    }

## Tips for a new player. Those of a choice should fit one row.

island-tip-countdown = A number is the steps until that tile sinks. You cannot visit everything.
island-tip-flooding = Water beside a tile floods slots in a fight there. Sea creatures like that.
island-tip-tab = Tab shows each place in turn. The warden is strong: build your deck first.
island-tip-water = The more water beside a tile, the higher the tide in a fight there.
island-tip-warden = Each warden breaks a rule. Point at it and press = to read how.
island-tip-elite = An elite guards a relic, and relics change the rules for the whole voyage.
island-tip-landing = Beat the warden before the island sinks. Foes on the way give you cards: press Enter to walk to this one.
island-tip-sinking = Your tile is about to sink. The sea would hurt you and wash you onward.
island-tip-wounds = Wounds carry from duel to duel. A camp heals them.
island-tip-steps = Steps of the tide are a price too: they cost you places.
island-tip-improve = An improved card lasts the voyage. Rest if life runs low.
island-tip-cards = Cards that work together beat cards with big numbers.
island-tip-relic = A relic works by itself, for the rest of the voyage.

## The map.

map-choose = Choose a tile with the arrow keys, or a place with Tab.
map-choose-or-wait = { map-choose } To visit this one again, wait a step with ".".
# From here on: what a key does, in the row at the foot of the screen.
run-does-look = look
run-does-next = next
run-does-walk = walk
run-does-details = details
run-does-deck = deck
run-does-help = help
run-does-menu = menu
run-does-undo = undo
run-does-wait = wait
run-does-hint = hint
run-does-step = step
run-does-step-up-down = step ↑ ↓
run-does-leave = leave
run-does-remove = remove it for { $price } pearls
# From here on: the label of a tile, in at most 7 columns, or 5 for this one.
mark-you = YOU
mark-foe = foe
mark-elite = ELITE
mark-warden = WARDEN
mark-chest = chest
mark-camp = camp
mark-shrine = shrine
mark-trader = trader
mark-event = event
mark-elite-name = { UPPER($foe) }
# Where text is cut short: the key that shows the rest.
run-more = { $key } more

## Beside the map, in 21 columns.

tile-here = You are here.
tile-too-late = The tide comes first.
tile-scenery = Land out of reach.
tile-water = Open water.
tile-sunk = The sea has taken it.
tile-all-sunk = Only the warden is left.
tile-away =
    { $steps ->
        [one] { $steps } step away.
       *[other] { $steps } steps away.
    }
tile-round-foes =
    { $steps ->
        [one] { $steps } step round foes.
       *[other] { $steps } steps round foes.
    }
# What lies on the way.
tile-first = First: { $site }.
tile-then = Then: { $site }.
tile-dry-range = { $least }-{ $most } dry
tile-by-round = By round: { $levels }
# Dry slots.
tile-foe-dry = The foe has { $dry }.
# $loss is such as "♥-3".
tile-warden-loses = { $loss } per foe beaten.
tile-win-weakens = A win: warden { $loss }
# $sinking is sinking-in or sinking-never.
tile-sinks = { CAPITAL($sinking) }.
tide-next-sinks = Next sinks in { $steps }.
tide-all-gone = All gone in { $steps }.
tile-title = Tile { $column } { $row }
tide-title = Tide: step { $step }

## Choosing a prize, a ware or a card.

offer-sold = Sold
# What improving a card changes: a list of the three below, each with a change such as "+1".
offer-changes = { $changes }.
offer-change-cost = { $change } cost
offer-change-damage = { $change } damage
offer-change-life = { $change } life
# A trait by its name alone.
offer-trait = { $trait }.
offer-spell = spell
offer-weapon = weapon
offer-more = … (= more)
offer-trader = A trader spreads out their wares.
offer-any = Choose one.
offer-spoils = You have beaten { $foe }. Choose a prize.
offer-at-place = { $place }: choose one.
offer-about-removal = Without its weak cards, a deck draws its strong ones sooner.
offer-about-leaving = Go on. You can come back while the tile stands.
offer-about-no-card = Take nothing. A small deck draws its best cards more often.
offer-about-nothing = Take nothing. It will not wait.
# Above a column of prices.
offer-prices = pearls
# From here on: buttons.
offer-remove = Remove a card: { $price } pearls
offer-leave-it = Leave it
offer-leave = Leave
offer-nothing = Take nothing
pick-back = Go back
pick-to-improve = Improve which card?
form-to-improve = Improve { $card } into which?
form-to-evolve = Evolve { $card } into which?
pick-to-remove = Remove which card?
pick-to-copy = Copy which card?

## Events and crossings.

event-walk-on = Walk on
gamble-title = How it went
# $sites is such as "4 foes, 1 elite".
crossing-sites = { $sites }.
crossing-heading =
    { $islands ->
        [1] The island sinks behind you.
       *[other] The island sinks behind you. Where next?
    }
crossing-sailing = Sailing to { $island }

## Asked before a walk.

detour-title = A long way round
detour-question = The way round the foes takes { $steps } more steps of the tide than the way through them. Take it?

## Details and pages.

details-life = { $life } life
details-arrival = When you get there
# $coast is one of the coast messages.
details-coast = { CAPITAL($coast) }.
details-builds =
    { $count ->
        [one] Build
       *[other] Builds
    }
details-own = Only the { $hero } finds this.
details-improved = Improved, { $card }
details-evolved = Evolved, { $weapon }
details-sites = It has { $sites }.
details-warden = { $warden }, { $life } life
details-none = There is no more to tell of this.
run-copies = { $copies }× { $card }
# A foe's rule or weapon.
deck-page-threat = { $name }: { $text }
deck-page-foes = Foes on this island
deck-page-keywords = Keywords
deck-page-foe = The deck of { $foe } ({ $cards })

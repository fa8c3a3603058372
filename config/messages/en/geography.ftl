### The lie of a voyage's island: its rule, its terrain, and who guards what.

## The name of each island's rule.

island-rule-driftwood = Driftwood
island-rule-sluices = Sluices
island-rule-sands = Running sands
island-rule-causeways = Causeways
island-rule-volcano = Volcano
island-rule-caves = Sea caves
island-rule-fog = Fog
island-rule-serpent = The serpent

## What each rule does. With its name it has 78 columns. $glyph is its sign on the map.

island-rule-about-driftwood = Step on a heap ({ $glyph }) to find { $pearls } pearls.
island-rule-about-sluices = Step on a gate ({ $glyph }) to hold the tide back for { $steps } steps, once each.
island-rule-about-sands = Every { $rounds } rounds of a duel take a step of the tide.
island-rule-about-causeways = Ways over the water ({ $glyph }) lie bare for { $bare } steps, then flood for { $covered }.
island-rule-about-volcano = Lava ({ $glyph }) spreads and burns all there is. A step on it costs { $life } life.
island-rule-about-caves = One step leads from a mouth ({ $glyph }) to its twin.
island-rule-about-fog = You see only what lies within { $sight } steps of where you have been.
island-rule-about-serpent = Each step that is not towards the warden gives it { $life } life.

## The label of a tile, in at most 7 columns. $pair is a letter.

mark-driftwood = wood
mark-sluices = sluice
mark-caves = cave { $pair }
# In a legend, after the sign that stands for it.
legend-shut = shut

## Beside the map, in 21 columns, and in plain text.

tile-burns =
    { $steps ->
        [1] Lava with the next step.
       *[other] Lava in { $steps } steps.
    }
tile-lava = Lava.
tile-fog = Fog hides what is here.
tile-causeway-bare =
    { $steps ->
        [1] A causeway. It floods with the next step.
       *[other] A causeway. It floods in { $steps } steps.
    }
tile-causeway-flooded =
    { $steps ->
        [1] A causeway. It lies bare with the next step.
       *[other] A causeway. It lies bare in { $steps } steps.
    }
# $outcome is a sentence such as "Lose 3 life."
way-toll = On the way: { $outcome }
# The same beside the map, in 21 columns. $change is such as "-3" or "+10".
way-toll-life = On the way: ♥{ $change }
way-toll-pearls = Way: { $change } pearls
way-toll-tide = On the way: tide { $change }
way-toll-weaken = Way: warden ♥{ $change }
# $spoils is a list such as "a relic, rare cards, 26 pearls".
spoils-gives = Gives { $spoils }.
spoils-prize =
    { $kind ->
        [accessory] a relic
        [flotsam] flotsam
        [charm] a charm
       *[other] a prize
    }
stakes-guards =
    { $kind ->
        [chest] Guards a chest.
        [camp] Guards a camp.
        [shrine] Guards a shrine.
       *[trader] Guards a trader.
    }
# Of the places beside a foe.
stakes-too-late = Out of reach after this fight: { $sites }.
stakes-lends = Lends the warden { $power } until beaten.
stakes-borrows = Has { $power } from { $elite }.
# A power of a warden, before what it does.
loan-name = { $power }, lent by { $elite }
guard-shuts = Shut until you beat { $guard }.
guard-unseen = Shut until you beat its guard, in the fog.
# An item in a list of what an island has.
sites-unseen = more in the fog

## The sides from which a foe can be attacked.

# The headings of a list, in 21 columns together.
sides-heading = Attack from
sides-steps = steps
# In place of a terrain's name, in at most 9 columns.
sides-open = Open
side-name =
    { $side ->
        [north] From the north
        [east] From the east
        [south] From the south
       *[west] From the west
    }
# $coast is one of the coast messages.
side-facts =
    { $steps ->
        [one] { $steps } step, { $coast }.
       *[other] { $steps } steps, { $coast }.
    }
run-does-side = side
advice-attack-from =
    { $side ->
        [north] attack { $site } from the north
        [east] attack { $site } from the east
        [south] attack { $site } from the south
       *[west] attack { $site } from the west
    }
why-find = what lies there is worth the steps
why-explore = the fog may hide something better
typed-walk-from = attack the foe there from the north, east, south or west
plain-cave = A cave that leads to { $place }
plain-walk-lair = { $foe }, { $life } life
# Each item of $terrains is a plain-legend-terrain.
plain-terrains = Terrain: { $terrains }. A fight takes place on the tile that you attack from.
plain-legend-terrain = { $glyph } { $terrain }
island-tip-sides = You fight on the tile that you attack from. Digits choose the side.

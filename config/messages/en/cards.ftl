### What cards do: their traits and effects. $rules is "classic" or "tides", and $voice is "foe" where the reader faces the card.

## Traits. A name has at most nine columns. A rule follows the name and a colon.

trait-explained = { $trait }: { $rule }
# The rule as a sentence by itself.
trait-meaning = { CAPITAL($rule) }
trait-name-shield = Shield
trait-rule-shield =
    { $rules ->
        [tides] also guards empty lanes beside it.
       *[classic] must be attacked first, even when new.
    }
trait-name-speedy = Speedy
trait-rule-speedy = never sleeps.
trait-name-sea = Sea
trait-rule-sea = can stand in flooded slots.
trait-name-flying = Flying
trait-rule-flying =
    { $rules ->
        [tides] stopped only by a flier or shield opposite.
       *[classic] attacks past shields.
    }
trait-name-drain = Drain
trait-rule-drain =
    { $rules ->
        [tides]
            { $voice ->
                [foe] hitting you empties your saved mana.
               *[own] hitting the opponent empties their saved mana.
            }
       *[classic] hitting the opponent empties their mana.
    }
trait-name-tidal = Tidal
trait-rule-tidal = +1 damage per flooded slot beyond two.
trait-name-rooted = Rooted
trait-rule-rooted = +2 damage with { $dry } or more dry slots.
trait-name-pack = Pack
trait-rule-pack = +1 damage per creature next to it.
trait-name-armour = Armour
trait-rule-armour = takes 1 less damage.
trait-name-thorns = Thorns
trait-rule-thorns = deals 2 damage to its attacker.
trait-name-venom = Venom
trait-rule-venom = kills any creature it wounds.
trait-name-crush = Crush
trait-rule-crush =
    { $voice ->
        [foe] damage left over from a kill hits you.
       *[own] damage left over from a kill hits the opponent.
    }
trait-name-leech = Leech
trait-rule-leech =
    { $voice ->
        [foe] the foe gains the life it takes from you.
       *[own] its owner gains the life it takes from the opponent.
    }
trait-name-regrow = Regrow
trait-rule-regrow = heals its wounds each turn.
trait-name-grow = Grow
trait-rule-grow = gains 1 damage and 1 life each turn.

## Effects. A tag stands on a small face, in at most nine columns. In the glossary, $amount is the letter N.

# $effects is one or more of the sentences below.
card-on-arrival = On arrival: { $effects }
effect-tag-mend = Mend { $amount }
effect-text-mend = Your creatures gain { $amount } life.
effect-tag-draw = Draw { $amount }
effect-text-draw =
    { $amount ->
        [one] Draw 1 card.
       *[other] Draw { $amount } cards.
    }
effect-tag-rebirth = Revive
effect-text-rebirth = The top creature of your graveyard returns.
effect-tag-siphon = Siphon { $amount }
effect-text-siphon = The opponent loses { $amount } life and you gain { $amount }.
effect-tag-steal = Steal
effect-text-steal = Move an enemy creature to your side.
effect-tag-bolt = Bolt { $amount }
effect-text-bolt = Deal { $amount } damage to an enemy creature.
effect-tag-blast = Blast { $amount }
effect-text-blast = Deal { $amount } damage to the opponent.
effect-tag-storm = Storm { $amount }
effect-text-storm = Deal { $amount } damage to every enemy creature.
effect-tag-breaker = Breaker { $amount }
effect-text-breaker = Deal { $amount } damage to the opponent, +1 per flooded slot of theirs beyond two.
effect-tag-rally = Rally { $amount }
effect-text-rally = Your creatures gain { $amount } damage.
effect-tag-empower = +{ $amount }/+{ $amount }
effect-text-empower = A creature of yours gains { $amount } damage and { $amount } life.
effect-tag-weaken = Weaken { $amount }
effect-text-weaken = An enemy creature loses { $amount } damage.
effect-tag-rouse = Rouse
effect-text-rouse =
    { $rules ->
        [tides] A creature of yours wakes.
       *[classic] A creature of yours wakes and can attack again.
    }
effect-tag-sweep = Sweep
effect-text-sweep = Put an enemy creature back on top of its pile.
effect-tag-mana = Mana +{ $amount }
effect-text-mana = Gain { $amount } mana.
effect-tag-flood = Flood { $amount }
effect-text-flood =
    { $rules ->
        [tides] Raise the water by { $amount }.
       *[classic]
            { $amount ->
                [one] Flood 1 more slot on both sides, drowning land creatures there.
               *[other] Flood { $amount } more slots on both sides, drowning land creatures there.
            }
    }
effect-tag-ebb = Ebb { $amount }
effect-text-ebb =
    { $rules ->
        [tides] Lower the water by { $amount }.
       *[classic] Dry { $amount } of your flooded slots.
    }

## A card in a list or on its face

card-facts-creature = { $cost } mana, { $damage } damage, { $life } life.
card-facts-spell = { $cost } mana.
# $times is the sign that stands before a number of copies.
card-copies = { $card }{ $times }{ $copies }
card-list-title = { $title } ({ $cards })
# The names of its traits, where there is no room for their rules.
card-face-traits = { $traits }.
# In the bottom edge of a face: at most nine columns.
card-face-spell = spell
card-face-weapon = weapon

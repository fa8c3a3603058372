### The deck builder's form for designing a card.

designer-card-title = Design a card
designer-token-title = Design a token
designer-preview-title = As it will read

## The rows of the form. A label has 10 columns, and what it means two lines of 76.

designer-name = Name
designer-name-about = Enter changes it.
designer-kind = Kind
designer-kind-about = A creature stays in a slot. A spell acts once.
designer-cost = Cost
designer-cost-about = The mana that it takes to play.
designer-damage = Damage
designer-damage-about = The damage that it deals.
designer-life = Life
designer-life-about = The damage that kills it.
designer-trait = Trait
designer-add-trait = Add a trait
designer-add-trait-about = Such as Shield, Sea or Flying.
designer-effect = Effect
designer-add-effect = Add an effect
designer-effect-about-spell = What the spell does.
designer-effect-about-creature = What the creature does as it arrives.
designer-amount-about = How much.
designer-ability = Ability
designer-add-ability = Add an ability
designer-add-ability-about = Choose what it does, and then when, to whom and how much.

## What a key does, after its name.

designer-key-list = list
designer-key-remove = remove
designer-key-undo = undo
designer-key-keep = keep the card

## Dialogs.

designer-name-title = Name the card
designer-name-rule = A name is { $rule }.
designer-name-taken = There is a card named { $name } already.
designer-lanes-title = Lanes
designer-lanes-rule = Name 1 to { $most } slots from 1 to { $slots }, such as 2 4 3.
designer-no-such-lanes = Those are no such slots.
designer-flawed-title = Not a card yet
designer-flaw = { CAPITAL($flaw) }.
designer-ability-flaw = Ability { $ability }: { $flaw }.
designer-leave-title = Leave this card?
# In every language the keys G, K and D choose these three.
designer-stay = Go on designing
designer-keep = Keep the card
designer-discard = Discard the changes

## The codes of a deck's file: a part of an ability in 7 columns, and a value in 19.

designer-part =
    { $code ->
        [when] when
        [of] of
        [if] if
        [amount] amount
        [per] per
        [to] to
        [which] which
        [once] once
        [every] every
        [phase] phase
        [token] token
        [lanes] lanes
       *[other] { $code }
    }
designer-code =
    { $code ->
        [cast] cast
        [always] always
        [arrive] arrive
        [strike] strike
        [hit] hit
        [kill] kill
        [hurt] hurt
        [die] die
        [drown] drown
        [moved] moved
        [flood] flood
        [ebb] ebb
        [tide-turn] tide-turn
        [spell] spell
        [start] start
        [end] end
        [half] half
        [begin] begin
        [friend] friend
        [enemy] enemy
        [in-surf] in-surf
        [in-water] in-water
        [ashore] ashore
        [blocked] blocked
        [unblocked] unblocked
        [alone] alone
        [flanked] flanked
        [wounded] wounded
        [sea] sea
        [land] land
        [shield] shield
        [flying] flying
        [pack] pack
        [small] small
        [large] large
        [token] token
        [card] card
        [high-tide] high-tide
        [low-tide] low-tide
        [empty-hand] empty-hand
        [no-friends] no-friends
        [behind] behind
        [damage] damage
        [heal] heal
        [might] might
        [weaken] weaken
        [grow] grow
        [armour] armour
        [stilts] stilts
        [push] push
        [pull] pull
        [swap] swap
        [sink] sink
        [stun] stun
        [wake] wake
        [lash] lash
        [sweep] sweep
        [summon] summon
        [revive] revive
        [draw] draw
        [mana] mana
        [tax] tax
        [surge] surge
        [reverse] reverse
        [friends] friends
        [enemies] enemies
        [shields] shields
        [flooded] flooded
        [dry] dry
        [hand] hand
        [grave] grave
        [drowned] drowned
        [spells] spells
        [neighbours] neighbours
        [life] life
        [you] you
        [opponent] opponent
        [self] self
        [it] it
        [opposite] opposite
        [facing] facing
        [others] others
        [all] all
        [strongest-enemy] strongest-enemy
        [frailest-enemy] frailest-enemy
        [frailest-friend] frailest-friend
        [outermost-enemy] outermost-enemy
        [outermost-friend] outermost-friend
        [lane] lane
        [chosen-enemy] chosen-enemy
        [chosen-friend] chosen-friend
        [turn] turn
        [duel] duel
        [mend] mend
        [rebirth] rebirth
        [siphon] siphon
        [steal] steal
        [bolt] bolt
        [blast] blast
        [storm] storm
        [breaker] breaker
        [rally] rally
        [empower] empower
        [rouse] rouse
       *[other] { $code }
    }
# A token, with its damage and life.
designer-token = { $name } { $damage }/{ $life }

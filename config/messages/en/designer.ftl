### The deck builder's form for designing a card.
### Effects, abilities and their parts are chosen by the codes that a deck's file has, which never change.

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

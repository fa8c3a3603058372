### What is wrong in the game's content files, for their authors. Each follows a place in a file and a colon.

## The rules that span an entry. $name is an entry's, in quotes.

content-fault-idle = { $name } must do something
content-fault-more-flotsam = { $name } must not give flotsam
content-fault-idle-perk = { $name } must have none of the perks { $perks }

## A wrong value.

content-fault-zero = must not be 0
content-fault-all-zero = must not all be 0
content-fault-prices = must rise from rank to rank
content-fault-no-reward = needs gold or something it unlocks
# $kind is a key of the file, which is never translated.
content-fault-no-unlockable = no { $kind } is named { $name }
content-fault-no-entry = nothing is named { $name }

## Pixel pictures. What stands in quotes or brackets is the notation, which is never translated.

content-fault-no-colour = expected a letter and a colour, such as: r e8504f
content-fault-colour-twice = { $letter } has a colour already
content-fault-bad-change = { $change } is neither "mirrored" nor like "r=b"
content-fault-nothing-to-change = the picture has no { $letter } to change
content-fault-not-in-palette = { $letter } is not in the palette
content-fault-bad-heading = expected [Name], or [Name] like [Other] r=b
content-fault-picture-twice = { $name } has a picture already
content-fault-no-model = no picture above is named { $name }.
content-fault-no-heading = a row of pixels needs a [Name] of its own above it
content-fault-large-picture = a picture here is at most { $width } by { $height }
content-fault-ragged = the row has { $pixels } pixels, not { $width }
content-fault-no-rows = { $name } has no rows
content-fault-unorderable = a foe's card has no "effects" and chooses no target, and only a spell aims at a marked lane
content-fault-no-creature = must be a creature
content-fault-no-island = has no two land tiles side by side

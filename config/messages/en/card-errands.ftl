### The card designer's suggested cost, and putting a card into a pack.

errand-key-cost = cost?
errand-key-pack = to pack
errand-cost-title = Suggested cost
errand-cost-busy = The computer is playing the card at several costs. Any key stops it.
errand-cost-found = At { $cost } mana, a deck of common cards with this card won { $won } ({ $low } to { $high }) of { NUMBER($games) } duels against itself without. That is the lowest cost at which it does not clearly win. Another deck may get more from it. Take this cost?
errand-pack-title = Put it into a pack
errand-pack-which = Which pack? A new name starts one.
errand-pack-zipped = That pack is an archive. Name another.
errand-rarity = How rare is it?
errand-picture = Its picture
errand-no-picture = One that suits its kind
errand-packed = { $card } is now in { $folder }. Switch the pack on under New game, and voyages will offer it.
errand-not-packed = The card was not added: { $cause }

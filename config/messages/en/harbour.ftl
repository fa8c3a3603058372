### The Harbour. A page's name shares 78 columns with six others, its tally has 38, and what it is about has 78.
### A row's label and its status share 38 columns. The detail beside the list wraps.

harbour-title = Harbour
harbour-purse = { NUMBER($gold) } gold
harbour-price = { $price } gold
harbour-too-dear = That costs { $price } gold: you are { $short } short. Every run pays gold.
harbour-status-locked = locked
harbour-status-open = open
harbour-status-won = ✓ won
# A heading, above what unlocks the thing.
harbour-locked = Locked
harbour-deck = Deck

## What a key does, after its name.

harbour-key-page = page
harbour-key-buy = buy
harbour-key-refund = refund

## Power-ups. Here and below, $share is such as "2 of 8".

harbour-power-ups = Power-ups
harbour-power-ups-tally = { $share } ranks
harbour-power-ups-about = Ranks hold for every new run but the dailies. • marks what you can buy.
harbour-rank = Rank { $rank }
harbour-rank-owned = ✓ owned
harbour-rank-next = ◂ next
harbour-status-full = ✓ full
harbour-effect-now = Now
harbour-effect-next = At rank { $rank }
harbour-highest-rank = { $name } is at its highest rank.
harbour-rank-bought = { $name } is now rank { $rank }. { $effect }
harbour-refund = Refund everything
harbour-refund-title = Refund
harbour-refund-gain = +{ $gold } gold
harbour-refund-about = Give back every rank for all the gold it cost, and spend it another way.
harbour-nothing-to-refund = You have no ranks to give back.
harbour-refunded = Refunded { $gold } gold.

## The shop.

harbour-shop = Shop
harbour-shop-tally = { $bought } of { $all } bought
harbour-shop-about = More to find on voyages, and starting decks. • marks what you can buy.
harbour-status-bought = ✓ bought
harbour-ask-buy = Buy { $name } for { $price } gold? It cannot be refunded.
harbour-already-bought = { $name } is already yours.
harbour-deck-bought = The { $hero } can now set sail with the { $deck } deck.
harbour-ware-bought = { $name } now turns up on voyages.

## Achievements.

harbour-achievements = Achievements
harbour-achievements-tally = { $share } earned
harbour-achievements-about = Counted when a game ends. Feats need a stage or the daily, not your own map.
harbour-status-earned = ✓ earned
# Headings above a reward, before and after it is earned.
harbour-reward = Reward
harbour-reward-given = It gave you

## The collection.

harbour-collection = Collection
harbour-collection-tally = { $share } found
harbour-collection-about = Whatever you hold on a run is entered here when it ends.
harbour-kind-creature = creature
harbour-kind-sea-creature = sea creature
harbour-kind-spell = spell
harbour-kind-weapon = weapon
harbour-kind-evolved = evolved
harbour-kind-accessory = accessory
harbour-kind-relic = relic
harbour-lets-evolve = Lets the { $weapon } evolve at a shrine.
harbour-evolves = Evolves at a shrine, with the { $catalyst }.
harbour-evolves-from = Evolves from the { $weapon } at a shrine, with the { $catalyst }.
harbour-not-found = Not found yet
harbour-find-after-buying = It turns up on voyages once you have bought { $ware } in the Shop.
harbour-find-voyage-evolved = On a voyage, bring a weapon and its matching relic to a shrine.
harbour-find-voyage = It is found on voyages.
harbour-find-card = Beaten foes offer cards, and traders sell them.
harbour-find-evolved = Bring a weapon and its matching accessory to a shrine.
harbour-find-gear = Chests and elites hold gear.

## Stages.

harbour-stages = Stages
harbour-stages-tally = { $share } open
harbour-stages-about = Beating an expedition's warden, on any difficulty, opens the next.
# $wardens is a list joined by "or".
harbour-warden = Warden: { $wardens }
# A sentence follows that says how to open the stage.
harbour-stage-locked = Locked.
harbour-stage-pay = Score and gold: { $percent }%

## Heroes.

harbour-heroes = Heroes
harbour-heroes-tally = { $share } open for expeditions
harbour-heroes-about = Every hero can sail a voyage. Achievements unlock them for expeditions.
# After a hero's name: the game that the row is about.
harbour-for-voyage = voyage
harbour-for-expedition = expedition
harbour-status-depth = ✓ depth { $depth }
harbour-hero-life = { $life } life
harbour-voyager-life = { $life } life.
harbour-weapon-cost = { $weapon }, { $cost } mana
# Before a list of them.
harbour-decks = Decks
harbour-deck-to-earn = { $deck } (an achievement)
harbour-deck-for-sale = { $deck } (in the Shop)

## Depths.

harbour-depths = Depths
harbour-depths-tally = { $won } of { $all } won
harbour-depths-about = Winning a voyage opens the next depth for that hero. Hardships add up.
harbour-depth = Depth { $depth }
# Depth 0.
harbour-calm = Calm water
harbour-calm-about = A voyage with no hardship.

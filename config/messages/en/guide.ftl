### How to play.

guide-overview = You land on an island that is sinking. Walk to its warden, and on the way win duels for cards, open chests for gear and rest at camps. There is time for only some of it. Your first voyage explains itself as you go. In any game, ? shows the keys and = looks up what is under the cursor.
guide-voyage = The voyage
guide-voyage-tide = Carry one deck across three sinking islands. Each step raises the tide, and the number on a tile is the steps until it sinks. Whoever is caught is hurt and washed towards the warden. After each warden you pick the next island from two.
guide-voyage-places = A foe pays pearls and offers cards; an elite also gives a relic, which changes a rule for good. Camps heal you or improve a card, traders sell and remove cards, and events offer a choice, often for steps of the tide. Wounds carry from duel to duel, but life gained in a duel ends with it.
guide-voyage-wardens = The coast of a tile sets how high the water stands in its duel, so where and when you fight matters. Each foe poses a problem of its own, and a warden rages at half life. A win opens the next depth for that hero.
guide-tides = The duel under the tides
# One step of the mana that each turn brings: 2, then 3, then 4.
guide-then = { $before }, then { $after }
guide-tides-turn = Bring your opponent's life to 0. Each turn you draw { $draw } cards and gain mana: { $mana } from there on. What you do not spend is kept, up to { $manaLimit }, and a hand holds { $handLimit } cards. Against a foe that holds cards, a creature's own damage and life stop at { $statLimit }; surf, packs and auras add to that.
guide-tides-lanes = Lanes. When you end your turn, each of your creatures strikes straight ahead: the creature opposite, or else the opponent. Abilities that wait for a turn's end act before that. A new creature sleeps for a turn, but blocks at once. One that finds no free slot may replace one of yours, which dies. Nothing hits back, and wounds stay. Spells and weapons aim freely.
guide-tides-waterline = The waterline. After each round the water moves along a forecast that both sides see. A land creature drowns when its slot floods, or when it is pushed into the sea. { $dyingTogether }
guide-tides-surf = Surf. Creatures in the last dry slot and the first flooded one strike for { $surf } more.
guide-tides-forecast = The board shows what ending the turn will do, and what comes back, for whichever move the cursor is on. From round { $round } a storm hurts both sides more and more, so every duel ends.
guide-fights = The fights of a voyage
guide-fights-waves = A voyage's foe holds no cards. As your turn begins it commits to a wave, and the board shows all of it: arrivals stand in their lanes with a dashed frame, and a red ! marks where each spell will land. When you end your turn your creatures strike, then the wave comes, and then the foe's creatures strike, the arrivals among them. The rows at the top spell out every rule that is about to act.
guide-fights-answers = Answer it as you like. Block the lane, take the blow and race, flood the slot so that the arrival drowns, or push an enemy into it so that the arrival is lost. Once a turn, for { $mana } mana, you may step a creature to the slot beside it; two that meet change places.
guide-fights-aims = A foe never picks a lane by chance. Each card of a wave goes for something, such as an unguarded lane or your strongest, and = lists them: learn them, and you can lead it. Once your creatures would soon win by themselves at no cost of life, the fight plays itself out.
guide-fights-terrain = Terrain comes from the tile that you attack from. It lies in whole lanes, for both sides.
guide-fights-goals = Some fights have a goal. The spoils are its pearls and prizes, and taking all of the foe's life always wins.
guide-goal-outlast = Outlast
guide-goal-outlast-text = Survive so many rounds.
guide-goal-protect = Protect
guide-goal-protect-text = Keep your ★ alive, or the spoils are lost.
guide-goal-sink = Sink
guide-goal-sink-text = Kill the foe's ★, and the rest give up.
guide-goal-stop = Stop
guide-goal-stop-text = Kill the ★, which runs a lane inland each round, before it escapes with the spoils.
guide-words = Words
guide-others = Other ways to play
guide-others-text = An expedition is the short game: one island, under the classic rules. A duel can be played by itself, under either rules and with any deck, your own from the deck builder included: against the computer or a bot, at one keyboard, or over the network.
guide-classic = The duel under the classic rules
guide-classic-aim = Bring your opponent's life to 0 before they do the same to you.
guide-classic-turn = Each turn you draw a card and gain mana: 1, 2, 4, then always 8. What you do not spend is kept, up to { $manaLimit }. A card shows its cost (◆), and a creature its damage (▲) and life (♥).
guide-classic-sleep = A new creature sleeps (zz): it can neither attack nor be attacked until your next turn, though a shield guards, and can be attacked, at once. Then it may attack once a turn (== once it has), hitting a creature or the opponent. Nothing hits back, and wounds stay.
guide-classic-sacrifice = You may sacrifice any card in your hand for 1 life. A hand holds { $handLimit } cards; a draw that fails costs 1 life.
guide-traits = Traits
guide-expedition = The expedition
guide-expedition-tide = Cross the island and beat its warden. Each step raises the tide, and the number on a tile is the steps until it sinks. Whoever is caught is hurt and washed towards the warden. No route visits everything.
guide-expedition-coast = The coast shapes each fight. Of your { $slots } slots, { $inland } are dry inland, and each side of the tile that touches water floods one more, down to { $least }. Only sea creatures stand in flooded slots, so fight land foes on a shore and sea foes inland, before the water reaches them.
guide-expedition-wounds = Wounds, deck and gear carry from duel to duel, but life gained in a duel ends with it. An empty pile is refilled from your played cards, for 1 life, then 2, then 3. Your weapon works once a turn; an accessory always does.
guide-foe-text = Beat it for pearls and one of three cards.
guide-elite-text = A harder fight, which also gives gear.
guide-progress = Gold and scores
guide-progress-gold = Every run is scored and pays gold, won or lost. Spend it on power-ups in the Harbour, and take it back whenever you like. Beating a warden opens the next stage, and achievements bring new heroes and gear.
guide-progress-daily = The daily games are the same for everyone: they ignore power-ups and unlocks. The same map and seed again pays only what you do better.
guide-progress-undo = Undo is free until you have seen something new, such as a drawn card. Going further back, taking a hint or taking over a replay marks a game assisted: it earns no score and no reward. You are always asked first.
guide-foe = foe
guide-elite = elite

## Signs. A sign has 15 columns, and must read as it does on the board.

# The heading.
guide-signs = Signs
guide-legend = Legend
guide-sign-stats = mana, damage, life
# It quotes board-life-next.
guide-sign-life-shown = ♥22 (-9 next)
guide-sign-life = a player has 22 life, and is about to lose 9
guide-sign-shares = 37 of that comes down the lanes, and 4 from anything else
guide-sign-blow = damage now, and what it will strike for
guide-sign-forecast = life now, and after what the board shows
guide-sign-lasting = on a run: life that lasts, and life that ends with the duel
guide-sign-triggers-shown = Set:, End:
guide-sign-triggers = on a card: when it acts; all is each enemy it harms or friend it helps
guide-sign-cut = on a card: words are left out here; = tells them
guide-sign-asleep = asleep
guide-sign-flooded = a flooded slot
guide-sign-attacked = has attacked this turn
guide-sign-strike-shown = ↑3 foe, ↑3♥
guide-sign-strike = your strike in that lane, as your turn ends, hits the foe
guide-sign-counter-shown = ↓3 you, ↓3♥
guide-sign-counter = the strike that comes back, if the foe plays nothing, hits you
guide-sign-targets = the strike hits a creature; with ×, it kills it
guide-sign-shielded = the Shield on that side takes the strike; with ×, it dies
guide-sign-flood-shown = flood next
guide-sign-flood = the slot floods as this round ends
guide-sign-empty-shown = ×Rat, +Rat
guide-sign-empty = in an empty slot: who has just died there; who is about to come
guide-sign-ghost = an arrival of the next wave, with the damage that it will strike for
guide-sign-spell-shown = ! Bolt
guide-sign-spell = a spell of the next wave lands here
guide-sign-arrival-shown = + Rat, × Rat
guide-sign-arrival = across an enemy: who arrives once it has gone; whom it bars
guide-sign-goal = the creature that the goal is about
guide-sign-sea-shown = ≈Shield
guide-sign-sea = on a small card of the foe's: Sea, and Shield
guide-sign-stunned = stunned
guide-sign-aimed = an announced move is aimed here, as things stand
guide-sign-rarity-shown = ★, ★★, Name+ or *
guide-sign-rarity = uncommon, rare, improved
guide-sign-relics = how many relics and other powers you have

## Keys.

# Three headings, and then what each key does.
guide-keys-tides = Keys under the tides
guide-keys-classic = Keys under the classic rules
guide-keys-island = Keys on the island
guide-key-look-up = look up what is under the cursor, and its words
guide-key-pages = your deck and gear; the whole log
guide-key-undo = undo, redo
guide-key-hint = a hint
guide-key-escape = back, or the menu: save, concede, leave
guide-key-control = mute; quit (the game is always saved)
guide-key-mouse = point to read, click or drag to play, right-click to look up
guide-key-number = take up that card, or your weapon; then go to that slot
guide-key-cursor = move the cursor; a double frame marks what can be played
guide-key-take-up = take up a card or your weapon; play it there
guide-key-step-aside = in a fight: show a step that way, again for the next creature
guide-key-end-turn = end your turn
guide-key-play = play a card or attack, then choose the slot or target
guide-key-charge = attack the opponent with every creature that can
guide-key-sacrifice = sacrifice the card under the cursor
guide-key-look = look at a tile; at the next place
guide-key-walk = walk there, round foes where possible
guide-key-step = take one step; [ and ] also step up and down
guide-key-wait = wait one step

### What `simulate --voyage --pack` says of a pack's things. A table's five columns share 78.

verdict-title-prizes = The packs' cards and relics, beside the game's of their rarity
verdict-title-foes = The packs' foes, beside the game's of their rank and islands
verdict-heading = Verdict
verdict-samples-prizes = Voyages
verdict-samples-foes = Duels
verdict-measured-prizes = Won
verdict-measured-foes = Life lost
verdict-usual = Usual
verdict-is-strong = too strong
verdict-is-weak = too weak
verdict-is-shunned = never taken
verdict-is-unsure = too few to tell
verdict-is-fair = in line
verdict-unmet-prizes = never offered
verdict-unmet-foes = never met
verdict-caveat = A verdict needs { $fewest } voyages or duels and a 95% interval that bears it out, so one in many is chance. More --games settle more. Only what was chosen from an offer counts, and the computer chose it.

## Vorteile

perk-life = Du beginnst mit { $amount } Leben mehr.
perk-pearls =
    { $amount ->
        [one] Du beginnst mit { $amount } Perle mehr.
       *[other] Du beginnst mit { $amount } Perlen mehr.
    }
perk-tide =
    { $amount ->
        [one] Die Flut kommt { $amount } Schritt später.
       *[other] Die Flut kommt { $amount } Schritte später.
    }
perk-gold = Partien bringen { $amount }% mehr Gold.
perk-plunder = Gegner hinterlassen { $amount }% mehr Perlen.
perk-discount = Händler verlangen { $amount }% weniger.
perk-recovery = Heile nach jedem Duell { $amount } Leben.
perk-rest = Eine Rast heilt { $amount } Leben mehr.
perk-mana = Du beginnst jedes Duell mit { $amount } Mana mehr.
perk-hand =
    { $amount ->
        [one] Du beginnst jedes Duell mit { $amount } Karte mehr.
       *[other] Du beginnst jedes Duell mit { $amount } Karten mehr.
    }
perk-dry =
    { $amount ->
        [one] Du hast { $amount } trockenes Feld mehr.
       *[other] Du hast { $amount } trockene Felder mehr.
    }
perk-ambush = Gegner beginnen mit { $amount } Leben weniger.
perk-seaLife = Deine Meereskreaturen haben { $amount } Leben mehr.
perk-landLife = Deine Landkreaturen haben { $amount } Leben mehr.
perk-shieldDamage = Deine Schilde machen { $amount } Schaden mehr.
perk-smallDamage = Deine Kreaturen, die höchstens 2 kosten, machen { $amount } Schaden mehr.
perk-spellCost = Deine Zauber kosten { $amount } Mana weniger.
perk-weaponCost = Deine Waffe kostet { $amount } Mana weniger.
perk-choices =
    { $amount ->
        [one] In der Beute steht { $amount } Karte mehr zur Wahl.
       *[other] In der Beute stehen { $amount } Karten mehr zur Wahl.
    }
perk-seaworthy = Die Flut kostet dich { $amount } Leben weniger.

## Folgen

outcome-life-up = Heile { $amount } Leben.
outcome-life-down = Verliere { $amount } Leben.
outcome-maxLife-up = Erhalte { $amount } max. Leben.
outcome-maxLife-down = Verliere { $amount } max. Leben.
outcome-pearls-up =
    { $amount ->
        [one] Erhalte { $amount } Perle.
       *[other] Erhalte { $amount } Perlen.
    }
outcome-pearls-down =
    { $amount ->
        [one] Verliere { $amount } Perle.
       *[other] Verliere { $amount } Perlen.
    }
outcome-tide-up =
    { $amount ->
        [one] Die Flut steigt um { $amount } Schritt.
       *[other] Die Flut steigt um { $amount } Schritte.
    }
outcome-tide-down =
    { $amount ->
        [one] Die Flut hält { $amount } Schritt lang inne.
       *[other] Die Flut hält { $amount } Schritte lang inne.
    }
outcome-hasten =
    { $amount ->
        [one] Die Insel versinkt { $amount } Schritt früher.
       *[other] Die Insel versinkt { $amount } Schritte früher.
    }
outcome-improveRandom =
    { $amount ->
        [one] Verbessere { $amount } zufällige Karte.
       *[other] Verbessere { $amount } zufällige Karten.
    }
outcome-evolve = Deine Waffe entwickelt sich.
outcome-improve = Verbessere eine Karte deiner Wahl.
outcome-remove = Entferne eine Karte deiner Wahl.
outcome-copy = Kopiere eine Karte deiner Wahl.
outcome-weaken-foe = Die gewöhnlichen Gegner dieser Insel haben { $amount } Leben weniger.
outcome-weaken-elite = Die Eliten dieser Insel haben { $amount } Leben weniger.
outcome-weaken-warden = Der Wächter dieser Insel hat { $amount } Leben weniger.
outcome-strengthen-foe = Die gewöhnlichen Gegner dieser Insel haben { $amount } Leben mehr.
outcome-strengthen-elite = Die Eliten dieser Insel haben { $amount } Leben mehr.
outcome-strengthen-warden = Der Wächter dieser Insel hat { $amount } Leben mehr.
outcome-sink-foe = Der nächste Gegner versinkt samt Beute.
outcome-sink-elite = Die nächste Elite versinkt samt Beute.
outcome-card = Erhalte die Karte „{ $card }“.
outcome-relic = Erhalte das Relikt „{ $relic }“.
outcome-cards = Wähle aus { AS($sort, case: "dat") }.
outcome-fight-foe = Kämpfe gegen { THE($foe, case: "acc") }.
outcome-fight-elite = Kämpfe gegen { THE($foe, case: "acc") } (Elite).
outcome-boon =
    { $duels ->
        [one] Für { $duels } Duell: { $power }
       *[other] Für { $duels } Duelle: { $power }
    }
outcome-nothing = Nichts geschieht.
outcome-repeated =
    { $times ->
        [2] Zweimal: { $outcome }
       *[other] { $times }-mal: { $outcome }
    }
outcome-gamble = Zu { $percent }%: { $win }
outcome-gamble-or = Zu { $percent }%: { $win } Sonst: { $lose }

## Worauf ein Relikt anspricht

reaction-gain = Sofort: { $outcomes }
reaction-landing = Bei der Landung: { $outcomes }
reaction-victory = Nach jedem Sieg: { $outcomes }
reaction-elite = Nach dem Sieg über eine Elite: { $outcomes }
reaction-goal = Wenn du in einem Kampf mit Ziel die Beute gewinnst: { $outcomes }
reaction-rest = Wenn du rastest: { $outcomes }
reaction-improve = Wenn du im Lager eine Karte verbesserst: { $outcomes }
reaction-washed = Wenn dich die Flut erwischt: { $outcomes }
reaction-skip = Wenn du auf die Karten einer Beute verzichtest: { $outcomes }
reaction-purchase = Wenn du etwas kaufst: { $outcomes }
reaction-event = Nach deiner Wahl bei einem Ereignis: { $outcomes }

## Warum etwas nicht zur Wahl steht

obstacle-life = Du hast zu wenig Leben.
obstacle-pearls =
    { $pearls ->
        [one] Du hast nur { $pearls } Perle.
       *[other] Du hast nur { $pearls } Perlen.
    }
obstacle-improve = Du hast keine Karte zum Verbessern.
obstacle-small-deck = Ein Deck braucht { $cards } Karten.
obstacle-full-deck = Ein Deck fasst nur { $cards } Karten.
obstacle-boons = Du hast schon { $boons } Segen.
obstacle-evolved = Deine Waffe ist schon entwickelt.
obstacle-no-foe = Auf dieser Insel ist kein Gegner mehr.
obstacle-no-elite = Auf dieser Insel ist keine Elite mehr.
obstacle-no-warden = Auf dieser Insel ist kein Wächter mehr.
obstacle-relic = Du hast { THE($relic, case: "acc") } schon.

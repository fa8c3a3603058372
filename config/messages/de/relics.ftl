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
perk-recovery = Nach jedem Duell erhältst du { $amount } Leben zurück.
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
perk-shieldDamage = Deine Kreaturen mit Schild haben +{ $amount } Angriff.
perk-smallDamage = Deine Kreaturen, die höchstens 2 Mana kosten, haben +{ $amount } Angriff.
perk-spellCost = Deine Zauber kosten { $amount } Mana weniger.
perk-weaponCost = Deine Waffe kostet { $amount } Mana weniger.
perk-choices =
    { $amount ->
        [one] In der Beute steht { $amount } Karte mehr zur Wahl.
       *[other] In der Beute stehen { $amount } Karten mehr zur Wahl.
    }
perk-seaworthy = Die Flut kostet dich { $amount } Leben weniger.

## Folgen

outcome-life-up = Du erhältst { $amount } Leben zurück.
outcome-life-down = Du verlierst { $amount } Leben.
outcome-maxLife-up = Dein maximales Leben steigt um { $amount }.
outcome-maxLife-down = Dein maximales Leben sinkt um { $amount }.
outcome-pearls-up =
    { $amount ->
        [one] Du erhältst { $amount } Perle.
       *[other] Du erhältst { $amount } Perlen.
    }
outcome-pearls-down =
    { $amount ->
        [one] Du verlierst { $amount } Perle.
       *[other] Du verlierst { $amount } Perlen.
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
        [one] Verbessere eine zufällige Karte.
       *[other] Verbessere { $amount } zufällige Karten.
    }
outcome-evolve = Deine Waffe verwandelt sich.
outcome-improve = Verbessere eine Karte deiner Wahl.
outcome-remove = Entferne eine Karte deiner Wahl.
outcome-copy = Kopiere eine Karte deiner Wahl.
outcome-weaken-foe = Die gewöhnlichen Gegner dieser Insel haben { $amount } Leben weniger.
outcome-weaken-elite = Die Elitegegner dieser Insel haben { $amount } Leben weniger.
outcome-weaken-warden = Der Wächter dieser Insel hat { $amount } Leben weniger.
outcome-strengthen-foe = Die gewöhnlichen Gegner dieser Insel haben { $amount } Leben mehr.
outcome-strengthen-elite = Die Elitegegner dieser Insel haben { $amount } Leben mehr.
outcome-strengthen-warden = Der Wächter dieser Insel hat { $amount } Leben mehr.
outcome-sink-foe = Der nächste Gegner versinkt samt Beute.
outcome-sink-elite = Der nächste Elitegegner versinkt samt Beute.
outcome-card = Du erhältst die Karte „{ $card }“.
outcome-relic = Du erhältst das Relikt „{ $relic }“.
outcome-cards = Wähle aus { AS($sort, case: "dat") }.
outcome-fight-foe = Kämpfe gegen { THE($foe, case: "acc") }.
outcome-fight-elite = Kämpfe gegen { THE($foe, case: "acc") } (Elite).
outcome-boon =
    { $duels ->
        [one] Im nächsten Duell gilt „{ UNSTOPPED($power) }“.
       *[other] In den nächsten { $duels } Duellen gilt „{ UNSTOPPED($power) }“.
    }
outcome-nothing = Nichts geschieht.
outcome-repeated =
    { $times ->
        [2] { UNSTOPPED($outcome) } (zweimal).
       *[other] { UNSTOPPED($outcome) } ({ $times }-mal).
    }
outcome-gamble = Mit { $percent }% Chance: { $win }
outcome-gamble-or = Mit { $percent }% Chance: { $win } Sonst: { $lose }

## Worauf ein Relikt anspricht

reaction-gain = Sofort: { $outcomes }
reaction-landing = Auf jeder neuen Insel: { $outcomes }
reaction-victory = Nach jedem Sieg: { $outcomes }
reaction-elite = Nach dem Sieg über einen Elitegegner: { $outcomes }
reaction-goal = Wenn du in einem Kampf mit Ziel die Beute gewinnst: { $outcomes }
reaction-rest = Wenn du rastest: { $outcomes }
reaction-improve = Wenn du im Lager eine Karte verbesserst: { $outcomes }
reaction-washed = Wenn dich die Flut erwischt: { $outcomes }
reaction-skip = Wenn du aus der Beute keine Karte nimmst: { $outcomes }
reaction-purchase = Wenn du etwas kaufst: { $outcomes }
reaction-event = Nach jedem Ereignis: { $outcomes }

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
obstacle-evolved = Deine Waffe ist schon verwandelt.
obstacle-no-foe = Auf dieser Insel ist kein Gegner mehr.
obstacle-no-elite = Auf dieser Insel ist kein Elitegegner mehr.
obstacle-no-warden = Auf dieser Insel ist kein Wächter mehr.
obstacle-relic = Du hast { THE($relic, case: "acc") } schon.

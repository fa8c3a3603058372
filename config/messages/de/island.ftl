refused-during-island = Du bist auf der Insel: „go“, „walk“ oder „wait“.
refused-during-duel = Du bist im Duell: Erst muss es entschieden sein.
refused-during-offer = Nimm eine der Belohnungen, oder verzichte.
refused-during-trader = Du bist beim Händler: „buy“, „remove“ oder „leave“.
refused-during-event = Wähle eine der Möglichkeiten des Ereignisses.
refused-during-pick = Wähle eine deiner Karten über ihre Nummer.
refused-during-form = Wähle eine der beiden Formen.
refused-during-crossing = Wähle eine der Inseln voraus.
refused-during-over =
    { $mode ->
        [voyage] Die Reise ist vorbei.
       *[expedition] Die Expedition ist vorbei.
    }
refused-water = Dorthin führt kein Weg: nur Wasser.
refused-here = Da bist du schon.
refused-tide = Die Flut wäre vor dir dort.
refused-side = Von dieser Seite kommst du nicht heran.
refused-price = Das kostet { $price } Perlen, und du hast { $pearls }.
refused-ware = Das ist nicht zu verkaufen.
refused-card = Dein Deck hat { $cards } Karten.
refused-choice = Das steht nicht zur Wahl.
refused-form = Es gibt nur zwei Formen.
refused-improve = Diese Karte lässt sich nicht verbessern.
refused-island = Diese Insel gibt es nicht.
refused-prize = Diese Belohnung gibt es nicht.

site-event = Ereignis
    .gender = n
site-chest = Truhe
    .gender = f
site-camp = Lager
    .gender = n
site-shrine = Schrein
    .gender = m
site-trader = Händler
    .gender = m
# Ohne eigenes Geschlecht: Den Artikel, den THE verlangt, liefert der Gegner.
site-elite =
    { $form ->
        [definite] { THE($foe) } (Elite)
       *[plain] { $foe } (Elite)
    }
site-warden =
    { $form ->
        [definite] { THE($foe) } (Wächter)
       *[plain] { $foe } (Wächter)
    }
legend-you = du
legend-foe = Gegner
legend-elite = Elite
legend-warden = Wächter
legend-event = Ereignis
legend-chest = Truhe
legend-camp = Lager
legend-shrine = Schrein
legend-trader = Händler
place-expedition-chest = Ausrüstung oder Perlen: Du hast die Wahl.
place-expedition-camp = Raste, um zu heilen, oder werde zäher.
place-expedition-shrine = Verwandelt deine Waffe, wenn du ihr Zubehör hast, oder macht dich zäher.
place-expedition-trader = Verkauft Karten und Ausrüstung und entfernt Karten.
place-voyage-chest = Relikte, Perlen und mehr: Du hast die Wahl.
place-voyage-camp = Raste, um zu heilen, oder verbessere eine Karte.
place-voyage-shrine = Verwandelt deine Waffe, wenn du ihr Relikt hast, macht dich zäher oder nimmt dir eine Karte ab.
place-voyage-trader = Verkauft Karten, Relikte, Talismane und Treibgut und entfernt Karten.
place-event = Hier geht etwas vor. Du wirst dich entscheiden müssen.
sinking-never = versinkt nie
sinking-in =
    { $form ->
        [short] versinkt in { $steps }
       *[plain]
            { $steps ->
                [1] versinkt beim nächsten Schritt
               *[other] versinkt in { $steps } Schritten
            }
    }

sites-foe = { $count } Gegner
sites-elite = { $count } Elitegegner
sites-event =
    { $count ->
        [one] { $count } Ereignis
       *[other] { $count } Ereignisse
    }
sites-chest =
    { $count ->
        [one] { $count } Truhe
       *[other] { $count } Truhen
    }
sites-camp = { $count } Lager
sites-shrine =
    { $count ->
        [one] { $count } Schrein
       *[other] { $count } Schreine
    }
sites-trader = { $count } Händler
island-lasts =
    { $steps ->
        [one] Sie versinkt in { $steps } Schritt.
       *[other] Sie versinkt in { $steps } Schritten.
    }
island-warden-loss = Jeder besiegte Gegner kostet den Wächter { $life } Leben.
coast-dry = { $dry } Felder trocken
coast-uneven = { $dry } Felder trocken (beim Gegner { $foeDry })
coast-rounds = trockene Felder je Runde { $levels }
coast-surf = { $water }, Brandung +{ $surf }
threat-sea = Meer
threat-swimmers = { $swimmers } von { $creatures }.
threat-weapon = Waffe des Gegners, { $facts }
threat-opening-label = Auftakt: { $damage } Schaden
threat-opening-sentence = Ohne Gegenwehr erleidest du im ersten Zug des Gegners { $damage } Schaden.

prize-pearls =
    { $amount ->
        [one] { $amount } Perle
       *[other] { $amount } Perlen
    }
prize-rest = Rast
    .gender = f
prize-vigour = Lebenskraft
    .gender = f
prize-evolve = Verwandeln
    .gender = n
prize-improve = Verbessern
    .gender = n
prize-remove = Loslassen
    .gender = n
prize-about-weapon = { $text } Ersetzt { THE($wielded, case: "acc") }. Verwandelt sich mit { THE($catalyst, case: "dat") }.
prize-about-catalyst = Damit lässt sich { THE($wielded) } am Schrein verwandeln.
prize-about-pearls = Damit zahlst du beim Händler.
prize-about-vigour = Dein Leben und dein maximales Leben steigen um { $amount }.
prize-belongs = Passt zu deinem Spielstil { CAPITAL($build) } ({ $cards } Karten).
prize-about-evolutions = Aus { THE($base, case: "dat") } wird { THE($evolved) } oder { THE($varied) }: Du wählst gleich.
prize-about-evolve = Aus { THE($base, case: "dat") } wird { THE($evolved) }, für { $cost } Mana: { $text }
prize-facts-card = { CAPITAL($facts) }
prize-facts-weapon = Waffe, { $cost } Mana. { $text }
prize-facts-gear = { CAPITAL($kind) }. { $text }
held-rarity-common = gewöhnlich
held-rarity-uncommon = ungewöhnlich
held-rarity-rare = selten
held-rarity-warden = Wächterkarte
held-card = { $rarity }, { $facts }
held-without-gear = Ohne deine Ausrüstung: { $values }.
held-cost = { $amount } Mana
held-damage = { $amount } Angriff
held-life = { $amount } Leben
held-limit = Kein Wert steigt über { $limit }.
gear-kind-accessory = Zubehör
gear-kind-relic = Relikt
gear-kind-common = Relikt
gear-kind-uncommon = ungewöhnl. Relikt
gear-kind-rare = seltenes Relikt
gear-kind-warden = Wächterrelikt
gear-weapon = Deine Waffe, einmal pro Zug: { $facts }
gear-to-come = ({ $weapon })
gear-evolves = Das macht ein Schrein aus { THE($wielded, case: "dat") }, wenn du { THE($catalyst, case: "acc") } hast. { $facts }
gear-power-ups = Stärkungen
gear-boon =
    { $duels ->
        [one] { $power } Gilt noch ein Duell lang.
       *[other] { $power } Gilt noch { $duels } Duelle lang.
    }

story-walked =
    { $steps ->
        [one] Die Flut steigt um { $steps } Schritt.
       *[other] Die Flut steigt um { $steps } Schritte.
    }
story-washed = Der Boden versinkt! { CAPITAL(THE($name)) } verliert { $damage } Leben und wird weitergespült.
story-sank-foe = Das Meer holt sich { THE($foe, case: "acc") }.
story-sank =
    { $kind ->
        [event] Das Meer holt sich ein Ereignis.
        [altar] Das Meer holt sich den Altar und mit ihm den Weg zur vierten Insel.
        [chest] Das Meer holt sich eine Truhe.
        [camp] Das Meer holt sich ein Lager.
        [shrine] Das Meer holt sich einen Schrein.
       *[trader] Das Meer holt sich einen Händler.
    }
story-burnt-foe = Die Lava verschlingt { THE($foe, case: "acc") }.
story-burnt =
    { $kind ->
        [event] Die Lava verschlingt ein Ereignis.
        [chest] Die Lava verschlingt eine Truhe.
        [camp] Die Lava verschlingt ein Lager.
        [shrine] Die Lava verschlingt einen Schrein.
       *[trader] Die Lava verschlingt einen Händler.
    }
story-toll = { $rule }: { $outcome }
story-shut =
    { $kind ->
        [chest] { CAPITAL(THE($guard)) } bewacht diese Truhe.
        [camp] { CAPITAL(THE($guard)) } bewacht dieses Lager.
        [shrine] { CAPITAL(THE($guard)) } bewacht diesen Schrein.
       *[trader] { CAPITAL(THE($guard)) } bewacht diesen Händler.
    }
story-recalled = { CAPITAL(THE($warden)) } verliert die Kraft „{ $power }“.
story-found =
    { $kind ->
        [event] { CAPITAL(THE($name)) } stößt auf ein Ereignis.
        [altar] { CAPITAL(THE($name)) } kommt an einen Altar.
        [chest] { CAPITAL(THE($name)) } findet eine Truhe.
        [camp] { CAPITAL(THE($name)) } erreicht ein Lager.
        [shrine] { CAPITAL(THE($name)) } kommt an einen Schrein.
       *[trader] { CAPITAL(THE($name)) } trifft einen Händler.
    }
story-fight = { CAPITAL(THE($name)) } tritt gegen { THE($foe, case: "acc") } an; { $dry } von { $slots } Feldern sind trocken.
story-spoils = { CAPITAL(THE($foe)) } lässt { $pearls } Perlen zurück. { CAPITAL(THE($name)) } zieht mit { $life } Leben weiter.
story-evolved = Die Waffe verwandelt sich!
story-rested = { CAPITAL(THE($name)) } rastet.
story-vigour = { CAPITAL(THE($name)) } erhält dauerhaft { $amount } Leben.
story-bought = { CAPITAL(THE($name)) } kauft { THE($prize, case: "acc") } für { $price } Perlen.
story-took = { CAPITAL(THE($name)) } nimmt { THE($prize, case: "acc") }.
story-removed = { CAPITAL(THE($name)) } ist { THE($card, case: "acc") } los.
story-paid-removal = { CAPITAL(THE($name)) } zahlt { $price } Perlen, um { THE($card, case: "acc") } loszuwerden.
story-improved = Aus { THE($card, case: "dat") } wird { $into }.
story-chose = { $event }: { $choice }.
story-lucky = Glück gehabt.
story-unlucky = Pech gehabt.
story-reaction = { $relic }: { $outcome }
story-ally-lost = Der Verlust kostet { THE($warden, case: "acc") } { $life } Leben.
story-sailed =
    { $healed ->
        [0] { CAPITAL(THE($name)) } nimmt Kurs auf { THE($island, case: "acc") }.
       *[other] { CAPITAL(THE($name)) } nimmt Kurs auf { THE($island, case: "acc") } und heilt unterwegs { $healed } Leben.
    }
story-voyage-won = Der Wächter ist gefallen. Du hast die Reise bestanden!
story-voyage-lost = Die Reise ist gescheitert.
story-expedition-won = Der Wächter ist gefallen. Du hast die Expedition bestanden!
story-expedition-lost = Die Expedition ist gescheitert.

cause-given-up = Auf { THE($island, case: "dat") } aufgegeben.
cause-won = Sieg über { THE($foe, case: "acc") } auf { THE($island, case: "dat") }, in Runde { $round }. Dir { $life ->
        [one] blieb
       *[other] blieben
    } { $life } Leben.
cause-lost = { CAPITAL(THE($foe)) } hat dich auf { THE($island, case: "dat") } in Runde { $round } besiegt. { ATTRIBUTE($foe, "gender") ->
        [f] Ihr
       *[m] Ihm
    } { $life ->
        [one] blieb
       *[other] blieben
    } { $life } Leben.
tale-route = Route
tale-leg =
    { $wins ->
        [one] { $island } ({ $wins } Sieg)
       *[other] { $island } ({ $wins } Siege)
    }
tale-then = { $before }, dann { $next }
tale-best-card = Beste Karte
tale-feats = { $card } ({ $feats })
tale-dealt = { $amount } Schaden
tale-prevented = { $amount } Schaden verhindert
tale-kills =
    { $amount ->
        [one] { $amount } Feind getötet
       *[other] { $amount } Feinde getötet
    }
tale-gear =
    { $mode ->
        [voyage] Waffe und Relikte
       *[expedition] Ausrüstung
    }
run-gear = Ausrüstung
run-deck = Deck ({ $cards })

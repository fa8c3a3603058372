ending-abandoned = Dem Meer überlassen
ending-beaten = Niederlage gegen { THE($winner, case: "acc") }
ending-foe-fallen = { CAPITAL(THE($foe)) } ist gefallen
ending-wins = { $winner } gewinnt
ending-run-title = { $title }: { $hero }, { $difficulty }
ending-seeded = { $title }. Startwert { $seed }
ending-duel-won =
    { $wounds ->
        [0] Sieg über { THE($foe, case: "acc") } in Runde { $round }.
       *[other] Sieg über { THE($foe, case: "acc") } in Runde { $round }, ♥-{ $wounds }.
    }
ending-duel-lost =
    { $wounds ->
        [0] Niederlage gegen { THE($foe, case: "acc") } in Runde { $round }.
       *[other] Niederlage gegen { THE($foe, case: "acc") } in Runde { $round }, ♥-{ $wounds }.
    }
ending-lasted =
    Es dauerte { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
ending-same-run = Dieselbe Partie: { $command }
ending-same-seed = Derselbe Startwert, mit allem heute Freigeschalteten: { $command }
ending-more = … ? zeigt alles

ending-points = Punkte
ending-life = Leben
ending-tale = Die Partie
ending-brought = Der Ertrag
ending-key-choose = wählen
ending-key-confirm = bestätigen
ending-key-read = alles lesen
ending-key-done = fertig

ending-score-foe = Gegner besiegt: { $count }
ending-score-elite = Elitegegner besiegt: { $count }
ending-score-place = Orte genutzt: { $count }
ending-score-warden = Wächter besiegt: { $count }
ending-score-life = Leben übrig: { $count }
ending-score-pearl = Perlen übrig: { $count }
ending-score-percent =
    { $mode ->
        [voyage] Tiefe
       *[expedition] Etappe, Schwierigkeit
    }
ending-score-total = Gesamt

ending-rank =
    { $mode ->
        [voyage] Platz { $rank } in der Bestenliste der Reisen.
       *[expedition] Platz { $rank } in der Bestenliste dieser Insel.
    }
ending-gold = Du bekommst { $gold } Gold für den Hafen.
ending-achievement = Erfolg: { $name }. Belohnung: { $reward }.
ending-honour = { $name }: { $reward }
ending-unlocked = Freigeschaltet: { $thing }.
ending-found =
    { $count ->
        [one] { $count } neuer Eintrag in der Sammlung.
       *[other] { $count } neue Einträge in der Sammlung.
    }

pay-settled = Für dieses Spiel gab es schon Gold.
pay-packs = Eine Reise mit Paketen bringt kein Gold.
pay-no-duel =
    { $mode ->
        [voyage] Gold für die Punkte gibt es erst nach einem gewonnenen Duell.
       *[expedition] Gold für die Punkte gibt es erst nach einem Duell.
    }
pay-own =
    { $mode ->
        [voyage] Auf selbst gewählten Inseln gibt es Gold für besiegte Gegner.
       *[expedition] Auf eigenen Inseln gibt es Gold für besiegte Gegner.
    }
pay-improved =
    { $mode ->
        [voyage] Dieser Startwert hat schon { $gold } Gold gebracht: Bezahlt wird nur die Steigerung.
       *[expedition] Diese Insel hat mit diesem Startwert schon { $gold } Gold gebracht: Bezahlt wird nur die Steigerung.
    }
pay-no-better =
    { $mode ->
        [voyage] Dieser Startwert hat schon { $gold } Gold gebracht: Mehr gibt es nur für eine bessere Partie.
       *[expedition] Diese Insel hat mit diesem Startwert schon { $gold } Gold gebracht: Mehr gibt es nur für eine bessere Partie.
    }

unearned-remote = Ein Duell gegen Freunde oder Bots bringt nichts ein.
unearned-autoplayed = Hier spielt der Computer, also bringt das Spiel nichts ein.
unearned-assisted = Ein Spiel mit Hilfe bringt weder Punkte noch Belohnung.
unearned-tried-again = Dieses Spiel ist eine Übung und bringt weder Punkte noch Belohnung.
unearned-deck-trial = Das ist ein Probespiel für ein Deck und bringt nichts ein.
unearned-past-daily = Der Tag ist vorbei, also ist die Partie Übung und bringt nichts ein.
unearned-locked-voyage = Tiefe oder Deck ist gesperrt, also ist die Partie Übung und bringt nichts ein.
unearned-locked-expedition = Etappe oder Held ist gesperrt, also ist die Partie Übung und bringt nichts ein.
unearned-map-trial = Die Insel wird erprobt oder der Held ist gesperrt, also ist die Partie Übung und bringt nichts ein.
unearned-finished-before = Dieses Spiel wurde schon einmal beendet und bringt kein zweites Mal etwas ein.
unearned-not-dealt = Dieses Spiel wurde bearbeitet oder mit anderen Karten begonnen: Es bringt weder Punkte noch Belohnung.
unearned-pack-away = Ein Paket dieser Reise fehlt oder weicht ab. Sie geht weiter, bringt aber keine Punkte.
unearned-uneven-table = Erfolge gibt es nur für Siege mit gleichen oder mitgelieferten Decks und üblichem Start.
unearned-later-attempt = In die Tagesliste kommt nur der erste Versuch, und dies ist ein späterer.

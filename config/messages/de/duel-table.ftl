## Das Wasser und die angekündigten Züge

ground-dry =
    { $rounds ->
        [0] Trocken.
        [1] Trocken, aber am Ende dieser Runde überflutet.
       *[other] Trocken, aber in { $rounds } Runden überflutet.
    }
ground-flooded =
    { $rounds ->
        [0] Überflutet.
        [1] Überflutet, aber am Ende dieser Runde trocken.
       *[other] Überflutet, aber in { $rounds } Runden trocken.
    }
ground-surf = Brandung: +{ $damage } Schaden.
forecast-now = Felder 1-{ $dry } sind trocken.
forecast-still = Das Wasser steht still.
forecast-next = Trockene Felder in den nächsten Runden: { $levels }.
forecast-surf = Brandung, +{ $damage } Schaden: Feld { $slots }.
table-replacing = Findet eine Kreatur kein freies Feld, darf sie eine deiner ersetzen. Diese stirbt.
storm-coming =
    { $rounds ->
        [one] In { $rounds } Runde bricht der Sturm los: Jeder Zug kostet dann 1 Leben, dann 2, 4 und so fort.
       *[other] In { $rounds } Runden bricht der Sturm los: Jeder Zug kostet dann 1 Leben, dann 2, 4 und so fort.
    }
storm-raging = Der Sturm: Jeder Zug kostet in dieser Runde { $life } Leben, in der nächsten das Doppelte.
intent-announced =
    { $turns ->
        [0] { $source } in diesem Zug: { $text }
        [1] { $source } im nächsten Zug: { $text }
       *[other] { $source } in { $turns } Zügen: { $text }
    }
intent-aimed = Zielt auf { $victims }.
intent-victim = { THE($card, case: "acc") } (Feld { $slot })

## Was das Zugende bringt

coming-kill = { CAPITAL(THE($striker)) } tötet { THE($victim, case: "acc") }
coming-hit = { CAPITAL(THE($striker)) } trifft { THE($victim, case: "acc") } für { $damage } Schaden
coming-now = { CAPITAL($toll) }.
coming-after-move = Am Zugende: { CAPITAL($toll) }.
coming-back = Im Gegenzug: { CAPITAL($toll) }.
coming-losses = Bis zu deinem Zug: { CAPITAL($toll) }.
coming-nothing = Niemand verliert Leben, niemand stirbt.
toll-lost =
    { $whose ->
        [mine] du verlierst { $life } Leben
       *[theirs] { THE($player) } verliert { $life } Leben
    }
toll-gained =
    { $whose ->
        [mine] du erhältst { $life } Leben
       *[theirs] { THE($player) } erhält { $life } Leben
    }
toll-won =
    { $whose ->
        [mine] du gewinnst
       *[theirs] du verlierst das Duell
    }
toll-times = { $toll } ({ $count }-mal)
toll-spoils = die Beute geht verloren
toll-died =
    { $whose ->
        [mine]
            { ATTRIBUTE($card, "gender") ->
                [f] deine { AS($card, form: "indefinite") } stirbt
                [none] bei dir stirbt { $card }
               *[other] dein { AS($card, form: "indefinite") } stirbt
            }
       *[theirs] { THE($card) } stirbt
    }
toll-drowned =
    { $whose ->
        [mine]
            { ATTRIBUTE($card, "gender") ->
                [f] deine { AS($card, form: "indefinite") } ertrinkt
                [none] bei dir ertrinkt { $card }
               *[other] dein { AS($card, form: "indefinite") } ertrinkt
            }
       *[theirs] { THE($card) } ertrinkt
    }

## Die Bedingungen eines Duells

terms-rules-tides = Gezeitenregeln
terms-rules-classic = Klassische Regeln
terms-alike = { $rules }. Beide Seiten beginnen gleich.
terms-head-start = { $rules }. Wer als Zweiter zieht, erhält zum Start { $gains }.
terms-second = { CAPITAL(THE($player)) } zieht als Zweiter und erhält dafür { $gains }.
terms-more-cards =
    { $cards ->
        [one] { $cards } Karte mehr
       *[other] { $cards } Karten mehr
    }
terms-mana = { $mana } Mana
terms-more-mana = { $mana } Mana mehr
terms-more-life = { $life } Leben mehr

## Warum ein Zug nicht geht. Was in Anführungszeichen steht, wird getippt.

move-refused-over = Das Duell ist vorbei.
move-refused-not-your-turn = Du bist nicht am Zug.
move-refused-no-card = An dieser Stelle deiner Hand ist keine Karte.
move-refused-not-a-creature = Diese Karte ist ein Zauber: Wirke ihn.
move-refused-not-a-spell = Diese Karte ist eine Kreatur: Setze sie auf ein Feld.
move-refused-slot-taken = Dieses Feld ist besetzt.
move-refused-flooded = Dieses Feld ist überflutet: Dort stehen nur Meereskreaturen.
move-refused-no-attacker = Auf diesem Feld hast du keine Kreatur.
move-refused-attacker-asleep = Diese Kreatur schläft bis zu deinem nächsten Zug.
move-refused-attacker-spent = Diese Kreatur hat in diesem Zug schon angegriffen.
move-refused-no-target = Dort steht keine Kreatur, auf die du zielen kannst.
move-refused-target-asleep = Eine schlafende Kreatur kann nicht angegriffen werden.
move-refused-needs-target = Dafür braucht es eine Kreatur als Ziel: Ergänze "on A".
move-refused-needs-slot = Dafür braucht es ein Feld für die Kreatur: Ergänze "to B".
move-refused-not-aimed = So lässt sich damit nicht zielen.
move-refused-no-weapon = Du hast keine Waffe.
move-refused-weapon-used = Deine Waffe wirkt einmal pro Zug.
move-refused-same-slot = Dort steht sie schon.
move-refused-lanes = Nach den Gezeitenregeln schlagen Kreaturen am Zugende geradeaus zu.
move-refused-no-sacrifice = Nach den Gezeitenregeln wird keine Karte geopfert.
move-refused-no-step = Schritte gibt es nur in den Kämpfen einer Reise.
move-refused-step-used = Pro Zug macht nur eine Kreatur einen Schritt.
move-refused-step-too-far = Ein Schritt führt nur auf ein Nachbarfeld.
move-refused-out-of-moves = Mehr geht in einem Zug nicht.
move-refused-shields = Zerstöre erst alle Schilde.
move-refused-mana = Du hast nicht genug Mana.

### Kurztexte für die kleinste Karte: zwei Zeilen zu neun Spalten.

brief-lead = { CAPITAL(SPACED($when, $if, $every, $once, $phase)) }
brief-reach = { SPACED($token, $whom, $which, $per) }
brief-deed = { SPACED($deed, $reach) }
brief-label = { $lead }:
brief-then = Dann
brief-run-on = { $first }; { $next }
brief-every = jede { $rounds }. Runde
brief-once-turn = einmal je Zug
brief-once-duel = einmal je Duell
brief-phase-1 = über halb
brief-phase-2 = ab halb
brief-per = je { $count }

## Die Parteien

brief-you =
    { $voice ->
        [foe] Geg.
       *[own] Du
    }
brief-opponent =
    { $voice ->
        [foe] Du
       *[own] Geg.
    }
brief-friend =
    { $voice ->
        [foe] Scherge
       *[own] Freund
    }
brief-enemy =
    { $voice ->
        [foe] deine
       *[own] Feind
    }
brief-gains = { $player } +{ $amount }
brief-loses = { $player } -{ $amount }

## Momente

brief-moment-cast = {""}
brief-moment-always = Aura
brief-moment-arrive =
    { $of ->
        [self] Neu
       *[other] { $who } kommt
    }
brief-moment-strike =
    { $of ->
        [self] Hieb
       *[other] { $who } schlägt
    }
brief-moment-hit =
    { $of ->
        [self] Treff
       *[other] { $who } trifft
    }
brief-moment-kill =
    { $of ->
        [self] Tötet
       *[other] { $who } tötet
    }
brief-moment-hurt =
    { $of ->
        [self] Wunde
       *[other] { $who } verletzt
    }
brief-moment-die =
    { $of ->
        [self] Tod
       *[other] { $who } stirbt
    }
brief-moment-drown =
    { $of ->
        [self] Ertrinkt
       *[other] { $who } ertrinkt
    }
brief-moment-moved =
    { $of ->
        [self] Rückt
       *[other] { $who } bewegt
    }
brief-moment-bar =
    { $of ->
        [self] Wehrt
       *[other] { $who } wehrt ab
    }
brief-moment-flood = Flut
brief-moment-ebb = Ebbe
brief-moment-tide-turn = Wende
brief-moment-spell =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Du zauberst
               *[own] Gegner zaubert
            }
       *[other] Magie
    }
brief-moment-start =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Dein Start
               *[own] Gegners Start
            }
       *[other] Start
    }
brief-moment-end =
    { $of ->
        [enemy]
            { $voice ->
                [foe] Dein Zugende
               *[own] Gegners Zugende
            }
       *[other] Ende
    }
brief-moment-half =
    { $of ->
        [enemy] { brief-opponent } halb
       *[other] Halb
    }
brief-moment-begin = Duell

## Taten

brief-do-damage = -{ $amount }♥
brief-do-heal = +{ $amount }♥
brief-do-might = +{ $amount }▲
brief-do-weaken = -{ $amount }▲
brief-do-grow = +{ $amount }/+{ $amount }
brief-do-armour = Rüstung { $amount }
brief-do-stilts = Stelzen
brief-do-push =
    { $voice ->
        [foe] Stößt
       *[own] Stoße
    }{ $amount ->
        [one] {""}
       *[other] {" "}{ $amount }
    }
brief-do-pull =
    { $voice ->
        [foe] Zerrt
       *[own] Zerre
    }{ $amount ->
        [one] {""}
       *[other] {" "}{ $amount }
    }
brief-do-swap =
    { $voice ->
        [foe] Versetzt
       *[own] Versetze
    }
brief-do-sink =
    { $voice ->
        [foe] Ersäuft
       *[own] Ersäufe
    }
brief-do-stun =
    { $voice ->
        [foe] Betäubt
       *[own] Betäube
    }
brief-do-wake =
    { $voice ->
        [foe] Weckt
       *[own] Wecke
    }
brief-do-lash = Attacke
brief-do-sweep = Wegspülen
brief-do-summon =
    { $voice ->
        [foe] Ruft
       *[own] Rufe
    }{ $amount ->
        [one] {""}
       *[other] {" "}{ $amount }
    }
brief-do-revive =
    { $voice ->
        [foe] Belebt
       *[own] Belebe
    }
brief-do-draw = Ziehe { $amount }
brief-do-mana = Mana +{ $amount }
brief-do-tax = Zoll { $amount }
brief-do-flood = Flut +{ $amount }
brief-do-ebb = Flut -{ $amount }
brief-do-surge = Vorlauf
brief-do-reverse = Umkehr

## Ziele

brief-target-you = {""}
brief-target-opponent = {""}
brief-target-self =
    { $use ->
        [hostile] selbst
        [token] {""}
       *[friendly] {""}
    }
brief-target-it =
    { $use ->
        [hostile] {""}
       *[other] dort
    }
brief-target-opposite = gegenüber
brief-target-neighbours = daneben
brief-target-facing = 3 gegenüber
brief-target-friends =
    { $use ->
        [hostile]
            { $voice ->
                [foe] alle Schergen
               *[own] alle Freunde
            }
        [token] {""}
       *[friendly] alle
    }
brief-target-others =
    { $use ->
        [hostile]
            { $voice ->
                [foe] andere Schergen
               *[own] andere Freunde
            }
       *[friendly] andere
    }
brief-target-enemies =
    { $use ->
        [hostile] alle
        [token] drüben
       *[friendly]
            { $voice ->
                [foe] alle deine
               *[own] alle Feinde
            }
    }
brief-target-all = beide Reihen
brief-target-strongest-enemy =
    { $use ->
        [hostile] Stärkster
       *[friendly]
            { $voice ->
                [foe] deine Stärkste
               *[own] stärkster Feind
            }
    }
brief-target-frailest-enemy =
    { $use ->
        [hostile] Schwächster
       *[friendly]
            { $voice ->
                [foe] deine Schwächste
               *[own] schwächster Feind
            }
    }
brief-target-outermost-enemy =
    { $use ->
        [hostile] Äußerster
       *[friendly]
            { $voice ->
                [foe] deine Äußerste
               *[own] äußerster Feind
            }
    }
brief-target-frailest-friend =
    { $use ->
        [hostile] schwächster { brief-friend }
       *[friendly] Schwächster
    }
brief-target-outermost-friend =
    { $use ->
        [hostile] äußerster { brief-friend }
       *[friendly] Äußerster
    }
brief-target-lane = Bahn { $lanes }
brief-target-marked = markiert
brief-target-marked-or-opponent = markiert, sonst du
brief-target-marked-three = 3 Bahnen
brief-target-chosen-enemy =
    { $use ->
        [hostile] {""}
       *[friendly] { brief-enemy }
    }
brief-target-chosen-friend =
    { $use ->
        [hostile] { brief-friend }
       *[friendly] {""}
    }

## Bedingungen

brief-if-in-surf = in Brandung
brief-if-in-water = im Wasser
brief-if-ashore = an Land
brief-if-blocked = wenn geblockt
brief-if-unblocked = wenn frei
brief-if-alone = wenn allein
brief-if-flanked = wenn flankiert
brief-if-on-terrain = auf Gelände
brief-if-of-goal = wenn Ziel
brief-if-wounded = wenn verletzt
brief-if-sea = mit Meer
brief-if-land = ohne Meer
brief-if-shield = mit Schild
brief-if-flying = mit Flug
brief-if-pack = mit Rudel
brief-if-small = bei ◆0-2
brief-if-large = bei ◆4+
brief-if-token = wenn gerufen
brief-if-card = wenn Karte
brief-if-high-tide = bei Flut
brief-if-low-tide = bei Ebbe
brief-if-empty-hand = ohne Karten
brief-if-no-friends = wenn Reihe leer
brief-if-behind = bei Rückstand

## Was gezählt wird

brief-count-friends = { brief-friend }
brief-count-enemies =
    { $voice ->
        [foe] deine Kreatur
       *[own] Feind
    }
brief-count-shields = Schild
brief-count-flooded = Flutfeld
brief-count-dry = Landfeld
brief-count-hand = Handkarte
brief-count-grave = Toten
brief-count-drowned = Ertrunkenen
brief-count-spells = Zauber
brief-count-neighbours = Nachbar
brief-count-life = ♥
brief-count-damage = ▲

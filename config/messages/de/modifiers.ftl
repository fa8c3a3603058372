## Was eine Erschwernis oder Sonderregel ändert

lever-life =
    { $way ->
        [up] Du beginnst mit { $amount } Leben mehr.
       *[down] Du beginnst mit { $amount } Leben weniger.
    }
lever-pearls =
    { $amount ->
        [one]
            { $way ->
                [up] Du beginnst mit { $amount } Perle mehr.
               *[down] Du beginnst mit { $amount } Perle weniger.
            }
       *[other]
            { $way ->
                [up] Du beginnst mit { $amount } Perlen mehr.
               *[down] Du beginnst mit { $amount } Perlen weniger.
            }
    }
lever-tide =
    { $amount ->
        [one]
            { $way ->
                [up] Die Flut kommt { $amount } Schritt später.
               *[down] Die Flut kommt { $amount } Schritt früher.
            }
       *[other]
            { $way ->
                [up] Die Flut kommt { $amount } Schritte später.
               *[down] Die Flut kommt { $amount } Schritte früher.
            }
    }
lever-tide-damage =
    { $way ->
        [up] Die Flut kostet { $amount } Leben mehr.
       *[down] Die Flut kostet { $amount } Leben weniger.
    }
lever-rest =
    { $way ->
        [up] Eine Rast heilt { $amount } Leben mehr.
       *[down] Eine Rast heilt { $amount } Leben weniger.
    }
lever-prices =
    { $way ->
        [up] Händler verlangen { $amount }% mehr.
       *[down] Händler verlangen { $amount }% weniger.
    }
lever-crossing-heal =
    { $way ->
        [up] Eine Überfahrt heilt { $amount }% mehr deiner Wunden.
       *[down] Eine Überfahrt heilt { $amount }% weniger deiner Wunden.
    }
lever-card-choices =
    { $amount ->
        [one]
            { $way ->
                [up] In der Beute steht { $amount } Karte mehr zur Wahl.
               *[down] In der Beute steht { $amount } Karte weniger zur Wahl.
            }
       *[other]
            { $way ->
                [up] In der Beute stehen { $amount } Karten mehr zur Wahl.
               *[down] In der Beute stehen { $amount } Karten weniger zur Wahl.
            }
    }
lever-surf =
    { $way ->
        [up] Schläge aus der Brandung verursachen { $amount } Schaden mehr.
       *[down] Schläge aus der Brandung verursachen { $amount } Schaden weniger.
    }
lever-mana =
    { $way ->
        [up] Du erhältst pro Zug { $amount } Mana mehr.
       *[down] Du erhältst pro Zug { $amount } Mana weniger.
    }
lever-draw =
    { $amount ->
        [one]
            { $way ->
                [up] Du ziehst pro Zug { $amount } Karte mehr.
               *[down] Du ziehst pro Zug { $amount } Karte weniger.
            }
       *[other]
            { $way ->
                [up] Du ziehst pro Zug { $amount } Karten mehr.
               *[down] Du ziehst pro Zug { $amount } Karten weniger.
            }
    }
lever-elites =
    { $amount ->
        [one] Auf jeder Insel ersetzt ein Elitegegner einen gewöhnlichen Gegner.
       *[other] Auf jeder Insel ersetzen Elitegegner { $amount } gewöhnliche Gegner.
    }
modifier-cards = Dein Deck enthält von Anfang an { $cards }.
modifier-copies =
    { $count ->
        [one] einmal „{ $card }“
       *[other] { $count }-mal „{ $card }“
    }
modifier-relic = Du beginnst mit { THE($relic, case: "dat") }. { $text }
modifier-who =
    { $ranks ->
        [foe] Gewöhnliche Gegner
        [elite] Elitegegner
        [warden] Wächter
        [foe-elite] Gewöhnliche Gegner und Elitegegner
        [foe-warden] Gewöhnliche Gegner und Wächter
        [elite-warden] Elitegegner und Wächter
       *[foe-elite-warden] Alle Gegner
    }
modifier-foes-abilities = { $who } haben „{ UNSTOPPED($text) }“.
modifier-foes-life =
    { $way ->
        [up] { $who } beginnen mit { $amount }% mehr Leben.
       *[down] { $who } beginnen mit { $amount }% weniger Leben.
    }
modifier-foes-opening =
    { $amount ->
        [one] { $who } treten mit einer Kreatur mehr an.
       *[other] { $who } treten mit { $amount } Kreaturen mehr an.
    }
modifier-foes-roused = { $who } schicken von Anfang an die Wellen ihrer Raserei.
modifier-foes-rage =
    { $amount ->
        [one] { $who } rasen ab halbem Leben und schicken { $amount } Kreatur mehr pro Welle.
       *[other] { $who } rasen ab halbem Leben und schicken { $amount } Kreaturen mehr pro Welle.
    }
modifier-foes-trait = { $who } schicken Kreaturen mit { $trait }: { $rule }
modifier-guarded =
    { $place ->
        [chest] Jede Truhe wird bewacht.
        [camp] Jedes Lager wird bewacht.
        [shrine] Jeder Schrein wird bewacht.
       *[trader] Jeder Händler wird bewacht.
    }
modifier-island-rule = Auf jeder Insel, die Platz dafür hat, gilt statt ihrer eigenen Regel „{ $rule }“.

profile-share = { $held } von { $all }
profile-gold = Gold
profile-ranks = Stärkungsstufen
profile-stages = Offene Etappen
profile-heroes = Helden
profile-achievements = Erfolge
profile-collection = Sammlung
profile-runs = Beendete Partien

profile-from-the-start = Gehört dir von Anfang an.
profile-win-on = Gewinne die Etappe „{ $stage }“.

brings-gold = { $gold } Gold
brings-stage = die Etappe „{ $name }“
brings-hero = { THE($name) } als Held
brings-weapon = die Expeditionswaffe „{ $name }“
brings-accessory = das Expeditionszubehör „{ $name }“
brings-cards = die Karte „{ $name }“
brings-relics = das Relikt „{ $name }“
brings-flotsam = das Treibgut „{ $name }“
brings-charms = der Talisman „{ $name }“
brings-deck = das Deck „{ $deck }“ für { THE($hero, case: "acc") }
brings-depth = Tiefe { $depth } für { THE($hero, case: "acc") }

goal-runs =
    { $target ->
        [one] Beende eine Expedition, ob mit Sieg oder ohne.
       *[other] Beende { $target } Expeditionen, ob mit Sieg oder ohne.
    }
goal-wins =
    { $target ->
        [one] Gewinne eine Expedition.
       *[other] Gewinne { $target } Expeditionen.
    }
goal-duels-won =
    { $target ->
        [one] Gewinne ein Duell auf einer Expedition.
       *[other] Gewinne { $target } Duelle auf Expeditionen.
    }
goal-elites =
    { $target ->
        [one] Besiege einen Elitegegner.
       *[other] Besiege { $target } Elitegegner.
    }
goal-flawless =
    { $target ->
        [one] Gewinne ein Duell ohne Wunde.
       *[other] Gewinne { $target } Duelle ohne Wunde.
    }
goal-quick =
    { $target ->
        [one] Gewinne ein Duell in höchstens { $limit } eigenen Zügen.
       *[other] Gewinne { $target } Duelle in höchstens { $limit } eigenen Zügen.
    }
goal-flooded =
    { $target ->
        [one] Gewinne ein Duell auf einem Landstück mit nur { $limit } trockenen Feldern.
       *[other] Gewinne { $target } Duelle auf Landstücken mit nur { $limit } trockenen Feldern.
    }
goal-last-gasp =
    { $target ->
        [one] Gewinne ein Duell mit höchstens { $limit } Leben.
       *[other] Gewinne { $target } Duelle mit höchstens { $limit } Leben.
    }
goal-washes =
    { $target ->
        [one] Lass dich von der Flut erwischen.
       *[other] Lass dich { $target }-mal von der Flut erwischen.
    }
goal-evolutions =
    { $target ->
        [one] Verwandle eine Waffe.
       *[other] Verwandle { $target } Waffen.
    }
goal-purchases =
    { $target ->
        [one] Kaufe { $target } Ware bei einem Händler.
       *[other] Kaufe { $target } Waren bei Händlern.
    }
goal-removals =
    { $target ->
        [one] Lass { $target } Karte von einem Händler entfernen.
       *[other] Lass { $target } Karten von Händlern entfernen.
    }
goal-restless =
    { $target ->
        [one] Gewinne eine Expedition, ohne zu rasten.
       *[other] Gewinne { $target } Expeditionen, ohne zu rasten.
    }
goal-lean =
    { $target ->
        [one] Gewinne eine Expedition mit höchstens { $limit } Karten im Deck.
       *[other] Gewinne { $target } Expeditionen mit höchstens { $limit } Karten im Deck.
    }
goal-hard-wins =
    { $target ->
        [one] Gewinne eine Expedition auf „{ $difficulty }“.
       *[other] Gewinne { $target } Expeditionen auf „{ $difficulty }“.
    }
goal-dailies =
    { $target ->
        [one] Gewinne eine Tagesexpedition.
       *[other] Gewinne { $target } Tagesexpeditionen.
    }
goal-own-wins =
    { $target ->
        [one] Gewinne eine Expedition auf einer eigenen Insel.
       *[other] Gewinne { $target } Expeditionen auf eigenen Inseln.
    }
goal-computer-beaten =
    { $target ->
        [one] Besiege den Computer im Duell, mindestens auf „normal“.
       *[other] Besiege den Computer in { $target } Duellen, mindestens auf „normal“.
    }
goal-hard-beaten =
    { $target ->
        [one] Besiege den Computer im Duell, auf „schwer“ oder „Experte“.
       *[other] Besiege den Computer in { $target } Duellen, auf „schwer“ oder „Experte“.
    }
goal-score = Erziele { $target } Punkte in einer Partie.
goal-streak =
    { $target ->
        [one] Gewinne ein Duell in einer Partie.
       *[other] Gewinne { $target } Duelle in einer Partie.
    }
goal-accessories =
    { $target ->
        [one] Besitze { $target } Zubehörteil.
       *[other] Besitze { $target } Zubehörteile zugleich.
    }
goal-sea-cards =
    { $target ->
        [one] Beende eine Partie mit { $target } Meereskreatur im Deck.
       *[other] Beende eine Partie mit { $target } Meereskreaturen im Deck.
    }
goal-life-left = Besiege einen Wächter und behalte dabei { $target } Leben.
goal-pearls-left = Besiege einen Wächter mit { $target } Perlen in der Tasche.
goal-stages-won = Gewinne { $target } verschiedene Etappen.
goal-heroes-won = Gewinne mit { $target } verschiedenen Helden.
goal-found = Finde { $target } Einträge der Sammlung.
goal-evolved-forms = Finde { $target } verschiedene verwandelte Waffen.
goal-voyage-duels =
    { $target ->
        [one] Gewinne ein Duell auf einer Reise.
       *[other] Gewinne { $target } Duelle auf Reisen.
    }
goal-voyage-wins =
    { $target ->
        [one] Gewinne eine Reise.
       *[other] Gewinne { $target } Reisen.
    }
goal-wardens =
    { $target ->
        [one] Besiege einen Wächter auf einer Reise.
       *[other] Besiege { $target } Wächter auf Reisen.
    }
goal-decisions =
    { $target ->
        [one] Triff { $target } Entscheidung bei einem Ereignis.
       *[other] Triff { $target } Entscheidungen bei Ereignissen.
    }
goal-daily-voyages =
    { $target ->
        [one] Gewinne eine Tagesreise.
       *[other] Gewinne { $target } Tagesreisen.
    }
goal-sleepless =
    { $target ->
        [one] Gewinne eine Reise, ohne zu rasten.
       *[other] Gewinne { $target } Reisen, ohne zu rasten.
    }
goal-improvements =
    { $target ->
        [one] Verbessere { $target } Karte auf einer Reise.
       *[other] Verbessere { $target } Karten auf einer Reise.
    }
goal-relics =
    { $target ->
        [one] Besitze { $target } Relikt.
       *[other] Besitze { $target } Relikte zugleich.
    }
goal-rares =
    { $target ->
        [one] Beende eine Reise mit { $target } seltenen Karte im Deck.
       *[other] Beende eine Reise mit { $target } seltenen Karten im Deck.
    }
goal-depth = Gewinne eine Reise in Tiefe { $target }.
goal-voyagers-won = Gewinne Reisen mit { $target } verschiedenen Helden.
goal-goals = Erreiche in { $target } Kämpfen das Ziel, versenke also etwa ein Flaggschiff.
goal-charms = Nimm auf einer Reise { $target } Talismane.
goal-gifts = Opfere auf einer Reise an { $target } Altären.
goal-stilled = Besiege den Wächter der vierten Insel.
goal-one-build = Gewinne eine Reise mit { $target } Karten eines Spielstils im Deck.
goal-build = Gewinne eine Reise mit { $target } { CAPITAL($build) }-Karten im Deck.

plain-indented = {"  "}{ $line }
plain-fact = { $name }: { $text }

plain-creature =
    { $state ->
        [awake] Feld { $slot }: { $card }, { $damage } Angriff, { $life } Leben.
        [asleep] Feld { $slot }: { $card }, { $damage } Angriff, { $life } Leben, schläft.
        [spent] Feld { $slot }: { $card }, { $damage } Angriff, { $life } Leben, hat angegriffen.
       *[stunned] Feld { $slot }: { $card }, { $damage } Angriff, { $life } Leben, betäubt.
    }
plain-changed = Ist auf halbes Leben gefallen und hat sich verändert.
plain-announced = Angekündigt: { $intent }
plain-side = { $name }: { $life } Leben, { $mana } Mana, { $handSize } auf der Hand, { $pileSize } im Stapel.
plain-scripted = { $name }: { $life } Leben.
plain-coming = Als Nächstes: { $threat }
plain-heading = { $title }:
plain-dry = Die Felder 1-{ $dry } sind trocken.
plain-fleeting = Davon gibt es { $life } Leben nur für dieses Duell.
plain-weapon = Waffe { $weapon }: { $facts }
plain-weapon-used = Waffe { $weapon } (benutzt): { $facts }
plain-lane = Bahn { $lane }: { CAPITAL($text) }
plain-if-finish = Wenn du den Zug jetzt beendest:
plain-if-finish-idle = Wenn du den Zug jetzt beendest, schlägt bei dir niemand zu.
plain-if-pass = Danach, falls { THE($name) } nichts spielt:
plain-then-wave = Danach ist { THE($name) } am Zug:
plain-hand = Hand { $place }: { $card }, { $facts }
plain-copies = { $copies } x { $card }, { $facts }
plain-grave =
    Auf deinem Friedhof { $cards ->
        [one] liegt { $cards } Karte
       *[other] liegen { $cards } Karten
    }, zuoberst { THE($top) }:
plain-grave-empty = Auf deinem Friedhof liegen 0 Karten.
plain-pile = Noch in deinem Stapel:
plain-foe-deck = Das Deck, das { THE($foe) } spielt:

plain-prize = { $prize }. { $facts }
plain-ware = { $prize } für { $price } Perlen. { $facts }
plain-choose = Du hast die Wahl:
plain-skip-prize = nichts nehmen.
plain-pearls =
    { $pearls ->
        [one] Du hast { $pearls } Perle.
       *[other] Du hast { $pearls } Perlen.
    }
plain-remove = Karte N für { $price } Perlen aus dem Deck entfernen („deck“ zeigt alle).
plain-leave = weitergehen.
plain-event-choice = { $label }. { $consequences }
plain-not-possible = Nicht möglich: { $obstacle }
plain-event = { $event }. { $text }
plain-purse =
    Du hast { $life }/{ $maxLife } Leben und { $pearls } { $pearls ->
        [one] Perle
       *[other] Perlen
    }.
plain-skip-event = weitergehen.
plain-pick = { $card }, { $facts }
plain-becomes = daraus wird { $card }, { $facts }
plain-or-becomes = oder { $card }, { $facts }
plain-choose-form = { $card }, { $facts } Wähle, was daraus wird:
plain-skip-pick = zurück.
plain-island = { $island }. { $about } { $lasts } Dort gibt es { $sites }.
plain-warden = Wächter: { $warden }, mit { $life } Leben. { $about }
plain-choose-island = Wähle die nächste Insel:

plain-legend-you = { $glyph } du
plain-legend-foe = { $glyph } Gegner
plain-legend-elite = { $glyph } Elite
plain-legend-warden = { $glyph } Wächter
plain-legend-chest = { $glyph } Truhe
plain-legend-camp = { $glyph } Lager
plain-legend-shrine = { $glyph } Schrein
plain-legend-trader = { $glyph } Händler
plain-legend-event = { $glyph } Ereignis
plain-ground = . Land, ! versinkt gleich, ~ Wasser
plain-walk-foe = { $foe }, { $life } Leben, { $coast }
plain-walk =
    { $goal }; { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } entfernt, { $sinks }.
plain-walk-first = Zuerst: { $site }.
plain-walk-fights = Unterwegs musst du kämpfen: { $foes }.
plain-standing =
    { $life }/{ $maxLife } Leben, { $pearls } { $pearls ->
        [one] Perle
       *[other] Perlen
    }, { $score } Punkte, Schritt { $steps }.
plain-here = Du stehst auf { $place }; das Landstück { $sinks }. Weiter geht es nach { $ways }.
plain-foe = { $foe }: { $about } Deck: { $cards }.
plain-card = Karte { $place }: { $card }, { $facts }
plain-keywords = Schlüsselwörter:
plain-seed = Startwert: { $seed }
plain-aboard = Du bist auf { THE($island, case: "dat") }, Insel { $leg } von { $legs }.
plain-introduction = { $title }: { $name }, { THE($hero) }, { $difficulty }, Startwert { $seed }.

plain-hint = Tipp: { $move } ({ $why }).
plain-unchanged = Es hat sich nichts geändert.
plain-type-help = „help“ zeigt die Befehle.
plain-line-too-long = Diese Zeile ist zu lang; erlaubt sind { $bytes } Bytes.
plain-confirm = { $question } Tippe „yes“, um fortzufahren.

plain-wants-rematch = { $name } möchte eine Revanche.
plain-is-here = { $name } ist da.
plain-still-waiting = Es wird noch gewartet. Mit „quit“ kannst du gehen.
plain-ask = { $question } Tippe „{ $yes }“ oder „quit“.
plain-they-bring = { $name } spielt { $deck }:
plain-you-bring = Du spielst { $deck }.
plain-ask-rules = Sollen { $rules } gelten?
plain-awaiting-agreement = { $name } muss noch zustimmen.
plain-versus = { $first } gegen { $second }. Du bist { $you }.
plain-their-turn = { $name } ist am Zug.
plain-no-replay = Die Aufzeichnung des Gastgebers ist nicht angekommen.
plain-replay-kept = Die Aufzeichnung findest du im Menü unter „Aufzeichnungen“.
plain-ask-rematch = Noch einmal, mit getauschten Plätzen?

invite-form = Eine Einladung sieht so aus: 192.168.1.20:7337/SCHLÜSSEL.
invite-too-long = Das ist zu lang für eine Einladung. { invite-form }
invite-none = { $typed } ist keine Einladung oder nur ein Teil davon. { invite-form }
invite-cut-off = Die Einladung ist abgeschnitten: Ihr Schlüssel hat { $length } statt { $wanted } Zeichen. Kopiere noch einmal die ganze Zeile.
invite-overlong = An der Einladung hängt hinten etwas dran: Ihr Schlüssel hat { $length } statt { $wanted } Zeichen. Kopiere noch einmal die ganze Zeile.
invite-bad-key = Der Schlüssel der Einladung enthält ein Zeichen, das in keinem Schlüssel vorkommt. Kopiere sie noch einmal.
invite-bad-port = Der Port der Einladung muss zwischen 1 und { $most } liegen; angegeben ist { $typed }.

host-port-busy = Auf { $place } lässt sich kein Duell eröffnen: Port { $port } ist von einem anderen Programm belegt. Wähle mit --port einen anderen.
host-port-reserved = Auf { $place } lässt sich kein Duell eröffnen: Port { $port } ist dem System vorbehalten. Wähle mit --port einen über 1023.
host-foreign-address = Auf { $place } lässt sich kein Duell eröffnen: { $address } ist keine Adresse dieses Computers.
host-cannot-listen = Auf { $place } lässt sich kein Duell eröffnen: { $reason }.
host-duel-ended = Dieses Duell ist vorbei, und seine Aufzeichnung zeigt beide Hände. Es lässt sich nicht wieder eröffnen.
host-guest-garbled = Der Gast hat etwas Unverständliches gesendet ({ $where }) und wurde abgewiesen.

dial-refused = Die Verbindung zu { $place } wurde abgelehnt: Dort ist kein Duell offen. Wartet der Gastgeber noch?
dial-unknown = Unter { $address } ist kein Computer bekannt.
dial-no-answer = Unter { $place } antwortet niemand. Bist du im Netz des Gastgebers, und lässt seine Firewall dich durch?
dial-hung-up = { $place } hat noch vor der Begrüßung aufgelegt.
dial-no-host = Was unter { $place } antwortet, ist kein Tidefall-Gastgeber ({ $cause }).
dial-other-host = Was unter { $place } antwortet, hat diese Einladung nicht ausgestellt: Der Fingerabdruck ist ein anderer. Bitte den Gastgeber um seine neueste Zeile.
dial-no-hello = Was unter { $place } antwortet, ist kein Tidefall-Gastgeber (keine Begrüßung).
greeting-has =
    { $what ->
        [protocol] { $version } mit Protokoll { $number }
       *[rules] { $version } mit Regelstand { $number }
    }
greeting-theirs-older =
    { $who ->
        [host] Das Tidefall des Gastgebers ist älter als deines: Er hat { $theirs }, du hast { $yours }. Er muss aktualisieren.
       *[guest] Das Tidefall des Gastes ist älter als deines: Er hat { $theirs }, du hast { $yours }. Er muss aktualisieren.
    }
greeting-yours-older =
    { $who ->
        [host] Dein Tidefall ist älter als das des Gastgebers: Er hat { $theirs }, du hast { $yours }. Du musst aktualisieren.
       *[guest] Dein Tidefall ist älter als das des Gastes: Er hat { $theirs }, du hast { $yours }. Du musst aktualisieren.
    }
greeting-some-version = eine Version
rebuff-secret = Der Gastgeber nimmt diese Einladung nicht an: Ihr Schlüssel ist falsch. Lass dir die Zeile noch einmal schicken.
rebuff-taken = Der Gastgeber hat schon einen Gast.
rebuff-seat = Nur der Gast, der dieses Duell begonnen hat, kann es fortsetzen. Tritt mit demselben Computer und Datenordner bei wie damals.
rebuff-version = Das Duell des Gastgebers hat neuere Regeln, als dein Tidefall kennt. Du musst aktualisieren.
rebuff-garbled = Der Gastgeber versteht nicht, was dieses Spiel gesendet hat, oder lehnt dein Deck oder deinen Namen ab.
rebuff-unknown = Der Gastgeber hat dich abgewiesen.
guest-host-garbled = Der Gastgeber hat etwas Unverständliches gesendet ({ $where }).
garbled-line = eine Zeile, die zu lang oder kein JSON ist
garbled-offer = ein Angebot mitten im Duell
garbled-early-move = eine Aktion vor dem Beginn
garbled-unagreed = ein Duell, das nicht vereinbart war
guest-host-stopped =
    { $who ->
        [host] Der Gastgeber hat das Duell geschlossen.
       *[named] { $name } hat das Duell geschlossen.
    }
guest-out-of-place = Das gehört nicht in ein Duell.
guest-save-behind = Der Spielstand des Gastgebers war älter, also geht das Duell an einer früheren Stelle weiter.
garbled-order = eine Aktion außer der Reihe
garbled-late-move = eine Aktion nach dem Ende
garbled-early-end = ein Ende vor dem Ende
garbled-move = eine Aktion, die keine ist
guest-replay-refused = Die Aufzeichnung des Gastgebers wird nicht behalten: { CAPITAL($why) }.
witness-missing = sie fehlt oder ist zu groß
witness-other-table = sie beginnt mit einer anderen Aufstellung
witness-other-length = sie hat eine andere Zahl von Aktionen
witness-damaged = sie ist { $damage }
witness-differs = bei Aktion { $action } weicht sie von dem ab, was du gesehen hast

meeting-gave-up =
    { $who ->
        [host] Der Gastgeber ist nach { $seconds } s nicht zurückgekommen.
        [guest] Der Gast ist nach { $seconds } s nicht zurückgekommen.
       *[named] { $name } ist nach { $seconds } s nicht zurückgekommen.
    }
meeting-changed-rules = { $name } hat die Regeln gewechselt.
meeting-changed-decks = { $name } hat das Deck gewechselt.
meeting-silent =
    { $who ->
        [host] Der Gastgeber schweigt seit { $seconds } s.
        [guest] Der Gast schweigt seit { $seconds } s.
       *[named] { $name } schweigt seit { $seconds } s.
    }
meeting-garbled =
    { $who ->
        [host] Der Gastgeber hat das Protokoll verletzt und wurde getrennt.
        [guest] Der Gast hat das Protokoll verletzt und wurde getrennt.
       *[named] { $name } hat das Protokoll verletzt und wurde getrennt.
    }
meeting-dropped =
    { $who ->
        [host] Die Verbindung zum Gastgeber ist abgerissen.
        [guest] Die Verbindung zum Gast ist abgerissen.
       *[named] Die Verbindung zu { $name } ist abgerissen.
    }
meeting-left =
    { $who ->
        [host] Der Gastgeber ist gegangen.
        [guest] Der Gast ist gegangen.
       *[named] { $name } ist gegangen.
    }
meeting-awaiting-return = Warte auf die Rückkehr.
meeting-awaiting-guest = Warte auf einen Gast.
meeting-connecting = Verbinde...
meeting-awaiting = Warte auf { $name }.
meeting-awaiting-resumption = Warte, ob das Duell noch fortgesetzt wird.
meeting-reconnecting = Verbinde erneut...
meeting-not-saved = Nicht gespeichert. { $trouble }
meeting-unheard = Du hast aufgegeben, aber der Gastgeber hat nicht geantwortet. Darum gibt es keine Aufzeichnung.

meeting-lost-invite = Die Einladung zu diesem Duell ist fort und mit ihr die Adresse, unter der es eröffnet war.
meeting-head-start = Wer als Zweiter zieht, beginnt vielleicht mit mehr Karten, Mana oder Leben.
meeting-network-local = lokales Netz
meeting-network-vpn = VPN
meeting-network-virtual = virtuelle Maschinen oder Container
meeting-network-link-local = direktes Kabel
meeting-other-addresses = Dieser Computer ist auch unter { $places } erreichbar.
meeting-rules =
    { $rules ->
        [classic] die klassischen Regeln
       *[tides] die Gezeitenregeln
    }
meeting-deck =
    { $title }, { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
meeting-deck-own-cards =
    { $deck } (selbst gebaut, { $owned ->
        [one] { $owned } eigene Karte
       *[other] { $owned } eigene Karten
    })
meeting-deck-custom = { $deck } (selbst gebaut)
meeting-card = { $copies } x { $card }, { $facts }
meeting-own-card = { $copies } x { $card } (eigene Karte), { $facts }

garbled-identifier = muss aus 1 bis 64 Buchstaben und Ziffern bestehen
garbled-name = ist kein Spielername
garbled-card-name = ein Kartenname ist leer oder zu lang
garbled-deck = das Deck enthält eine Karte, die nicht beschrieben ist
garbled-side = so kann keine Seite aussehen
garbled-event = ist kein Ereignis

logbook-bad-line = das ist kein Spiel des Logbuchs; jedes steht als JSON-Objekt in einer eigenen Zeile
logbook-newer = dieses Spiel hat eine neuere Version von Tidefall eingetragen, also bleibt es unberührt
logbook-many-lines = die Datei hat mehr als { $most } Zeilen
logbook-no-list = muss eine Liste sein
logbook-lacks =
    { $games ->
        [one] es fehlt ein Spiel, das in der Sicherung noch steht
       *[other] es fehlen { $games } Spiele, die in der Sicherung noch stehen
    }

logbook-file =
    { $file } ist ein gültiger Band des Logbuchs: { $games } { $games ->
        [one] Spiel
       *[other] Spiele
    }
logbook-rebuilt = { $path } wurde aus den intakten Zeilen und der Sicherung neu aufgebaut.
logbook-exported =
    Die Datei enthält auch das Logbuch, mit { $games } { $games ->
        [one] Spiel
       *[other] Spielen
    }.
logbook-merged =
    { $games } { $games ->
        [one] Spiel wurde
       *[other] Spiele wurden
    } ins Logbuch übernommen; es enthält jetzt { $all }.

logbook-empty = Das Logbuch ist leer. Jedes Spiel, das du beendest, wird hier für immer eingetragen.
logbook-played-voyage = Reise: { $hero }, Tiefe { $depth }
logbook-played-expedition = Expedition: { $hero }, { $island }
logbook-played-duel = Duell: { $first } gegen { $second }
logbook-outcome-won = Gewonnen
logbook-outcome-won-by = Sieg für { $winner }
logbook-outcome-lost = Verloren
logbook-outcome-given-up = Aufgegeben
logbook-outcome-fell = Verloren gegen { THE($foe, case: "acc") }
logbook-outcome-won-fell = Sieg, dann verloren gegen { THE($foe, case: "acc") }
logbook-against-computer = gegen { $level }
logbook-against-bot = gegen einen Bot
logbook-against-peer = übers Netz
logbook-against-person = an einer Tastatur

logbook-tab-games = Spiele
logbook-tab-rates = Quoten
logbook-tab-depths = Tiefen
logbook-tab-cards = Karten
logbook-tab-foes = Gegner
logbook-tab-bestiary = Bestien
logbook-key-games = Spiele dazu
logbook-key-read = alles lesen
logbook-key-replay = ansehen
logbook-key-sort = ordnen
logbook-damaged = Ein Teil des Logbuchs ist beschädigt. Die Datenrettung kann ihn reparieren.
logbook-has-newer = Spiele, die eine neuere Version eingetragen hat, fehlen hier.
logbook-no-replay = Die Aufzeichnung ist fort. Unter „Aufzeichnungen“ kannst du eine behalten.
logbook-none-rated = Hier zählt noch nichts. Beende ein Spiel selbst, ohne Hilfe und nicht zur Übung.
logbook-percent = { $percent }%
logbook-rate = { $wins } von { $games } gewonnen ({ $percent }%).
logbook-gone = Gerade nicht im Spiel: ausgemustert, oder das Paket ist nicht geladen.
logbook-of-expeditions = (Exp.)
logbook-sign-elite = E
logbook-sign-warden = W
logbook-sign-won = S
logbook-sign-lost = N

logbook-column-date = Datum
logbook-column-game = Spiel
logbook-column-result = Ende
logbook-column-score = Pkt.
logbook-column-ended-by = Besiegt von
logbook-column-games = Spiele
logbook-column-won = Siege
logbook-column-rate = Quote
logbook-column-depth = Tiefe
logbook-column-card = Karte
logbook-column-foe = Gegner
logbook-column-fights = Mal
logbook-column-lost = Verl.
logbook-column-wounds = Wunden

logbook-all-games = Alle Spiele
logbook-with-card = Mit { THE($card, case: "dat") }
logbook-against-foe = Gegen { THE($foe, case: "acc") }
logbook-games-caption = { $title }: { NUMBER($games) }
logbook-games-about = { $sign } zählt in keiner Quote: mit Hilfe, vom Computer, zur Übung oder mit Paketen.
logbook-with-packs = mit Paketen
logbook-day = { $day }.{ $month }
logbook-row-voyage = { $hero }, T{ $depth }
logbook-row-expedition = { $hero }, { $island }
logbook-row-duel = Duell: { $rival }
logbook-row-won = Sieg
logbook-row-lost = Verl.
logbook-scored = { $outcome }, { $score } Punkte
logbook-unrated = In keiner Quote: { $marks }
logbook-duel-deck = Deck: { $deck }
logbook-seed = Startwert { $seed }
logbook-life-graph = Leben ({ logbook-sign-elite } Elite, { logbook-sign-warden } Wächter)
logbook-fought-foe = { $foe }
logbook-fought-elite = { $foe } ({ logbook-sign-elite })
logbook-fought-warden = { $foe } ({ logbook-sign-warden })

logbook-rates-caption = Gewertete Spiele: { NUMBER($games) }
logbook-rates-about = Eine aufgegebene Partie zählt als verloren.
logbook-kind-voyage = Reisen
logbook-kind-expedition = Expeditionen
logbook-kind-duel = Duelle
logbook-part = { $kind }: { $part }
logbook-streak-wins =
    Serie: { $games } { $games ->
        [one] Sieg
       *[other] Siege
    }
logbook-streak-losses =
    Serie: { $games } { $games ->
        [one] Niederlage
       *[other] Niederlagen
    }
logbook-streak-longest = Längste Siegesserie: { $games }
logbook-best-score = Höchste Punktzahl: { $score }
logbook-latest = Zuletzt, das Neueste hinten
logbook-trend-graph = Siege in je { $span } Spielen
logbook-nemeses = Am häufigsten dein Ende
logbook-times = { $name } ×{ $times }
logbook-depth = Tiefe { $depth }
logbook-depths-caption = Gewonnene von allen Reisen
logbook-depths-about = Jede Tiefe fügt den Erschwernissen darüber ihre eigene hinzu.
logbook-depth-untried = In dieser Tiefe zählt noch keine Reise.

logbook-cards-caption = Besessene Karten: { $cards }
logbook-cards-about = Die Partien, an deren Ende die Karte im Deck war, egal in welcher Form.
logbook-card-with = Mit ihr
logbook-card-without = Ohne sie
logbook-card-caveat = Lange Partien sammeln mehr Karten, darum wirken die meisten besser, als sie sind. Vergleiche sie untereinander.
logbook-foes-caption = Bekämpfte Gegner: { $foes }
logbook-foes-about = Wunden sind das Leben, das dich ein Kampf im Schnitt gekostet hat.
logbook-wounds-graph = Wunden, letzte { $fights } (✗ verloren)
logbook-beaten =
    { $wins } von { $fights } { $fights ->
        [one] Kampf
       *[other] Kämpfen
    } gewonnen

logbook-bestiary-caption = { $met } von { $all } getroffen
logbook-bestiary-about = Die Zahl nennt die Insel der Reise; { logbook-sign-elite } steht für Elite, { logbook-sign-warden } für Wächter.
logbook-not-met = Noch nicht getroffen
logbook-rank-foe = Gegner
logbook-rank-elite = Elite
logbook-rank-warden = Wächter
logbook-where-leg = { $rank } auf Insel { $leg }
logbook-where-voyage = { $rank } der Reise
logbook-where-expedition = { $rank } der Expedition
logbook-own-tide = Trockene Felder, Runde für Runde
logbook-formation = Zu Beginn
logbook-foe-deck = Deck

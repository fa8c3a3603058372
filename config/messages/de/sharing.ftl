over-share = Teilen
does-share = teilen
share-title = Dieses Spiel teilen
share-as-summary = Ein paar Zeilen für einen Chat kopieren
share-as-code = Den Code zum Herausfordern kopieren
share-as-html = Als Webseite speichern
share-as-cast = Als Mitschnitt für asciinema speichern
share-copied = Das liegt in der Zwischenablage, falls dein Terminal es erlaubt. Sonst markiere es hier.
share-saved-html = Die Seite ist gespeichert. Sie öffnet sich in jedem Browser und braucht keine weitere Datei.
share-saved-cast = Der Mitschnitt ist gespeichert. „asciinema play“ zeigt ihn in einem Fenster von 100x30.
share-reviewing = Das Spiel wird analysiert: Zug { $done } von { $turns }
share-drawing = Jedes Bild des Spiels wird gezeichnet…
share-interrupted = Die Analyse wurde abgebrochen, darum gibt es keine Seite.
help-command-share = Ein Spiel als ein paar Chatzeilen, als Webseite oder als Asciicast ausgeben.

share-heading = Tidefall: { $title }
share-run-title = { $title }, { $difficulty }
share-duel-title = ein Duell mit { $deck }
share-standing = { $players }: { $result }.
share-run-result = { $reach }, { $points } Punkte
share-duel-result = Sieg für { $winner } in Runde { $round } mit { $life } Leben übrig
share-unfinished = nicht beendet, { $progress }
share-autoplayed = Vom Computer gespielt.
share-assisted = Mit Hilfe.
share-practice = Übung.

share-leg = { $duels } { $island }
share-best-card = Beste Karte: { $card }
share-challenge = Stich auch du in See: { $command }

page-route = Die Route
page-route-note = Die gepunktete Linie beginnt an der Landestelle. Duelle sind nummeriert, Ausgelassenes ist blass.
page-chart = Seekarte: { $island }
page-elite = Elite
page-warden = Wächter
page-duel-won =
    { $wounds ->
        [0] unverletzt
       *[other] −{ $wounds } Leben
    }
page-duel-lost = verloren
page-chance = Die Siegchance von { $player }
page-life = Das Leben von { $player }
page-turning-points = Wendepunkte
page-no-turning-points = Die Analyse fand keinen Zug, der 5 Punkte dieser Chance gekostet hat.
page-deck-of = Das Deck von { $player } ({ $cards })
page-spell = { $cost } Mana
page-creature = { $cost } Mana · { $damage } Angriff · { $life } Leben
page-challenge = Spiel dieselbe Reise
page-footer = Tidefall ist ein Kartenspiel fürs Terminal.

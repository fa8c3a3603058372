summary-duellists = { $first } gegen { $second }
summary-adventurer = { $player }, { THE($hero) }
summary-round = Runde { $round }
summary-won-by = Sieg für { $winner }
summary-step =
    { $mode ->
        [voyage] Insel { $island }, Schritt { $step }
       *[expedition] Schritt { $step }
    }
summary-duel =
    { $mode ->
        [voyage] Insel { $island }, Duell { $duel }, Runde { $round }
       *[expedition] Duell { $duel }, Runde { $round }
    }
summary-won = gewonnen, { $points } Punkte
summary-lost = verloren, { $points } Punkte

session-may-not-save = { $trouble } Du kannst spielen, aber dein Fortschritt wird vielleicht nicht gespeichert.
session-lock-replaced = Die Sperrdatei wurde ersetzt; sie enthält keine Daten.
session-is-replay = das ist die Aufzeichnung eines beendeten Spiels: Du kannst sie ansehen, aber nicht fortsetzen
session-damaged =
    { $fault }. Das Spiel geht nach { $count ->
        [one] { $count } intakten Aktion
       *[other] { $count } intakten Aktionen
    } weiter.
session-original-kept = Das Original bleibt als { $path } erhalten.
session-result-safe = { $trouble } Das Ergebnis ist sicher, und der Rest wird beim nächsten Start geschrieben.
session-result-unreadable = Ein beendetes Spiel lässt sich nicht abschließen: { $fault }.
session-result-waiting = Das Ergebnis von „{ $title }“ ({ $progress }) ist noch nicht geschrieben. { $trouble }
session-result-written =
    { $gold ->
        [0] Das Ergebnis von „{ $title }“ ({ $progress }) ist jetzt geschrieben.
       *[other] Das Ergebnis von „{ $title }“ ({ $progress }) ist jetzt geschrieben und hat { $gold } Gold gebracht.
    }

session-deck-of-pack = aus dem Paket { $pack }
session-deck-by = von { $author }
session-deck-own = dein eigenes
session-deck-name-rule = Der Name eines Decks muss { $rule } sein.
session-deck-name-reserved = Der Name { $name } gehört einer Datei des Spiels. Wähle einen anderen.
session-deck-meant = { $cause }. { did-you-mean }

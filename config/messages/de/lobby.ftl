lobby-reach-question = Von wo darf dein Gast beitreten?
lobby-reach-local = Nur von diesem Computer
lobby-reach-local-hint = etwa durch einen SSH-Tunnel
lobby-reach-all = Aus jedem Netz, in dem dieser Computer ist
lobby-join-about = Dein Mitspieler wählt „Duell eröffnen“ und schickt dir die Einladung, die dort steht.
lobby-paste = Füge die Einladung ein
lobby-leave = Verlassen
lobby-send = Schick deinem Gast diese Einladung für „Duell beitreten“:
lobby-you-bring-under = Du spielst { $deck }. Es gelten { $rules }.
lobby-meanwhile = Solange du wartest
lobby-copy = Einladung kopieren
lobby-other-address = Andere Adresse verwenden
lobby-which-network = In welchem Netz ist dein Gast?
lobby-change-deck = Mein Deck wechseln
lobby-which-deck = Welches Deck spielst du?
lobby-change-rules = Regeln wechseln
lobby-change-rules-hint = dann gelten { $rules }
lobby-terms = Es gelten { $rules }, und der Gastgeber fängt an.
lobby-see-deck = Das andere Deck ansehen
lobby-their-deck = { $name }: { $deck }
lobby-waiting = { $name } muss noch zustimmen
lobby-question = Dieses Duell spielen?
lobby-agree = Zustimmen und spielen
lobby-moment = Einen Moment
lobby-copied = Kopiert, falls dein Terminal es erlaubt. Sonst markiere sie mit der Maus.
lobby-they-bring = { $name } spielt { $deck }.
lobby-you-bring = { $you } spielst { $deck }.
lobby-you = Du
lobby-ready = Bereit

lobby-won = ★ Du hast { $name } besiegt.
lobby-lost = ≈ { $name } hat dich besiegt.
lobby-result =
    { $me } ♥{ $myLife } gegen { $them } ♥{ $theirLife }, nach { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }.
lobby-rematch-offered = { $name } möchte eine Revanche.
lobby-rematch-hint = mit getauschten Plätzen
lobby-keep-hint = die Aufzeichnung, für immer
lobby-what-now = Was nun?

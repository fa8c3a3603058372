cli-unknown-option = Unbekannte Option { $typed }.
cli-takes-no-value = { $option } nimmt keinen Wert.
cli-needs-value = { $option } braucht einen Wert.
cli-stray-option = { $option } verträgt sich nicht mit { AS($command, case: "dat") }.
cli-for-menus =
    { $case ->
        [dat] den Menüs
       *[nom] die Menüs
    }
cli-for-classic-duel =
    { $case ->
        [dat] einem klassischen Duell
       *[nom] ein klassisches Duell
    }
cli-for-daily-voyage =
    { $case ->
        [dat] der Tagesreise
       *[nom] die Tagesreise
    }
cli-for-daily-expedition =
    { $case ->
        [dat] der Tagesexpedition
       *[nom] die Tagesexpedition
    }
cli-extra-argument = Unerwartetes Argument { $typed } für { $command }.
cli-whole-number = { $option } muss eine ganze Zahl von { $least } bis { $most } sein, nicht { $typed }.
cli-one-of = { $option } muss { $choices } sein, nicht { $typed }.
cli-word-after = Das Wort nach { $command }
cli-hero-deck = Das Deck für { THE($hero, case: "acc") }
cli-unknown-command = Unbekannter Befehl { $typed }.
cli-see-help = „tidefall --help“ zeigt Aufrufe und Beispiele.
cli-no-command-either = { $typed } ist auch kein Befehl.
cli-commands = Die Befehle sind { $commands }.
cli-bad-name = --name muss 1 bis { $most } Zeichen haben und darf keine Steuerzeichen enthalten.
cli-not-saved = Das Spiel wurde nicht gespeichert. { $trouble }
cli-needs-terminal = die Menüs brauchen ein Terminal.
cli-bot-form = Einen Bot gibt man als bot:COMMAND an.
cli-bot-needs-command = { $option } braucht nach „bot:“ einen Befehl.
cli-tournament-needs = tournament braucht 2 bis { $most } Spieler, etwa: tidefall tournament easy normal "bot:python3 bot.py"
cli-a-player = Ein Spieler
cli-too-many-agents = --agents nimmt eine oder zwei Spielstärken, nicht { $typed }.

cli-record-forbidden = In { $path } lässt sich keine Aufzeichnung ablegen, denn dort darf nicht geschrieben werden.
cli-record-overwrites = --record würde { $path } überschreiben, und das ist weder Spielstand noch Aufzeichnung.
cli-record-kept = das Spiel, das in { $path } stand, bleibt als { $copy } erhalten.
cli-ask-name = Wie heißt du? Dein Mitspieler sieht den Namen.
cli-name-length = Ein Name hat 1 bis { $most } Zeichen.
cli-play-needs = play braucht --map oder --load. Die erste Etappe ist „{ $stage }“.
cli-bad-depth = --depth muss eine ganze Zahl von 0 bis { $most } sein, nicht { $typed }. Versuch --depth { $nearest }.
cli-islands-empty = --islands nimmt 1 bis { $most } Etappen oder Inseln, durch Kommas getrennt; hier ist ein Name leer. Versuch --islands { $example }.
cli-islands-many = --islands nimmt 1 bis { $most } Etappen oder Inseln, durch Kommas getrennt; hier sind es { $names }. Versuch --islands { $example }.
cli-island-note = { $island }: { $note }
cli-no-day = { $typed } ist kein Tag. Gib einen vergangenen als JJJJ-MM-TT an, oder keinen für heute.
cli-lessons-depth = Lektionen gibt es nur in Tiefe 0. Lass --lessons oder --depth weg.
cli-daily-to-come = Das Tagesspiel vom { $day } kommt erst noch.
cli-load-peer = Dieses Duell geht gegen einen Gast. Weiter mit: tidefall host --load { $save }
cli-load-bot = Der Computer übernimmt den Platz des Bots, denn ein Spielstand darf kein Programm starten.
cli-load-outdated = Dieses Spiel ging seit dem Speichern weiter oder hatte Hilfe. Spielst du weiter, zählt es in allen Spielständen als „mit Hilfe“.
cli-autoplay-save = Das verrät, wie das Spiel weitergeht, also zählen seine Spielstände als „mit Hilfe“.
cli-autoplay-daily = Das verrät den Verlauf des Tagesspiels, also zählt jeder deiner Versuche als „mit Hilfe“.
cli-daily-unfinished = Dein erster Versuch an diesem Tagesspiel läuft noch. Spielst du hier, zählt er als „mit Hilfe“.
cli-profile-unreadable = Dein Profil lässt sich nicht lesen und bleibt, wie es ist. „tidefall data repair“ holt die letzte intakte Kopie zurück.
cli-profile-out-of-reach = Dein Profil ist nicht erreichbar. Du kannst spielen, und was du verdienst, wartet, bis es wieder da ist.
cli-marked-elsewhere = Eine andere Kopie dieses Spiels ist weiter oder hatte Hilfe, also zählt es als „mit Hilfe“: keine Punkte, keine Belohnung.
cli-saved = Gespeichert. Weiter mit: tidefall play --load { $save }

cli-peer-name = Dein Mitspieler muss wissen, wer du bist. Gib mit --name einen Namen an.
cli-send-line = Schick deinem Gast diese Zeile:
cli-host-saved = Gespeichert. Weiter mit: tidefall host --load { $save }
cli-join-again = Das Duell liegt beim Gastgeber. Tritt mit derselben Einladung wieder bei, um weiterzuspielen.
cli-no-peer-duel = das ist kein Duell gegen einen Gast; „tidefall play --load“ setzt es fort
cli-bad-bind = --bind muss eine IP-Adresse dieses Computers sein, nicht { $typed }.
cli-bad-address = --address muss ein Name oder eine IP-Adresse sein, bei Bedarf mit :PORT, nicht { $typed }.
cli-hosted-locally = Das Duell ist nur für diesen Computer offen. Für andere ergänze --bind ADDRESS oder --bind 0.0.0.0.
cli-join-needs = join braucht die Einladung, die „tidefall host“ ausgibt.

cli-deck-cards =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
cli-deck-draft = Entwurf
cli-deck-invalid = ungültig
cli-deck-open = offen
cli-deck-course = Kurs
cli-deck-finish = stell es im Deckbau fertig
cli-deck-folder = Deine eigenen Decks gehören nach { $folder }
cli-deck-needs-name = deck new braucht einen Namen, etwa: tidefall deck new galeere
cli-deck-exists = Es gibt schon ein Deck namens { $name }, und es bleibt, wie es ist: { $path }
cli-deck-written = { $path } ist angelegt, als Kopie von { $deck }. Bearbeite die Datei, und dann:
cli-deck-needs = deck braucht list, new, code oder schema.

cli-simulate-needs = simulate braucht ein Deck, --map oder --voyage.

cli-check-needs = check braucht eine Datei. „tidefall data check“ prüft deine Daten.
cli-replay-unfinished = Das Spiel ist nicht beendet.
cli-scores-no-list = Es gibt keine Liste von Reisen namens { $typed }.
cli-scores-empty = Noch keine Einträge.
cli-scores-no-voyage = Noch keine Einträge. Beende eine Reise, dann gibt es einen.
cli-scores-no-expedition = Noch keine Einträge. Beende eine Expedition, dann gibt es einen.
cli-scores-see-voyages = „tidefall scores --voyage“ zeigt die Reisen.
cli-scores-add-needs = scores add braucht eine Aufzeichnung.

cli-data-will-repair = Das ersetzt die fehlerhaften Dateien; jedes Original wird gesichert.
cli-data-would-repair = Das würde die fehlerhaften Dateien ersetzen und jedes Original sichern.
cli-data-will-overwrite = Das ersetzt { $file }.
cli-data-would-overwrite = Das würde { $file } ersetzen.
cli-data-will-replace = Das ersetzt dein Profil.
cli-data-would-replace = Das würde dein Profil ersetzen.
cli-data-will-reset = Das ersetzt dein Profil durch ein neues.
cli-data-would-reset = Das würde dein Profil durch ein neues ersetzen.
cli-data-will-restore = Das holt { $file } zurück und ersetzt eine Datei gleichen Namens.
cli-data-would-restore = Das würde { $file } zurückholen und eine Datei gleichen Namens ersetzen.
cli-data-confirm = Ohne Terminal musst du das mit --yes bestätigen.
cli-data-go-on = Fortfahren?
cli-data-unchanged = Es wurde nichts geändert.
cli-data-needs-file = data { $verb } braucht eine Datei.
cli-data-try-repair = „tidefall data repair“ behebt, was sich beheben lässt.
cli-data-not-mended = Das ließ sich nicht beheben.
cli-data-the-file = Die Datei
cli-data-the-backup = Die Sicherung
cli-data-restore-how = „tidefall data restore NUMBER“ holt eine zurück.
cli-data-no-backups = Noch keine Sicherungen.
cli-data-unknown = data braucht { $choices }, nicht { $typed }.
cli-data-needs = data braucht { $choices }.

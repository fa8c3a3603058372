store-place = Deine Daten liegen in { $path }.
store-place-installed = Tidefall ist als Softwarepaket installiert, darum liegen deine Daten in { $path }.
store-place-read-only = Der Ordner des Spiels ist schreibgeschützt, darum liegen deine Daten in { $path }.
store-place-begun = Deine Daten bleiben, wo sie angelegt wurden: in { $path }.
store-place-unused = In { $path } liegen weitere Daten, die nicht verwendet werden: Kopiere sie herüber, oder gib den Ordner mit --data-dir an.
store-profile-missing = Das Profil fehlte, also wurde ein neues angelegt. Die Datenrettung kann das alte zurückholen.
store-profile-away = Das Profil ist nicht erreichbar ({ $fault }).
store-profile-damaged = Das Profil ist beschädigt ({ $fault }). Die Datenrettung oder „tidefall data repair“ kann es wiederherstellen.

store-unknown-kind = das ist weder Deck, Insel, Spielstand, Aufzeichnung, Bestenliste, Logbuch, Einstellungsdatei noch Profil
store-no-folder = das müsste ein Ordner sein
store-stray = eine verirrte Datei: So etwas gehört nicht hierher
store-finished-save = dieses Spiel ist beendet und gehört zu den Aufzeichnungen
store-result-waiting = das Ergebnis eines beendeten Spiels ist noch nicht geschrieben
store-scores-surplus = die Liste hat { $entries } Einträge; Platz ist für { $room }
store-score-refuted = die Aufzeichnung von { $name } ergibt nicht { $score } Punkte
store-replay-unlisted = die Aufzeichnung { $replay } hat keinen Eintrag
store-replay-unscored = das ist keine gewertete Partie auf { $map }
store-scores-outdated = diese Punkte wurden erzielt, als die Insel eine andere Form hatte

store-original-kept = Das Original ist { $path }.
store-moved = { $path } wurde nach { $place } verschoben.
store-moved-finished = Das beendete Spiel { $path } wurde nach { $place } verschoben.
store-moved-scores = Die Einträge für eine ältere Form von { $map } stehen jetzt in einer eigenen Liste.
store-profile-mended = Das Profil wurde aus der letzten intakten Kopie wiederhergestellt, mit { $gold } Gold.
store-profile-begun = Es gab keine intakte Kopie des Profils, also wurde ein neues angelegt.
store-settings-mended = Was sich nicht lesen ließ, wurde aus den Einstellungen entfernt.
store-record-cut =
    { $path } wurde auf { $actions } intakte { $actions ->
        [one] Aktion
       *[other] Aktionen
    } gekürzt.
store-scores-rebuilt =
    { $path } wurde aus den intakten Zeilen und den Aufzeichnungen neu aufgebaut: { $entries } { $entries ->
        [one] Eintrag
       *[other] Einträge
    }.

store-replaced-kept = Was ersetzt wurde, bleibt als { $path } erhalten.
store-profile-loaded = Das Profil ist geladen, mit { $gold } Gold.
store-profile-reset = Das Profil ist zurückgesetzt.
store-profile-exported = Das Profil wurde nach { $path } exportiert.
store-profile-restored = Das Profil ist wiederhergestellt, mit { $gold } Gold.
store-restored = { $path } ist wiederhergestellt.
store-no-backup = Es gibt keine Sicherung { $name }. „tidefall data restore“ listet alle auf.
store-backup-homeless = { $name } hat keinen Platz im Datenordner. Die Sicherung liegt unter { $path }.

store-settings-unreadable = Die Einstellungen lassen sich nicht ändern. { $fault }.
store-settings-bad-line = { $line } ist keine Zeile der Form "key = value" und wird übergangen
store-settings-bad-value = { $key } muss { $allowed } sein, nicht { $found }; es gilt { $fallback }
store-settings-volume = eine ganze Zahl von 0 bis 100
store-settings-name = ein Text aus 1 bis { $longest } Zeichen ohne Steuerzeichen

store-scores-unreadable = Die Bestenliste lässt sich nicht ändern. { $fault }.
store-scores-bad-score = Zeile { $row }: Die Punktzahl { $score } muss eine ganze Zahl aus bloßen Ziffern sein
store-scores-bad-line = Zeile { $row }: { $line } ist kein Eintrag; ein Eintrag hat die Form name,score,replay

store-unscored-duel = das ist ein Duell; Punkte gibt es nur für Expeditionen und Reisen
store-unscored-unfinished = das ist der Spielstand eines laufenden Spiels; ein Eintrag braucht die Aufzeichnung
store-unscored-autoplayed = diese Partie hat der Computer gespielt, also hat sie keine Punkte
store-unscored-assisted = diese Partie lief mit Hilfe, also hat sie keine Punkte
store-unscored-practice = diese Partie war Übung, also hat sie keine Punkte
store-unscored-name = ein Spielername hat 1 bis { $longest } Zeichen
store-unscored-marked = dieses Spiel lief hier mit Hilfe, durch den Computer oder als Übung, also hat es keine Punkte
store-unscored-later = das war ein späterer Versuch am Tagesspiel, und nur der erste zählt
store-unscored-own-later = das war einer deiner späteren Versuche am Tagesspiel, und nur der erste zählt
store-unscored-edited = diese Partie wurde bearbeitet oder mit anderen Karten gespielt, als diese Version hat
store-unscored-listed = { $name } steht schon in der Liste dieses Tages, und nur der erste Versuch zählt

store-profile-not-whole = muss eine ganze Zahl sein
store-profile-negative = darf nicht negativ sein
store-profile-not-flag = muss true oder false sein
store-profile-not-text = muss Text sein
store-profile-not-amounts = muss ein Objekt aus Namen und Zahlen sein
store-profile-not-object = das ist kein Profil: Es muss ein JSON-Objekt enthalten
store-profile-lacks = das ist kein Profil; nicht gefunden: { $keys }

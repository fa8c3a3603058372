record-no-format = das ist weder Spielstand noch Aufzeichnung: Die Zahl "format" fehlt
record-many-tokens = zu viele JSON-Token; erlaubt sind { $most }
record-many-actions = zu viele Aktionen; erlaubt sind { $most }
record-newer-format = das hat eine neuere Version von Tidefall geschrieben (Format { $format }, Regelstand { $rules }); diese liest Format { $knownFormat }, Regelstand { $knownRules }
record-newer-mechanic = das hat eine neuere Version von Tidefall geschrieben (darin steht { $name }, was diese nicht kennt)
record-not-over = das Spiel ist nicht vorbei
record-too-long = Dieses Spiel ist zu lang zum Speichern: Eine Datei fasst { $actions } Aktionen und { $mebibytes } MiB. Der letzte Spielstand bleibt, wie er ist.
record-no-save = Es gibt keinen Spielstand namens { $name }.
record-protected = Ersetzen nicht möglich: { $fault }.

record-no-command = bei Aktion { $number } beschädigt: { $action } ist kein Befehl
record-refused = bei Aktion { $number } beschädigt: { $action } ist nicht spielbar: { $refusal }
record-no-checksum = bei Aktion { $number } beschädigt: { $action } hat keine Prüfsumme
record-diverges = bei Aktion { $number } beschädigt: { $action } verläuft anders als damals
record-ends-early = bei Aktion { $number } beschädigt: Die Aktionen enden zu früh
record-broken = beschädigt: { $syntax }
record-damaged-and-broken = { $damage } ({ $syntax })

record-bad-date = muss ein ISO-Datum sein
record-bad-id = muss aus 1 bis 64 Buchstaben und Ziffern bestehen
record-improved-late = die verbesserte Form einer Karte ist nicht vor ihr beschrieben
record-misplaced-pick = nur an einem Ort lässt sich eine Karte auswählen
record-islands-unfit = eine Insel passt nicht zu ihrem Umriss
record-bad-card = eine Kreatur braucht Leben, ein Zauber einen Effekt, und nur der erste Effekt eines Zaubers darf ein Ziel haben
record-unknown-card = eine Seite hat eine Karte, die in der Datei nicht beschrieben ist
record-island-unfit = die Insel passt nicht zu ihrem Umriss

stored-computer = Computer
stored-opponent = Gegner
stored-duel-title = { $first } gegen { $second }

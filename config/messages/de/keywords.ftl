### Die Begriffe des Spiels. An den Formen (forms) werden sie in anderem Text erkannt; * steht für Buchstaben, # für Ziffern.

keyword-lane-word = Bahn
keyword-lane-forms = Bahn, Bahnen, gegenüber, geradeaus
keyword-lane-meaning = Zwei Felder, die einander gegenüberliegen. Eine Kreatur schlägt nur in ihrer Bahn zu.

keyword-marked-lane-word = Markierte Bahn
keyword-marked-lane-forms = markierte Bahn, markierten Bahn, markierte Bahnen, markierten Bahnen
keyword-marked-lane-meaning = Die Bahn, auf die ein Zauber oder Sonderzug des Gegners zielt. Sie wird vorher angezeigt.

keyword-strike-word = Zuschlagen
keyword-strike-forms = zuschlagen, zuschlägt, Schlag, Schläge, schlägt zu, schlagen zu, schlägt sofort zu
keyword-strike-meaning = Beendest du deinen Zug, trifft jede wache Kreatur die Kreatur gegenüber, sonst den Spieler.

keyword-lash-out-word = Sofort angreifen
keyword-lash-out-forms = sofort angreifen, sofort angreift, greift sofort an, Attacke
keyword-lash-out-meaning = Eine Attacke außer der Reihe, geradeaus und selbst im Schlaf. Sie gilt nicht als Schlag: Die Kreatur schlägt trotzdem wie üblich zu.

keyword-facing-word = Schräg gegenüber
keyword-facing-forms = schräg gegenüber
keyword-facing-meaning = Auf einem der beiden Felder neben dem Feld gegenüber.

keyword-minion-word = Scherge
keyword-minion-forms = Scherge, Schergen
keyword-minion-meaning = Eine Kreatur des Gegners.

keyword-friend-word = Verbündeter
keyword-friend-forms = Verbündete*
keyword-friend-meaning = Eine deiner Kreaturen, kurz auch Freund. Ein Feind ist eine des Gegners.

keyword-surf-word = Brandung
keyword-surf-forms = Brandung
keyword-surf-meaning = Das letzte trockene Feld und das erste überflutete. Kreaturen dort schlagen härter zu.

keyword-waterline-word = Wasserlinie
keyword-waterline-forms = Wasserlinie, das Wasser, dem Wasser, im Wasser, ins Wasser
keyword-waterline-meaning = Wo für beide Seiten die trockenen Felder enden. Sie wandert nach jeder Runde. Mindestens { $dry } Felder bleiben trocken.

keyword-forecast-word = Vorhersage
keyword-forecast-forms = Vorhersage
keyword-forecast-meaning = Die trockenen Felder der nächsten Runden. Beide Seiten sehen sie.

keyword-tide-turn-word = Gezeitenwechsel
keyword-tide-turn-forms = Gezeitenwechsel, Gezeiten wechseln
keyword-tide-turn-meaning = Das Wasser fällt, nachdem es gestiegen ist, oder umgekehrt.

keyword-flooded-word = Überflutet
keyword-flooded-forms = überflute*
keyword-flooded-meaning = Ein Feld unter Wasser. Nur Meereskreaturen können dort stehen.

keyword-drown-word = Ertrinken
keyword-drown-forms = ertrink*, ertränk*, ertrunken*, ersäuf*
keyword-drown-meaning = Eine Landkreatur stirbt, wenn sie auf ein überflutetes Feld gerät.

keyword-push-word = Stoßen
keyword-push-forms = stoße, stoßen, stößt, gestoßen, seewärts
keyword-push-meaning = Bewegt eine Kreatur zum Meer hin, über andere hinweg. Wer am Ziel steht, nimmt ihren Platz ein.

keyword-pull-word = Zerren
keyword-pull-forms = zerre, zerren, zerrt, gezerrt, landeinwärts
keyword-pull-meaning = Bewegt eine Kreatur vom Meer weg, über andere hinweg. Wer am Ziel steht, nimmt ihren Platz ein.

keyword-swap-word = Versetzen
keyword-swap-forms = versetze, versetzen, versetzt
keyword-swap-meaning = Bewegt eine Kreatur auf ein anderes Feld. Wer dort steht, nimmt ihren Platz ein.

keyword-moved-word = Bewegt
keyword-moved-forms = bewegt
keyword-moved-meaning = Gestoßen, gezerrt oder versetzt, egal von wem. Es zählt, wo die Kreatur landet.

keyword-dying-together-word = Gemeinsamer Tod
keyword-dying-together-forms = wenn ein* stirbt, wenn ein* ertrinkt
keyword-dying-together-meaning = Kreaturen, die zugleich sterben, etwa in einer Flut oder durch einen Zauber, sehen einander nicht sterben: Nur Fähigkeiten, die ihnen selbst gelten, wirken noch.

keyword-asleep-word = Schlaf
keyword-asleep-forms = Schlaf, schläft, schlafen*, wecke, wecken, weckt, erwacht
keyword-asleep-meaning =
    { $rules ->
        [tides] Eine neue Kreatur blockt sofort, schlägt aber erst im nächsten Zug ihres Besitzers zu.
       *[classic] Eine neue Kreatur kann erst im nächsten Zug ihres Besitzers angreifen.
    }

keyword-stun-word = Betäuben
keyword-stun-forms = betäub*
keyword-stun-meaning = Die Kreatur verschläft ihre nächste Gelegenheit zuzuschlagen.

keyword-summon-word = Beschwören
keyword-summon-forms = beschwör*, beschworen*, Spielstein*
keyword-summon-meaning = Ruft einen Spielstein: eine Kreatur, die keine Karte ist und nie zurückkehrt. Sie nimmt das landnächste freie Feld, eine Meereskreatur zuerst ein überflutetes.

keyword-arrive-word = Erscheinen
keyword-arrive-forms = erscheinen, erscheint, Ankömmling*
keyword-arrive-meaning = Eine Kreatur kommt auf ein Feld. Auf kleinen Karten steht dafür „Neu“.

keyword-neighbours-word = Nachbarn
keyword-neighbours-forms = Nachbar, Nachbarn, daneben
keyword-neighbours-meaning = Die Kreaturen auf den Feldern links und rechts.

keyword-outermost-word = Äußerster
keyword-outermost-forms = äußerste*
keyword-outermost-meaning = Am weitesten draußen auf See.

keyword-frailest-word = Schwächster
keyword-frailest-forms = schwächste*
keyword-frailest-meaning = Wer am wenigsten Leben hat. Bei Gleichstand, wer am weitesten landeinwärts steht.

keyword-strongest-word = Stärkster
keyword-strongest-forms = stärkste*
keyword-strongest-meaning = Wer selbst den höchsten Angriff hat, ohne Brandung und Auren. Bei Gleichstand, wer am weitesten landeinwärts steht.

keyword-armour-word = Rüstung
keyword-armour-forms = # Rüstung
keyword-armour-meaning = Jeder Punkt senkt jeden Schaden, den die Kreatur erleidet, um 1.

keyword-half-life-word = Halbes Leben
keyword-half-life-forms = halbes Leben, halbem Leben, auf die Hälfte
keyword-half-life-meaning = Ein Wächter ändert sein Verhalten, sobald sein Leben erstmals auf die Hälfte gefallen und sein nächster Zug vorbei ist.

keyword-storm-word = Der Sturm
keyword-storm-forms = der Sturm, den Sturm, dem Sturm
keyword-storm-meaning = Er beendet ein langes Duell: Er trifft jeden, der an den Zug kommt, und jede Runde doppelt so hart.

keyword-graveyard-word = Friedhof
keyword-graveyard-forms = Friedhof, Friedhofs
keyword-graveyard-meaning = Wo deine toten Kreaturen liegen, die letzte obenauf.

keyword-revive-word = Zurückholen
keyword-revive-forms = belebe, belebt, wiederbeleb*, zurückholen
keyword-revive-meaning = Die zuletzt gestorbene Kreatur, auch diese selbst, kehrt auf das erste freie Feld zurück, auf dem sie stehen kann. Auf kleinen Karten: „Belebe“.

keyword-pile-word = Stapel
keyword-pile-forms = Stapel, Stapels
keyword-pile-meaning = Die Karten, die du noch nicht gezogen hast.

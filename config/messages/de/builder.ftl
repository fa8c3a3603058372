builder-title = Deckbau
builder-heading = Deckbau:
builder-unsaved = (ungespeichert)
builder-contents =
    { $creatures ->
        [one] { $creatures } Kreatur
       *[other] { $creatures } Kreaturen
    }, { $spells } Zauber

builder-filter-all = Alle Karten
builder-filter-build = Spielstil { CAPITAL($build) }
builder-filter-land = Landkreaturen
builder-filter-sea = Meereskreaturen
builder-filter-spells = Zauber
builder-filter-own = Eigene Karten
builder-filter-title = Welche Karten zeigen?
builder-search = suchen
builder-search-advice = Tippe einen Namen oder Wörter aus einem Kartentext.
builder-no-match = Keine Karte passt. Esc zeigt wieder alle.
builder-deck = Deck: { $size }
builder-deck-marked = Deck: { $size }, { $marked } markiert
builder-short-size = { $cards } von { $fewest }
builder-empty-deck = Noch leer. Wähle links eine Karte, und Enter fügt sie hinzu. Oder füge eine Liste ein.
builder-kind-creature = Kreatur
builder-kind-spell = Zauber
builder-mark-strong = stark
builder-mark-weak = schwach

builder-own-card = { $card }, eine eigene Karte
builder-plain-card = Sie hat weder Eigenschaften noch Fähigkeiten.
builder-effect = Früh gezogen: { $points } Punkte Siegquote ({ $low } bis { $high }).
builder-effect-strong = Früh gezogen: { $points } Punkte Siegquote ({ $low } bis { $high }), zu stark.
builder-effect-weak = Früh gezogen: { $points } Punkte Siegquote ({ $low } bis { $high }), zu schwach.

builder-wins-title = Siege gegen
builder-peers-tides = Flutdecks
builder-peers-classic = Klassiker
builder-wins-lacking =
    { $cards ->
        [one] Noch { $cards } Karte, dann spielt das Deck nebenbei gegen alle mitgelieferten.
       *[other] Noch { $cards } Karten, dann spielt das Deck nebenbei gegen alle mitgelieferten.
    }
builder-duels-stopped = Die Duelle brachen ab: { $reason }
builder-duels = { NUMBER($games) } Duelle
builder-verdicts-title = Stark und schwach
builder-no-verdicts = Die Duelle sagen noch nichts.
builder-curve-title = Kostenkurve
builder-average-cost = Schnitt { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) }

builder-key-add = rein
builder-key-remove = raus
builder-key-pane = Seite
builder-key-search = Suche
builder-key-filter = Filter
builder-key-new = neu
builder-key-edit = ändern
builder-key-undo = zurück
builder-key-redo = vor
builder-key-rules = Regeln
builder-key-report = Bericht
builder-key-try = Probe
builder-key-save = sichern
builder-key-leave = Ende
builder-key-done = fertig

builder-discarded = Entfernt: { $card }. U nimmt das zurück.
builder-nothing-to-undo = Es gibt nichts zurückzunehmen.
builder-nothing-to-redo = Es gibt nichts zu wiederholen.
builder-deck-full = Ein Deck hat höchstens { $most } Karten.
builder-own-cards-full = Ein Deck hat höchstens { $most } eigene Karten.
builder-not-in-deck = „{ $card }“ ist nicht im Deck.
builder-rival = T erprobt dein Deck jetzt gegen „{ $deck }“.
builder-saved = Gespeichert als { $path }, bereit für Duelle. C zeigt den Code.
builder-saved-draft = Gespeichert als { $path }. Mit weniger als { $fewest } Karten ist es ein Entwurf.

builder-paste-too-long = Das ist zu lang zum Einfügen. Speichere es als Datei und öffne die.
builder-paste-refused-title = Nichts eingefügt
builder-paste-form = Der Deckbau nimmt eine Liste mit Zeilen wie: 2 Shark
builder-paste-fault = Zeile { $line }: { $cause }
builder-paste-title =
    { $cards ->
        [one] { $cards } Karte einfügen
       *[other] { $cards } Karten einfügen
    }
builder-paste-add = Zum Deck hinzufügen
builder-paste-replace = Das Deck ersetzen
builder-pasted =
    { $cards ->
        [one] { $cards } Karte eingefügt. U nimmt das zurück.
       *[other] { $cards } Karten eingefügt. U nimmt das zurück.
    }

builder-too-few-title = Zu wenige Karten
builder-too-few =
    { $lacking ->
        [one] Ein Deck hat mindestens { $fewest } Karten. Es fehlt noch { $lacking }.
       *[other] Ein Deck hat mindestens { $fewest } Karten. Es fehlen noch { $lacking }.
    }
builder-ask-name = Name des Decks:
builder-name-taken = Es gibt schon ein Deck namens { $name }.
builder-name-taken-classic = Es gibt schon ein Deck namens { $name }. Es wird zu einem offenen Deck, das im klassischen Textduell nicht spielbar ist.
builder-not-saved-title = Nicht gespeichert
builder-leave-title = Den Deckbau verlassen?
builder-leave = Das Deck hat Änderungen, die nicht gespeichert sind.
builder-stay = Weiterbauen
    .key = w

builder-help-move = Bewegen, und zwischen den Karten des Spiels und deinem Deck wechseln.
builder-help-add = Ein Exemplar hinzufügen.
builder-help-remove = Ein Exemplar entfernen. Geht auch mit der Rücktaste.
builder-help-discard = Alle Exemplare entfernen. Eine eigene Karte wird dabei vergessen.
builder-help-mouse = Ein Klick schiebt ein Exemplar auf die andere Seite, ein Rechtsklick holt es zurück.
builder-help-search = Namen und Texte durchsuchen.
builder-help-filter = Nur einen Spielstil oder eine Kartenart zeigen.
builder-help-cost-keys = 0 bis 7
builder-help-cost = Nur Karten mit diesen Kosten zeigen. Esc zeigt wieder alle.
builder-help-new = Eine eigene Karte entwerfen.
builder-help-edit = Eine Karte ändern. Aus einer des Spiels wird eine eigene.
builder-help-paste = Eine Liste übernehmen, mit Zeilen wie: 2 Shark
builder-help-undo = Zurücknehmen und wiederholen.
builder-help-rules = Zwischen Gezeitenregeln und klassischen Regeln wechseln.
builder-help-report = Alles lesen, was die Duelle im Hintergrund ergeben haben.
builder-help-try = Das Deck des Gegners wählen und deines dagegen erproben. Ein Probespiel bringt nichts ein.
builder-help-save = Das Deck speichern, um es unter „Neues Spiel“ zu spielen. Mit zu wenigen Karten bleibt es ein Entwurf.
builder-help-code = Den Code des Decks zeigen und kopieren. Andere können ihn in ihr Spiel einfügen.
builder-code-title = Der Code des Decks
builder-help-duels = Nach jeder Änderung tritt das Deck wieder gegen alle mitgelieferten an. Die erste Zeile fasst die zusammen, die für die geltenden Regeln gebaut sind. Die Zahl nach ± ist die Hälfte eines 95%-Intervalls. { builder-method }
builder-method = Beide Seiten spielen wie der Computer auf „normal“ und fangen abwechselnd an. Die Wirkung einer Karte ist die Siegchance, wenn sie früh kommt, minus die Chance, wenn nicht. Als stark oder schwach gilt sie, sobald das klar mehr als { $points } Punkte ausmacht.

builder-report-peers = Siege gegen die Decks für diese Regeln: { $rate }
builder-report-others = Gegen die übrigen Decks
builder-report-cards = Die Wirkung jeder Karte, in Punkten
builder-report-interval = ({ $low } bis { $high })
builder-report-strong = zu stark
builder-report-weak = zu schwach
builder-report-source = Aus { NUMBER($games) } Duellen, mit 95%-Intervallen. { builder-method }

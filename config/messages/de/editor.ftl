editor-title = Inseleditor
editor-unnamed = neue Insel
editor-trial-name = Neue Insel
editor-unsaved = (ungespeichert)

editor-mark-landing = Landung
editor-mark-warden = Wächter

editor-ground-water = Wasser
editor-ground-scenery = Kulisse
editor-ground-landing = Die Landestelle
editor-ground-warden = Der Wächter
editor-ground-land = Land
editor-place = Spalte { $column }, Zeile { $row }
editor-never-sinks = Versinkt nie
editor-sinks = Sinkt in Schritt { $step }
editor-dry-slots = { $slots } Felder trocken
editor-marks = { $landing } Landung  { $warden } Wächter
editor-legend-tide = Zahlen: in welchem Schritt es versinkt.
editor-legend-slots = Zahlen: trockene Felder im Kampf.
editor-legend-far = { $first } versinkt zuerst, { $last } zuletzt.
editor-legend-colours = Sand sinkt zuerst, Grün zuletzt.
editor-size = Größe: { $width } mal { $height }
editor-unplayable = Noch nicht spielbar:
editor-unplayable-why = Zwei Landstücke müssen Seite an Seite liegen.
editor-island = Landstücke: { $tiles }
editor-distance =
    { $landing } bis { $warden }: { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
editor-sunk-by = Weg bis Schritt { $step }
editor-scenery =
    { $tiles ->
        [one] { $tiles } Landstück abseits ist nur Kulisse.
       *[other] { $tiles } Landstücke abseits sind nur Kulisse.
    }

editor-key-move = gehen
editor-key-toggle = Land/Meer
editor-key-pen = Stift
editor-key-erase = Meer
editor-key-fill = füllen
editor-key-generate = Zufall
editor-key-resize = Größe
editor-key-undo = zurück
editor-key-redo = vor
editor-key-view = Sicht
editor-key-try = Probe
editor-key-save = sichern
editor-key-leave = Ende

editor-pen-land = Stift unten: Bewegen zeichnet Land.
editor-pen-water = Stift unten: Bewegen zeichnet Wasser.
editor-pen-lift = { $key } hebt ihn an.
editor-nothing-to-undo = Es gibt nichts zurückzunehmen.
editor-nothing-to-redo = Es gibt nichts zu wiederholen.
editor-generated = Eine neue Insel. G erzeugt noch eine, U holt die vorige zurück.
editor-cut-off =
    { $tiles ->
        [one] { $tiles } Landstück hat nicht gepasst. U stellt die alte Größe wieder her.
       *[other] { $tiles } Landstücke haben nicht gepasst. U stellt die alte Größe wieder her.
    }
editor-saved = Gespeichert. Unter „Neues Spiel“ steht jetzt { $name } zur Wahl.

editor-resize-title = Größe ändern
editor-resize = Die Fläche misst { $width } mal { $height }. Gib Spalten und Zeilen ein, etwa 12x8: jeweils höchstens { $most }, und Platz für mindestens zwei Landstücke.
editor-no-such-size = Diese Größe geht nicht.
editor-no-island-title = Noch keine Insel
editor-no-island = Mindestens zwei Landstücke müssen Seite an Seite liegen.
editor-ask-name = Name der Insel:
editor-name-reserved = { $name } heißt schon eine mitgelieferte Etappe oder ein Tagesspiel. Wähle einen anderen Namen.
editor-name-taken = Es gibt schon eine Insel namens { $name }. Ändert sich ihre Form, wird die alte Bestenliste getrennt geführt.
editor-not-saved-title = Nicht gespeichert
editor-leave-title = Den Editor verlassen?
editor-leave = Die Insel hat Änderungen, die nicht gespeichert sind.
editor-stay = Weiterzeichnen
    .key = w

editor-help-move = Bewegen. Pos1, Ende, Bild↑ und Bild↓ springen an den Rand.
editor-help-toggle = Zwischen Land und Wasser wechseln. Geht auch mit Enter.
editor-help-paint = Land oder Wasser setzen.
editor-help-pen = Beim Bewegen Land oder Wasser zeichnen; dieselbe Taste hört auf.
editor-help-drag-keys = Umsch+Pfeile
editor-help-drag = Land oder Wasser mitziehen. [ und ] ziehen nach oben und unten.
editor-help-mouse = Klicken oder ziehen: vom Wasser aus Land, vom Land aus Wasser.
editor-help-fill = Eine Wasserfläche aufschütten oder eine Landfläche versenken.
editor-help-generate = Eine zufällige Insel in dieser Größe erzeugen.
editor-help-resize = Die Größe ändern; das Land bleibt in der Mitte.
editor-help-undo = Zurücknehmen und wiederholen.
editor-help-view = Den Lauf der Flut, die trockenen Felder oder alles von fern zeigen.
editor-help-try = Die Insel erproben. Das bringt weder Punkte noch Gold.
editor-help-save = Speichern, um sie unter „Neues Spiel“ mit Bestenliste zu spielen.
editor-help-shape = Alles Weitere folgt aus der Form. Landestelle und Wächter liegen an den entferntesten Enden der größten Insel, anderes Land ist Kulisse. Die Flut holt zuerst, was am weitesten vom Wächter entfernt ist. Jede Seite eines Landstücks, die ans Wasser grenzt, überflutet dort im Kampf ein Feld. Landzungen begünstigen also Meereskreaturen, breites Land die anderen.

pack-needs-verb = pack braucht new, check, build, add, remove, list oder export.
pack-needs-operands = Da fehlt etwas. So geht es: { $usage }
pack-bad-pack-name = Ein Paket kann nicht { $name } heißen. Erlaubt sind höchstens { $longest } Buchstaben, Ziffern, "-" und "_".
pack-exists = Es gibt schon ein Paket namens { $name }, und es bleibt, wie es ist: { $path }
pack-folder-taken = { $path } ist kein neuer oder leerer Ordner und bleibt, wie es ist.
pack-would-overwrite = { $path } gibt es schon, und es ist kein Paket. Nenne eine Datei, die auf { $extension } endet.
pack-written = Im Ordner unten liegt jetzt ein Paket mit einem Beispiel jeder Art. Bearbeite es und probier es aus mit:
pack-built = { $path } ist geschrieben. Wer es hinzufügt, bekommt das Paket „{ $name }“.
pack-added = { $title } { $version } ist als { $path } installiert. Spiel es mit:
pack-removed = Das Paket, das so hieß, liegt jetzt in { $path }
pack-exported = Die Inhalte des Spiels liegen jetzt in { $path }
pack-none = Es ist kein Paket installiert. „tidefall pack new NAME“ legt eines an.
pack-folder = Pakete gehören nach { $folder }
pack-invalid = ungültig: siehe „tidefall pack check { $name }“
pack-warning = Warnung: { $warning }
pack-sound = { $title } { $version } von { $author } ist fehlerfrei. Inhalt: { $things }.
pack-sound-empty = { $title } { $version } von { $author } ist fehlerfrei.
pack-count-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
pack-count-weapons =
    { $count ->
        [one] { $count } Waffe
       *[other] { $count } Waffen
    }
pack-count-relics =
    { $count ->
        [one] { $count } Relikt
       *[other] { $count } Relikte
    }
pack-count-flotsam = { $count } Stück Treibgut
pack-count-charms =
    { $count ->
        [one] { $count } Talisman
       *[other] { $count } Talismane
    }
pack-count-heroes =
    { $count ->
        [one] { $count } Held
       *[other] { $count } Helden
    }
pack-count-foes = { $count } Gegner
pack-count-elites = { $count } Elitegegner
pack-count-wardens = { $count } Wächter
pack-count-islands =
    { $count ->
        [one] { $count } Insel
       *[other] { $count } Inseln
    }
pack-count-events =
    { $count ->
        [one] { $count } Ereignis
       *[other] { $count } Ereignisse
    }
pack-count-decks =
    { $count ->
        [one] { $count } Deck
       *[other] { $count } Decks
    }

pack-missing = diese Partie wurde mit dem Paket { $name } { $version } begonnen, das nicht installiert ist
pack-differs = diese Partie wurde mit dem Paket { $name } { $version } begonnen, und das installierte weicht davon ab
pack-unread-loose = { $path } wird nicht gelesen. Inhalte gehören in ein Paket, also einen Ordner in { $folder }: „tidefall pack new NAME“ legt eines an.
pack-unread-pack = { $path } ist ein Paket, das nicht installiert ist. „tidefall pack add“ installiert es, und „--pack“ verwendet es an Ort und Stelle.

pack-unknown = in { $folder } heißt kein Paket { $name }.
pack-one-name = { $other } heißt auch { $name }. Benenne eines der beiden um.
pack-many = höchstens { $most } Pakete lassen sich zusammen verwenden
pack-large-archive = ein Archiv darf höchstens { $mebibytes } MiB groß sein
pack-unpacks-large = die Dateien eines Pakets dürfen zusammen höchstens { $mebibytes } MiB groß sein
pack-many-files = ein Paket darf höchstens { $most } Dateien und Ordner haben
pack-outside = das Archiv nennt einen Pfad außerhalb seines Ordners: { $path }
pack-file-twice = das Archiv enthält { $path } doppelt
pack-no-archive = das ist kein Zip-Archiv, oder es ist beschädigt, abgeschnitten oder verschlüsselt
pack-no-manifest = ein Paket braucht eine pack.json mit "title", "version" und "author"
pack-stray = so eine Datei gehört nicht in ein Paket. Verschiebe sie hinaus oder nach reference/.
pack-image = ein Paket kann keine Bilddateien zeigen. Zeichne das Bild mit Buchstaben, etwa in pictures/cards.txt, und verschiebe diese Datei nach reference/.
pack-misplaced = diese Datei wird hier nicht gelesen. Meintest du { $meant }?
pack-game-only = diese Datei hat nur das Spiel selbst. Verschiebe sie hinaus oder nach reference/.

pack-in-entry = in { $entry }: { $fault }
pack-unknown-key = unbekannter Schlüssel { $key }.
pack-text-key = Was etwas bewirkt, fasst das Spiel selbst in Worte. Jeder andere Text ist ein Kurztext in messages/en/blurbs.ftl.
pack-picture-key = Ein Bild steht in pictures/, unter dem Namen dessen, was es zeigt.
pack-no-choice = { $found } ist hier nicht erlaubt.
pack-choices = Zur Wahl stehen: { $choices }.
pack-wrong-type =
    muss { $wanted ->
        [string] Text in doppelten Anführungszeichen
        [boolean] true oder false
       *[Object] ein Objekt in geschweiften Klammern
    } sein, nicht { $found }
pack-bare-list = diese Datei ist ein Objekt mit Listen unter Schlüsseln, etwa {"{"} { $key }: [...] {"}"}
pack-long-text = muss eine einzige Zeile aus 1 bis { $most } Zeichen sein
pack-no-entry = unter { $kind } heißt nichts { $name }.
pack-no-own-card = { $name } gehört nicht zu den "cards" dieses Gegners.
pack-no-build = { $name } ist kein Spielstil des Spiels und steht auch nicht in builds.json.
pack-no-map = eine Insel braucht ihre Inseldatei, { $file }.
pack-no-form = { $name } aus dem Paket { $pack } hat keine Form mit { $sign }
pack-no-replacement = in { $file } fehlt { $name } als Ersatz für das Original
pack-name-twice = im Paket kommt der Name { $name } doppelt vor
pack-bad-name = { $name } muss ein Name aus 1 bis { $longest } sichtbaren Zeichen sein, ohne "@", ":" und ",", und darf nicht auf "+" oder "*" enden
pack-bad-build = der Name eines Spielstils besteht aus höchstens 12 Kleinbuchstaben und Bindestrichen
pack-deck-size = ein Deck hat 1 bis { $most } Karten
pack-large-map = die Insel eines Pakets misst höchstens { $side } mal { $side }
pack-idle-rule = { $name } muss "abilities", "perks" oder "reactions" haben
pack-none-left = damit bleibt unter { $kind } nichts übrig
pack-clash =
    das Paket { $pack } { $verb ->
        [removes] entfernt
       *[replaces] ersetzt
    } { $name }, was das Paket { $rival } { $rivalVerb ->
        [removes] entfernt
       *[replaces] ersetzt
    }. Verwende nur eines, oder lass eines das andere unter "needs" nennen.
pack-bad-message = das ist keine Fluent-Nachricht: { $cause }
pack-deep-message = die geschweiften Klammern sind zu tief verschachtelt
pack-message-twice = die Nachricht { $id } steht doppelt da
pack-bad-blurb = { $id } muss einfacher Text aus höchstens { $most } Zeichen sein, ohne Variablen

pack-namesake = der Name { $name } ist vergeben, darum heißt dieser Eintrag { $id }. Benenne ihn um, oder nenne den anderen in pack.json unter "replaces" und "{ $kind }", um ihn zu ersetzen.
pack-picture-taken = das Bild { $name } erscheint nicht, denn es gibt schon eines dieses Namens. Um es zu ersetzen, nenne es in pack.json unter "replaces" und "pictures".
pack-cut-text = { $text } wird in einem kleinen Fenster abgeschnitten; dort ist Platz für { $room } Spalten
pack-unimproved = { $name } zu verbessern ändert womöglich nichts. Gib der Karte Formen, die sich unterscheiden, oder "improved": null.
pack-no-blurb = { $name } hat keinen Kurztext. Schreib einen in messages/en/blurbs.ftl: { $id } = ...
pack-never-drawn = { $name } taucht nie auf: Die Seltenheit ist { $rarity }, und weder Deck noch Waffe noch Ergebnis nennt den Eintrag
pack-never-hero = { $name } taucht nie auf, denn der zugehörige Held ist entfernt
pack-never-met = { $name } taucht nie auf: Auf keiner der "legs" ist Platz dafür
pack-never-sent = { $name } taucht nie auf: Weder Welle noch Aufstellung noch Ziel nennt die Karte
pack-never-landed = die Inseldatei { $name } taucht nie auf: In islands.json heißt keine Insel so
pack-never-built = der Spielstil { $name } taucht nie auf: Keine Karte hat ihn in ihren "tags"
pack-never-shown = das Bild { $name } erscheint nie: Nichts, was in diese Datei gehört, heißt so.
pack-never-said = die Nachricht { $id } ist für nichts in diesem Paket der Kurztext.
pack-lacking = Noch offen: { $names }.

dialog-yes = Ja
    .key = j
dialog-no = Nein
dialog-type-something = Gib erst etwas ein.
dialog-more-options = noch { $count }
dialog-failed = Das hat nicht geklappt
page-more = { $arrow } noch { $lines }

unsaved-save-as = Speichern unter
unsaved-overwrite = Überschreiben?
unsaved-save-and-leave = Speichern und verlassen
unsaved-discard = Die Änderungen verwerfen
    .key = v

prompt-go-on = Weiter mit Enter.
prompt-ok = OK
window-too-small = Fenster zu klein: { $width }x{ $height }. Nötig sind mindestens { $leastWidth }x{ $leastHeight }.

file-elsewhere = Eine Datei an anderem Ort
file-folder-above = übergeordneter Ordner
file-type-path = Pfad eingeben
file-which-path = Pfad einer Datei oder eines Ordners
file-unlisted = Dieser Ordner lässt sich nicht anzeigen: { $cause }.
file-choose = Wähle eine Datei ({ $extensions })

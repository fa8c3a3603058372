new-puzzles = Rätsel
new-puzzles-hint = in einem Zug gewinnen oder überleben
puzzle-which = Welches Rätsel?
puzzle-next = Weiter: Rätsel { $number }
puzzle-daily = Tagesrätsel
puzzle-daily-solved = Tagesrätsel ✓ gelöst
puzzle-shelf-2 = Zwei Aktionen
puzzle-shelf-3 = Drei Aktionen
puzzle-shelf-4 = Vier Aktionen
puzzle-shelf-5 = Fünf und mehr Aktionen
puzzle-shelf-own = Deine verpassten Siege
puzzle-shelf-entry = { $shelf }: { $solved } von { $total }
puzzle-entry = { $number }. { $title }
puzzle-entry-solved = { $number }. { $title } ✓ gelöst
puzzle-is-solved = gelöst
puzzle-progress = { $solved } von { $total } gelöst
puzzle-short-win = Sieg in { $moves }
puzzle-short-survive = Rettung in { $moves }

puzzle-named = Rätsel { $number }: { $title }.
puzzle-daily-named = Tagesrätsel: { $title }.
puzzle-task-win =
    { $moves ->
        [one] Gewinne in diesem Zug, mit einer Aktion.
       *[other] Gewinne in diesem Zug, mit { $moves } Aktionen.
    }
puzzle-task-survive = Überlebe den nächsten Zug des Gegners. Es braucht { $moves } Aktionen.
puzzle-bar-win = ★ Gewinne jetzt
puzzle-bar-survive = ★ Überlebe den Zug
puzzle-solved = Gelöst!
puzzle-aided = Geschafft, aber mit Hilfe, also zählt es diesmal nicht.
puzzle-shown = Das ist die Lösung.
puzzle-failed-standing = Nicht gelöst: { CAPITAL(THE($foe)) } hat noch { $life } Leben.
puzzle-failed-fallen = Nicht gelöst: Du hast nicht überlebt.
puzzle-failed-escaped = Nicht gelöst: Das Ziel ist entkommen.
puzzle-unstored = Dass es gelöst ist, ließ sich nicht speichern: { $trouble }
puzzle-try-again = Versuch es noch einmal, oder tippe „concede“ für die Lösung.
puzzle-step = Lösung: { CAPITAL($advice) } ({ $command }).
puzzle-does-again = noch einmal
puzzle-does-solution = Lösung
puzzle-does-next = weiter
puzzle-does-back = verlassen
pause-solution = Lösung zeigen
puzzle-typed-concede = aufgeben und die Lösung sehen
puzzle-typed-hint = nach der nächsten Aktion fragen
puzzle-typed-quit = verlassen
puzzle-concede-title = Lösung
puzzle-concede = Siehst du die Lösung, zählt das Rätsel diesmal nicht als gelöst.
puzzle-hint-assists = Mit einem Tipp zählt das Rätsel diesmal nicht als gelöst.
puzzle-hint-why = das führt zur Lösung
puzzle-hint-none = Von hier aus gibt es keine Lösung. Nimm eine Aktion zurück.

help-command-puzzle = In einem Zug gewinnen oder überleben. --solve zeigt, wie.
puzzle-kept =
    { $count ->
        [one] Der Sieg, den du verpasst hast, ist jetzt Rätsel { $numbers }.
       *[other] Die Siege, die du verpasst hast, sind jetzt die Rätsel { $numbers }.
    }
puzzle-not-kept = Ein verpasster Sieg ließ sich nicht als Rätsel speichern: { $trouble }
puzzle-imported =
    { $puzzles ->
        [one] Ein eigenes Rätsel wurde übernommen.
       *[other] { $puzzles } eigene Rätsel wurden übernommen.
    }
puzzle-file = { $file }: ein Rätsel. { $title }, { $task }.
puzzle-needs = puzzle braucht eine Nummer, „daily“ oder „list“.
puzzle-unknown = es gibt kein Rätsel { $typed }. Die Nummern reichen von 1 bis { $last }, und „tidefall puzzle list“ zeigt alle.
puzzle-unsolvable = dieses Rätsel hat keine Lösung.
puzzle-misplaced-card = eine Karte dieser Art kann hier nicht liegen
puzzle-bad-fight = ein Kampf braucht Gezeiten, und Platz 1 muss am Zug sein
puzzle-bad-id = muss aus 12 Hexadezimalziffern bestehen
puzzle-newer = das hat eine neuere Version von Tidefall geschrieben

puzzle-title-missed = Im Duell verpasst
puzzle-title-missed-against = Verpasst: { $foe }
puzzle-title-wet-landing = Nasse Landung
puzzle-lesson-wet-landing = Ein Ankömmling bleibt bei seiner Bahn. Flute sie, und er ertrinkt, bevor er zuschlagen kann.
puzzle-title-barred = Kein Platz zum Landen
puzzle-lesson-barred = Ein Ankömmling wird abgewehrt, wenn sein Feld besetzt ist, auch von den eigenen Leuten.
puzzle-title-quicksand = Vorsicht, Treibsand
puzzle-lesson-quicksand = Aus dem Treibsand macht niemand Schaden: deine Kreaturen hinaus, die des Gegners hinein.
puzzle-title-ground = Eine Frage der Lage
puzzle-lesson-ground = Fels bleibt bei jeder Flut trocken, und ein Wrack schützt nur, wer darin steht.
puzzle-title-dodge = Aus der Schusslinie
puzzle-lesson-dodge = Der Zauber einer Welle trifft eine Bahn, keine Kreatur. Wer überleben soll, kann ausweichen.
puzzle-title-overboard = Über Bord
puzzle-lesson-overboard = Eine Landkreatur, die ins Wasser bewegt wird, ertrinkt, egal wie viel Leben sie hat.
puzzle-title-flood = Land unter
puzzle-lesson-flood = Steigendes Wasser ertränkt jede Landkreatur, die es erreicht, egal wie viel Leben sie hat.
puzzle-title-offering = Ein Freund fürs Meer
puzzle-lesson-offering = Eine eigene Kreatur nützt im Sterben manchmal mehr als auf ihrem Feld.
puzzle-title-waterline = Die Wasserlinie wandert
puzzle-lesson-waterline = Mit dem Wasser wandert die Brandung, und das ändert auf beiden Seiten, wie hart Kreaturen zuschlagen.
puzzle-title-shove = Aus dem Weg
puzzle-lesson-shove = Du musst einen Feind nicht töten, um ihn loszuwerden. In einer anderen Bahn trifft er auf anderes.
puzzle-title-encore = Attacke
puzzle-lesson-encore = Eine Kreatur schlägt sogar im Schlaf aus, und eine wache hat danach trotzdem noch ihren Schlag.
puzzle-title-wake = Böses Erwachen
puzzle-lesson-wake = Eine geweckte Kreatur schlägt noch im selben Zug zu, also setz sie zuerst.
puzzle-title-mana = Erst kassieren, dann zahlen
puzzle-lesson-mana = Hol dir zuerst das Mana, und ein zu teurer Zug wird gerade eben bezahlbar.
puzzle-title-stun = Licht aus
puzzle-lesson-stun = Eine betäubte Kreatur lässt ihren nächsten Schlag aus. Betäube, was du nicht blocken kannst.
puzzle-title-shield = Drei Bahnen, ein Schild
puzzle-lesson-shield = Ein Schild deckt auch die leeren Bahnen neben sich, solange er steht.
puzzle-title-crush = Mitten hindurch
puzzle-lesson-crush = Gegen Wucht hilft ein schwacher Blocker kaum: Der Rest des Schlags trifft den Gegner.
puzzle-title-pack = Schulter an Schulter
puzzle-lesson-pack = Eine Kreatur mit Rudel schlägt für jeden Nachbarn härter zu, auch für einen schlafenden.
puzzle-title-company = Immer der Reihe nach
puzzle-lesson-company = Eine Kreatur, die auf deine Aktionen antwortet, muss schon vorher auf dem Brett stehen.
puzzle-title-clear = Bahn frei
puzzle-lesson-clear = Schaden an einem Blocker zahlt sich aus, wenn deine Kreatur dafür den Gegner trifft.
puzzle-title-sidestep = Ein Schritt zur Seite
puzzle-lesson-sidestep = Eine geblockte Kreatur ist nur einen Schritt von einer offenen Bahn entfernt.
puzzle-title-surf = Wellenreiten
puzzle-lesson-surf = Beiderseits der Wasserlinie schlägt eine Kreatur härter zu.
puzzle-title-first-strike = Die beste Verteidigung
puzzle-lesson-first-strike = Deine Kreaturen schlagen zuerst zu, und wen sie töten, der schlägt nicht mehr zurück.

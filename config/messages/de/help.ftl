help-about =
    Tidefall: ein Kartenspiel fürs Terminal. Bring ein Deck über sinkende Inseln,
    oder tritt mit eigenen Decks gegen den Computer, Bots und Freunde an.
help-terms =
    DECK ist eine Datei, ein Code, ein mitgeliefertes Deck oder eines in config/.
    LEVEL ist die Spielstärke des Computers: random, easy, normal, hard oder expert.
    PLAYER ist eine Spielstärke oder bot:COMMAND.
help-exit-codes = Exit-Codes: 0 fertig, 253 ungültige Datei, 254 falsche Argumente, sonst 1.
help-usage = Aufruf:
help-options = Optionen:
help-examples = Beispiele:

help-command-menus = Die Menüs öffnen (nur im Terminal).
help-group-runs = Partien
help-command-voyage = Eine Reise spielen, das Hauptspiel.
help-command-daily = Die Tagesreise spielen oder eine vergangene üben.
help-command-play = Eine Expedition spielen.
help-command-load = Einen Spielstand fortsetzen.
help-group-duels = Duelle
help-command-duel = Zwei beliebige Decks gegeneinander spielen.
help-command-host = Eine Einladung ausgeben und auf den Gast warten.
help-command-join = Als dieser Gast spielen.
help-command-classic = Das klassische Textduell spielen.
help-group-balance = Decks, Bots und Balance
help-command-deck = Decks auflisten, eines anlegen, ein JSON-Schema ausgeben.
help-command-bot = Einen Bot am Protokoll prüfen oder dessen JSON-Schema ausgeben.
help-command-tournament = Spielstärken und Bots jeder gegen jeden spielen lassen und bewerten.
help-command-simulate = Viele Spiele simulieren und die Balance auswerten. Jeweils mit [--agents A,B] [--games N] [--seed N] [--threads N] [--record FOLDER] [--json].
help-group-packs = Pakete: eigene Helden, Karten und mehr
help-command-pack-make = Eines anlegen, prüfen oder packen, oder die Inhalte des Spiels ausgeben.
help-command-pack-keep = Pakete installieren, entfernen oder auflisten.
help-group-files = Dateien
help-command-replay = Aufzeichnung oder Spielstand ausgeben.
help-command-review = Deine teuersten Züge finden.
help-command-check = Jede Datei prüfen, die das Spiel liest.
help-command-history = Alle deine beendeten Spiele auflisten.
help-command-scores = Die Bestenliste zeigen.
help-command-scores-add = Die Aufzeichnung eines Freundes prüfen und eintragen.
help-command-data = Deine Daten finden, prüfen und retten.

help-option-seed = Der Startwert, 0 bis 4294967295. Ein klassisches Duell liest auch RAND_SEED. Nach den Gezeitenregeln ergibt er nur in derselben Version dasselbe Spiel; eine Aufzeichnung bewahrt es für immer.
help-option-tides = Die Gezeitenregeln: Bahnen, wandernde Wasserlinie und Brandung.
help-option-opponent = Wer gegen dich spielt. Ohne Angabe ein zweiter Mensch.
help-option-seat = Ob du als Erster oder Zweiter ziehst, oder wer analysiert wird.
help-option-classic-start = Dem Zweiten keinen Ausgleich geben.
help-option-even-start = Dem Zweiten in einer Simulation einen festen Ausgleich geben.
help-option-bonus = Den Zauber Traitor und "speedy" in einem Kursdeck erlauben.
help-option-record = Das Spiel dorthin schreiben: als Spielstand, nach dem Ende als Aufzeichnung.
help-option-record-folder = Dort jedes simulierte Spiel aufzeichnen.
help-option-map = Eine Etappe, eine deiner Inseln, eine Inseldatei oder „daily“.
help-option-islands = Eine bis drei Etappen oder Inseln, statt unterwegs zu wählen.
help-option-pack = Ein Paket (Name, Ordner oder Datei) in voyage, duel, simulate, deck, host oder join verwenden. Mehrfach möglich.
help-option-lessons = Die Gezeitenregeln nach und nach einführen, wie am Anfang.
help-option-name = Dein Name, 1 bis 20 Zeichen.
help-option-hero = Dein Startdeck und deine Waffe. Auf einer Reise wählt NAME:DECK ein anderes Deck dieses Helden.
help-option-depth = 0 bis 10. Jede Tiefe erschwert die Reise weiter.
help-option-difficulty = Für eine Expedition: easy, normal oder hard.
help-option-autoplay = Der Computer oder ein Bot spielt für dich. Das Spiel bringt nichts ein.
help-option-move-time = Wie lange ein Bot für eine Aktion brauchen darf.
help-option-bind = Nur unter dieser Adresse eröffnen (oder TIDEFALL_BIND setzen).
help-option-address = Diese Adresse, oder ADDRESS:PORT, in der Einladung nennen.
help-option-port = Auf diesem Port eröffnen statt auf 7337.
help-option-delay = Vor jeder Aktion einer Aufzeichnung so lange warten.
help-option-agents = Die Spieler einer Simulation.
help-option-deck = Was beide Seiten in einem Turnier spielen.
help-option-games = Wie viele Spiele pro Paarung simuliert werden.
help-option-threads = Wie viele Kerne rechnen. Das Ergebnis bleibt gleich.
help-option-json = Einen einzigen JSON-Wert ausgeben.
help-option-yes = Daten ohne Rückfrage ersetzen.
help-option-data-dir = Wo Spielstände und Bestenlisten liegen (oder TIDEFALL_DATA setzen).
help-option-plain = In fortlaufendem Text spielen, ganz ohne Farbe und Ton.
help-option-language = en, de, ko oder eine Sprache aus einem Paket. Pipes bekommen sonst Englisch.
help-option-help = Diese Hilfe zeigen.
help-option-version = Die Version zeigen.

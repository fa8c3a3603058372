title-tagline = Überquere die Insel, bevor sie versinkt.

menu-continue = Fortsetzen
menu-new-game = Neues Spiel
menu-new-game-hint = eine Reise, eine Expedition oder ein Duell
menu-load = Spielstand laden
menu-load-hint = ein unterbrochenes Spiel weiterspielen
menu-replays = Aufzeichnungen
menu-replays-hint = ein beendetes Spiel, Zug um Zug
menu-scores = Bestenliste
menu-scores-hint = die besten Partien von dir und deinen Freunden
menu-logbook = Logbuch
menu-logbook-hint = deine Spiele, Siegquoten und ein Bestiarium
menu-harbour = Hafen
menu-harbour-hint = Stärkungen, Laden, Erfolge, Sammlung
menu-workshop = Werkstatt
menu-workshop-hint = eigene Decks und Inseln bauen
menu-guide = Anleitung
menu-guide-hint = Regeln und Tasten
menu-settings = Einstellungen
menu-settings-hint = Ton, Farbe, Maus und Tempo
menu-recovery = Datenrettung
menu-recovery-hint = sichern, prüfen und reparieren
menu-quit = Beenden
menu-harbour-gold = { $gold } Gold; { menu-harbour-hint }
menu-main = Hauptmenü
menu-invalid-file = Eine Datei ist ungültig

menu-workshop-question = Was willst du bauen?
menu-editor = Inseleditor
menu-editor-hint = eine eigene Insel zeichnen
menu-builder = Deckbau
menu-builder-hint = ein Deck erfinden und sehen, wie es sich schlägt

new-which = Was willst du spielen?
new-first-voyage = Erste Reise
new-first-voyage-hint = lerne beim Spielen
new-voyage = Reise
new-voyage-hint = ein Deck, drei sinkende Inseln
new-expedition = Expedition
new-expedition-hint = das kurze Spiel: eine Insel, klassische Regeln
new-daily-voyage = Tagesreise
new-daily-voyage-hint = { $hero }; { $twists }
new-daily-expedition = Tagesexpedition
new-daily-expedition-hint = { $island }, als { $hero }
new-computer-duel = Duell gegen den Computer
new-shared-duel = Duell zu zweit
new-shared-duel-hint = an einer Tastatur
new-join = Duell beitreten
new-join-hint = eine Einladung einfügen
new-host = Duell eröffnen
new-host-hint = für jemanden an einem anderen Computer
new-which-hero = Welcher Held?
new-which-deck = Welches Deck?
new-not-now = Jetzt nicht
new-locked = gesperrt: { $how }

embark-which-island = Welche Insel?
embark-how-hard = Wie schwer?
embark-own-map = deine eigene Insel
embark-won = { $island } ✓
embark-hero = ♥{ $life }, { $weapon }. { $about }
embark-difficulty = { $about } Punkte { $percent }%

sail-title = Reise: { THE($hero) }
sail-hero-rule = { $hero } ♥{ $life }, { $weapon }. { $rule }
sail-hero-won = { $hero } ✓ Tiefe { $depth }
sail-deck-unearned = gesperrt: Erfolg „{ $achievement }“
sail-deck-locked = gesperrt: { $price } Gold im Hafen
sail-how-deep = Wie tief?
sail-ladder = Jede Tiefe bringt eine weitere Erschwernis und { $percent }% mehr Punkte.
sail-depth = { $depth } { $hardship }
sail-depth-locked = gesperrt: Gewinne in Tiefe { $depth }
sail-calm = 0 Ruhige See
sail-calm-hint = keine Erschwernisse
sail-daily-title = Tagesreise { $day }
sail-daily-twist = { $twist } { $rule }
sail-daily-twist-name = { $name }:
sail-daily-same = Sie ist für alle gleich, ohne Stärkungen.
sail-daily-seen = Du hast dem Computer dabei zugesehen, also bringt sie nichts ein.
sail-daily-unfinished = Dein erster Versuch läuft noch. Stichst du neu in See, zählt er als „mit Hilfe“.
sail-daily-attempted = Deinen heutigen Versuch hattest du schon.
sail-daily-first = Nur dein erster Versuch kommt in die Tagesliste.
sail-set-sail = In See stechen
sail-assisted = In See stechen, mit Hilfe
sail-again = Noch einmal, außer Konkurrenz

pick-deck-cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
pick-deck-hint = { pick-deck-cards }; { $about }
pick-deck-bonus = { $deck } (Bonusregeln)
pick-deck-draft = { $deck } (Entwurf)
pick-deck-draft-hint = { $count } von { $fewest } Karten
pick-deck-invalid = { $deck } (ungültig)
pick-deck-invalid-hint = Enter zeigt den Grund
pick-deck-finish-draft = Stelle diesen Entwurf im Deckbau fertig
pick-deck-not-valid = Dieses Deck ist ungültig

setup-question = Fang an, oder ändere erst etwas
setup-start = Duell beginnen
setup-my-deck = Dein Deck
setup-my-deck-question = Welches Deck spielst du?
setup-its-deck = Sein Deck
setup-its-deck-question = Welches Deck spielt der Computer?
setup-deck = Deck { $number }
setup-deck-question = Welches Deck spielt { $name }?
setup-same-deck = auch { $deck }
setup-player = Spieler { $number }
setup-player-question = Wer ist Spieler { $number }?
setup-name-rule = Ein Name hat 1 bis { $longest } Zeichen und keine Steuerzeichen.
setup-name-taken = So heißt schon der andere Spieler.
setup-opponent = Gegner
setup-opponent-question = Wie stark soll der Gegner sein?
setup-rules = Regeln
setup-first-turn = Erster Zug
setup-first-you = du
setup-first-computer = der Computer
setup-head-start = Vorsprung
setup-opponent-random = zufällig
setup-opponent-random-hint = spielt irgendetwas Erlaubtes
setup-opponent-easy = leicht
setup-opponent-easy-hint = vernünftig, aber mit Anfängerfehlern
setup-opponent-normal = normal
setup-opponent-normal-hint = plant seinen Zug und übersieht keinen Sieg
setup-opponent-hard = schwer
setup-opponent-hard-hint = rechnet mit den Karten, die du haben könntest
setup-opponent-expert = Experte
setup-opponent-expert-hint = prüft mehr Pläne, denkt bis zu einer Sekunde
setup-opponent-bot = Bot
setup-opponent-bot-hint = ein Programm von dir, per Befehl gestartet
setup-rules-tides-hint = Bahnen, Brandung, wandernde Wasserlinie
setup-rules-classic-hint = jede Kreatur kann jede angreifen
setup-head-start-fair = fair
setup-head-start-fair-hint = ein Ausgleich für den Zweiten, je nach Decks
setup-head-start-classic = keiner
setup-head-start-classic-hint = kein Ausgleich für den Zweiten
hire-about = Ein Bot ist ein Programm auf diesem Computer. Es wird jetzt gestartet.
hire-check = Mit „tidefall bot check“ kannst du ihn testen.
hire-question = Welcher Befehl startet den Bot?

naming-question = Wie heißt du?
naming-for-friend = Dein Mitspieler sieht diesen Namen.
naming-later = Deinen Namen kannst du in den Einstellungen ändern.
naming-rule = Ein Name hat 1 bis { $longest } Zeichen.
naming-unstored = Der Name gilt, bis du das Spiel beendest.
naming-high-score = Ein Platz in der Bestenliste
naming-for-score =
    { $mode ->
        [voyage] Deine Reise ist vorbei und kommt auf Platz { $rank } der Bestenliste.
       *[expedition] Deine Expedition ist vorbei und kommt auf Platz { $rank } der Bestenliste.
    }
naming-score-stays = Der Eintrag bleibt unter dem Namen { $name } stehen.

open-start-from = Womit anfangen?
open-builder-about = Bau ein Deck aus den Karten des Spiels und deinen eigenen, und sieh zu, wie es sich gegen die anderen schlägt.
open-new-deck = Neues Deck
open-deck = Deck öffnen
open-deck-hint = ein eigenes, ein mitgeliefertes oder eine Datei
open-which-deck = Welches Deck öffnen?
open-editor-about = Zeichne eine Insel, und das Spiel füllt sie mit Gegnern und Schätzen. Jede deiner Inseln hat ihre eigene Bestenliste.
open-new-map = Neue Insel
open-new-map-hint = zeichnen oder erzeugen lassen
open-own-map = Eigene Insel öffnen
open-no-maps = noch keine gespeichert
open-stage = Etappe kopieren
open-which-stage = Welche Etappe kopieren?
open-which-map = Welche Insel?
open-map-size = { $width } mal { $height }
open-map-unreadable = { $name } (nicht lesbar: { $cause })
open-map-damaged = Diese Insel lässt sich erst öffnen, wenn ihre Datei repariert ist.
open-profile-unreadable = Dein Profil lässt sich nicht lesen.
open-profile-advice = Die Datenrettung im Hauptmenü kann es wiederherstellen.
open-nothing-changed = Es wurde nichts geändert.

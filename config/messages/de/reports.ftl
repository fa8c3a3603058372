figure-whole = { NUMBER($amount) }
figure-decimal = { NUMBER($amount, minimumFractionDigits: 1) }
figure-percent = { $amount }%
figure-range = { $low } bis { $high }
report-start =
    { $start ->
        [classic] klassischer Start
        [even] fester Ausgleich
       *[fair] fairer Start
    }
report-duels =
    { $games ->
        [one] { NUMBER($games) } Duell
       *[other] { NUMBER($games) } Duelle
    }
report-runs =
    { $games ->
        [one] { NUMBER($games) } Partie
       *[other] { NUMBER($games) } Partien
    }
report-voyages =
    { $games ->
        [one] { NUMBER($games) } Reise
       *[other] { NUMBER($games) } Reisen
    }
report-effort =
    { $played } in { $seconds } s mit { $threads ->
        [one] { $threads } Thread
       *[other] { $threads } Threads
    }, Startwert { $seed }
report-interrupted = Abgebrochen: Das sind die bisherigen Ergebnisse.
progress-seconds = { $seconds } s
progress-minutes = { $minutes } min
progress-hours = { $hours } h
progress-begun = { NUMBER($done) } von { NUMBER($total) } (Strg-C bricht ab)
progress-left = { NUMBER($done) } von { NUMBER($total) }, noch { $time } (Strg-C bricht ab)

report-seat-ahead =
    { $seat ->
        [first] Wer anfängt, liegt { $points } Punkte über dem Gleichstand.
       *[second] Wer als Zweiter zieht, liegt { $points } Punkte über dem Gleichstand.
    }
report-seats-even = Kein Platz hat einen klaren Vorteil.
report-wins = Siege, mit 95%-Intervallen (A und B fangen abwechselnd an)
report-first-seat = Wer anfängt
report-length = Dauer in Runden (im Schnitt { $rounds } Runden und { $moves } Aktionen)
report-spell = Zauber
report-too-strong = zu stark
report-too-weak = zu schwach
report-card = Karte
report-copies = Anz.
report-cost = Mana
report-body = Angriff/Leben
report-effect = Wirkung
report-interval = 95%-Intervall
report-trait-shield = Schild
report-mark-shield = Sch
report-trait-speedy = Flink
report-mark-speedy = Fli
report-trait-sea = Meer
report-mark-sea = Mee
report-trait-flying = Flug
report-mark-flying = Flg
report-trait-drain = Entzug
report-mark-drain = Ent
report-trait-tidal = Flutkraft
report-mark-tidal = Flk
report-trait-rooted = Wurzel
report-mark-rooted = Wur
report-trait-pack = Rudel
report-mark-pack = Rud
report-trait-armour = Rüstung
report-mark-armour = Pan
report-trait-thorns = Dornen
report-mark-thorns = Dor
report-trait-venom = Gift
report-mark-venom = Gif
report-trait-crush = Wucht
report-mark-crush = Wuc
report-trait-leech = Saugen
report-mark-leech = Sau
report-trait-regrow = Erholung
report-mark-regrow = Erh
report-trait-grow = Wachstum
report-mark-grow = Wac
report-cards-of = Karten von { $deck }
report-effect-meaning =
    Wirkung: die Siegchance mit der Karte unter den ersten { $cards } gezogenen, minus
    die Chance ohne sie, in Punkten. Markiert ist, was klar mehr als { $points } abweicht.
report-gauntlet = { $rules }, { $mine } gegen { $theirs }. Beide fangen abwechselnd an.
report-wins-of = Siege von { $deck }, mit 95%-Intervallen
report-against-peers = Gegen die Decks für diese Regeln: { $rate }
report-against-others = Gegen die übrigen Decks
report-infinity = unendlich
report-forfeited = { $side } verlor { NUMBER($games) }-mal kampflos: { $reason }
report-first-forfeit = Spiel { NUMBER($game) }: { CAPITAL($detail) }.
report-match = Wettkampf (jede Verteilung zweimal, mit getauschten Plätzen)
report-elo = Elo-Vorsprung von A vor B: { $elo }  ({ $low } bis { $high })
report-decisions = Entscheidungen von Bots: { NUMBER($decisions) }, { NUMBER($rate) } pro Sekunde
report-no-forfeit = Kein Spiel ging kampflos verloren.
report-replays =
    { $replays ->
        [one] { NUMBER($replays) } Aufzeichnung liegt in { $folder }
       *[other] { NUMBER($replays) } Aufzeichnungen liegen in { $folder }
    }

tournament-terms =
    { $rules ->
        [classic] Klassische Regeln, auf beiden Seiten das Deck { $deck }
       *[tides] Gezeitenregeln, auf beiden Seiten das Deck { $deck }
    }
tournament-standings = Tabelle (Elo im Mittel 0, jede Verteilung von beiden Plätzen gespielt)
tournament-column-player = Spieler
tournament-column-elo = Elo
tournament-column-interval = 95%-Intervall
tournament-column-games = Spiele
tournament-column-won = Siege
tournament-column-forfeits = Kampflos
tournament-cross = Siege gegen jeden anderen Spieler, in Prozent

report-lost-to-foe = Gegen Gegner verloren
report-rank-foe = Gegner
report-lost-to-elite = Gegen Elite verloren
report-rank-elite = Elite
report-lost-to-warden = Gegen Wächter verloren
report-rank-warden = Wächter
report-won = Gewonnen
report-mean-score = Punkte im Schnitt
report-endings = Wie die Partien endeten, mit 95%-Intervall
report-spread = { $heading } (im Schnitt { $mean })
report-duels-per-win = Duelle pro gewonnener Partie
report-rounds-per-duel = Runden pro Duell einer gewonnenen Partie
report-name = Name
report-rank = Rang
report-foe-duels = Duelle
report-beaten = Besiegt
report-life-lost = Wunden
report-rounds = Runden
report-foes = Gegner, über alle Partien
report-map = { $map }: { $hero }, Schwierigkeit { $difficulty }, gespielt von { $agent }
report-picked-cards = Karten, und die nach ihrer Wahl gewonnenen Reisen
report-picked-relics = Relikte, und die nach ihrer Wahl gewonnenen Reisen
report-picked-flotsam = Treibgut, und die nach seiner Wahl gewonnenen Reisen
report-picked-charms = Talismane, und die nach ihrer Wahl gewonnenen Reisen
report-picked-choices = Entscheidungen bei Ereignissen, und die danach gewonnenen Reisen
report-offered = Angebot
report-picked = Gewählt
report-won-after = Siege
report-voyage = { $hero } ({ $deck }), Tiefe { $depth }, gespielt von { $agent }

report-verified = geprüft
report-unverified = ungeprüft
report-list-voyages = Reisen
report-list-earlier = { $title } (frühere Wertung)
report-list-daily = Tagesreise { $day }
report-list-packs = Reisen mit Paketen ({ $list })
report-list-chosen = Reisen auf gewählten Inseln ({ $list })
report-score-too-low = Die Partie von { $name } mit { $score } Punkten ist geprüft, gehört aber nicht zu den besten zehn der Liste „{ $title }“.
report-score-added = Die Partie von { $name } mit { $score } Punkten ist geprüft und kommt auf Platz { $rank } der Liste „{ $title }“.
report-score-known = Die Partie von { $name } mit { $score } Punkten steht schon auf Platz { $rank } der Liste „{ $title }“.

report-no-faults = Keine Fehler gefunden.
report-backup-latest = letzte intakte Kopie
report-backup-missing = vor dem Verschwinden
report-backup-import = vor einem Import
report-backup-reset = vor dem Zurücksetzen
report-backup-restore = vor dem Zurückholen
report-backup-replaced = der Name ging an ein anderes Spiel
report-backup-damaged = beschädigt
report-backup-stray = verirrt
report-backup-removed = ein entferntes Paket
report-profile-damaged = beschädigt
report-now = Jetzt
report-profile-gold = Profil, { $gold } Gold
report-profile = Profil
report-faults = { $faults } Fehler gefunden.
report-checked = { NUMBER($done) } von { NUMBER($total) } Dateien geprüft.

report-card-body = Angriff { $damage }, Leben { $life }
report-card-mana = Mana { $mana }
report-card-unused = unter "cards" nicht gezählt
report-deck =
    { $file } ist ein gültiges Deck: { $creatures ->
        [one] { $creatures } Kreatur
       *[other] { $creatures } Kreaturen
    }, { $spells } Zauber
report-bonus = Bonusregeln
report-open = offenes Format
report-map-file =
    { $file } ist eine spielbare Insel: { $land ->
        [one] { $land } Landstück
       *[other] { $land } Landstücke
    } auf { $width } mal { $height }
report-scores-file =
    { $file } ist eine gültige Bestenliste: { $entries ->
        [one] { $entries } Eintrag
       *[other] { $entries } Einträge
    }
report-settings-file = { $file } ist eine gültige Einstellungsdatei
report-profile-file = { $file } ist ein gültiges Profil: { $gold } Gold
report-replay-file =
    { $file } ist eine gültige Aufzeichnung: { $actions ->
        [one] { $actions } Aktion
       *[other] { $actions } Aktionen
    }
report-save-file =
    { $file } ist ein gültiger Spielstand: { $actions ->
        [one] { $actions } Aktion
       *[other] { $actions } Aktionen
    }
report-game-duel = Duell
report-game-expedition = Expedition
report-game-voyage = Reise
report-game-assisted = mit Hilfe
report-game-autoplayed = vom Computer gespielt
report-game-practice = Übung
report-record-game = Spiel
report-record-players = Spieler
report-record-progress = Stand
report-record-saved = Gespeichert

board-strike-foe = { $strike } Gegner
board-strike-you = { $strike } dich
board-strike-kills = { $strike } tötet
board-floods = Flut in { $rounds }
board-dries = Ebbe in { $rounds }
board-stays-dry = flutfrei
board-here = hier
board-slot = Feld
board-surf-bonus = Brandg.+{ $damage }
board-stilts = Stelzen

board-surf = +▲
board-fate-dies = stirbt
board-fate-drowns = ersäuft
board-fate-swept = fort
board-fate-stolen = geraubt
board-stunned = betäubt

board-dry = { $slots } trocken
board-ruler = { $dry }, dann { $forecast }
board-ruler-still = { $dry }, stilles Wasser
board-count-hand = Hand
board-count-pile = Stapel
board-count-grave = Friedhof
board-round = Runde { $round }: { $state }
board-your-turn = dein Zug
board-assisted = mit Hilfe
board-over = vorbei
board-life-next = dann { $change }
board-lethal = TÖDLICH
board-falls = fällt
board-sacrifice = Opfern
board-end-turn = Zugende
board-phase = Phase { $phase }
board-empty-hand = Deine Hand ist leer.

board-key-undo = zurück
board-key-hint = Tipp
board-key-all-attack = alle los
board-key-sacrifice = opfern
board-key-play = spielen
board-key-step = Schritt
board-key-end-turn = Zugende

board-too-dear = Das kostet { $cost } Mana, und du hast { $mana }.
board-no-target = Es gibt keine Kreatur, auf die du zielen könntest.
board-no-stepper = Du hast keine Kreatur, die einen Schritt machen könnte.
board-no-slot = Dafür ist kein Feld frei.
board-sacrifice-what = Setz den Cursor auf eine Handkarte, um sie zu opfern.

board-more-details = noch { $count }: Drücke =
board-point-at-card = Zeig auf eine Karte.

board-about = { $name } – { $text }
board-about-uncommon = { $name } (ungewöhnlich) – { $text }
board-about-rare = { $name } (selten) – { $text }
board-no-surf = In diesem Duell gibt es keine Brandung.
board-about-creature = { $name }: { $damage } Angriff, { $life } Leben.
board-is-asleep = Schläft.
board-is-spent = Hat angegriffen.
board-is-stunned = Betäubt: Der nächste Schlag fällt aus.
board-slot-number = Feld { $slot }
board-about-empty = { $name }: leer.
board-strikes = → { CAPITAL($strikes) }.
board-strike-then = { $first }; danach: { $next }
board-many-powers = { $name }: = erklärt sie.
board-about-opponent = { $name }: dein Gegner.
board-wields = Führt { THE($weapon, case: "acc") }. { $text }
board-top-of-grave = Oben auf dem Friedhof: { $card }.
board-about-self = { $name }: { $life } Leben. Dein nächster Zug bringt { $mana } Mana.
board-about-self-fleeting = { $name }: { $life } Leben, davon { $fleeting } nur für dieses Duell. Dein nächster Zug bringt { $mana } Mana.
board-about-end-turn = Beende deinen Zug.
board-next-mana = Den nächsten Zug beginnst du mit { $mana } Mana.
board-hand-full = Deine Hand ist voll, also kostet das Ziehen 1 Leben.
board-hand-limit = Auf die Hand passen { $cards } Karten.
board-about-sacrifice = Gib eine Handkarte für 1 Leben her.
board-futile = Das bewirkt nichts.
board-move-wins = Damit gewinnst du in diesem Zug!
board-move-loses = Damit verlierst du nach diesem Zug!
board-ending-wins = Beende den Zug, und du gewinnst!
board-ending-loses = Beendest du den Zug, verlierst du!
board-choose-then-slot = Wähle diese Kreatur und dann ein Feld für sie.
board-replaces = Dafür muss { THE($card) } sterben.

board-look-announced = Angekündigt
board-look-short-for = Kurz für
board-look-water = Das Wasser
board-look-other-words = Weitere Begriffe im Bild
board-look-signs = Zeichen

board-tip-aiming = Wähle mit ←→ und Enter, oder geh mit Esc zurück.
board-tip-weapon = Deine Waffe wirkt einmal pro Zug und kostet Mana.
board-tip-take-weapon = Deine Waffe wirkt einmal pro Zug, für Mana. Nimm sie mit { $key }.
board-tip-shield = Erst wenn der Schild fällt, lässt sich anderes angreifen.
board-tip-target = ←→ wählt ein Ziel. Nichts schlägt zurück, und Wunden bleiben.
board-tip-flooded-slot = Wähle ein Feld. Auf überfluteten (≈) stehen nur Meereskreaturen.
board-tip-slot = Wähle mit ←→ ein Feld und drücke Enter.
board-tip-all-attack = Wähle einen Angreifer, oder schick mit x alle auf den Gegner.
board-tip-attack =
    { $creatures ->
        [one] { $creatures } Kreatur kann angreifen, einmal pro Zug (dann ==). Wähle sie.
       *[other] { $creatures } Kreaturen können angreifen, einmal pro Zug (dann ==). Wähle eine.
    }
board-tip-pay = Karten mit Doppelrahmen sind bezahlbar: ◆ Mana, ▲ Angriff, ♥ Leben.
board-tip-full-hand = Eine volle Hand kostet Leben. Entf tauscht eine Karte gegen 1 Leben.
board-tip-asleep = Neue Kreaturen schlafen (zz) bis zum nächsten Zug. Beende diesen.
board-tip-commands = Du kannst auch Befehle tippen, etwa „finish“ oder „help“.
board-tip-goal = Nimm dem Gegner seine { $life } Leben. Beende den Zug: Mana bleibt dir.
board-tip-placing-lanes = Sie schlägt geradeaus zu und blockt, was ihr gegenübersteht.
board-tip-placing-waterline = Landkreaturen ertrinken in der Flut: Achte auf „Flut in 1“.
board-tip-placing-surf = Die Brandung macht stark, wandert aber. Denk eine Runde voraus.
board-tip-opening-lanes = Wähle eine Karte: 1-7 oder ←→ und Enter. ◆ Mana, ▲ Angriff, ♥ Leben.
board-tip-opening-waterline = Jetzt wandert das Wasser. Die Zeile unter deinen Feldern sagt, wann.
board-tip-opening-surf = In der Brandung, beiderseits der Wasserlinie, trifft man härter.
board-tip-ending = Tab beendet den Zug, und deine Kreaturen schlagen zu, wie ↑ es zeigt.
board-tip-resting = Wer neu ist, schläft (zz) einen Zug. Tab beendet deinen; Mana bleibt.
board-tip-drowns = Bei „{ board-fate-drowns }“ hilft nur eins: Beweg die Kreatur oder das Wasser.
board-tip-block = Bei ↓ schlägt der Gegner zu. Eine Kreatur in dieser Bahn blockt ihn.
board-tip-empty-lane = In einer leeren Bahn trifft dein Schlag den Gegner selbst.
board-tip-look-up = Drücke = auf einer Karte oder einem Feld, um Begriffe nachzuschlagen.

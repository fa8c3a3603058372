pause-title = Pause
pause-animation-title = Animation
pause-unstored = Geändert, aber nicht gespeichert
pause-resume = Weiterspielen
pause-quit = Speichern und verlassen
pause-leave = Verlassen
pause-save = Speichern unter
pause-deck = Deck und Ausrüstung
pause-log = Verlauf
pause-undo = Zurücknehmen
pause-redo = Wiederholen
pause-hint = Tipp
pause-help = Hilfe
pause-concede = Aufgeben
pause-animation = Animation: { $speed }
pause-mute = Ton aus (Strg-N)
pause-unmute = Ton an (Strg-N)

play-look-up = Nachschlagen
play-no-charge = Nach den Gezeitenregeln schlagen Kreaturen am Zugende zu: Drücke Tab.
play-no-attackers = Keine deiner Kreaturen kann den Gegner jetzt angreifen.
play-end-turn = Zug beenden
play-attacks-left =
    { $count ->
        [one] { $count } Kreatur kann noch angreifen.
       *[other] { $count } Kreaturen können noch angreifen.
    } Den Zug trotzdem beenden?
play-will-lose = So wie es steht, verlierst du, und du kannst noch etwas spielen. Den Zug trotzdem beenden?
play-unsaved = Nicht gespeichert. { $cause }
play-hint = { $label } { CAPITAL($advice) } ({ $command }): { $why }.
play-undone = Zurückgenommen: „{ CAPITAL($action) }“.
play-redone = Wiederholt: „{ CAPITAL($action) }“.
play-hint-label = Tipp:
play-state = So steht es gerade. Beweg den Cursor, um mehr zu erfahren.
play-thinking = { CAPITAL(THE($name)) } überlegt…
play-hand-over = Gib die Tastatur weiter an
play-hand-over-hidden = Die Karten bleiben verdeckt, bis Enter gedrückt wird.

play-pile = Noch in deinem Stapel
play-graveyard = Dein Friedhof
play-no-piles = Dein Stapel und dein Friedhof sind leer.
play-commands = Befehle: einfach lostippen
play-tip = { $label } { $tip }
play-tip-label = Rat:
play-passes = Setzt aus.

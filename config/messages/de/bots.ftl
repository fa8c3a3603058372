bot-exit-signal = Signal { $signal }
bot-exit-code = Exit-Code { $code }
bot-value-list = eine Liste
bot-value-object = ein Objekt
bot-value-nothing = nichts
bot-long-line = er schrieb eine Zeile von mehr als { $bytes } Bytes
bot-bad-json = er schrieb { $line }, und das ist kein JSON-Objekt mit "type"
bot-other-protocol = er spricht Protokoll { $theirs }, dieses Spiel aber { $ours }
bot-illegal-move = er wählte { $move }, und das steht nicht zur Wahl
bot-not-reading = er liest seine Eingabe nicht mehr
bot-stopped = er wurde angehalten
bot-timeout = er sendete in { $time } ms kein { $type }
bot-move-for-hello = er sendete eine Aktion statt seiner Begrüßung
bot-wrong-id = er sendete eine Aktion mit der ID { $id }, gefragt war aber { $asked }
bot-unasked-move = er sendete ungefragt eine Aktion mit der ID { $id }
bot-ended = er endete mit { $how }
bot-ended-saying = er endete mit { $how }: { $cause }

bot-cannot-start = Der Bot { $command } lässt sich nicht starten: { $cause }.
bot-forfeits = { $name } verliert kampflos ({ $reason }): { CAPITAL($detail) }.

bot-advice-illegal-move = Antworte mit {"{"}"type":"move","id":ID,"move":TEXT{"}"}, wobei TEXT wörtlich aus "choices" stammt.
bot-advice-wrong-id = Beantworte jedes "choose" genau einmal, mit seiner "id" als Zahl, und keine andere Nachricht mit einer Aktion.
bot-advice-bad-hello = Beantworte die erste Zeile mit {"{"}"type":"hello","protocol":1,"name":"Dein Bot"{"}"}.
bot-advice-bad-json = Schreib auf stdout ein JSON-Objekt pro Zeile und sonst nichts. Alles andere kann auf stderr.
bot-advice-long-line = Beende jede Nachricht mit einem Zeilenumbruch.
bot-advice-crash = Lies weiter, bis stdin endet: Auf "over" folgt das nächste Spiel. Überspringe unbekannte Typen und Schlüssel.
bot-advice-timeout = Beende jede Nachricht mit einem Zeilenumbruch und leere danach den Puffer von stdout. --move-time MS gibt mehr Zeit.
bot-check-forfeit = { CAPITAL($detail) } ({ $reason }).
bot-duty-hello = grüßt mit "hello"
bot-duty-plays =
    { $rules ->
        [classic] spielt Spiel um Spiel nach den klassischen Regeln
       *[tides] spielt Spiel um Spiel nach den Gezeitenregeln
    }
bot-duty-ignores = ignoriert unbekannte Typen und Schlüssel
bot-duty-name = nennt einen kurzen, druckbaren Namen
bot-check-renamed = Er wird „{ $name }“ heißen.
bot-duty-exits = beendet sich, wenn seine Eingabe endet
bot-check-killed = Er lief weiter und wurde abgebrochen.
bot-check-needs-command = bot check braucht einen Befehl, etwa: tidefall bot check "python3 bot.py"
bot-verdict-ok = ok
bot-verdict-note = Notiz
bot-verdict-wrong = falsch
bot-check-passed = { $command } hält sich an das Protokoll.
bot-check-failed = { $command } hält sich nicht an das Protokoll.

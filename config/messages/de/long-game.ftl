site-altar = Altar
    .gender = m
legend-altar = Altar
plain-legend-altar = { $glyph } Altar
mark-altar = Altar
place-altar = Verlangt ein Opfer. Opfere an allen drei Altären, und eine vierte Insel taucht auf.
why-visit-altar = die vierte Insel verlangt dort eine Gabe
why-beyond = der Sieg ist dir sicher, du hast also nichts zu verlieren
why-home = die Reise ist bestanden
outcome-forfeit-relic = Du verlierst dein zuletzt gefundenes Relikt.
outcome-forfeit-card = Du verlierst deine seltenste Karte.
outcome-forfeit-flotsam = Du verlierst dein zuletzt gefundenes Treibgut.
outcome-forfeit-charm = Du verlierst eine Karte, die einen Talisman trägt.
outcome-forfeit-named-flotsam = Du verlierst das Treibgut „{ $name }“.
outcome-forfeit-named-charm = Du verlierst die Karte „{ $name }“ samt Talisman.
outcome-forfeit-named-relic = Du verlierst { THE($name, case: "acc") }, dein zuletzt gefundenes Relikt.
outcome-forfeit-named-card = Du verlierst { THE($name, case: "acc") }, deine seltenste Karte.
outcome-gift = Opfere an allen drei Altären, und hinter dem dritten Wächter taucht eine vierte Insel auf.

obstacle-forfeit-relic = Du trägst kein Relikt.
obstacle-forfeit-card = Es ist deine letzte Karte.
obstacle-forfeit-flotsam = Du hast kein Treibgut.
obstacle-forfeit-charm = Keine deiner Karten trägt einen Talisman.

story-gift =
    { $left ->
        [0] Das Meer nimmt deine Gabe an: { $gift }. Weit draußen, hinter dem Wächter dieser Insel, steigt etwas empor.
        [one] Das Meer nimmt deine Gabe an: { $gift }. Es wird noch einmal fordern.
       *[other] Das Meer nimmt deine Gabe an: { $gift }. Es wird noch { $left }-mal fordern.
    }
story-risen = Du hast die Reise bestanden! Und wo nur Meer war, ist { THE($island) } aufgetaucht.
gifts-title = Dem Meer geopfert
gifts-some = { $gifts }. Opfere an jedem Altar, und eine vierte Insel taucht auf.
gifts-all = { $gifts }. Hinter dem dritten Wächter liegt eine vierte Insel.
gifts-vain = { $gifts }, vergebens: Ein Altar ging leer aus.
beyond-heading = Der Sieg ist dir sicher. Weitersegeln oder heimkehren?
beyond-home = Heimkehren
beyond-home-about = Beende die Reise hier, als Sieg.
beyond-stakes = Punkte und Gold sind dir sicher, was auch immer dort draußen geschieht. Ein Sieg über den letzten Wächter bringt { $points } Punkte extra.
advice-sail = nimm Kurs auf { THE($island, case: "acc") }
advice-home = kehr heim
advice-choose = wähle „{ $choice }“
advice-pick = wähle { THE($card, case: "acc") }
cause-home = Auf { THE($island, case: "dat") } umgekehrt und den letzten Wächter dem Meer überlassen.
ending-voyage-won = Reise bestanden
ending-score-victory = Reise bestanden
ending-score-beyond = Der letzte Wächter
ending-score-capped = Obergrenze ohne Sieg

blurb-stage-slackwater = Das Auge des Meeres, wo jede Flut beginnt.
blurb-event-the-red-altar = Ein Becken aus rotem Stein, trocken, obwohl die Gischt darüberweht. Wer diese Inseln versenkt, so steht es auf dem Rand, dem ist man etwas schuldig, und der lässt sich zur Rede stellen. Die erste Rate fließt aus der Pulsader.
blurb-event-the-green-altar = Das zweite Becken ist grün von der Bronze und dem Gold derer, die so weit kamen. Mit Schätzen kann das Meer nichts anfangen. Es will nur sehen, wie du die Hand öffnest.
blurb-event-the-black-altar = Das letzte Becken hat keinen Grund. Tief unten wälzt sich etwas herum und will hören, worauf du am wenigsten verzichten magst.

entrance-title = { $warden } ♥{ $life } · { $ground }
entrance-greeting = „{ $greeting }“
plain-entrance = { $ground }. { CAPITAL(THE($warden)) } sagt: „{ $greeting }“
entrance-beware = Gib acht
entrance-fight = Kampf beginnen
epilogue-home = { CAPITAL(THE($hero)) } kehrt heim
epilogue-fallen = { CAPITAL(THE($hero)) } geht unter
epilogue-stilled = { CAPITAL(THE($hero)) } bringt die Flut zur Ruhe
epilogue-altars = Weit draußen steigt die Flut noch immer. Zu ihr gelangt, wer an allen drei Altären opfert.

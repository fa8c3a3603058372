## Was ein Stück Treibgut tut

flotsam-thrown = Im Duell: { $thrown }
flotsam-opened = Auf der Insel: { $opened }
flotsam-either = Im Duell: { $thrown } Oder auf der Insel: { $opened }

## Auf welche Karten ein Talisman passt

charm-fits-creature = Passt auf eine Kreatur.
charm-fits-land = Passt auf eine Landkreatur.
charm-fits-shield = Passt auf eine Kreatur mit Schild.
charm-fits-small = Passt auf eine Kreatur, die höchstens 2 kostet.
charm-fits-large = Passt auf eine Kreatur, die mindestens 3 kostet.
charm-fits-spell = Passt auf einen Zauber.
charm-fits-enemy-spell = Passt auf einen Zauber, der auf einen Feind zielt.
charm-fits-friend-spell = Passt auf einen Zauber, der auf einen Verbündeten zielt.

## Was es ist

keepsake-kind-flotsam = Treibgut
keepsake-kind-charm = Talisman
keepsake-flotsam =
    { $rarity ->
        [rare] seltenes Treibgut
        [uncommon] ungewöhnliches Treibgut
       *[common] Treibgut
    }
keepsake-charm =
    { $rarity ->
        [rare] seltener Talisman
        [uncommon] ungewöhnlicher Talisman
       *[common] Talisman
    }
keepsake-facts-flotsam = { CAPITAL($kind) }, einmal nutzbar. { $text }
keepsake-facts-charm = { CAPITAL($kind) }. { $text }

## Eine Karte mit Talisman

card-charm = Talisman: { $charm }.
card-charmed = { $card } ({ $charm })

## Nehmen und benutzen

charm-could-go-on = Mögliche Karten: { $cards }.
pick-to-charm = Welche Karte soll { THE($charm, case: "acc") } tragen?
flotsam-full = Du trägst schon { $most }, eines müsste also weichen.
flotsam-to-drop = Du kannst { $most } Stück Treibgut tragen. Was lässt du zurück?
flotsam-to-open = Dein Treibgut. Ein Stück öffnen?
flotsam-for-throwing = Treibgut, einmal nutzbar. { $text }
flotsam-for-island = Treibgut, auf der Insel zu öffnen.
flotsam-none = Du hast kein Treibgut.
flotsam-open = { $flotsam } öffnen
flotsam-does-open = öffnen
flotsam-does-show = Treibgut ({ $pieces })
guide-key-open = dein Treibgut ansehen und ein Stück öffnen
guide-key-flotsam = zu deinem Treibgut, dann zum nächsten Stück
guide-voyage-keepsakes = Treibgut wirkt einmal, und du kannst { $most } Stück tragen. Wirf eines im Duell, ganz ohne Mana, oder öffne es auf der Insel. Ein Talisman gibt einer Karte für die ganze Reise eine Eigenschaft oder Fähigkeit; sie trägt dann ein ♣.
guide-sign-charm = die Karte trägt einen Talisman
flotsam-heading = Treibgut
island-tip-flotsam = Treibgut kostet kein Mana und wirkt einmal. Spar es für den Notfall.
fight-tip-flotsam = In Not? Mit { $key } kommst du an dein Treibgut. Es kostet kein Mana.
island-tip-charm = Ein Talisman bleibt die ganze Reise auf seiner Karte. Je Karte einer.

## Folgen, und warum es keine gibt

outcome-flotsam = Du erhältst das Treibgut „{ $flotsam }“.
outcome-charm = Du erhältst den Talisman „{ $charm }“.
outcome-flotsamRandom = Du erhältst zufälliges Treibgut.
outcome-charmRandom = Du erhältst einen zufälligen Talisman.
obstacle-charm = { CAPITAL(THE($charm)) } passt auf keine deiner Karten.
obstacle-spares = Es gibt nichts, was du brauchen könntest.
obstacle-for-duels = { CAPITAL(THE($flotsam)) } ist fürs Duell gedacht.
obstacle-unhurt = Du bist unverletzt.
move-refused-no-flotsam = Solches Treibgut hast du nicht.
move-refused-not-thrown = Dieses Treibgut wirkt nur auf der Insel.
refused-charm = { CAPITAL(THE($charm)) } passt nicht auf diese Karte.
refused-during-charm = Wähle mit "take" und ihrer Nummer die Karte, die den Talisman tragen soll.
refused-during-drop = Du hast zu viel Treibgut: Lass ein Stück zurück oder öffne eines.

## Die Geschichte

story-charmed = { CAPITAL(THE($card)) } trägt nun { THE($charm, case: "acc") }.
story-opened = { $name } öffnet { THE($flotsam, case: "acc") }.
story-dropped = { $name } lässt { THE($flotsam, case: "acc") } zurück.

## Was ein Tipp rät, und warum

advice-throw = wirf { THE($flotsam, case: "acc") }
advice-open = öffne { THE($flotsam, case: "acc") }
advice-drop = lass { THE($flotsam, case: "acc") } zurück
why-take-flotsam = das kann dir aus der Klemme helfen
why-take-charm = das passt zu einer deiner Karten
why-attach = dieser Karte bringt der Talisman am meisten
why-open = das nützt jetzt wohl mehr als später
why-drop = das wirst du am wenigsten vermissen

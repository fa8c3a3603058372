## Eigenschaften. Ein Name hat höchstens neun Spalten.

trait-explained = { $trait }: { $rule }
trait-meaning = { CAPITAL($rule) }
trait-name-shield = Schild
trait-rule-shield =
    { $rules ->
        [tides] deckt auch leere Bahnen daneben.
       *[classic] muss zuerst angegriffen werden, auch wenn neu.
    }
trait-name-speedy = Flink
trait-rule-speedy = schläft nie.
trait-name-sea = Meer
trait-rule-sea = kann auf überfluteten Feldern stehen.
trait-name-flying = Flug
trait-rule-flying =
    { $rules ->
        [tides] überfliegt die Kreatur gegenüber, außer sie hat Flug oder Schild.
       *[classic] greift an Schilden vorbei an.
    }
trait-name-drain = Entzug
trait-rule-drain =
    { $rules ->
        [tides]
            { $voice ->
                [foe] ein Treffer nimmt dir dein gespartes Mana.
               *[own] ein Treffer nimmt dem Gegner sein gespartes Mana.
            }
       *[classic] ein Treffer nimmt dem Gegner sein Mana.
    }
trait-name-tidal = Flutkraft
trait-rule-tidal = +1 Angriff je überflutetes Feld ab dem dritten.
trait-name-rooted = Wurzel
trait-rule-rooted = +2 Angriff ab { $dry } trockenen Feldern.
trait-name-pack = Rudel
trait-rule-pack = +1 Angriff je Kreatur daneben.
trait-name-armour = Rüstung
trait-rule-armour = erleidet 1 Schaden weniger.
trait-name-thorns = Dornen
trait-rule-thorns = fügt Angreifern 2 Schaden zu.
trait-name-venom = Gift
trait-rule-venom = tötet jede Kreatur, die sie verwundet.
trait-name-crush = Wucht
trait-rule-crush =
    { $voice ->
        [foe] überschüssiger Schaden trifft dich.
       *[own] überschüssiger Schaden trifft den Gegner.
    }
trait-name-leech = Saugen
trait-rule-leech =
    { $voice ->
        [foe] ihre Treffer gegen dich heilen den Gegner um ebenso viel.
       *[own] ihre Treffer gegen den Gegner heilen ihren Besitzer um ebenso viel.
    }
trait-name-regrow = Erholung
trait-rule-regrow = heilt jeden Zug alle Wunden.
trait-name-grow = Wachstum
trait-rule-grow = erhält jeden Zug +1 Angriff und +1 Leben.

## Effekte. Ein Kürzel (tag) hat höchstens neun Spalten.

card-on-arrival = Beim Erscheinen: { $effects }
effect-tag-mend = Heile { $amount }
effect-text-mend = Deine Kreaturen erhalten +{ $amount } Leben.
effect-tag-draw = Ziehe { $amount }
effect-text-draw =
    { $amount ->
        [one] Ziehe eine Karte.
       *[other] Ziehe { $amount } Karten.
    }
effect-tag-rebirth = Belebe
effect-text-rebirth = Hole deine zuletzt gestorbene Kreatur zurück.
effect-tag-siphon = Zehre { $amount }
effect-text-siphon = Der Gegner verliert { $amount } Leben, und du erhältst { $amount }.
effect-tag-steal = Raub
effect-text-steal = Hole einen Feind auf deine Seite.
effect-tag-bolt = Schuss { $amount }
effect-text-bolt = Füge einem Feind { $amount } Schaden zu.
effect-tag-blast = Knall { $amount }
effect-text-blast = Füge dem Gegner { $amount } Schaden zu.
effect-tag-storm = Sturm { $amount }
effect-text-storm = Füge jedem Feind { $amount } Schaden zu.
effect-tag-breaker = Brecher { $amount }
effect-text-breaker = Füge dem Gegner { $amount } Schaden zu, +1 für jedes seiner überfluteten Felder ab dem dritten.
effect-tag-rally = Ansporn { $amount }
effect-text-rally = Deine Kreaturen erhalten +{ $amount } Angriff.
effect-tag-empower = +{ $amount }/+{ $amount }
effect-text-empower = Ein Verbündeter erhält +{ $amount } Angriff und +{ $amount } Leben.
effect-tag-weaken = Lähme { $amount }
effect-text-weaken = Ein Feind verliert { $amount } Angriff.
effect-tag-rouse = Weckruf
effect-text-rouse =
    { $rules ->
        [tides] Wecke einen Verbündeten.
       *[classic] Wecke einen Verbündeten. Er kann erneut angreifen.
    }
effect-tag-sweep = Wegspülen
effect-text-sweep = Spüle einen Feind zurück, oben auf seinen Stapel.
effect-tag-mana = Mana +{ $amount }
effect-text-mana = Du erhältst { $amount } Mana.
effect-tag-flood = Flut +{ $amount }
effect-text-flood =
    { $rules ->
        [tides] Lass das Wasser um { $amount } steigen.
       *[classic]
            { $amount ->
                [one] Überflute auf beiden Seiten 1 weiteres Feld. Landkreaturen dort ertrinken.
               *[other] Überflute auf beiden Seiten { $amount } weitere Felder. Landkreaturen dort ertrinken.
            }
    }
effect-tag-ebb = Flut -{ $amount }
effect-text-ebb =
    { $rules ->
        [tides] Lass das Wasser um { $amount } fallen.
       *[classic] Lege { $amount } deiner überfluteten Felder trocken.
    }

## Eine Karte in einer Liste oder als Bild

card-facts-creature = { $cost } Mana, { $damage } Angriff, { $life } Leben.
card-facts-spell = { $cost } Mana.
card-copies = { $card }{ $times }{ $copies }
card-list-title = { $title } ({ $cards })
card-face-traits = { $traits }.
card-face-spell = Zauber
card-face-weapon = Waffe

## Die Karten, die ein Ereignis anbietet: „Wähle aus verbesserten seltenen Karten.“

sort-any = { sort-grade }Karten
sort-tagged = { sort-grade }{ CAPITAL($tag) }-Karten
sort-grade =
    { $improved ->
        [yes] verbessert{ name-end.adjective-pl }{" "}
       *[no] {""}
    }{ $rarity ->
        [common] gewöhnlich{ name-end.adjective-pl }{" "}
        [uncommon] ungewöhnlich{ name-end.adjective-pl }{" "}
        [rare] selten{ name-end.adjective-pl }{" "}
        [special] besonder{ name-end.adjective-pl }{" "}
        [warden] Wächter-
       *[any] {""}
    }

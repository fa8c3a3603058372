sort-any = { sort-grade }카드
sort-tagged = { sort-grade }{ $tag } 카드
sort-grade =
    { $improved ->
        [yes] 강화된{" "}
       *[no] {""}
    }{ $rarity ->
        [common] 일반{" "}
        [uncommon] 고급{" "}
        [rare] 희귀{" "}
        [warden] 수호자{" "}
        [special] 특수{" "}
       *[any] {""}
    }

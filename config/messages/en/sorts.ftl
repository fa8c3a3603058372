## The cards that an event offers, as in "Choose among improved rare cards."
## $rarity is common, uncommon, rare, warden, special or any. $tag is the name of a build, such as "surf".

sort-any = { sort-grade }cards
sort-tagged = { sort-grade }{ $tag } cards
sort-grade =
    { $improved ->
        [yes] improved{ " " }
       *[no] { "" }
    }{ $rarity ->
        [any] { "" }
        [common] common{ " " }
        [uncommon] uncommon{ " " }
        [rare] rare{ " " }
        [warden] warden{ " " }
       *[special] special{ " " }
    }

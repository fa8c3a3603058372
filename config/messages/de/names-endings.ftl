### Die Endungen, die sich alle Namen teilen. Ein Name ohne .gender ist ein Eigenname oder Titel und steht ohne Artikel.

# s, es: Genitiv. weak: „den Ochsen“, „den Bären“. plural-n: „den Stiefeln“. adjective: „Roter Altar“, „dem Roten Altar“.
name-end =
    .s =
        { $case ->
            [gen] s
           *[nom] {""}
        }
    .es =
        { $case ->
            [gen] es
           *[nom] {""}
        }
    .weak-n =
        { $form ->
            [plain] {""}
           *[other]
                { $case ->
                    [nom] {""}
                   *[other] n
                }
        }
    .weak-en =
        { $form ->
            [plain] {""}
           *[other]
                { $case ->
                    [nom] {""}
                   *[other] en
                }
        }
    .plural-n =
        { $case ->
            [dat] n
           *[nom] {""}
        }
    .adjective-m =
        { $form ->
            [definite]
                { $case ->
                    [acc] en
                    [dat] en
                    [gen] en
                   *[nom] e
                }
            [indefinite]
                { $case ->
                    [acc] en
                    [dat] en
                    [gen] en
                   *[nom] er
                }
           *[plain]
                { $case ->
                    [acc] en
                    [dat] em
                    [gen] en
                   *[nom] er
                }
        }
    .adjective-f =
        { $form ->
            [definite]
                { $case ->
                    [dat] en
                    [gen] en
                   *[nom] e
                }
            [indefinite]
                { $case ->
                    [dat] en
                    [gen] en
                   *[nom] e
                }
           *[plain]
                { $case ->
                    [dat] er
                    [gen] er
                   *[nom] e
                }
        }
    .adjective-n =
        { $form ->
            [definite]
                { $case ->
                    [dat] en
                    [gen] en
                   *[nom] e
                }
            [indefinite]
                { $case ->
                    [dat] en
                    [gen] en
                   *[nom] es
                }
           *[plain]
                { $case ->
                    [dat] em
                    [gen] en
                   *[nom] es
                }
        }
    .adjective-pl =
        { $form ->
            [definite] en
           *[other]
                { $case ->
                    [dat] en
                    [gen] er
                   *[nom] e
                }
        }

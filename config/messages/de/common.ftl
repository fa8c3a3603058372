### Sprache, Listen und Artikel.

language-name = Deutsch
language-in-ascii = ä=ae ö=oe ü=ue Ä=Ae Ö=Oe Ü=Ue ß=ss é=e –=- „=" “=" ‚=' ‘=' ’='

list-comma = ,{" "}
list-and = { $most } und { $last }
list-or = { $most } oder { $last }

did-you-mean = Meintest du „{ $word }“?

article-definite =
    { $gender ->
        [m]
            { $case ->
                [acc] den { $noun }
                [dat] dem { $noun }
                [gen] des { $noun }
               *[nom] der { $noun }
            }
        [f]
            { $case ->
                [dat] der { $noun }
                [gen] der { $noun }
               *[nom] die { $noun }
            }
        [n]
            { $case ->
                [dat] dem { $noun }
                [gen] des { $noun }
               *[nom] das { $noun }
            }
        [pl]
            { $case ->
                [dat] den { $noun }
                [gen] der { $noun }
               *[nom] die { $noun }
            }
       *[none] { $noun }
    }
article-indefinite =
    { $gender ->
        [m]
            { $case ->
                [acc] einen { $noun }
                [dat] einem { $noun }
                [gen] eines { $noun }
               *[nom] ein { $noun }
            }
        [f]
            { $case ->
                [dat] einer { $noun }
                [gen] einer { $noun }
               *[nom] eine { $noun }
            }
        [n]
            { $case ->
                [dat] einem { $noun }
                [gen] eines { $noun }
               *[nom] ein { $noun }
            }
       *[none] { $noun }
    }

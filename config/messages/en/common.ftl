### How several things are joined.

list-comma = ,{" "}
# $most is all but the last, with commas between them.
list-and = { $most } and { $last }
list-or = { $most } or { $last }

did-you-mean = Did you mean "{ $word }"?

## What THE and A make of a noun. $gender is its attribute or "none", and $initial is "vowel" or "consonant".

# Uses $gender and $initial as the language needs.
article-definite = the { $noun }
# Uses $gender as the language needs.
article-indefinite =
    { $initial ->
        [vowel] an { $noun }
       *[consonant] a { $noun }
    }

## The language itself.

# Its own name for itself.
language-name = English
# How to spell its letters where a terminal has only ASCII, as in "ä=ae ß=ss". Left out, English is shown there.
language-in-ascii = {""}

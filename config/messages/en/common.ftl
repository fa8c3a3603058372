### How several things are joined.

list-comma = ,{" "}
# $most is all but the last, with commas between them.
list-and = { $most } and { $last }
list-or = { $most } or { $last }

did-you-mean = Did you mean "{ $word }"?

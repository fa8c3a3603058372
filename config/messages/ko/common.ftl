### 언어, 나열, 관사.

language-name = 한국어

list-comma = ,{" "}
list-and = { JOSA($most, "과") } { $last }
list-or = { $most } 또는 { $last }

did-you-mean = 혹시 "{ $word }"인가요?

article-definite = { $noun }
article-indefinite = { $noun }

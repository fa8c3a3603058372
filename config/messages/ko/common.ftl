### 언어, 나열, 관사.

language-name = 한국어

list-comma = ,{" "}
# numbered는 "번"이 뒤따르는 번호의 나열("5, 6번 줄"), commas는 셋 이상인 이름의 나열이다.
list-and =
    { $form ->
        [numbered] { $most }, { $last }
        [commas] { $most }, { $last }
       *[plain] { JOSA($most, "과") } { $last }
    }
list-or = { $most } 또는 { $last }

did-you-mean = 혹시 "{ $word }"인가요?

article-definite = { $noun }
article-indefinite = { $noun }

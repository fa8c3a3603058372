code-none = 코드가 아니거나 앞부분이 빠졌습니다. 코드는 이렇게 시작합니다: { $prefix }
code-not-voyage = 항해 코드가 아니라 덱 코드입니다.
code-not-deck = 덱 코드가 아니라 항해 코드입니다.
code-too-long = 너무 깁니다. 코드는 { $most }자까지입니다.
code-cut = 코드가 잘렸습니다. { $wanted }자 중 { $length }자뿐입니다. 전체를 복사하세요.
code-cut-at-start = 코드가 잘려 앞부분뿐입니다. 전체를 복사하세요.
code-mistyped = 코드에 틀리거나 빠지거나 더 들어간 글자가 있습니다. 다시 복사하세요.
code-other-version = 다른 버전의 Tidefall에서 만든 코드라 똑같은 항해를 만들 수 없습니다. 서로 버전이 같아야 합니다.
code-deck-other-version = 다른 버전의 Tidefall에서 만든 코드라 덱을 읽을 수 없습니다: { $cause }
code-daily-to-come = 여기서는 아직 날짜가 되지 않은 오늘의 항해 코드입니다.
code-needs-pack = 이 코드로는 출항할 수 없습니다: { $why }.
code-deck-bonus = 이 코드의 덱은 보너스 규칙을 쓰므로 --bonus가 필요합니다.
code-deck-too-large = 코드는 { $most }자까지라 이 덱을 담을 수 없습니다. 대신 파일을 보내세요.

code-deck-needs = deck code에는 덱이 필요합니다. 예: tidefall deck code deluge
code-pick-deck = 덱 코드 붙여 넣기
code-paste-deck = 덱 코드를 붙여 넣으세요
code-new-voyage = 코드로 항해
code-new-voyage-hint = 친구가 한 항해를 그대로
code-paste-voyage = 항해 코드를 붙여 넣으세요
code-terms = 영웅, 심도, 파워업, 해금 상태가 친구와 같아집니다. 최고 기록은 따로 남고, 골드를 주거나 심도를 열지는 않습니다.
help-command-code = 친구의 결과 화면에 나온 코드로 같은 항해를 합니다.
help-command-deck-code = 덱을 DECK 자리에 쓸 수 있는 코드로 출력합니다.

unearned-challenge = 코드로 하는 항해는 기록이 따로 남고, 골드를 주거나 심도를 열지 않습니다.
report-list-challenge = 도전장(시드 { $seed })
challenge-code = 친구에게 도전장: { $command }
challenge-short-code = 코드: { $code }
challenge-long-code = 친구에게 도전장으로 보낼 항해 코드는 공유에 있습니다.
challenge-friends-run =
    { $place ->
        [ahead] { JOSA($name, "이") } 나보다 { $gap }점 앞섭니다: { $score }점, { $reach }.
        [behind] { JOSA($name, "이") } 나보다 { $gap }점 뒤집니다: { $score }점, { $reach }.
       *[level] { JOSA($name, "과") } 동점입니다: { $score }점, { $reach }.
    }
challenge-own-run =
    { $place ->
        [ahead] 내 다른 도전이 { $gap }점 높았습니다: { $score }점, { $reach }.
        [behind] 내 다른 도전이 { $gap }점 낮았습니다: { $score }점, { $reach }.
       *[level] 내 다른 도전과 동점입니다: { $score }점, { $reach }.
    }
reach-won = 승리
reach-fell =
    { $island ->
        [0] { JOSA($foe, "에게") } 패배
       *[other] { $island }번째 섬에서 { JOSA($foe, "에게") } 패배
    }
reach-gave-up =
    { $island ->
        [0] 포기
       *[other] { $island }번째 섬에서 포기
    }

summary-duellists = { $first } 대 { $second }
summary-adventurer = { $hero } { $player }
summary-round = { $round }라운드
summary-won-by = { $winner } 승리
summary-step =
    { $mode ->
        [voyage] { $island }번째 섬, { $step }걸음
       *[expedition] { $step }걸음
    }
summary-duel =
    { $mode ->
        [voyage] { $island }번째 섬, 대결 { $duel }, { $round }라운드
       *[expedition] 대결 { $duel }, { $round }라운드
    }
summary-won = 승리, { $points }점
summary-lost = 패배, { $points }점

session-may-not-save = { $trouble } 게임은 할 수 있지만 진행 상황이 저장되지 않을 수 있습니다.
session-lock-replaced = 잠금 파일을 교체했습니다. 이 파일에는 데이터가 없습니다.
session-is-replay = 끝난 게임의 리플레이라서 볼 수는 있지만 이어 할 수는 없습니다
session-damaged = { $fault }. 온전한 행동 { $count }개까지 진행한 곳에서 게임을 이어 갑니다.
session-original-kept = 원본은 { JOSA($path, "에") } 보관했습니다.
session-result-safe = { $trouble } 결과는 안전하며, 나머지는 다음에 실행할 때 기록합니다.
session-result-unreadable = 끝난 게임 하나를 마무리할 수 없습니다: { $fault }.
session-result-waiting = { $title }({ $progress })의 결과를 아직 기록하지 못했습니다. { $trouble }
session-result-written =
    { $gold ->
        [0] { $title }({ $progress })의 결과를 이제 기록했습니다.
       *[other] { $title }({ $progress })의 결과를 이제 기록하고 { $gold }골드를 지급했습니다.
    }

session-deck-of-pack = { $pack } 팩
session-deck-by = { $author } 제작
session-deck-own = 내가 만든 덱
session-deck-name-rule = 덱 이름에는 { JOSA($rule, "을") } 써야 합니다.
session-deck-name-reserved = { JOSA($name, "은") } 게임 자체의 파일이 쓰는 이름입니다. 다른 이름을 고르세요.
session-deck-meant = { $cause }. { did-you-mean }

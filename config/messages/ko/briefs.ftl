### 작은 카드의 요약. 조건, 대상, 행동 순으로 적는다: "물가 등장:정면 피해 3".

brief-lead = { SPACED($phase, $every, $if, $when) }{ $once }
brief-reach = { SPACED($which, $whom, $per, $token) }
brief-deed = { SPACED($reach, $deed) }
brief-label = { $lead }:
brief-then = 이어서
brief-run-on = { $first }; { $next }
brief-every = { $rounds }라운드마다
brief-once-turn = (턴당 1회)
brief-once-duel = (단 1회)
brief-phase-1 = 절반 전
brief-phase-2 = 절반 후
brief-per = { $count }마다

## 당사자

brief-you =
    { $voice ->
        [foe] 상대
       *[own] 나
    }
brief-opponent =
    { $voice ->
        [foe] 나
       *[own] 상대
    }
brief-friend =
    { $voice ->
        [foe] 적
       *[own] 아군
    }
brief-enemy =
    { $voice ->
        [foe] 내 생물
       *[own] 적
    }
brief-gains = { $player } +{ $amount }♥
brief-loses = { $player } -{ $amount }♥

## 순간: 두 글자

brief-moment-cast = {""}
brief-moment-always = 지속
brief-moment-arrive =
    { $of ->
        [self] 등장
       *[other] { $who } 등장
    }
brief-moment-strike =
    { $of ->
        [self] 공격
       *[other] { $who } 공격
    }
brief-moment-hit =
    { $of ->
        [self] 명중
       *[other] { $who } 명중
    }
brief-moment-kill =
    { $of ->
        [self] 처치
       *[other] { $who } 처치
    }
brief-moment-hurt =
    { $of ->
        [self] 피격
       *[other] { $who } 피격
    }
brief-moment-die =
    { $of ->
        [self] 사망
       *[other] { $who } 사망
    }
brief-moment-drown =
    { $of ->
        [self] 익사
       *[other] { $who } 익사
    }
brief-moment-moved =
    { $of ->
        [self] 이동
       *[other] { $who } 이동
    }
brief-moment-bar =
    { $of ->
        [self] 막음
       *[other] { $who } 막음
    }
brief-moment-flood = 밀물
brief-moment-ebb = 썰물
brief-moment-tide-turn = 전환
brief-moment-spell =
    { $of ->
        [enemy] { JOSA(brief-opponent, "의") } 주문
       *[other] 주문
    }
brief-moment-start =
    { $of ->
        [enemy] { JOSA(brief-opponent, "의") } 턴 시작
       *[other] 시작
    }
brief-moment-end =
    { $of ->
        [enemy] { JOSA(brief-opponent, "의") } 턴 종료
       *[other] 종료
    }
brief-moment-half =
    { $of ->
        [enemy] { JOSA(brief-opponent, "의") } 생명력 절반
       *[other] 절반
    }
brief-moment-begin = 개전

## 행동: 아홉 칸까지

brief-do-damage = 피해 { $amount }
brief-do-heal = +{ $amount }♥
brief-do-might = +{ $amount }▲
brief-do-weaken = -{ $amount }▲
brief-do-grow = +{ $amount }/+{ $amount }
brief-do-armour = 갑옷 { $amount }
brief-do-stilts = 죽마
brief-do-push =
    { $amount ->
        [1] 밀기
       *[other] 밀기 { $amount }
    }
brief-do-pull =
    { $amount ->
        [1] 당기기
       *[other] 당기기 { $amount }
    }
brief-do-swap = 자리바꿈
brief-do-sink = 익사
brief-do-stun = 기절
brief-do-wake = 깨우기
brief-do-lash = 타격
brief-do-sweep = 쓸어내기
brief-do-summon =
    { $amount ->
        [1] 소환
       *[other] 소환 { $amount }
    }
brief-do-revive = 부활
brief-do-draw = 뽑기 { $amount }
brief-do-mana = 마나 +{ $amount }
brief-do-tax = 징수 { $amount }
brief-do-flood = 밀물 { $amount }
brief-do-ebb = 썰물 { $amount }
brief-do-surge = 물때 +1
brief-do-reverse = 물때 반전

## 대상

brief-target-you = {""}
brief-target-opponent = {""}
brief-target-self =
    { $use ->
        [hostile] 자신
        [token] 여기
       *[friendly] {""}
    }
brief-target-it =
    { $use ->
        [token] 그곳
        [hostile] {""}
       *[friendly] 대상
    }
brief-target-opposite = 정면
brief-target-neighbours =
    { $use ->
        [hostile] 옆
       *[friendly] 양옆
    }
brief-target-facing = 전방
brief-target-friends =
    { $use ->
        [hostile] { brief-friend } 전체
        [token] {""}
       *[friendly] 전체
    }
brief-target-others =
    { $use ->
        [hostile] 다른 { brief-friend }
       *[friendly] 나머지
    }
brief-target-enemies =
    { $use ->
        [hostile] 전체
        [token] 건너편
       *[friendly] { brief-enemy } 전체
    }
brief-target-all = 양쪽 전체
brief-target-strongest-enemy =
    { $use ->
        [hostile] 최강
       *[friendly] 최강 { brief-enemy }
    }
brief-target-frailest-enemy =
    { $use ->
        [hostile] 최약
       *[friendly] 최약 { brief-enemy }
    }
brief-target-outermost-enemy =
    { $use ->
        [hostile] 바깥
       *[friendly] 바깥 { brief-enemy }
    }
brief-target-frailest-friend =
    { $use ->
        [hostile] 최약 { brief-friend }
       *[friendly] 최약
    }
brief-target-outermost-friend =
    { $use ->
        [hostile] 바깥 { brief-friend }
       *[friendly] 바깥
    }
brief-target-lane = { $lanes }번 줄
brief-target-marked = 표시 줄
brief-target-marked-or-opponent = 표시 줄(없으면 나)
brief-target-marked-three = 세 줄
brief-target-chosen-enemy =
    { $use ->
        [hostile] {""}
       *[friendly] { brief-enemy }
    }
brief-target-chosen-friend =
    { $use ->
        [hostile] { brief-friend }
       *[friendly] {""}
    }

## 조건

brief-if-in-surf = 물가
brief-if-in-water = 물속
brief-if-ashore = 뭍
brief-if-blocked = 대치
brief-if-unblocked = 빈 줄
brief-if-alone = 고립
brief-if-flanked = 가운데
brief-if-on-terrain = 지형
brief-if-of-goal = 목표
brief-if-wounded = 부상
brief-if-sea = 바다
brief-if-land = 육지
brief-if-shield = 방패
brief-if-flying = 비행
brief-if-pack = 무리
brief-if-small = ◆0-2
brief-if-large = ◆4+
brief-if-token = 토큰
brief-if-card = 비토큰
brief-if-high-tide = 만조
brief-if-low-tide = 간조
brief-if-empty-hand = 빈손
brief-if-no-friends = 빈 진영
brief-if-behind = 열세

## 세는 것

brief-count-friends = { brief-friend }
brief-count-enemies = { brief-enemy }
brief-count-shields = 방패
brief-count-flooded = 잠긴 칸
brief-count-dry = 마른 칸
brief-count-hand = 손패
brief-count-grave = 무덤
brief-count-drowned = 익사
brief-count-spells = 주문
brief-count-neighbours = 옆 생물
brief-count-life = ♥
brief-count-damage = ▲

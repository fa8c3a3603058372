lever-life =
    시작 생명력이 { $amount } { $way ->
        [up] 늘어난다
       *[down] 줄어든다
    }.
lever-pearls =
    진주를 { $amount }개 { $way ->
        [up] 더
       *[down] 덜
    } 가지고 시작한다.
lever-tide =
    밀물이 { $amount }걸음 { $way ->
        [up] 늦게
       *[down] 일찍
    } 온다.
lever-tide-damage =
    밀물에 휩쓸릴 때 피해를 { $amount } { $way ->
        [up] 더
       *[down] 덜
    } 받는다.
lever-rest =
    쉴 때 생명력을 { $amount } { $way ->
        [up] 더
       *[down] 덜
    } 회복한다.
lever-prices =
    상인이 값을 { $amount }% { $way ->
        [up] 올려 받는다
       *[down] 깎아 준다
    }.
lever-crossing-heal =
    뱃길에서 상처를 { $amount }% { $way ->
        [up] 더
       *[down] 덜
    } 회복한다.
lever-card-choices =
    카드 보상의 선택지가 { $amount }장 { $way ->
        [up] 늘어난다
       *[down] 줄어든다
    }.
lever-surf =
    물가의 추가 피해가 { $amount } { $way ->
        [up] 늘어난다
       *[down] 줄어든다
    }.
lever-mana =
    턴마다 마나를 { $amount } { $way ->
        [up] 더
       *[down] 덜
    } 받는다.
lever-draw =
    턴마다 카드를 { $amount }장 { $way ->
        [up] 더
       *[down] 덜
    } 뽑는다.
lever-elites =
    섬마다 일반 적 { $amount ->
        [1] 하나가
        [2] 둘이
        [3] 셋이
       *[other] { $amount }개 무리가
    } 정예로 바뀐다.
modifier-cards = 시작 덱에 { JOSA($cards, "이") } 들어간다.
modifier-copies = { $card } { $count }장
modifier-relic = '{ $relic }' 유물을 가지고 시작한다. { $text }
modifier-who =
    { $ranks ->
        [foe] 일반 적
        [elite] 정예
        [warden] 수호자
        [foe-elite] 일반 적과 정예
        [foe-warden] 일반 적과 수호자
        [elite-warden] 정예와 수호자
       *[foe-elite-warden] 모든 적
    }
modifier-foes-abilities = { $who }의 능력: { $text }
modifier-foes-life =
    { $who }의 시작 생명력이 { $amount }% { $way ->
        [up] 늘어난다
       *[down] 줄어든다
    }.
modifier-foes-opening =
    { JOSA($who, "이") } 생물을 { $amount ->
        [1] 하나
        [2] 둘
        [3] 셋
       *[other] { $amount }개
    } 더 세우고 시작한다.
modifier-foes-roused = { JOSA($who, "이") } 처음부터 격노한 공세를 보낸다.
modifier-foes-rage =
    { $who }의 생명력이 절반이 되면 격노해 공세마다 생물이 { $amount ->
        [1] 하나
        [2] 둘
        [3] 셋
       *[other] { $amount }개
    } 늘어난다.
modifier-foes-trait = { JOSA($who, "이") } 보내는 생물에 { $trait } 특성이 붙는다. { $trait }: { $rule }
modifier-guarded =
    모든 { $place ->
        [chest] 상자를
        [camp] 야영지를
        [shrine] 사당을
       *[trader] 상인을
    } 파수꾼이 지킨다.
modifier-island-rule = 적용할 수 있는 모든 섬의 고유 규칙이 { JOSA($rule, "으로") } 바뀐다.

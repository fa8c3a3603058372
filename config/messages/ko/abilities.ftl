### 능력의 문장은 조각을 이어 만든다. 조각의 꼴은 $form으로 고른다.
### 행동: plain은 "준다", and는 "주고". 조건: plain은 "물가에 있는", if는 "물가에 있으면", at은 "물가에서"($case가 to이면 "물가에").

## 문장

ability-led = { $lead } { $deeds }
ability-unled = { $deeds }
ability-run-on = { $first }. { $next }
ability-sentences = { $sentences }.
ability-deeds = { AS($most, form: "and") }, { $last }
# 대상이 있는 행동은 "…당"을 대상 뒤에 직접 넣는다(.count = inside).
ability-per =
    { ATTRIBUTE($deed, "count") ->
        [inside] { $deed }
       *[none] { $count } { $deed }
    }
ability-narrowed =
    { $same ->
        [yes] { $whom }
       *[no] { AS($condition, form: "plain") } { AS($whom, form: "narrowed") }
    }
# 이름에 세는 단위(.counter)가 없으면 단위 없이 센다. 일곱은 진영 전체라 다 놓이는 일이 드물다.
ability-tokens =
    { $name }({ AS($body, form: "token") }) { ATTRIBUTE($name, "counter") ->
        [none]
            { $amount ->
                [1] 하나
                [2] 둘
                [3] 셋
                [4] 넷
                [5] 다섯
                [6] 여섯
                [7] 최대 일곱
               *[other] { $amount }개
            }
       *[other]
            { $amount ->
                [7] 최대 7
               *[other] { $amount }
            }{ ATTRIBUTE($name, "counter") }
    }
ability-token-body = { $damage }/{ SPACED($life, $traits) }

## 조건절. 주어는 조사까지 갖추고, 자기 자신이면 생략한다.

ability-when = { SPACED($who, $does) }
ability-when-while =
    { ATTRIBUTE($does, "place") ->
        [to] { SPACED($who, AS($condition, form: "at", case: "to"), $does) }
       *[none] { SPACED($who, AS($condition, form: "at"), $does) }
    }
ability-when-such =
    { ATTRIBUTE($condition, "kind") ->
        [place] { ability-when-while }
       *[none] { $condition } { $who } { $does }
    }
ability-when-landing = { SPACED($who, AS($does, form: "after"), AS($condition, form: "if")) }
ability-mourning = { $lead }
subject-self = {""}
subject-another =
    { $voice ->
        [foe] 다른 적 생물이
       *[own] 다른 아군이
    }
subject-friend =
    { $voice ->
        [foe] 적 생물이
       *[own] 아군이
    }
subject-enemy =
    { $voice ->
        [foe] 내 생물이
       *[own] 적 생물이
    }
ability-if-it = 대상이 { AS($condition, form: "if") }
ability-while-it =
    { $when ->
        [always] { $condition } 동안
       *[other] { AS($condition, form: "if") }
    }
ability-if = { AS($condition, form: "if") }
ability-while = { $condition } 동안
ability-limited = { $occasion }, { $limits }
ability-limits = { $first }, { $next }
ability-every = { $rounds }라운드마다
ability-once-turn = 턴마다 한 번
ability-once-duel = 전투마다 한 번
ability-phase-1 = 생명력이 절반이 되기 전까지
ability-phase-2 = 생명력이 절반이 된 뒤부터

## 생물의 순간

moment-arrive = 등장할 때
    .place = to
moment-strike = 공격할 때
moment-hit =
    { $of ->
        [enemy]
            { $voice ->
                [foe] 상대를
               *[own] 나를
            }
       *[friend]
            { $voice ->
                [foe] 나를
               *[own] 상대를
            }
    } 직접 공격할 때
moment-kill = 공격으로 생물을 처치할 때
moment-hurt = 피해를 받고 살아남을 때
moment-die = 죽을 때
moment-drown = 익사할 때
moment-moved =
    { $form ->
        [after] 옮겨진 뒤
       *[plain] 옮겨질 때
    }
moment-bar = 등장을 막을 때

## 그 밖의 순간

moment-flood = 수위가 오를 때
moment-ebb = 수위가 내려갈 때
moment-tide-turn = 물때가 바뀔 때
moment-spell =
    { $of ->
        [enemy]
            { $voice ->
                [foe] 내가
               *[own] 상대가
            }
       *[friend]
            { $voice ->
                [foe] 상대가
               *[own] 내가
            }
    } 주문을 시전한 뒤
# 토큰은 상대 진영에도 놓이므로, 괄호 안(token)에서는 "내 턴"이라고 하지 않는다.
moment-start =
    { $form ->
        [token]
            { $of ->
                [enemy] 맞은편
               *[friend] 주인의
            }
       *[plain]
            { $of ->
                [enemy]
                    { $voice ->
                        [foe] 내
                       *[own] 상대
                    }
               *[friend]
                    { $voice ->
                        [foe] 상대
                       *[own] 내
                    }
            }
    } 턴이 시작될 때
moment-end =
    { $form ->
        [token]
            { $of ->
                [enemy] 맞은편
               *[friend] 주인의
            }
       *[plain]
            { $of ->
                [enemy]
                    { $voice ->
                        [foe] 내
                       *[own] 상대
                    }
               *[friend]
                    { $voice ->
                        [foe] 상대
                       *[own] 내
                    }
            }
    } 턴이 끝날 때
moment-half =
    { $of ->
        [enemy]
            { $voice ->
                [foe] 내
               *[own] 상대
            }
       *[friend]
            { $voice ->
                [foe] 상대
               *[own] 내
            }
    } 생명력이 처음 절반으로 떨어질 때
moment-begin = 전투가 시작될 때

## 행동. 대상이 자기 자신(.kind = self)이면 자동사로 쓰고, 능력치를 1배로 세면(.kind = stat) "…만큼"으로 쓴다.

deed-damage =
    { ATTRIBUTE($count, "kind") ->
        [stat]
            { $amount ->
                [1]
                    { ATTRIBUTE($whom, "kind") ->
                        [chosen]
                            { $whom }에게 { AS($count, form: "equal", case: "its") } 피해를 { $form ->
                                [and] 주고
                               *[plain] 준다
                            }
                       *[none]
                            { $whom }에게 { AS($count, form: "equal") } 피해를 { $form ->
                                [and] 주고
                               *[plain] 준다
                            }
                    }
               *[other]
                    { $whom }에게 { SPACED($count, "피해를") } { $amount } { $form ->
                        [and] 주고
                       *[plain] 준다
                    }
            }
       *[none]
            { ATTRIBUTE($whom, "kind") ->
                [self]
                    { JOSA($whom, "이") } { SPACED($count, "피해를") } { $amount } { $form ->
                        [and] 받고
                       *[plain] 받는다
                    }
               *[none]
                    { $whom }에게 { SPACED($count, "피해를") } { $amount } { $form ->
                        [and] 주고
                       *[plain] 준다
                    }
            }
    }
    .count = inside
deed-heal =
    { $when ->
        [always]
            { JOSA($whom, "의") } 생명력이 { SPACED($count, $amount) } { $form ->
                [and] 높아지고
               *[plain] 높아진다
            }
       *[other]
            { ATTRIBUTE($whom, "kind") ->
                [self]
                    { $whom }의 생명력이 { SPACED($count, $amount) } { $form ->
                        [and] 오르고
                       *[plain] 오른다
                    }
               *[none]
                    { JOSA($whom, "의") } 생명력을 { SPACED($count, $amount) } { $form ->
                        [and] 올리고
                       *[plain] 올린다
                    }
            }
    }
    .count = inside
deed-might =
    { $when ->
        [always]
            { ATTRIBUTE($count, "kind") ->
                [stat]
                    { $amount ->
                        [1]
                            { $whom }의 공격력이 { AS($count, form: "equal") } { $form ->
                                [and] 높아지고
                               *[plain] 높아진다
                            }
                       *[other]
                            { $whom }의 공격력이 { SPACED($count, $amount) } { $form ->
                                [and] 높아지고
                               *[plain] 높아진다
                            }
                    }
               *[none]
                    { $whom }의 공격력이 { SPACED($count, $amount) } { $form ->
                        [and] 높아지고
                       *[plain] 높아진다
                    }
            }
       *[other]
            { ATTRIBUTE($whom, "kind") ->
                [self]
                    { $whom }의 공격력이 { SPACED($count, $amount) } { $form ->
                        [and] 오르고
                       *[plain] 오른다
                    }
               *[none]
                    { $whom }의 공격력을 { SPACED($count, $amount) } { $form ->
                        [and] 올리고
                       *[plain] 올린다
                    }
            }
    }
    .count = inside
deed-weaken =
    { $when ->
        [always]
            { $whom }의 공격력이 { SPACED($count, $amount) } { $form ->
                [and] 낮아지고
               *[plain] 낮아진다
            }
       *[other]
            { $whom }의 공격력을 { SPACED($count, $amount) } { $form ->
                [and] 낮추고
               *[plain] 낮춘다
            }
    }
    .count = inside
deed-grow =
    { $when ->
        [always]
            { SPACED(JOSA($whom, "이"), $count) } +{ $amount }/+{ JOSA($amount, "을") } { $form ->
                [and] 얻고
               *[plain] 얻는다
            }
       *[other]
            { ATTRIBUTE($whom, "kind") ->
                [self]
                    { SPACED(JOSA($whom, "이"), $count) } +{ $amount }/+{ JOSA($amount, "을") } { $form ->
                        [and] 얻고
                       *[plain] 얻는다
                    }
               *[none]
                    { SPACED(JOSA($whom, "에게"), $count) } +{ $amount }/+{ JOSA($amount, "을") } { $form ->
                        [and] 주고
                       *[plain] 준다
                    }
            }
    }
    .count = inside
deed-armour =
    { $when ->
        [always]
            { SPACED(JOSA($whom, "이"), $count) } 갑옷 { JOSA($amount, "을") } { $form ->
                [and] 얻고
               *[plain] 얻는다
            }
       *[other]
            { SPACED(JOSA($whom, "에게"), $count) } 갑옷 { JOSA($amount, "을") } { $form ->
                [and] 주고
               *[plain] 준다
            }
    }
    .count = inside
deed-stilts =
    { $voice ->
        [foe] 상대
       *[own] 내
    } 육지 생물이 첫 번째 잠긴 칸에도 설 수 { $form ->
        [and] 있고
       *[plain] 있다
    }
deed-push =
    { ATTRIBUTE($whom, "kind") ->
        [self]
            { JOSA($whom, "이") } 바다 쪽으로 { SPACED($count, $amount) }칸 { $form ->
                [and] 밀려나고
               *[plain] 밀려난다
            }
       *[none]
            { JOSA($whom, "을") } 바다 쪽으로 { SPACED($count, $amount) }칸 { $form ->
                [and] 밀고
               *[plain] 민다
            }
    }
    .count = inside
deed-pull =
    { ATTRIBUTE($whom, "kind") ->
        [self]
            { JOSA($whom, "이") } 뭍 쪽으로 { SPACED($count, $amount) }칸 { $form ->
                [and] 당겨지고
               *[plain] 당겨진다
            }
       *[none]
            { JOSA($whom, "을") } 뭍 쪽으로 { SPACED($count, $amount) }칸 { $form ->
                [and] 당기고
               *[plain] 당긴다
            }
    }
    .count = inside
deed-swap =
    { JOSA($whom, "을") } 원하는 칸으로 { $form ->
        [and] 옮기고
       *[plain] 옮긴다
    }
deed-sink =
    { ATTRIBUTE($whom, "kind") ->
        [self]
            { JOSA($whom, "이") } { $form ->
                [and] 익사하고
               *[plain] 익사한다
            }
       *[none]
            { JOSA($whom, "을") } { $form ->
                [and] 익사시키고
               *[plain] 익사시킨다
            }
    }
deed-stun =
    { ATTRIBUTE($whom, "kind") ->
        [self]
            { JOSA($whom, "이") } { $form ->
                [and] 기절하고
               *[plain] 기절한다
            }
       *[none]
            { JOSA($whom, "을") } { $form ->
                [and] 기절시키고
               *[plain] 기절시킨다
            }
    }
deed-wake =
    { ATTRIBUTE($whom, "kind") ->
        [self]
            { JOSA($whom, "이") } { $form ->
                [and] 깨어나고
               *[plain] 깨어난다
            }
       *[none]
            { JOSA($whom, "을") } { $form ->
                [and] 깨우고
               *[plain] 깨운다
            }
    }
deed-lash =
    { JOSA($whom, "이") } 즉시 { $form ->
        [and] 타격하고
       *[plain] 타격한다
    }
deed-sweep =
    { JOSA($whom, "을") } 주인의 덱으로 쓸어 { $form ->
        [and] 보내고
       *[plain] 보낸다
    }
deed-summon =
    { SPACED($whom, JOSA($tokens, "을")) } { $form ->
        [and] 소환하고
       *[plain] 소환한다
    }
deed-revive =
    { $voice ->
        [foe] 상대
       *[own] 내
    } 무덤 맨 위의 생물을 { $form ->
        [and] 부활시키고
       *[plain] 부활시킨다
    }
deed-draw =
    { $voice ->
        [foe] 상대가 카드를
       *[own] 카드를
    } { $amount }장 { $form ->
        [and] 뽑고
       *[plain] 뽑는다
    }
deed-mana =
    { $voice ->
        [foe] 상대가 마나를
       *[own] 마나를
    } { $amount } { $form ->
        [and] 얻고
       *[plain] 얻는다
    }
deed-tax =
    { $voice ->
        [foe] 내가
       *[own] 상대가
    } 다음 턴에 마나를 { $amount } 덜 { $form ->
        [and] 받고
       *[plain] 받는다
    }
deed-flood =
    수위를 { $amount }칸 { $form ->
        [and] 올리고
       *[plain] 올린다
    }
deed-ebb =
    수위를 { $amount }칸 { $form ->
        [and] 내리고
       *[plain] 내린다
    }
deed-surge =
    물때를 한 라운드 { $form ->
        [and] 앞당기고
       *[plain] 앞당긴다
    }
deed-reverse =
    물때표를 { $form ->
        [and] 뒤집고
       *[plain] 뒤집는다
    }

## 대상

target-you =
    { $voice ->
        [foe] 상대
       *[own] 나
    }
target-opponent =
    { $voice ->
        [foe] 나
       *[own] 상대
    }
target-self = 이 생물
    .kind = self
target-it =
    { $when ->
        [cast] 그 생물
       *[other]
            { $about ->
                [friend]
                    { $voice ->
                        [foe] 그 생물
                       *[own] 그 아군
                    }
               *[other] 그 생물
            }
    }
target-them = 그 생물들
target-opposite = 정면 생물
target-neighbours =
    { $same ->
        [yes] 그 생물들
       *[no]
            양옆 생물
    }
target-facing =
    { $same ->
        [yes] 그 생물들
       *[no]
            { $voice ->
                [foe] 정면과 그 양옆의 내 생물
               *[own] 정면과 그 양옆의 적 생물
            }
    }
target-friends =
    { $same ->
        [yes] 그 생물들
       *[no]
            { $voice ->
                [foe] 모든 적 생물
               *[own] 모든 아군
            }
    }
target-others =
    { $same ->
        [yes] 그 생물들
       *[no]
            { $voice ->
                [foe] 다른 모든 적 생물
               *[own] 다른 모든 아군
            }
    }
target-enemies =
    { $same ->
        [yes] 그 생물들
       *[no]
            { $voice ->
                [foe] 내 모든 생물
               *[own] 모든 적 생물
            }
    }
target-all = 모든 생물
target-strongest-enemy =
    { $voice ->
        [foe] 가장 강한 내 생물
       *[own] 가장 강한 적 생물
    }
target-frailest-enemy =
    { $voice ->
        [foe] 가장 약한 내 생물
       *[own] 가장 약한 적 생물
    }
target-frailest-friend =
    { $voice ->
        [foe] 가장 약한 적 생물
       *[own] 가장 약한 아군
    }
target-outermost-enemy =
    { $voice ->
        [foe] 가장 바깥쪽의 내 생물
       *[own] 가장 바깥쪽의 적 생물
    }
target-outermost-friend =
    { $voice ->
        [foe] 가장 바깥쪽의 적 생물
       *[own] 가장 바깥쪽의 아군
    }
target-lane =
    { $lane ->
        [0] 표시된
       *[other] { $lane }번
    } 줄에 선 { $voice ->
        [foe] 내
       *[own] 적
    } 생물
target-marked =
    { $lane ->
        [0] 표시된 줄에 선 내 생물
       *[other] { $lane }번 줄에 선 내 생물
    }
target-marked-or-opponent = { target-marked }(없으면 나)
target-marked-three =
    { $lane ->
        [0] 표시된 세 줄에 선 내 생물
       *[other] { $lane }번 줄과 그 양옆 줄에 선 내 생물
    }
target-chosen-enemy =
    { $voice ->
        [foe] 내 생물 하나
       *[own] 적 생물 하나
    }
    .kind = chosen
target-chosen-friend =
    { $voice ->
        [foe] 적 생물 하나
       *[own] 아군 하나
    }
    .kind = chosen

## 토큰이 놓이는 곳

token-place-friends =
    { $form ->
        [narrowed] 칸에
       *[plain] {""}
    }
token-place-self = 그 자리에
token-place-it = 그 자리에
token-place-neighbours = 옆 칸에
token-place-opposite = 정면에
token-place-enemies =
    { $voice ->
        [foe] 내
       *[own] 상대
    } { $form ->
        [narrowed] 칸에
       *[plain] 진영에
    }
token-place-lane =
    { $lane ->
        [0] 표시된
       *[other] { $lane }번
    } 줄의 { $voice ->
        [foe] 내
       *[own] 상대
    } 칸에

## 생물의 조건

condition-in-surf =
    { $form ->
        [if] 물가에 있으면
        [at]
            { $case ->
                [to] 물가에
               *[other] 물가에서
            }
       *[plain] 물가에 있는
    }
    .kind = place
condition-in-water =
    { $form ->
        [if] 물속에 있으면
        [at]
            { $case ->
                [to] 물속에
               *[other] 물속에서
            }
       *[plain] 물속에 있는
    }
    .kind = place
condition-ashore =
    { $form ->
        [if] 뭍에 있으면
        [at]
            { $case ->
                [to] 뭍에
               *[other] 뭍에서
            }
       *[plain] 뭍에 있는
    }
    .kind = place
condition-blocked =
    { $form ->
        [if] 정면에 생물이 있으면
        [at]
            { $case ->
                [to] 다른 생물의 정면에
               *[other] 정면이 막힌 줄에서
            }
       *[plain] 정면에 생물이 있는
    }
    .kind = place
condition-unblocked =
    { $form ->
        [if] 정면이 비어 있으면
        [at]
            { $case ->
                [to] 빈 줄에
               *[other] 빈 줄에서
            }
       *[plain] 정면이 비어 있는
    }
    .kind = place
condition-alone =
    { $form ->
        [if] 양옆이 비어 있으면
        [at]
            { $case ->
                [to] 양옆에 생물 없이
               *[other] 양옆에 생물 없이
            }
       *[plain] 양옆이 비어 있는
    }
    .kind = place
condition-flanked =
    { $form ->
        [if] 두 생물 사이에 있으면
        [at]
            { $case ->
                [to] 두 생물 사이에
               *[other] 두 생물 사이에서
            }
       *[plain] 두 생물 사이에 있는
    }
    .kind = place
condition-on-terrain =
    { $form ->
        [if] 지형 위에 있으면
        [at]
            { $case ->
                [to] 지형 위에
               *[other] 지형 위에서
            }
       *[plain] 지형 위에 있는
    }
    .kind = place
condition-of-goal =
    { $form ->
        [if] 목표로 지정되어 있으면
        [at] 목표로 지정된 채
       *[plain] 목표로 지정된
    }
condition-wounded =
    { $form ->
        [if] 상처를 입었으면
        [at] 상처를 입은 채
       *[plain] 상처 입은
    }
condition-sea =
    { $form ->
        [if] 바다 특성이 있으면
        [at] 바다 특성을 지닌 채
       *[plain] 바다 특성이 있는
    }
condition-land =
    { $form ->
        [if] 바다 특성이 없으면
        [at] 바다 특성 없이
       *[plain] 바다 특성이 없는
    }
condition-shield =
    { $form ->
        [if] 방패 특성이 있으면
        [at] 방패 특성을 지닌 채
       *[plain] 방패 특성이 있는
    }
condition-flying =
    { $form ->
        [if] 비행 특성이 있으면
        [at] 비행 특성을 지닌 채
       *[plain] 비행 특성이 있는
    }
condition-pack =
    { $form ->
        [if] 무리 특성이 있으면
        [at] 무리 특성을 지닌 채
       *[plain] 무리 특성이 있는
    }
condition-small =
    { $form ->
        [if] 비용이 2 이하면
        [at] 비용이 2 이하인 채
       *[plain] 비용이 2 이하인
    }
condition-large =
    { $form ->
        [if] 비용이 4 이상이면
        [at] 비용이 4 이상인 채
       *[plain] 비용이 4 이상인
    }
condition-token =
    { $form ->
        [if] 토큰이면
        [at] 토큰으로서
       *[plain] 토큰인
    }
condition-card =
    { $form ->
        [if] 토큰이 아니면
        [at] 토큰이 아닌 채
       *[plain] 토큰이 아닌
    }

## 대결의 조건

condition-high-tide =
    마른 칸이 { $high }개 { $form ->
        [if] 이하면
       *[plain] 이하인
    }
condition-low-tide =
    마른 칸이 { $low }개 { $form ->
        [if] 이상이면
       *[plain] 이상인
    }
condition-empty-hand =
    { $voice ->
        [foe] 상대
       *[own] 내
    } 손패가 { $form ->
        [if] 없으면
       *[plain] 없는
    }
condition-no-friends =
    { $voice ->
        [foe] 상대
       *[own] 내
    } 진영이 비어 { $form ->
        [if] 있으면
       *[plain] 있는
    }
condition-behind =
    { $voice ->
        [foe] 상대 생명력이 나보다
       *[own] 내 생명력이 상대보다
    } { $form ->
        [if] 적으면
       *[plain] 적은
    }

## 세는 것

count-friends =
    { $voice ->
        [foe] 적 생물 하나당
       *[own] 아군 하나당
    }
count-enemies =
    { $voice ->
        [foe] 내 생물 하나당
       *[own] 적 생물 하나당
    }
count-shields =
    { $voice ->
        [foe] 적 방패 생물 하나당
       *[own] 아군 방패 생물 하나당
    }
count-flooded = 잠긴 칸 하나당
count-dry = 마른 칸 하나당
count-hand =
    { $voice ->
        [foe] 상대 손패 1장당
       *[own] 내 손패 1장당
    }
count-grave =
    { $voice ->
        [foe] 상대 무덤의 카드 1장당
       *[own] 내 무덤의 카드 1장당
    }
count-drowned =
    { $voice ->
        [foe] 지금까지 익사한 적 생물 하나당
       *[own] 지금까지 익사한 아군 하나당
    }
count-spells = 이번 턴에 시전한 주문 하나당
count-neighbours = 양옆 생물 하나당
count-life =
    { $when ->
        [always] 자기
        [cast]
            { $case ->
                [its] 그
               *[other] 고른 생물의
            }
       *[other]
            { $about ->
                [self] 이 생물의
               *[other] 그 생물의
            }
    } { $form ->
        [equal] 생명력만큼
       *[plain] 생명력 1당
    }
    .kind = stat
count-damage =
    { $when ->
        [always] 자기
        [cast]
            { $case ->
                [its] 그
               *[other] 고른 생물의
            }
       *[other]
            { $about ->
                [self] 이 생물의
               *[other] 그 생물의
            }
    } { $form ->
        [equal] 공격력만큼
       *[plain] 공격력 1당
    }
    .kind = stat

## 파일 속 능력이 말이 안 되는 까닭

senseless-cast = "when": "cast"는 주문의 능력에만 쓰며, 주문의 능력에는 꼭 써야 합니다
senseless-begin = 대결이 시작될 때는 생물이 없습니다
senseless-moment = "{ $when }" 시점에는 "{ $word }" 항목을 쓸 수 없습니다
senseless-stilts = "stilts"는 한 진영 전체에, 대결 내내 적용해야 합니다
senseless-amount = "{ $deed }"에는 수치를 쓸 수 없습니다
senseless-token = "token"은 "summon"에만 쓰며, "summon"에는 꼭 써야 합니다
senseless-lanes = "lanes"는 대상이 "lane"일 때만 쓰며, 그때는 꼭 써야 합니다
senseless-target = "{ $deed }"에는 대상을 쓸 수 없습니다
senseless-place = "{ $to }"에는 토큰을 놓을 수 없습니다
senseless-no-target = "{ $deed }"에는 대상이 필요합니다. "to"를 넣으세요
senseless-player = 대상 "{ $to }"에 해당하는 것은 생물이 아닙니다
senseless-swap = "swap"에는 직접 고르는 생물이 필요합니다
senseless-chooser = 대상은 주문만 고를 수 있습니다
senseless-second-choice = 주문은 대상을 하나만 고릅니다. 다시 가리킬 때는 "it"을 쓰세요
senseless-self = "{ $to }" 대상은 생물만 쓸 수 있습니다
senseless-no-creature = 생물을 가리키는 말인데, 이 능력은 어떤 생물과도 관계가 없습니다

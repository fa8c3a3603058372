fight-rule = { $name }: { $text }
fight-twice = { $card } x{ $copies }
fight-next-wave = 다음 공세: { $cards }.
fight-minion = 공격력 { $damage }, 생명력 { $life }.

## 지형

fight-terrain-rock = 바위
fight-terrain-quicksand = 모래늪
fight-terrain-wreck = 난파선
fight-terrain-whirlpool = 소용돌이
fight-tag-rock = 바위
fight-tag-quicksand = 모래늪
fight-tag-wreck = 난파선
fight-tag-whirlpool = 물살
fight-ground-rock = 잠기지 않는다.
fight-ground-quicksand = 여기 선 생물은 피해를 주지 못한다.
fight-ground-wreck = 여기 선 생물은 피해를 { $armour } 덜 받는다.
fight-ground-whirlpool = 라운드가 끝날 때 어떤 생물이든 익사한다.
fight-terrain-in =
    { $form ->
        [subject] { AS($lanes, form: "numbered") }번 줄이 { JOSA($terrain, "이") }
       *[plain] { AS($lanes, form: "numbered") }번 줄의 { $terrain }
    }

## 목표

fight-goal = 목표
fight-goal-outlast =
    { $rounds ->
        [1] 이번 라운드만 버티면 이긴다.
       *[other] { $rounds }라운드를 버티면 이긴다.
    }
fight-goal-protect = { JOSA($card, "을") } 지키지 못하면 전리품을 놓친다.
fight-goal-sink = { JOSA($card, "을") } 처치하면 이긴다.
fight-goal-stop =
    { $rounds ->
        [1] 지금 { JOSA($card, "을") } 처치하지 않으면 전리품을 들고 달아난다.
       *[other] 라운드마다 뭍 쪽으로 달아나는 { JOSA($card, "을") } 처치해야 전리품을 얻는다.
    }
fight-goal-missed = 전리품은 놓쳤지만 전투는 계속된다.
fight-goal-met = 달성했다.
fight-goal-or-life = 상대 생명력을 모두 깎아도 이긴다.

## 적의 상태 줄

fight-bar-outlast =
    { $rounds ->
        [1] 마지막 라운드
       *[other] { $rounds }라운드 남음
    }
fight-bar-protect = { $card } 보호
fight-bar-sink = { $card } 격침
fight-bar-stop =
    { $rounds ->
        [1] 곧 도주
       *[other] { $rounds }라운드 뒤 도주
    }
fight-bar-missed = 전리품 놓침
fight-bar-met = 목표 달성
fight-bar-calm = ♥{ $life }에서 격노
fight-bar-roused = 격노 직전
fight-bar-raging = 격노: 공세 강화

## 목표 생물의 표시

fight-mark-protect = 보호
fight-mark-sink = 격침
fight-mark-stop = 저지

## 격노

fight-rage = 격노
fight-rage-when-calm = ♥{ $life }에서 버틴 뒤 격노
fight-rage-when-roused = 격노 직전
fight-rage-when-raging = 격노 중
fight-rage-does = 더 거센 공세({ $cards }장씩).
fight-rage-calm = 생명력 { $life }에서 버티다가, 자기 턴이 끝나면 격노해 더 거센 공세를 보낸다.
fight-rage-roused = 이번 공세가 끝나면 격노해 더 거센 공세를 보낸다.
fight-rage-raging = 격노해 더 거센 공세를 보내고 있다.

## 위협

fight-threat-comes = { JOSA($name, "이") } { $lane }번 줄에 등장해 곧바로 공격한다.
fight-threat-moved = { JOSA($name, "이") } { $lane }번 줄에 등장해 { $lands }번 줄로 옮겨진다.
fight-threat-barred = { JOSA($name, "은") } { $lane }번 줄이 막혀 있어 사라진다.
fight-threat-drowns = { JOSA($name, "은") } { $lane }번 줄에 등장하자마자 익사한다.
fight-picks = { JOSA($how, "을") } 노린다.

## 적의 공세

fight-more = { $key } 키로 적의 공세와 노리는 줄을 볼 수 있습니다.
fight-look-terms = 이번 전투
fight-look-cards = 공세에 나오는 카드
fight-waves = 공세(턴마다 하나씩 되풀이)
fight-rage-waves = 격노한 뒤의 공세
fight-wave-number = 공세 { $number }
fight-wave-now = 공세 { $number }(지금)
fight-wave-empty = 없음
fight-order = { $card }({ $how })
fight-aiming = 적은 내 턴이 시작될 때 줄을 정하고 바꾸지 않습니다. 그 줄을 쓸 수 없으면 가장 가까운 줄을, 그런 줄이 둘이면 물가에 더 가까운 줄을 고릅니다.
fight-aim-lane = { $lane }번 줄
fight-aim-surf = 물가
fight-aim-inland = 뭍 쪽 끝
fight-aim-seaward = 바다 쪽 끝
fight-aim-open = 막는 생물이 없는 줄
fight-aim-strongest = 가장 강한 내 생물
fight-aim-frailest = 가장 약한 내 생물
fight-aim-outermost = 가장 바깥쪽의 내 생물
fight-aim-crowd = 내 생물이 몰린 곳
fight-aim-beside = 자기편의 옆 칸

## 한 칸 이동

fight-step-offer = Enter: 마나 { JOSA($mana, "으로") } 한 칸 이동.
fight-step-typed = 이번 턴에 한 번, 마나 { JOSA($mana, "으로") } "step A to B"를 할 수 있습니다.

## 등장할 생물의 윗변

fight-ghost-comes = 등장
fight-ghost-barred = 막힘
fight-ghost-drowns = 익사
fight-ends-in = → { $lane }번 줄
fight-decided = 승부가 났습니다
fight-spoils-ending = 턴을 끝내면 전리품 놓침!
fight-spoils-move = 이렇게 하면 이번 턴에 전리품 놓침!

## 초보자 도움말: 한 줄, 72칸까지

fight-tip-arrival = 점선 카드는 곧 등장해 바로 공격합니다. 1-7로 카드를 고르세요.
fight-tip-placing = ↓ 아래에 놓아 공격을 막거나, 빈 줄에 놓아 맞불을 놓으세요.
fight-tip-committed = 적은 한번 보여 준 줄을 바꾸지 않습니다. 막거나 먼저 쓰러뜨리세요.
fight-tip-aims = 적은 버릇대로 줄을 고릅니다. = 키로 알아내 엉뚱한 곳으로 꾀세요.
fight-tip-spell = 빨간 !는 주문이 떨어질 곳입니다. 효과는 맨 위에 적혀 있습니다.
fight-tip-deny = 등장할 칸을 잠기게 하거나 적 생물을 밀어 넣으면 등장을 막습니다.
fight-tip-step = 턴마다 한 번 생물을 한 칸 옮길 수 있습니다. Shift+←→ 또는 끌기.
fight-tip-stepping = 한 칸 옮겨 피하거나, 막거나, 물에서 벗어나세요. Enter로 이동합니다.
fight-tip-rock = 바위는 잠기지 않습니다. 육지 생물도 물때 걱정 없이 설 수 있습니다.
fight-tip-quicksand = 모래늪에 들어간 적 생물은 힘을 못 씁니다. 그 줄은 비워 두세요.
fight-tip-wreck = 난파선은 그 안에 선 생물을 지켜 줍니다. 적보다 먼저 차지하세요.
fight-tip-whirlpool = 소용돌이에서는 바다 생물도 익사합니다. 적 생물만 밀어 넣으세요.
fight-tip-outlast = 이 적은 때릴 필요가 없습니다. 막으면서 남은 라운드를 버티세요.
fight-tip-protect = ★ 생물을 지키세요. 정면의 적 생물을 처치하거나 한 칸 옮겨 피하세요.
fight-tip-sink = ★ 생물만 잡으면 이깁니다. 그 정면에 가장 강한 생물을 놓으세요.
fight-tip-stop = ★ 생물은 라운드마다 뭍 쪽으로 달아납니다. 갈 곳에 미리 생물을 놓으세요.

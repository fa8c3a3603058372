ground-dry =
    { $rounds ->
        [0] 마른 칸.
        [1] 마른 칸. 이번 라운드가 끝나면 잠김.
       *[other] 마른 칸. { $rounds }라운드 뒤에 잠김.
    }
ground-flooded =
    { $rounds ->
        [0] 잠긴 칸.
        [1] 잠긴 칸. 이번 라운드가 끝나면 마름.
       *[other] 잠긴 칸. { $rounds }라운드 뒤에 마름.
    }
ground-surf = 물가: 피해 +{ $damage }.
forecast-now = 마른 칸: 1-{ $dry }번.
forecast-still = 수위 변화 없음.
forecast-next = 라운드별 마른 칸 예보: { $levels }.
forecast-surf = 물가(피해 +{ $damage }): { AS($slots, form: "numbered") }번 칸.
table-replacing = 빈칸이 없으면 아군 하나와 교체할 수 있습니다. 교체된 아군은 죽습니다.
storm-coming = { $rounds }라운드 뒤에 폭풍이 온다. 그때부터 턴마다 생명력을 1, 2, 4씩 점점 더 잃는다.
storm-raging = 폭풍: 이번 라운드에는 턴마다 생명력을 { $life } 잃고, 다음에는 그 두 배를 잃는다.
intent-announced =
    { $turns ->
        [0] { $source }(이번 턴): { $text }
        [1] { $source }(다음 턴): { $text }
       *[other] { $source }({ $turns }턴 뒤): { $text }
    }
intent-aimed = 대상: { $victims }.
intent-victim = { $slot }번 칸의 { $card }

## 턴을 끝내면 생길 일

coming-kill = { $striker }의 공격에 { $victim } 사망
coming-hit = { JOSA($striker, "이") } { $victim }에게 피해 { $damage }
coming-now = { $toll }.
coming-after-move = 턴 종료 시: { $toll }.
coming-back = 상대 턴: { $toll }.
coming-losses = 다음 턴까지: { $toll }.
coming-nothing = 생명력 손실도 사망도 없음.
toll-lost =
    { $whose ->
        [mine] 내 생명력 -{ $life }
       *[theirs] { $player } 생명력 -{ $life }
    }
toll-gained =
    { $whose ->
        [mine] 내 생명력 +{ $life }
       *[theirs] { $player } 생명력 +{ $life }
    }
toll-won =
    { $whose ->
        [mine] 승리
       *[theirs] 패배
    }
toll-times = { $toll } ({ $count }회)
toll-spoils = 전리품 놓침
toll-died =
    { $whose ->
        [mine] 내 { $card } 사망
       *[theirs] 적 { $card } 사망
    }
toll-drowned =
    { $whose ->
        [mine] 내 { $card } 익사
       *[theirs] 적 { $card } 익사
    }

## 대결 조건

terms-rules-tides = 물때 규칙
terms-rules-classic = 클래식 규칙
terms-alike = { $rules }. 양쪽이 같은 조건으로 시작합니다.
terms-head-start = { $rules }. 후공은 { JOSA($gains, "을") } 받고 시작합니다.
terms-second = { JOSA($player, "은") } 후공이므로 { JOSA($gains, "을") } 받고 시작합니다.
terms-more-cards = 추가 카드 { $cards }장
terms-mana = 마나 { $mana }
terms-more-mana = 추가 마나 { $mana }
terms-more-life = 추가 생명력 { $life }

## 둘 수 없는 까닭

move-refused-over = 전투가 끝났습니다.
move-refused-not-your-turn = 내 턴이 아닙니다.
move-refused-no-card = 손패의 그 자리에는 카드가 없습니다.
move-refused-not-a-creature = 그 카드는 주문입니다. 시전하세요.
move-refused-not-a-spell = 그 카드는 생물입니다. 칸에 놓으세요.
move-refused-slot-taken = 그 칸은 이미 차 있습니다.
move-refused-flooded = 잠긴 칸에는 바다 생물만 설 수 있습니다.
move-refused-no-attacker = 그 칸에는 내 생물이 없습니다.
move-refused-attacker-asleep = 그 생물은 다음 내 턴까지 잠들어 있습니다.
move-refused-attacker-spent = 그 생물은 이번 턴에 이미 공격했습니다.
move-refused-no-target = 그곳에는 겨눌 생물이 없습니다.
move-refused-target-asleep = 잠든 생물은 공격할 수 없습니다.
move-refused-needs-target = 겨눌 생물이 필요합니다. "on A"를 덧붙이세요.
move-refused-needs-slot = 생물을 보낼 칸이 필요합니다. "to B"를 덧붙이세요.
move-refused-not-aimed = 그렇게 겨눌 수는 없습니다.
move-refused-no-weapon = 무기가 없습니다.
move-refused-weapon-used = 무기는 턴마다 한 번만 쓸 수 있습니다.
move-refused-same-slot = 이미 그 칸에 있습니다.
move-refused-lanes = 물때 규칙에서는 턴을 끝내면 생물이 정면을 공격합니다.
move-refused-no-sacrifice = 물때 규칙에서는 카드를 희생할 수 없습니다.
move-refused-no-step = 한 칸 이동은 항해의 전투에서만 할 수 있습니다.
move-refused-step-used = 한 칸 이동은 턴마다 한 생물만 할 수 있습니다.
move-refused-step-too-far = 바로 옆 칸으로만 이동할 수 있습니다.
move-refused-out-of-moves = 한 턴에 할 수 있는 행동을 모두 했습니다.
move-refused-shields = 방패부터 모두 쓰러뜨려야 합니다.
move-refused-mana = 마나가 모자랍니다.

told-turn = { $round }라운드: { $player }
told-turn-sentence = { $turn }.
told-unnamed = 항해자
told-draw = { JOSA($player, "이") } 카드를 뽑는다.
told-full-hand = 손패가 가득 찼다.
told-empty-pile = 덱이 바닥났다.
told-refill = { JOSA($player, "이") } 쓴 카드를 섞어 새 덱을 만든다.
told-set = { JOSA($player, "이") } { JOSA($card, "을") } { $slot }번 칸에 놓는다.
told-set-token = { JOSA($card, "이") } { $slot }번 칸에 등장한다.
told-cast = { JOSA($player, "이") } { JOSA($card, "을") } 시전한다.
told-use = { JOSA($player, "이") } { JOSA($card, "을") } 사용한다.
told-sacrifice = { JOSA($player, "이") } { JOSA($card, "을") } 희생해 생명력을 1 얻는다.
told-attack = { JOSA($card, "이") } 공격한다.
told-hit-player = { JOSA($card, "이") } { $player }에게 피해를 { $damage } 준다({ $left } 남음).
told-hit-creature = { JOSA($card, "이") } { $victim }에게 피해를 { $damage } 준다({ $left } 남음).
told-kill = { JOSA($card, "이") } { JOSA($victim, "을") } 처치한다.
told-wounded = { JOSA($card, "이") } 피해를 { $damage } 받는다({ $left } 남음).
told-died = { JOSA($card, "이") } 죽는다.
told-life-gained = { JOSA($player, "이") } 생명력을 { $amount } 얻는다.
told-life-lost = { JOSA($player, "이") } 생명력을 { $amount } 잃는다.
told-mana-gained = { JOSA($player, "이") } 마나를 { $amount } 얻는다.
told-mana-lost = { JOSA($player, "이") } 마나를 { $amount } 잃는다.
told-changed = { $card }의 { $changes }.
told-changed-damage =
    공격력이 { $amount } { $way ->
        [up]
            { $form ->
                [and] 오르고
               *[plain] 오른다
            }
       *[down]
            { $form ->
                [and] 내려가고
               *[plain] 내려간다
            }
    }
told-changed-life =
    생명력이 { $amount } { $way ->
        [up] 오른다
       *[down] 내려간다
    }
told-changed-both = { AS($damage, form: "and") } { $life }
told-reborn = { JOSA($card, "이") } { $slot }번 칸에 부활한다.
told-rebirth-failed = 아무것도 부활하지 않는다.
told-stolen = { JOSA($card, "이") } 편을 바꾼다.
told-swept = { JOSA($card, "이") } 덱으로 쓸려 간다.
told-swept-token = { JOSA($card, "이") } 쓸려 가 사라진다.
told-roused = { JOSA($card, "이") } 깨어난다.
told-water = { $player }의 마른 칸이 { $dry }개가 된다.
told-drowned = { JOSA($card, "이") } 익사한다.
told-summoned = { JOSA($card, "이") } { $slot }번 칸에 소환된다.
told-stunned = { JOSA($card, "이") } 기절한다.
told-moved = { JOSA($card, "이") } { $from }번 칸에서 { $slot }번 칸으로 이동한다.
told-ability = { $source }:
told-rise = 물이 차오른다. 마른 칸은 1-{ $dry }번.
told-fall = 물이 빠진다. 마른 칸은 1-{ $dry }번.
told-reversed = 물때표가 뒤집힌다.
told-taxed = { JOSA($player, "은") } 다음 턴에 마나를 { $amount } 덜 받는다.
told-storm = 폭풍이 몰아친다.
told-halved = { $player }의 생명력이 절반으로 떨어졌다. 자기 턴이 끝나면 전법을 바꾼다.
told-barred = { JOSA($card, "은") } { $slot }번 칸이 막혀 사라진다.
told-decided = 승부가 났다. 아군이 전투를 마무리한다.
told-goal-met =
    { $goal ->
        [outlast] 끝까지 버텨 냈다.
        [stop] 도망자를 붙잡았다.
       *[sink] 목표가 가라앉자 나머지도 항복한다.
    }
told-goal-missed =
    { $goal ->
        [stop] 도망자가 전리품을 들고 달아났다.
       *[protect] 지켜야 할 생물을 잃어 전리품도 놓쳤다.
    }
told-conceded = { JOSA($player, "이") } 기권했다.
told-won = { $player } 승리!

## 한도

told-limit-value = 생물 자체의 공격력과 생명력은 { JOSA($most, "을") } 넘지 못한다.
told-limit-water = 물이 아무리 차도 { $dry }칸은 잠기지 않는다.
told-limit-room = 더 갈 곳이 없는 생물은 제자리에 남는다.
told-limit-mana = { JOSA($player, "은") } 마나를 { $most }까지만 모을 수 있다.
told-limit-brace = { JOSA($player, "은") } 격노하기 전까지 생명력 절반에서 버틴다.

## 플레이어 이름 아래에 놓이는 문장

headed-draw = 카드를 뽑는다.
headed-refill = 쓴 카드를 섞어 새 덱을 만든다.
headed-set = { JOSA($card, "을") } { $slot }번 칸에 놓는다.
headed-cast = { JOSA($card, "을") } 시전한다.
headed-use = { JOSA($card, "을") } 사용한다.
headed-sacrifice = { JOSA($card, "을") } 희생해 생명력을 1 얻는다.
headed-life-gained = 생명력을 { $amount } 얻는다.
headed-life-lost = 생명력을 { $amount } 잃는다.
headed-mana-gained = 마나를 { $amount } 얻는다.
headed-mana-lost = 마나를 { $amount } 잃는다.
headed-water = 마른 칸이 { $dry }개가 된다.
headed-taxed = 다음 턴에 마나를 { $amount } 덜 받는다.
headed-limit-brace = 격노하기 전까지 생명력 절반에서 버틴다.
headed-halved = 생명력이 절반으로 떨어졌다. 자기 턴이 끝나면 전법을 바꾼다.
headed-conceded = 기권했다.
headed-won = 승리!
headed-limit-mana = 마나를 { $most }까지만 모을 수 있다.

refused-during-island = 지금은 섬 위입니다. go, walk, wait 중 하나를 입력하세요.
refused-during-duel = 전투 중입니다. 먼저 승부를 내야 합니다.
refused-during-offer = 보상을 하나 고르거나 건너뛰세요.
refused-during-trader = 상인과 거래 중입니다. buy, remove, leave 중 하나를 입력하세요.
refused-during-event = 사건의 선택지 중 하나를 고르세요.
refused-during-pick = 카드 한 장을 번호로 고르세요.
refused-during-form = 두 형태 중 하나를 고르세요.
refused-during-crossing = 앞에 놓인 섬 중 하나를 고르세요.
refused-during-over =
    { $mode ->
        [voyage] 항해가 끝났습니다.
       *[expedition] 원정이 끝났습니다.
    }
refused-water = 물뿐이라 갈 길이 없습니다.
refused-here = 이미 그곳에 있습니다.
refused-tide = 닿기 전에 물이 먼저 찹니다.
refused-side = 그쪽에서는 다가갈 수 없습니다.
refused-price = 진주 { $price }개가 필요한데 { $pearls }개뿐입니다.
refused-ware = 파는 물건이 아닙니다.
refused-card = 덱에 있는 카드는 { $cards }장입니다.
refused-choice = 그런 선택지는 없습니다.
refused-form = 형태는 두 가지뿐입니다.
refused-improve = 강화할 수 없는 카드입니다.
refused-island = 그런 섬은 없습니다.
refused-prize = 그런 보상은 없습니다.

site-event = 사건
site-chest = 상자
site-camp = 야영지
site-shrine = 사당
site-trader = 상인
site-elite = { $foe }(정예)
site-warden = { $foe }(수호자)
legend-you = 나
legend-foe = 적
legend-elite = 정예
legend-warden = 수호자
legend-event = 사건
legend-chest = 상자
legend-camp = 야영지
legend-shrine = 사당
legend-trader = 상인
place-expedition-chest = 장비와 진주 중 하나를 얻습니다.
place-expedition-camp = 쉬면서 회복하거나 최대 생명력을 늘립니다.
place-expedition-shrine = 짝이 되는 장신구가 있으면 무기를 진화시킵니다. 최대 생명력을 늘릴 수도 있습니다.
place-expedition-trader = 카드와 장비를 팔고, 카드를 제거해 줍니다.
place-voyage-chest = 유물, 진주 등에서 하나를 얻습니다.
place-voyage-camp = 쉬면서 회복하거나 카드를 강화합니다.
place-voyage-shrine = 무기 진화(짝이 되는 유물 필요), 최대 생명력 증가, 카드 제거 중 하나를 고릅니다.
place-voyage-trader = 카드, 유물, 부적, 표류물을 팔고, 카드를 제거해 줍니다.
place-event = 무슨 일이 벌어지고 있습니다. 가면 선택을 해야 합니다.
sinking-never = 가라앉지 않음
sinking-in =
    { $steps ->
        [1] 다음 걸음에 가라앉음
       *[other] { $steps }걸음 뒤 가라앉음
    }

sites-foe = 적 { $count }
sites-elite = 정예 { $count }
sites-event = 사건 { $count }
sites-chest = 상자 { $count }
sites-camp = 야영지 { $count }
sites-shrine = 사당 { $count }
sites-trader = 상인 { $count }
island-lasts = { $steps }걸음이면 가라앉습니다.
island-warden-loss = 적을 물리칠 때마다 수호자의 생명력이 { $life } 줄어듭니다.
coast-dry = 마른 칸 { $dry }개
coast-uneven = 마른 칸 { $dry }개(상대는 { $foeDry }개)
coast-rounds = 라운드별 마른 칸 { $levels }
coast-surf = { $water }, 물가 +{ $surf }
threat-sea = 바다 생물
threat-swimmers =
    { $swimmers ->
        [0] 없음.
       *[other] { $creatures }마리 중 { $swimmers }마리.
    }
threat-weapon = 적의 무기, { $facts }
threat-opening-label = 첫 턴 피해 { $damage }
threat-opening-sentence = 막지 않으면 적의 첫 턴에 피해를 { $damage } 받습니다.

prize-pearls = 진주 { $amount }개
prize-rest = 휴식
prize-vigour = 활력
prize-evolve = 진화
prize-improve = 강화
prize-remove = 카드 제거
prize-about-weapon = { $text } { $wielded } 대신 든다. { JOSA($catalyst, "이") } 있으면 진화한다.
prize-about-catalyst = 사당에서 { JOSA($wielded, "을") } 진화시킬 수 있다.
prize-about-pearls = 상인과 거래할 때 쓴다.
prize-about-vigour = 생명력과 최대 생명력이 { $amount }씩 늘어난다.
prize-belongs = 덱의 { $build } 계열 카드 { $cards }장과 잘 맞는다.
prize-about-evolutions = { JOSA($base, "이") } { $evolved } 또는 { JOSA($varied, "으로") } 진화한다. 어느 쪽인지는 이어서 고른다.
prize-about-evolve = { JOSA($base, "이") } { JOSA($evolved, "으로") } 진화한다. 마나 { $cost }: { $text }
prize-facts-card = { $facts }
prize-facts-weapon = 무기, 마나 { $cost }. { $text }
prize-facts-gear = { $kind }. { $text }
held-rarity-common = 일반
held-rarity-uncommon = 고급
held-rarity-rare = 희귀
held-rarity-warden = 수호자
held-card = { $rarity }, { $facts }
held-without-gear = 장비 효과를 빼면 { $values }.
held-cost = 마나 { $amount }
held-damage = 공격력 { $amount }
held-life = 생명력 { $amount }
held-limit = 수치 상한은 { $limit }.
gear-kind-accessory = 장신구
gear-kind-relic = 유물
gear-kind-common = 일반 유물
gear-kind-uncommon = 고급 유물
gear-kind-rare = 희귀 유물
gear-kind-warden = 수호자 유물
gear-weapon = 내 무기, 턴마다 한 번: { $facts }
gear-to-come = ({ $weapon })
gear-evolves = { JOSA($catalyst, "을") } 지니고 사당에 가면 { JOSA($wielded, "이") } 이렇게 진화한다. { $facts }
gear-power-ups = 파워업
gear-boon = 앞으로 전투 { $duels }번 동안, { $power }

story-walked = { $steps }걸음 사이에 물이 더 찼다.
story-washed = 발밑이 가라앉았다! { JOSA($name, "은") } 생명력을 { $damage } 잃고 떠밀려 갔다.
story-sank-foe = 바다가 { JOSA($foe, "을") } 삼켰다.
story-sank =
    { $kind ->
        [event] 바다가 사건 장소를 삼켰다.
        [altar] 바다가 제단을 삼켰다. 네 번째 섬으로 가는 길도 함께 사라졌다.
        [chest] 바다가 상자를 삼켰다.
        [camp] 바다가 야영지를 삼켰다.
        [shrine] 바다가 사당을 삼켰다.
       *[trader] 바다가 상인을 삼켰다.
    }
story-burnt-foe = 용암이 { JOSA($foe, "을") } 덮쳤다.
story-burnt =
    { $kind ->
        [event] 용암이 사건 장소를 덮쳤다.
        [chest] 용암이 상자를 덮쳤다.
        [camp] 용암이 야영지를 덮쳤다.
        [shrine] 용암이 사당을 덮쳤다.
       *[trader] 용암이 상인을 덮쳤다.
    }
story-toll = { $rule }: { $outcome }
story-shut =
    { $kind ->
        [chest] { JOSA($guard, "이") } 이 상자를 지키고 있다.
        [camp] { JOSA($guard, "이") } 이 야영지를 지키고 있다.
        [shrine] { JOSA($guard, "이") } 이 사당을 지키고 있다.
       *[trader] { JOSA($guard, "이") } 이 상인을 지키고 있다.
    }
story-recalled = { JOSA($warden, "이") } '{ $power }' 능력을 잃었다.
story-found =
    { $kind ->
        [event] { $name } 앞에서 무슨 일이 벌어졌다.
        [altar] { JOSA($name, "이") } 제단에 도착했다.
        [chest] { JOSA($name, "이") } 상자를 발견했다.
        [camp] { JOSA($name, "이") } 야영지에 도착했다.
        [shrine] { JOSA($name, "이") } 사당에 도착했다.
       *[trader] { JOSA($name, "이") } 상인을 만났다.
    }
story-fight = { JOSA($name, "이") } { JOSA($foe, "과") } 맞섰다. { $slots }칸 중 { $dry }칸이 말라 있다.
story-spoils = { JOSA($foe, "이") } 진주 { $pearls }개를 떨어뜨렸다. { JOSA($name, "의") } 남은 생명력은 { $life }.
story-evolved = 무기가 진화했다!
story-rested = { JOSA($name, "이") } 휴식을 취했다.
story-vigour = { JOSA($name, "의") } 최대 생명력이 { $amount } 늘어났다.
story-bought = { JOSA($name, "이") } 진주 { $price }개로 { JOSA($prize, "을") } 샀다.
story-took = { JOSA($name, "이") } { JOSA($prize, "을") } 골랐다.
story-removed = { JOSA($name, "이") } { JOSA($card, "을") } 덱에서 뺐다.
story-paid-removal = { JOSA($name, "이") } 진주 { $price }개를 내고 { JOSA($card, "을") } 덱에서 뺐다.
story-improved = { JOSA($card, "이") } { JOSA($into, "으로") } 강화되었다.
story-chose = { $event }: { $choice }.
story-lucky = 운이 따랐다.
story-unlucky = 운이 따르지 않았다.
story-reaction = { $relic }: { $outcome }
story-ally-lost = 한패를 잃은 { JOSA($warden, "의") } 생명력이 { $life } 줄어들었다.
story-sailed =
    { $healed ->
        [0] { JOSA($name, "이") } { JOSA($island, "으로") } 배를 띄웠다.
       *[other] { JOSA($name, "이") } { JOSA($island, "으로") } 배를 띄우고, 가는 길에 생명력을 { $healed } 회복했다.
    }
story-voyage-won = 수호자가 쓰러졌다. 항해에서 승리했다!
story-voyage-lost = 항해는 실패로 끝났다.
story-expedition-won = 수호자가 쓰러졌다. 원정에서 승리했다!
story-expedition-lost = 원정은 실패로 끝났다.

cause-given-up = { JOSA($island, "에서") } 포기했습니다.
cause-won = { JOSA($island, "에서") } 생명력 { JOSA($life, "을") } 남기고 { $round }라운드에 { JOSA($foe, "을") } 물리쳤습니다.
cause-lost = { JOSA($island, "에서") } { $round }라운드에 { JOSA($foe, "에게") } 졌습니다. 적의 남은 생명력은 { $life }.
tale-route = 경로
tale-leg = { $island }({ $wins }승)
tale-then = { $before } → { $next }
tale-best-card = 최고의 카드
tale-feats = { $card }({ $feats })
tale-dealt = 준 피해 { $amount }
tale-prevented = 막은 피해 { $amount }
tale-kills = 처치 { $amount }
tale-gear =
    { $mode ->
        [voyage] 무기와 유물
       *[expedition] 장비
    }
run-gear = 장비
run-deck = 덱({ $cards }장)

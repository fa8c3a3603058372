## 특전

perk-life = 시작 생명력이 { $amount } 늘어난다.
perk-pearls = 진주를 { $amount }개 더 가지고 시작한다.
perk-tide = 밀물이 { $amount }걸음 늦게 온다.
perk-gold = 도전에서 골드를 { $amount }% 더 받는다.
perk-plunder = 적이 진주를 { $amount }% 더 떨어뜨린다.
perk-discount = 상인이 값을 { $amount }% 깎아 준다.
perk-recovery = 전투가 끝날 때마다 생명력을 { $amount } 회복한다.
perk-rest = 쉴 때 생명력을 { $amount } 더 회복한다.
perk-mana = 전투마다 마나를 { $amount } 더 가지고 시작한다.
perk-hand = 전투마다 카드를 { $amount }장 더 들고 시작한다.
perk-dry = 내 마른 칸이 { $amount }개 늘어난다.
perk-ambush = 적의 시작 생명력이 { $amount } 줄어든다.
perk-seaLife = 내 바다 생물의 생명력이 { $amount } 높아진다.
perk-landLife = 내 육지 생물의 생명력이 { $amount } 높아진다.
perk-shieldDamage = 내 방패 생물의 공격력이 { $amount } 높아진다.
perk-smallDamage = 비용이 2 이하인 내 생물의 공격력이 { $amount } 높아진다.
perk-spellCost = 내 주문의 비용이 { $amount } 줄어든다.
perk-weaponCost = 내 무기의 비용이 { $amount } 줄어든다.
perk-choices = 카드 보상의 선택지가 { $amount }장 늘어난다.
perk-seaworthy = 밀물에 휩쓸릴 때 피해를 { $amount } 덜 받는다.

## 결과

outcome-life-up = 생명력을 { $amount } 회복한다.
outcome-life-down = 생명력을 { $amount } 잃는다.
outcome-maxLife-up = 최대 생명력이 { $amount } 늘어난다.
outcome-maxLife-down = 최대 생명력이 { $amount } 줄어든다.
outcome-pearls-up = 진주를 { $amount }개 얻는다.
outcome-pearls-down = 진주를 { $amount }개 낸다.
outcome-tide-up = 밀물이 { $amount }걸음 다가온다.
outcome-tide-down = 밀물이 { $amount }걸음 동안 멈춘다.
outcome-hasten = 섬이 { $amount }걸음 일찍 가라앉는다.
outcome-improveRandom = 무작위 카드 { $amount }장을 강화한다.
outcome-evolve = 무기가 진화한다.
outcome-improve =
    { $form ->
        [verb] 강화한다.
       *[plain] 카드 1장을 골라 강화한다.
    }
    .kind = pick
outcome-remove =
    { $form ->
        [verb] 제거한다.
       *[plain] 카드 1장을 골라 제거한다.
    }
    .kind = pick
outcome-copy =
    { $form ->
        [verb] 복제한다.
       *[plain] 카드 1장을 골라 복제한다.
    }
    .kind = pick
outcome-weaken-foe = 이 섬 일반 적의 생명력이 { $amount } 줄어든다.
outcome-weaken-elite = 이 섬 정예의 생명력이 { $amount } 줄어든다.
outcome-weaken-warden = 이 섬 수호자의 생명력이 { $amount } 줄어든다.
outcome-strengthen-foe = 이 섬 일반 적의 생명력이 { $amount } 늘어난다.
outcome-strengthen-elite = 이 섬 정예의 생명력이 { $amount } 늘어난다.
outcome-strengthen-warden = 이 섬 수호자의 생명력이 { $amount } 늘어난다.
outcome-sink-foe = 가장 가까운 적이 전리품과 함께 가라앉는다.
outcome-sink-elite = 가장 가까운 정예가 전리품과 함께 가라앉는다.
outcome-card = '{ $card }' 카드를 얻는다.
outcome-relic = '{ $relic }' 유물을 얻는다.
outcome-cards = { $sort } 중 1장을 골라 얻는다.
outcome-fight-foe = { JOSA($foe, "과") } 싸운다.
outcome-fight-elite = 정예 { JOSA($foe, "과") } 싸운다.
outcome-boon = 다음 전투 { $duels }번 동안, { $power }
outcome-nothing = 아무 일도 일어나지 않는다.
outcome-repeated =
    { ATTRIBUTE($outcome, "kind") ->
        [pick] 카드 { $times }장을 골라 { AS($outcome, form: "verb") }
       *[none] { UNSTOPPED($outcome) }({ $times }회).
    }
outcome-gamble = 성공({ $percent }%)하면 { $win }
outcome-gamble-or = 성공({ $percent }%)하면 { $win } 실패하면 { $lose }

## 유물이 반응하는 때

reaction-gain = [획득 시] { $outcomes }
reaction-landing = [섬 상륙 시] { $outcomes }
reaction-victory = [승리 시] { $outcomes }
reaction-elite = [정예 격파 시] { $outcomes }
reaction-goal = [목표 전투의 전리품 획득 시] { $outcomes }
reaction-rest = [휴식 시] { $outcomes }
reaction-improve = [야영지에서 강화 시] { $outcomes }
reaction-washed = [밀물에 휩쓸릴 때] { $outcomes }
reaction-skip = [카드 보상 포기 시] { $outcomes }
reaction-purchase = [물건 구매 시] { $outcomes }
reaction-event = [사건 선택 후] { $outcomes }

## 고를 수 없는 까닭

obstacle-life = 생명력이 모자랍니다.
obstacle-pearls =
    { $pearls ->
        [0] 진주가 없습니다.
       *[other] 진주가 { $pearls }개뿐입니다.
    }
obstacle-improve = 강화할 카드가 없습니다.
obstacle-small-deck = 덱에는 적어도 { $cards }장이 있어야 합니다.
obstacle-full-deck = 덱에는 { $cards }장까지만 들어갑니다.
obstacle-boons = 이미 축복이 { $boons }개 있습니다.
obstacle-evolved = 무기가 이미 진화했습니다.
obstacle-no-foe = 이 섬에는 남은 적이 없습니다.
obstacle-no-elite = 이 섬에는 남은 정예가 없습니다.
obstacle-no-warden = 이 섬에는 남은 수호자가 없습니다.
obstacle-relic = 이미 { JOSA($relic, "을") } 가지고 있습니다.

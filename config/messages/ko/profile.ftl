profile-share = { $held }/{ $all }
profile-gold = 골드
profile-ranks = 파워업 등급
profile-stages = 열린 스테이지
profile-heroes = 영웅
profile-achievements = 업적
profile-collection = 도감
profile-runs = 끝낸 도전

profile-from-the-start = 처음부터 열려 있습니다.
profile-win-on = { JOSA($stage, "에서") } 승리하세요.

brings-gold = { $gold }골드
brings-stage = 스테이지 '{ $name }'
brings-hero = 영웅 '{ $name }'
brings-weapon = 원정 무기 '{ $name }'
brings-accessory = 원정 장신구 '{ $name }'
brings-cards = 카드 '{ $name }'
brings-relics = 유물 '{ $name }'
brings-flotsam = 표류물 '{ $name }'
brings-charms = 부적 '{ $name }'
brings-deck = { JOSA($hero, "의") } 덱 '{ $deck }'
brings-depth = { JOSA($hero, "의") } 심도 { $depth }

goal-runs =
    { $target ->
        [1] 이기든 지든 원정을 끝까지 마치세요.
       *[other] 이기든 지든 원정을 { $target }번 마치세요.
    }
goal-wins =
    { $target ->
        [1] 원정에서 승리하세요.
       *[other] 원정에서 { $target }번 승리하세요.
    }
goal-duels-won = 원정의 전투에서 { $target }번 이기세요.
goal-elites =
    { $target ->
        [1] 정예를 물리치세요.
       *[other] 정예를 { $target }번 물리치세요.
    }
goal-flawless =
    { $target ->
        [1] 상처 없이 전투에서 이기세요.
       *[other] 상처 없이 전투에서 { $target }번 이기세요.
    }
goal-quick =
    { $target ->
        [1] { $limit }턴 안에 전투에서 이기세요.
       *[other] { $limit }턴 안에 전투에서 이기기를 { $target }번 해내세요.
    }
goal-flooded =
    { $target ->
        [1] 마른 칸이 { $limit }개뿐인 땅에서 이기세요.
       *[other] 마른 칸이 { $limit }개뿐인 땅에서 { $target }번 이기세요.
    }
goal-last-gasp =
    { $target ->
        [1] 생명력 { $limit } 이하로 전투에서 이기세요.
       *[other] 생명력 { $limit } 이하로 전투에서 { $target }번 이기세요.
    }
goal-washes =
    { $target ->
        [1] 밀물에 휩쓸려 보세요.
       *[other] 밀물에 { $target }번 휩쓸려 보세요.
    }
goal-evolutions =
    { $target ->
        [1] 무기를 진화시키세요.
       *[other] 무기를 { $target }번 진화시키세요.
    }
goal-purchases = 상인에게서 물건을 { $target }개 사세요.
goal-removals = 상인에게 맡겨 카드를 { $target }장 제거하세요.
goal-restless =
    { $target ->
        [1] 쉬지 않고 원정에서 승리하세요.
       *[other] 쉬지 않고 원정에서 { $target }번 승리하세요.
    }
goal-lean =
    { $target ->
        [1] { $limit }장 이하의 덱으로 원정에서 승리하세요.
       *[other] { $limit }장 이하의 덱으로 원정에서 { $target }번 승리하세요.
    }
goal-hard-wins =
    { $target ->
        [1] { $difficulty } 난이도의 원정에서 승리하세요.
       *[other] { $difficulty } 난이도의 원정에서 { $target }번 승리하세요.
    }
goal-dailies =
    { $target ->
        [1] 오늘의 원정에서 승리하세요.
       *[other] 오늘의 원정에서 { $target }번 승리하세요.
    }
goal-own-wins =
    { $target ->
        [1] 직접 만든 지도의 원정에서 승리하세요.
       *[other] 직접 만든 지도의 원정에서 { $target }번 승리하세요.
    }
goal-computer-beaten =
    { $target ->
        [1] 대결에서 보통 이상의 컴퓨터를 이기세요.
       *[other] 대결에서 보통 이상의 컴퓨터를 { $target }번 이기세요.
    }
goal-hard-beaten =
    { $target ->
        [1] 대결에서 어려움이나 고수 컴퓨터를 이기세요.
       *[other] 대결에서 어려움이나 고수 컴퓨터를 { $target }번 이기세요.
    }
goal-score = 한 번의 도전에서 { $target }점을 올리세요.
goal-streak = 한 번의 도전에서 전투를 { $target }번 이기세요.
goal-accessories = 장신구 { $target }개를 한꺼번에 지니세요.
goal-sea-cards = 덱에 바다 생물이 { $target }장 있는 채로 도전을 마치세요.
goal-life-left = 생명력을 { $target } 남기고 수호자를 물리치세요.
goal-pearls-left = 진주를 { $target }개 남기고 수호자를 물리치세요.
goal-stages-won = 서로 다른 스테이지 { $target }곳에서 승리하세요.
goal-heroes-won = 서로 다른 영웅 { $target }명으로 승리하세요.
goal-found = 도감을 { $target }개 채우세요.
goal-evolved-forms = 진화한 무기를 { $target }종 발견하세요.
goal-voyage-duels = 항해의 전투에서 { $target }번 이기세요.
goal-voyage-wins =
    { $target ->
        [1] 항해에서 승리하세요.
       *[other] 항해에서 { $target }번 승리하세요.
    }
goal-wardens =
    { $target ->
        [1] 항해에서 수호자를 물리치세요.
       *[other] 항해에서 수호자를 { $target }번 물리치세요.
    }
goal-decisions = 사건에서 선택을 { $target }번 하세요.
goal-daily-voyages =
    { $target ->
        [1] 오늘의 항해에서 승리하세요.
       *[other] 오늘의 항해에서 { $target }번 승리하세요.
    }
goal-sleepless =
    { $target ->
        [1] 쉬지 않고 항해에서 승리하세요.
       *[other] 쉬지 않고 항해에서 { $target }번 승리하세요.
    }
goal-improvements = 한 번의 항해에서 카드를 { $target }장 강화하세요.
goal-relics = 유물 { $target }개를 한꺼번에 지니세요.
goal-rares = 덱에 희귀 카드가 { $target }장 있는 채로 항해를 마치세요.
goal-depth = 심도 { JOSA($target, "의") } 항해에서 승리하세요.
goal-voyagers-won = 서로 다른 영웅 { $target }명으로 항해에서 승리하세요.
goal-goals = 기함 격침처럼 목표가 있는 전투에서 목표를 { $target }번 달성하세요.
goal-charms = 한 번의 항해에서 부적을 { $target }개 얻으세요.
goal-gifts = 한 번의 항해에서 제단 { $target }곳에 제물을 바치세요.
goal-stilled = 네 번째 섬의 수호자를 물리치세요.
goal-one-build = 덱에 한 빌드의 카드를 { $target }장 넣고 항해에서 승리하세요.
goal-build = 덱에 { $build } 카드를 { $target }장 넣고 항해에서 승리하세요.

island-rule-driftwood = 표류목
island-rule-sluices = 수문
island-rule-sands = 흐르는 모래
island-rule-causeways = 노둣길
island-rule-volcano = 화산
island-rule-caves = 바다 동굴
island-rule-fog = 안개
island-rule-serpent = 큰 뱀

island-rule-about-driftwood = 나뭇더미({ $glyph })를 밟으면 진주 { $pearls }개를 줍습니다.
island-rule-about-sluices = 수문({ $glyph })을 밟으면 밀물이 { $steps }걸음 동안 멈춥니다(수문마다 1회).
island-rule-about-sands = 전투에서 { $rounds }라운드가 지날 때마다 물이 한 걸음 차오릅니다.
island-rule-about-causeways = 물 위의 길({ $glyph })이 { $bare }걸음 동안 드러났다가 { $covered }걸음 동안 잠깁니다.
island-rule-about-volcano = 용암({ $glyph })이 번지며 모든 것을 태웁니다. 밟으면 생명력을 { $life } 잃습니다.
island-rule-about-caves = 입구({ $glyph })로 들어가면 한 걸음 만에 반대쪽 입구로 나옵니다.
island-rule-about-fog = 지나온 곳에서 { $sight }걸음 안쪽만 보입니다.
island-rule-about-serpent = 수호자에게 다가가지 않는 걸음마다 수호자의 생명력이 { $life } 늘어납니다.

mark-driftwood = 표류목
mark-sluices = 수문
mark-caves = 동굴 { $pair }
legend-shut = 닫힘

tile-burns =
    { $steps ->
        [1] 다음 걸음에 용암.
       *[other] { $steps }걸음 뒤 용암.
    }
tile-lava = 용암입니다.
tile-fog = 안개에 가려 있습니다.
tile-causeway-bare =
    { $steps ->
        [1] 노둣길. 다음 걸음에 잠깁니다.
       *[other] 노둣길. { $steps }걸음 뒤 잠깁니다.
    }
tile-causeway-flooded =
    { $steps ->
        [1] 노둣길. 다음 걸음에 드러납니다.
       *[other] 노둣길. { $steps }걸음 뒤 드러납니다.
    }
way-toll = 가는 길에: { $outcome }
way-toll-life = 가는 길에 ♥{ $change }
way-toll-pearls = 가는 길에 진주 { $change }
way-toll-tide = 가는 길에 물때 { $change }
way-toll-weaken = 가는 길에 수호자 ♥{ $change }
spoils-gives = 전리품: { $spoils }.
spoils-prize =
    { $kind ->
        [accessory] 유물
        [flotsam] 표류물
        [charm] 부적
       *[other] 보상
    }
stakes-guards =
    { $kind ->
        [chest] 상자를 지킵니다.
        [camp] 야영지를 지킵니다.
        [shrine] 사당을 지킵니다.
       *[trader] 상인을 지킵니다.
    }
stakes-too-late = 싸운 뒤에는 놓치는 곳: { $sites }.
stakes-lends = 쓰러질 때까지 수호자에게 '{ $power }' 능력을 빌려줍니다.
stakes-borrows = { JOSA($elite, "에게서") } '{ $power }' 능력을 빌렸습니다.
loan-name = { $power }({ $elite }의 능력)
guard-shuts = { JOSA($guard, "을") } 물리쳐야 열립니다.
guard-unseen = 안개 속의 파수꾼을 물리쳐야 열립니다.
sites-unseen = 나머지는 안개 속

sides-heading = 공격 위치
sides-steps = 걸음
sides-open = 평지
side-name =
    { $side ->
        [north] 북쪽에서
        [east] 동쪽에서
        [south] 남쪽에서
       *[west] 서쪽에서
    }
side-facts = { $steps }걸음, { $coast }.
run-does-side = 방향
advice-attack-from =
    { $side ->
        [north] 북쪽에서 { $site } 공격
        [east] 동쪽에서 { $site } 공격
        [south] 남쪽에서 { $site } 공격
       *[west] 서쪽에서 { $site } 공격
    }
why-find = 걸음을 들일 만한 것이 있습니다
why-explore = 안개 속에 더 좋은 것이 있을지도 모릅니다
typed-walk-from = 그곳의 적을 north, east, south, west 중 한 방향에서 공격
plain-cave = { JOSA($place, "으로") } 통하는 동굴
plain-walk-lair = { $foe }, 생명력 { $life }
plain-terrains = 지형: { $terrains }. 전투는 공격할 때 서 있는 땅에서 벌어집니다.
plain-legend-terrain = { $glyph } { $terrain }
island-tip-sides = 전투는 공격할 때 서 있는 땅에서 합니다. 숫자 키로 방향을 고르세요.

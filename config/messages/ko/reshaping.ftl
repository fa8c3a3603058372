outcome-swamp =
    가장 가까운 { $place ->
        [chest] 상자가
        [camp] 야영지가
        [shrine] 사당이
       *[trader] 상인이
    } 물에 잠긴다.
outcome-carry =
    가장 먼 { $place ->
        [chest] 상자
        [camp] 야영지
        [shrine] 사당
       *[trader] 상인이 있는 곳
    }까지 실려 간다.
outcome-appear =
    { $detour ->
        [0] 가는 길에
       *[other] 길에서 { $detour }걸음쯤 벗어난 곳에
    } { $place ->
        [chest] 상자가
        [camp] 야영지가
        [shrine] 사당이
       *[trader] 상인이
    } 나타난다.
outcome-terrain = 이 섬의 적과 정예 주변에서는 { AS($terrain, form: "subject") } 된다.
outcome-unguard = 가장 가까운 파수꾼이 자리를 비운다.
outcome-breach = 지나온 땅이 한꺼번에 가라앉는다.
outcome-sandbar = 모래톱이 솟아 지름길이 생긴다.
outcome-reveal = 안개가 걷힌다.

## 고를 수 없는 까닭

obstacle-place =
    보이는 { $place ->
        [chest] 상자가
        [camp] 야영지가
        [shrine] 사당이
       *[trader] 상인이
    } 없습니다.
obstacle-carry = 그만큼 먼 곳이 없습니다.
obstacle-appear = 들어설 자리가 없습니다.
obstacle-unguard = 보이는 곳에 파수꾼이 없습니다.
obstacle-sandbar = 여기서는 더 짧아질 길이 없습니다.
obstacle-reveal = 안개가 없습니다.

## 선택한 뒤의 섬

aftermath = 섬의 변화
aftermath-washed =
    { $life ->
        [0] 여기서 밀물에 휩쓸립니다.
       *[other] 여기서 밀물에 휩쓸려 생명력을 { $life } 잃습니다.
    }
aftermath-ground =
    { $steps ->
        [1] 서 있는 땅이 다음 걸음에 가라앉습니다.
       *[other] 서 있는 땅이 { $steps }걸음 뒤에 가라앉습니다.
    }
aftermath-lost = 놓치는 곳: { $sites }.
aftermath-regained = 다시 닿는 곳: { $sites }.
aftermath-harmless = 놓치는 곳은 없습니다.
aftermath-opened = 열리는 곳: { $sites }.
aftermath-nearer = { $site }까지 { $steps }걸음.

ending-abandoned = 도중에 포기
ending-beaten = { JOSA($winner, "에게") } 패배
ending-foe-fallen = { $foe } 격파
ending-wins = { $winner } 승리
ending-run-title = { $title }: { $hero }, { $difficulty }
ending-seeded = { $title }. 시드 { $seed }
ending-duel-won =
    { $wounds ->
        [0] { $round }라운드에 { $foe } 격파.
       *[other] { $round }라운드에 { $foe } 격파, ♥-{ $wounds }.
    }
ending-duel-lost =
    { $wounds ->
        [0] { $round }라운드에 { JOSA($foe, "에게") } 패배.
       *[other] { $round }라운드에 { JOSA($foe, "에게") } 패배, ♥-{ $wounds }.
    }
ending-lasted = { $rounds }라운드 만에 끝났습니다.
ending-same-run = 같은 조건으로 다시 하기: { $command }
ending-same-seed = 같은 시드, 지금의 해금 상태로: { $command }
ending-more = … ? 키로 모두 보기

ending-points = 점수
ending-life = 생명력
ending-tale = 이번 여정
ending-brought = 얻은 것
ending-key-choose = 선택
ending-key-confirm = 확인
ending-key-read = 모두 보기
ending-key-done = 끝내기

ending-score-foe = 물리친 적: { $count }
ending-score-elite = 물리친 정예: { $count }
ending-score-place = 들른 장소: { $count }
ending-score-warden = 물리친 수호자: { $count }
ending-score-life = 남은 생명력: { $count }
ending-score-pearl = 남은 진주: { $count }
ending-score-percent =
    { $mode ->
        [voyage] 심도
       *[expedition] 스테이지와 난이도
    }
ending-score-total = 총점

ending-rank =
    { $mode ->
        [voyage] 항해 최고 기록 { $rank }위입니다.
       *[expedition] 이 지도의 최고 기록 { $rank }위입니다.
    }
ending-gold = 항구에서 쓸 { $gold }골드를 얻었습니다.
ending-achievement = 업적: { $name }. 보상: { $reward }.
ending-honour = { $name }: { $reward }
ending-unlocked = 해금: { $thing }.
ending-found = 도감에 { $count }개가 새로 올랐습니다.

pay-settled = 이미 골드를 받은 게임입니다.
pay-packs = 팩을 쓴 항해는 골드를 주지 않습니다.
pay-no-duel =
    { $mode ->
        [voyage] 전투에서 한 번은 이겨야 점수만큼 골드를 받습니다.
       *[expedition] 전투를 한 번은 치러야 점수만큼 골드를 받습니다.
    }
pay-own =
    { $mode ->
        [voyage] 직접 고른 섬에서는 물리친 적만큼만 골드를 받습니다.
       *[expedition] 직접 만든 지도에서는 물리친 적만큼만 골드를 받습니다.
    }
pay-improved =
    { $mode ->
        [voyage] 이 시드로 이미 { $gold }골드를 받아서, 더 잘한 만큼만 받습니다.
       *[expedition] 이 지도와 시드로 이미 { $gold }골드를 받아서, 더 잘한 만큼만 받습니다.
    }
pay-no-better =
    { $mode ->
        [voyage] 이 시드로 이미 { $gold }골드를 받았습니다. 더 잘해야 더 받습니다.
       *[expedition] 이 지도와 시드로 이미 { $gold }골드를 받았습니다. 더 잘해야 더 받습니다.
    }

unearned-remote = 친구나 봇과의 대결에는 보상이 없습니다.
unearned-autoplayed = 컴퓨터가 대신 한 게임이라 보상이 없습니다.
unearned-assisted = 도움을 받은 게임이라 점수도 보상도 없습니다.
unearned-tried-again = 연습 게임이라 점수도 보상도 없습니다.
unearned-deck-trial = 덱을 시험하는 게임이라 보상이 없습니다.
unearned-past-daily = 지난 날짜의 도전은 연습이라 보상이 없습니다.
unearned-locked-voyage = 해금하지 않은 심도나 덱으로 하는 도전은 연습이라 보상이 없습니다.
unearned-locked-expedition = 해금하지 않은 스테이지나 영웅으로 하는 도전은 연습이라 보상이 없습니다.
unearned-map-trial = 시험 중인 지도나 해금하지 않은 영웅으로 하는 도전은 연습이라 보상이 없습니다.
unearned-finished-before = 이미 끝낸 적이 있는 게임이라 보상을 또 받지는 못합니다.
unearned-not-dealt = 편집되었거나 다른 카드로 시작한 게임이라 점수도 보상도 없습니다.
unearned-pack-away = 이 항해의 팩이 없거나 달라졌습니다. 계속할 수는 있지만 점수는 없습니다.
unearned-uneven-table = 업적은 같은 덱이나 기본 덱을 쓰고 평소대로 시작해서 이겨야 인정됩니다.
unearned-later-attempt = 그날의 순위에는 첫 시도만 오르는데, 이번은 첫 시도가 아닙니다.

logbook-bad-line = 항해 일지의 게임이 아닙니다. 게임은 한 줄에 하나씩 JSON 객체로 적습니다
logbook-newer = 더 새로운 버전의 Tidefall이 기록한 게임이라 그대로 둡니다
logbook-many-lines = { $most }줄이 넘습니다
logbook-no-list = 목록이어야 합니다
logbook-lacks = 백업 사본에 있는 게임 { $games }판이 빠져 있습니다

logbook-file = { JOSA($file, "은") } 올바른 항해 일지입니다: 게임 { $games }판
logbook-rebuilt = 온전한 줄과 사본으로 { JOSA($path, "을") } 다시 만들었습니다.
logbook-exported = 게임 { $games }판이 담긴 항해 일지도 들어 있습니다.
logbook-merged = 항해 일지에 게임 { $games }판을 더해 모두 { $all }판이 되었습니다.

logbook-empty = 항해 일지가 비어 있습니다. 끝낸 게임은 모두 여기에 영구히 남습니다.
logbook-played-voyage = 항해: { $hero }, 심도 { $depth }
logbook-played-expedition = 원정: { $hero }, { $island }
logbook-played-duel = 대결: { $first } 대 { $second }
logbook-outcome-won = 승리
logbook-outcome-won-by = { $winner } 승리
logbook-outcome-lost = 패배
logbook-outcome-given-up = 포기
logbook-outcome-fell = { JOSA($foe, "에게") } 패배
logbook-outcome-won-fell = 승리 후 { JOSA($foe, "에게") } 패배
logbook-against-computer = 컴퓨터({ $level }) 상대
logbook-against-bot = 봇 상대
logbook-against-peer = 네트워크
logbook-against-person = 키보드 하나로

logbook-tab-games = 게임
logbook-tab-rates = 승률
logbook-tab-depths = 심도
logbook-tab-cards = 카드
logbook-tab-foes = 적
logbook-tab-bestiary = 적 도감
logbook-key-games = 해당 게임
logbook-key-read = 모두 보기
logbook-key-replay = 리플레이
logbook-key-sort = 정렬
logbook-damaged = 항해 일지 일부가 손상되었습니다. 데이터 복구에서 수리할 수 있습니다.
logbook-has-newer = 더 새로운 버전이 기록한 게임은 표시하지 않습니다.
logbook-no-replay = 리플레이가 남아 있지 않습니다. 리플레이 보기에서 보관하면 계속 남습니다.
logbook-none-rated = 아직 집계할 게임이 없습니다. 도움, 자동 진행, 연습 없이 한 판을 끝내 보세요.
logbook-percent = { $percent }%
logbook-rate = { $games }전 { $wins }승({ $percent }%).
logbook-gone = 지금은 게임에 없습니다. 삭제되었거나 해당 팩을 불러오지 않았습니다.
logbook-of-expeditions = (원정)
logbook-sign-elite = E
logbook-sign-warden = W
logbook-sign-won = O
logbook-sign-lost = X

logbook-column-date = 날짜
logbook-column-game = 게임
logbook-column-result = 결과
logbook-column-score = 점수
logbook-column-ended-by = 마지막 적
logbook-column-games = 판수
logbook-column-won = 승
logbook-column-rate = 승률
logbook-column-depth = 심도
logbook-column-card = 카드
logbook-column-foe = 적
logbook-column-fights = 전투
logbook-column-lost = 패
logbook-column-wounds = 상처

logbook-all-games = 모든 게임
logbook-with-card = { JOSA($card, "을") } 쓴 게임
logbook-against-foe = { JOSA($foe, "과") } 싸운 게임
logbook-games-caption = { $title }: { NUMBER($games) }판
logbook-games-about = { $sign } 표시는 도움받음, 자동 진행, 연습, 팩 사용 게임이며 승률에서 빠집니다.
logbook-with-packs = 팩 사용
logbook-day = { $month }-{ $day }
logbook-row-voyage = { $hero }, 심도 { $depth }
logbook-row-expedition = { $hero }, { $island }
logbook-row-duel = { JOSA($rival, "과") } 대결
logbook-row-won = 승리
logbook-row-lost = 패배
logbook-scored = { $outcome }, { $score }점
logbook-unrated = 승률 제외: { $marks }
logbook-duel-deck = 덱: { $deck }
logbook-seed = 시드 { $seed }
logbook-life-graph = 생명력({ logbook-sign-elite } 정예, { logbook-sign-warden } 수호자)
logbook-fought-foe = { $foe }
logbook-fought-elite = { $foe }({ logbook-sign-elite })
logbook-fought-warden = { $foe }({ logbook-sign-warden })

logbook-rates-caption = 집계된 게임: { NUMBER($games) }판
logbook-rates-about = 포기한 도전은 패배로 칩니다.
logbook-kind-voyage = 항해
logbook-kind-expedition = 원정
logbook-kind-duel = 대결
logbook-part = { $kind }: { $part }
logbook-streak-wins =
    { $games ->
        [1] 현재 1승
       *[other] 현재 { $games }연승
    }
logbook-streak-losses =
    { $games ->
        [1] 현재 1패
       *[other] 현재 { $games }연패
    }
logbook-streak-longest = 최다 연승: { $games }
logbook-best-score = 최고 점수: { $score }
logbook-latest = 최근 전적(오른쪽이 최신)
logbook-trend-graph = 연속 { $span }판 중 이긴 판
logbook-nemeses = 천적
logbook-times = { $name } ×{ $times }
logbook-depth = 심도 { $depth }
logbook-depths-caption = 출항한 항해 중 승리한 항해
logbook-depths-about = 심도마다 그 위의 시련에 하나가 더해집니다.
logbook-depth-untried = 이 심도에는 아직 집계된 항해가 없습니다.

logbook-cards-caption = 써 본 카드: { $cards }종
logbook-cards-about = 끝났을 때 이 카드가 어떤 형태로든 덱에 있던 도전입니다.
logbook-card-with = 있을 때
logbook-card-without = 없을 때
logbook-card-caveat = 오래 버틴 도전일수록 카드가 많아서 대부분 실제보다 좋아 보입니다. 카드끼리 견주어 보세요.
logbook-foes-caption = 싸워 본 적: { $foes }종
logbook-foes-about = 상처는 전투 한 번에 잃은 평균 생명력입니다.
logbook-wounds-graph = 최근 { $fights }전의 상처(✗ 패배)
logbook-beaten = { $fights }전 { $wins }승

logbook-bestiary-caption = 만난 적 { $met }/{ $all }
logbook-bestiary-about = 숫자는 항해의 몇 번째 섬인지를 뜻합니다. { logbook-sign-elite } 정예, { logbook-sign-warden } 수호자.
logbook-not-met = 아직 만나지 못함
logbook-rank-foe = 적
logbook-rank-elite = 정예
logbook-rank-warden = 수호자
logbook-where-leg = { $leg }번째 섬의 { $rank }
logbook-where-voyage = 항해의 { $rank }
logbook-where-expedition = 원정의 { $rank }
logbook-own-tide = 라운드별 마른 칸
logbook-formation = 시작 진형
logbook-foe-deck = 덱

figure-whole = { NUMBER($amount) }
figure-decimal = { NUMBER($amount, minimumFractionDigits: 1) }
figure-percent = { $amount }%
figure-range = { $low } ~ { $high }
report-start =
    { $start ->
        [classic] 후공 보정 없음
        [even] 고정 보정
       *[fair] 공정 보정
    }
report-duels = 대결 { NUMBER($games) }판
report-runs = 도전 { NUMBER($games) }회
report-voyages = 항해 { NUMBER($games) }회
report-effort = { $played }, 스레드 { $threads }개로 { $seconds }초, 시드 { $seed }
report-interrupted = 중단되었습니다. 지금까지의 결과입니다.
progress-seconds = { $seconds }초
progress-minutes = { $minutes }분
progress-hours = { $hours }시간
progress-begun = { NUMBER($done) }/{ NUMBER($total) } (Ctrl-C로 중단)
progress-left = { NUMBER($done) }/{ NUMBER($total) }, { $time } 남음 (Ctrl-C로 중단)

report-seat-ahead =
    { $seat ->
        [first] 선공의 승률이 반반보다 { $points }%p 높습니다.
       *[second] 후공의 승률이 반반보다 { $points }%p 높습니다.
    }
report-seats-even = 선공과 후공 어느 쪽도 뚜렷이 유리하지 않습니다.
report-wins = 승률과 95% 신뢰 구간(A와 B는 판마다 선후공 교대)
report-first-seat = 선공
report-length = 게임 길이(평균 { $rounds }라운드, { $moves }수)
report-spell = 주문
report-too-strong = 너무 강함
report-too-weak = 너무 약함
report-card = 카드
report-copies = 수
report-cost = 비용
report-body = 공격/생명
report-effect = 효과
report-interval = 95% 구간
report-trait-shield = 방패
report-mark-shield = 방
report-trait-speedy = 속공
report-mark-speedy = 속
report-trait-sea = 바다
report-mark-sea = 바
report-trait-flying = 비행
report-mark-flying = 비
report-trait-drain = 고갈
report-mark-drain = 고
report-trait-tidal = 조수
report-mark-tidal = 조
report-trait-rooted = 뿌리
report-mark-rooted = 뿌
report-trait-pack = 무리
report-mark-pack = 무
report-trait-armour = 갑옷
report-mark-armour = 갑
report-trait-thorns = 가시
report-mark-thorns = 가
report-trait-venom = 맹독
report-mark-venom = 독
report-trait-crush = 분쇄
report-mark-crush = 분
report-trait-leech = 흡혈
report-mark-leech = 흡
report-trait-regrow = 재생
report-mark-regrow = 재
report-trait-grow = 성장
report-mark-grow = 성
report-cards-of = { JOSA($deck, "의") } 카드
report-effect-meaning =
    효과: 처음 뽑은 { $cards }장에 그 카드가 있을 때의 승률에서 없을 때의 승률을 뺀
    값(%p). 어느 쪽으로든 { JOSA($points, "을") } 뚜렷이 넘으면 표시합니다.
report-gauntlet = { $rules }, { $mine } 대 { $theirs }. 판마다 선후공을 바꿉니다.
report-wins-of = { JOSA($deck, "의") } 승률과 95% 신뢰 구간
report-against-peers = 이 규칙에 맞춰 만든 덱 상대: { $rate }
report-against-others = 그 밖의 덱 상대
report-infinity = 무한대
report-forfeited = { $side } 몰수패 { NUMBER($games) }판: { $reason }
report-first-forfeit = { NUMBER($game) }번째 판: { $detail }.
report-match = 매치(같은 패로 선후공을 바꿔 두 번씩)
report-elo = B 대비 A의 Elo: { $elo }  ({ $low } ~ { $high })
report-decisions = 봇의 결정: { NUMBER($decisions) }회, 초당 { NUMBER($rate) }회
report-no-forfeit = 몰수된 게임은 없습니다.
report-replays = 리플레이 { NUMBER($replays) }개가 있는 곳: { $folder }

tournament-terms =
    { $rules ->
        [classic] 클래식 규칙, 양쪽 모두 { $deck } 덱
       *[tides] 물때 규칙, 양쪽 모두 { $deck } 덱
    }
tournament-standings = 순위(평균 Elo는 0, 같은 패로 선공과 후공을 한 번씩)
tournament-column-player = 플레이어
tournament-column-elo = Elo
tournament-column-interval = 95% 구간
tournament-column-games = 판수
tournament-column-won = 승리
tournament-column-forfeits = 몰수패
tournament-cross = 상대별 승률(%)

report-lost-to-foe = 적에게 패배
report-rank-foe = 적
report-lost-to-elite = 정예에게 패배
report-rank-elite = 정예
report-lost-to-warden = 수호자에게 패배
report-rank-warden = 수호자
report-won = 승리
report-mean-score = 평균 점수
report-endings = 도전의 결말과 95% 신뢰 구간
report-spread = { $heading }(평균 { $mean })
report-duels-per-win = 승리한 도전의 대결 수
report-rounds-per-duel = 승리한 도전의 대결당 라운드 수
report-name = 이름
report-rank = 등급
report-foe-duels = 대결
report-beaten = 격파
report-life-lost = 상처
report-rounds = 라운드
report-foes = 전체 도전에서 만난 적
report-map = { $map }: { $hero }, 난이도 { $difficulty }, 플레이어 { $agent }
report-picked-cards = 카드별, 고른 뒤의 항해 승률
report-picked-relics = 유물별, 고른 뒤의 항해 승률
report-picked-flotsam = 표류물별, 고른 뒤의 항해 승률
report-picked-charms = 부적별, 고른 뒤의 항해 승률
report-picked-choices = 사건의 선택지별, 고른 뒤의 항해 승률
report-offered = 제시
report-picked = 선택
report-won-after = 승리
report-voyage = { $hero }({ $deck }), 심도 { $depth }, 플레이어 { $agent }

report-verified = 검증됨
report-unverified = 미검증
report-list-voyages = 항해
report-list-earlier = { $title }(이전 점수 방식)
report-list-daily = 오늘의 항해 { $day }
report-list-packs = 팩을 쓴 항해({ $list })
report-list-chosen = 직접 고른 섬의 항해({ $list })
report-score-too-low = { JOSA($name, "의") } { $score }점 기록을 검증했지만, { $title } 순위표의 10위 안에는 들지 못합니다.
report-score-added = { JOSA($name, "의") } { $score }점 기록을 검증했습니다. { $title } 순위표의 { $rank }위입니다.
report-score-known = { JOSA($name, "의") } { $score }점 기록은 이미 { $title } 순위표의 { $rank }위에 있습니다.

report-no-faults = 문제가 없습니다.
report-backup-latest = 마지막 정상 사본
report-backup-missing = 사라지기 전
report-backup-import = 불러오기 전
report-backup-reset = 초기화 전
report-backup-restore = 복원 전
report-backup-replaced = 다른 게임이 같은 이름을 씀
report-backup-damaged = 손상됨
report-backup-stray = 엉뚱한 파일
report-backup-removed = 제거된 팩
report-profile-damaged = 손상됨
report-now = 현재
report-profile-gold = 프로필, { $gold }골드
report-profile = 프로필
report-faults = 문제를 { $faults }개 찾았습니다.
report-checked = 파일 { NUMBER($total) }개 중 { NUMBER($done) }개를 검사했습니다.

report-card-body = 공격력 { $damage }, 생명력 { $life }
report-card-mana = 마나 { $mana }
report-card-unused = "cards"에 장수가 적혀 있지 않음
report-deck = { JOSA($file, "은") } 올바른 덱입니다: 생물 { $creatures }장, 주문 { $spells }장
report-bonus = 보너스 규칙
report-open = 오픈 형식
report-map-file = { JOSA($file, "은") } 플레이할 수 있는 지도입니다: { $width }×{ $height } 안에 땅 { $land }칸
report-scores-file = { JOSA($file, "은") } 올바른 순위표입니다: 기록 { $entries }개
report-settings-file = { JOSA($file, "은") } 올바른 설정 파일입니다
report-profile-file = { JOSA($file, "은") } 올바른 프로필입니다: { $gold }골드
report-replay-file = { JOSA($file, "은") } 올바른 리플레이입니다: 행동 { $actions }개
report-save-file = { JOSA($file, "은") } 올바른 저장 파일입니다: 행동 { $actions }개
report-game-duel = 대결
report-game-expedition = 원정
report-game-voyage = 항해
report-game-assisted = 도움받음
report-game-autoplayed = 자동 진행
report-game-practice = 연습
report-record-game = 게임
report-record-players = 플레이어
report-record-progress = 진행
report-record-saved = 저장

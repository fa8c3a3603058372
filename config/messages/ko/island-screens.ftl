status-pearls = 진주 { $pearls }
status-score = 점수 { $score }
status-assisted = 없음: 도움받음
status-leg =
    { $depth ->
        [0] { $leg }/{ $legs }
       *[other] { $leg }/{ $legs }, 심도 { $depth }
    }

island-tip-countdown = 숫자는 그 땅이 가라앉기까지 남은 걸음입니다. 다 들를 수는 없습니다.
island-tip-flooding = 물에 닿은 땅에서 싸우면 칸이 잠깁니다. 바다 생물에게 유리합니다.
island-tip-tab = Tab으로 장소를 차례로 봅니다. 수호자는 강하니 덱부터 키우세요.
island-tip-water = 땅 둘레에 물이 많을수록 그곳 전투의 수위가 높아집니다.
island-tip-warden = 수호자마다 특수 규칙이 있습니다. 가리키고 = 키로 확인하세요.
island-tip-elite = 정예는 유물을 지킵니다. 유물은 항해 내내 규칙을 바꿉니다.
island-tip-landing = 섬이 가라앉기 전에 수호자를 물리치세요. 길목의 적은 카드를 줍니다. Enter를 눌러 이 적에게 가 보세요.
island-tip-sinking = 발밑의 땅이 곧 가라앉습니다. 휩쓸리면 다치고 떠밀려 갑니다.
island-tip-wounds = 상처는 다음 전투까지 이어집니다. 야영지에서 회복하세요.
island-tip-steps = 걸음도 비용입니다. 물이 차는 만큼 들를 곳이 줄어듭니다.
island-tip-improve = 강화는 항해 끝까지 갑니다. 생명력이 낮다면 쉬세요.
island-tip-cards = 숫자가 큰 카드보다 서로 맞물리는 카드가 강합니다.
island-tip-relic = 유물은 항해가 끝날 때까지 저절로 작동합니다.

map-choose = 방향키로 땅을, Tab으로 장소를 고르세요.
map-choose-or-wait = { map-choose } 이곳에 다시 들르려면 "." 키로 한 걸음 기다리세요.
run-does-look = 보기
run-does-next = 다음
run-does-walk = 이동
run-does-details = 자세히
run-does-deck = 덱
run-does-help = 도움말
run-does-menu = 메뉴
run-does-undo = 되돌리기
run-does-wait = 대기
run-does-hint = 힌트
run-does-step = 한 걸음
run-does-step-up-down = 한 걸음 ↑ ↓
run-does-leave = 떠나기
run-does-remove = 진주 { $price }개로 제거
mark-you = 나
mark-foe = 적
mark-elite = 정예
mark-warden = 수호자
mark-chest = 상자
mark-camp = 야영지
mark-shrine = 사당
mark-trader = 상인
mark-event = 사건
mark-elite-name = { UPPER($foe) }
run-more = { $key } 더 보기

tile-here = 현재 위치입니다.
tile-too-late = 물이 먼저 찹니다.
tile-scenery = 갈 수 없는 땅입니다.
tile-water = 바다입니다.
tile-sunk = 바다가 삼켰습니다.
tile-all-sunk = 수호자만 남았습니다.
tile-away = { $steps }걸음 거리.
tile-round-foes = 적을 피해 { $steps }걸음.
tile-first = 도중에: { $site }.
tile-then = 다음: { $site }.
tile-dry-range = 마른 칸 { $least }-{ $most }
tile-by-round = 마른 칸: { $levels }
tile-foe-dry = 상대는 { $dry }칸.
tile-warden-loses = 적을 이길 때마다 { $loss }
tile-win-weakens = 이기면 수호자 { $loss }
tile-sinks = { $sinking }.
tide-next-sinks = 다음 침수까지 { $steps }걸음
tide-all-gone = 완전 침수까지 { $steps }걸음
tile-title = 위치 ({ $column }, { $row })
tide-title = 밀물: { $step }걸음 경과

offer-sold = 품절
offer-changes = { $changes }.
offer-change-cost = 비용 { $change }
offer-change-damage = 공격력 { $change }
offer-change-life = 생명력 { $change }
offer-trait = { $trait }.
offer-spell = 주문
offer-weapon = 무기
offer-more = … (= 키)
offer-trader = 상인이 물건을 펼쳐 놓습니다.
offer-any = 하나를 고르세요.
offer-spoils = { JOSA($foe, "을") } 물리쳤습니다. 보상을 고르세요.
offer-at-place = { $place }: 하나를 고르세요.
offer-about-removal = 약한 카드를 빼면 강한 카드가 더 빨리 잡힙니다.
offer-about-leaving = 길을 계속 갑니다. 땅이 가라앉기 전에는 다시 올 수 있습니다.
offer-about-no-card = 아무것도 받지 않습니다. 덱이 얇을수록 좋은 카드가 자주 잡힙니다.
offer-about-nothing = 아무것도 받지 않습니다. 나중에 받을 수는 없습니다.
offer-prices = 진주
offer-remove = 카드 제거: 진주 { $price }개
offer-leave-it = 그냥 떠나기
offer-leave = 떠나기
offer-nothing = 받지 않기
pick-back = 돌아가기
pick-to-improve = 어느 카드를 강화할까요?
form-to-improve = { JOSA($card, "을") } 어느 쪽으로 강화할까요?
form-to-evolve = { JOSA($card, "을") } 어느 쪽으로 진화시킬까요?
pick-to-remove = 어느 카드를 제거할까요?
pick-to-copy = 어느 카드를 복제할까요?

event-walk-on = 그냥 지나간다
gamble-title = 결과
crossing-sites = { $sites }.
crossing-heading =
    { $islands ->
        [1] 등 뒤로 섬이 가라앉습니다.
       *[other] 등 뒤로 섬이 가라앉습니다. 이제 어디로 갈까요?
    }
crossing-sailing = { JOSA($island, "으로") } 가는 중

detour-title = 멀리 도는 길
detour-question = 적을 피해 돌아가면 뚫고 갈 때보다 { $steps }걸음이 더 걸립니다. 돌아서 갈까요?

details-life = 생명력 { $life }
details-arrival = 도착했을 때
details-coast = { $coast }.
details-builds = 빌드
details-own = { $hero } 전용.
details-improved = 강화하면 { $card }
details-evolved = 진화하면 { $weapon }
details-sites = 섬에 있는 것: { $sites }.
details-warden = { $warden }, 생명력 { $life }
details-none = 더 알려 줄 내용이 없습니다.
run-copies = { $card } ×{ $copies }
deck-page-threat = { $name }: { $text }
deck-page-foes = 이 섬의 적
deck-page-keywords = 키워드
deck-page-foe = { JOSA($foe, "의") } 덱({ $cards }장)

### 할 일은 명사형으로, 까닭은 마침표 없는 문장으로 쓴다.

## 할 일

advice-attack = { JOSA($card, "으로") } { $target } 공격
advice-attack-opponent = { JOSA($card, "으로") } 상대 공격
advice-use = { $weapon } 사용
advice-sacrifice = { $card } 희생
advice-play = { $card } 내기
advice-step = { $card } 한 칸 이동
advice-finish = 턴 종료
advice-take = { $prize } 선택
advice-buy = { $prize } 구입
advice-remove = { $card } 제거
advice-walk = { $site }까지 이동
advice-wait = 기다리기
advice-go-on = 계속 진행

## 대결에서의 까닭

why-stolen = 상대가 잃는 만큼 내가 얻습니다
why-reborn = 생물 하나가 돌아옵니다
why-spell-kills = 공격을 쓰지 않고 처치합니다
why-swept = 상대가 다시 뽑아 비용을 또 내야 합니다
why-roused = 한 번 더 공격할 수 있습니다
why-draw = 카드가 많으면 낼 것도 많아집니다
why-water = 수위가 내게 유리해집니다
why-lanes = 줄의 배치가 내게 유리해집니다
why-summoned = 빈 줄을 채웁니다
why-stunned = 상대의 공격을 한 번 막습니다
why-softens = 적 생물을 미리 깎아 둡니다
why-changed = 앞으로의 싸움이 유리해집니다
why-mana = 쓸 마나가 늘어납니다
why-life = 생명력 싸움에서 득을 봅니다
why-spare-mana = 마나가 남습니다
why-drains = 상대의 마나를 없앱니다
why-better-target = 상대의 생명력을 노리는 편이 낫습니다
why-open-way = 가로막는 것이 없습니다
why-breaks-shield = 방패 하나를 깹니다
why-shields-first = 방패부터 쓰러뜨려야 합니다
why-attack-kills = 다시 공격해 오기 전에 처치합니다
why-wears-down = 다음 공격을 위해 깎아 둡니다
why-speedy = 곧바로 공격할 수 있습니다
why-shield = 방패가 공격을 대신 받아 줍니다
why-safe = 공격하기 전까지는 안전합니다
why-raise = 나중에 주문으로 부활시킬 수 있습니다
why-room = 다음에 뽑을 카드의 자리가 생깁니다
why-sacrifice = 이 카드보다 생명력 1이 더 값집니다
why-save-rest = 나머지는 아껴 두는 편이 낫습니다
why-nothing-left = 더 할 일이 없습니다
why-lethal = 이번 턴에 이길 수 있습니다
why-survive-attack = 상대의 공격에서 살아남을 수 있습니다
why-surf = 물가에서 깨어납니다
why-opposite = 정면의 생물을 상대합니다
why-at-sea = 그곳은 바다 생물만 막을 수 있습니다
why-open-lane = 그 줄이 비어 있습니다
why-strikes-win = 이번 공격으로 전투를 이깁니다
why-survive-strikes = 상대의 공격에서 살아남을 수 있습니다
why-drowns = 적 생물 하나가 물에 빠집니다
why-kills = 다시 공격해 오기 전에 처치합니다
why-saves-creature = 아군 하나를 살립니다
why-goal = 목표를 이루고 전투를 끝냅니다
why-saves-spoils = 그러지 않으면 전리품을 놓칩니다
why-bars = 등장할 생물의 칸을 막습니다
why-drowns-arrival = 등장할 생물이 오자마자 익사합니다
why-hurts-marked = 목표에 가까워집니다
why-blocks-arrival = 등장할 생물을 가로막아 피해를 { $damage } 덜 받습니다
why-dodges = 위험에서 벗어납니다
why-step-strikes = 그곳에서 공격하는 편이 낫습니다
why-step-later = 다음 라운드를 생각하면 그 자리가 낫습니다
why-saves-life = 피해를 { $damage } 덜 받습니다

## 섬에서의 까닭

why-visit-foe = 다치더라도 싸울 만합니다
why-visit-elite = 다치더라도 장비가 그만한 값을 합니다
why-visit-warden = 시간과 생명력을 들일 곳이 더는 없습니다
why-visit-chest = 상자에는 장비가 들어 있습니다
why-visit-camp = 야영지에서 생명력을 얻습니다
why-visit-shrine = 사당에서 더 강해집니다
why-visit-event = 그곳에서 무슨 일이 벌어지고 있습니다
why-visit-trader = 상인에게서 덱을 다듬을 수 있습니다
why-wait = 물이 더 차면 나보다 수호자가 불리합니다
why-island = 수호자의 위험에 비해 얻을 것이 가장 많습니다
why-take-card = 덱에 가장 보탬이 됩니다
why-take-accessory = 지금 덱과 가장 잘 맞습니다
why-take-weapon = 지금 무기보다 덱에 잘 맞습니다
why-take-pearls = 진주가 더 쓸모 있습니다
why-take-rest = 상처를 돌봐야 합니다
why-take-vigour = 생명력을 늘리는 것이 가장 낫습니다
why-take-evolve = 진화한 무기는 전투마다 도움이 됩니다
why-take-improve = 생명력에 여유가 있고, 강화한 카드는 전투마다 도움이 됩니다
why-take-remove = 좋은 카드가 더 빨리 잡힙니다
why-pick-improve = 강화 효과가 가장 큽니다
why-form = 이 형태가 덱에 더 도움이 됩니다
why-pick-remove = 덱에서 하는 일이 가장 적습니다
why-pick-copy = 덱에서 하는 일이 가장 많습니다
why-bargain = 값에 비해 가장 좋습니다
why-too-dear = 살 수 있는 것 중에는 진주값을 하는 것이 없습니다
why-skip = 이것들은 없는 편이 낫습니다
why-stronger-weapon = 지금 무기보다 강합니다
why-suiting-gear = 덱과 무기에 잘 맞습니다
why-most-life = 생명력을 가장 많이 줍니다
why-better-deck = 좋은 덱은 전투마다 도움이 됩니다
why-weakest = 가장 약한 카드입니다
why-no-help = 살 수 있는 것 중에는 도움이 될 것이 없습니다
why-build = 덱의 { $build } 계열 카드 { $cards }장과 잘 맞습니다

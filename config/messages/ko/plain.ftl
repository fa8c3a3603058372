plain-indented = {"  "}{ $line }
plain-fact = { $name }: { $text }

plain-creature =
    { $state ->
        [awake] { $slot }번 칸: { $card }, 공격력 { $damage }, 생명력 { $life }.
        [asleep] { $slot }번 칸: { $card }, 공격력 { $damage }, 생명력 { $life }, 잠듦.
        [spent] { $slot }번 칸: { $card }, 공격력 { $damage }, 생명력 { $life }, 공격 완료.
       *[stunned] { $slot }번 칸: { $card }, 공격력 { $damage }, 생명력 { $life }, 기절.
    }
plain-changed = 생명력이 절반으로 떨어져 전법을 바꿨습니다.
plain-announced = 예고: { $intent }
plain-side = { $name }: 생명력 { $life }, 마나 { $mana }, 손패 { $handSize }장, 덱 { $pileSize }장.
plain-scripted = { $name }: 생명력 { $life }.
plain-coming = 다가오는 것: { $threat }
plain-heading = { $title }:
plain-dry = 1~{ $dry }번 칸이 말라 있습니다.
plain-fleeting = 그중 생명력 { JOSA($life, "은") } 이 전투가 끝나면 사라집니다.
plain-weapon = 무기 { $weapon }: { $facts }
plain-weapon-used = 무기 { $weapon }(사용함): { $facts }
plain-lane = { $lane }번 줄: { $text }
plain-if-finish = 지금 턴을 끝내면:
plain-if-finish-idle = 지금 턴을 끝내면 공격하는 아군이 없습니다.
plain-if-pass = 이어서 { JOSA($name, "이") } 아무것도 내지 않으면:
plain-then-wave = 이어서 { JOSA($name, "의") } 턴에:
plain-hand = 손패 { $place }: { $card }, { $facts }
plain-copies = { $card } { $copies }장, { $facts }
plain-grave = 무덤에 카드가 { $cards }장 있고, 맨 위는 { $top }입니다:
plain-grave-empty = 무덤이 비어 있습니다.
plain-pile = 덱에 남은 카드:
plain-foe-deck = { JOSA($foe, "의") } 덱:

plain-prize = { $prize }. { $facts }
plain-ware = { $prize }, 진주 { $price }개. { $facts }
plain-choose = 하나를 고르세요:
plain-skip-prize = 아무것도 받지 않습니다.
plain-pearls = 진주가 { $pearls }개 있습니다.
plain-remove = 진주 { $price }개로 N번 카드를 덱에서 뺍니다(목록은 "deck").
plain-leave = 길을 계속 갑니다.
plain-event-choice = { $label }. { $consequences }
plain-not-possible = 선택 불가: { $obstacle }
plain-event = { $event }. { $text }
plain-purse = 생명력 { $life }/{ $maxLife }, 진주 { $pearls }개.
plain-skip-event = 그냥 지나갑니다.
plain-pick = { $card }, { $facts }
plain-becomes = 바뀐 뒤: { $card }, { $facts }
plain-or-becomes = 또는 { $card }, { $facts }
plain-choose-form = { $card }, { $facts } 무엇으로 바꿀지 고르세요:
plain-skip-pick = 돌아갑니다.
plain-island = { $island }. { $about } { $lasts } 섬에 있는 것: { $sites }.
plain-warden = 수호자는 { $warden }, 생명력은 { $life }입니다. { $about }
plain-choose-island = 다음 섬을 고르세요:

plain-legend-you = { $glyph } 나
plain-legend-foe = { $glyph } 적
plain-legend-elite = { $glyph } 정예
plain-legend-warden = { $glyph } 수호자
plain-legend-chest = { $glyph } 상자
plain-legend-camp = { $glyph } 야영지
plain-legend-shrine = { $glyph } 사당
plain-legend-trader = { $glyph } 상인
plain-legend-event = { $glyph } 사건
plain-ground = . 땅, ! 곧 가라앉음, ~ 물
plain-walk-foe = { $foe }, 생명력 { $life }, { $coast }
plain-walk = { $goal }. { $steps }걸음 거리, { $sinks }.
plain-walk-first = 먼저 들르는 곳: { $site }.
plain-walk-fights = 가는 길에 { JOSA($foes, "과") } 싸워야 합니다.
plain-standing = 생명력 { $life }/{ $maxLife }, 진주 { $pearls }개, 점수 { $score }, { $steps }걸음째.
plain-here = 현재 위치는 { $place }입니다({ $sinks }). 갈 수 있는 방향: { $ways }.
plain-foe = { $foe }: { $about } 덱: { $cards }.
plain-card = 카드 { $place }: { $card }, { $facts }
plain-keywords = 키워드:
plain-seed = 시드: { $seed }
plain-aboard = 이곳은 { $island }, 섬 { $legs }개 중 { $leg }번째입니다.
plain-introduction = { $title }: { $hero } { $name }, { $difficulty }, 시드 { $seed }.

plain-hint = 힌트: { $move } ({ $why }).
plain-unchanged = 달라진 것이 없습니다.
plain-type-help = 명령 목록은 "help"로 볼 수 있습니다.
plain-line-too-long = 줄이 너무 깁니다. 한도는 { $bytes }바이트입니다.
plain-confirm = { $question } 계속하려면 "yes"를 입력하세요.

plain-wants-rematch = { JOSA($name, "이") } 재대결을 원합니다.
plain-is-here = { JOSA($name, "이") } 들어왔습니다.
plain-still-waiting = 아직 기다리는 중입니다. 나가려면 "quit"을 입력하세요.
plain-ask = { $question } "{ $yes }" 또는 "quit"을 입력하세요.
plain-they-bring = { JOSA($name, "의") } 덱은 { $deck }입니다:
plain-you-bring = 내 덱은 { $deck }입니다.
plain-ask-rules = { JOSA($rules, "으로") } 겨룰까요?
plain-awaiting-agreement = { JOSA($name, "의") } 동의를 기다립니다.
plain-versus = { $first } 대 { $second }. 내 쪽은 { $you }입니다.
plain-their-turn = { JOSA($name, "의") } 턴입니다.
plain-no-replay = 호스트의 리플레이가 오지 않았습니다.
plain-replay-kept = 리플레이를 보관했습니다. 메뉴의 "리플레이 보기"에 있습니다.
plain-ask-rematch = 선공과 후공을 바꿔 한 판 더 할까요?

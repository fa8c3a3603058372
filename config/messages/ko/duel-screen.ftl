board-strike-foe = { $strike } 직격
board-strike-you = { $strike } 피해
board-strike-kills = { $strike } 사망
board-floods =
    { $rounds ->
        [1] 곧 잠김
       *[other] { $rounds }턴뒤 잠김
    }
board-dries =
    { $rounds ->
        [1] 곧 마름
       *[other] { $rounds }턴뒤 마름
    }
board-stays-dry = 안 잠김
board-here = 여기
board-slot = 칸
board-surf-bonus = 물가 +{ $damage }
board-stilts = 죽마

board-surf = 물가
board-fate-dies = 사망
board-fate-drowns = 익사
board-fate-swept = 쓸려 감
board-fate-stolen = 빼앗김
board-stunned = 기절

board-dry = 마른 칸 { $slots }
board-ruler = { $dry }, 이후 { $forecast }
board-ruler-still = { $dry }, 수위 고정
board-count-hand = 손패
board-count-pile = 덱
board-count-grave = 무덤
board-round = { $round }라운드: { $state }
board-your-turn = 내 턴
board-assisted = 도움받음
board-over = 종료
board-life-next = 곧 { $change }
board-lethal = 치명적
board-falls = 쓰러짐
board-sacrifice = 희생
board-end-turn = 턴 종료
board-phase = { $phase }단계
board-empty-hand = 손패가 없습니다.

board-key-undo = 되돌리기
board-key-hint = 힌트
board-key-all-attack = 총공격
board-key-sacrifice = 희생
board-key-play = 내기
board-key-step = 이동
board-key-end-turn = 턴 종료

board-too-dear = 마나가 { $cost } 필요한데 { $mana }뿐입니다.
board-no-target = 대상으로 삼을 생물이 없습니다.
board-no-stepper = 이동할 생물이 없습니다.
board-no-slot = 놓을 칸이 없습니다.
board-sacrifice-what = 희생할 손패의 카드에 커서를 올리세요.

board-more-details = { $count }개 더: = 키
board-point-at-card = 카드를 가리켜 보세요.

board-about = { $name }: { $text }
board-about-uncommon = { $name }(고급): { $text }
board-about-rare = { $name }(희귀): { $text }
board-no-surf = 이번 전투에는 물가 없음.
board-about-creature = { $name }: 공격력 { $damage }, 생명력 { $life }.
board-is-asleep = 잠든 상태.
board-is-spent = 공격 완료.
board-is-stunned = 기절(다음 공격 불가).
board-slot-number = { $slot }번 칸
board-about-empty = { $name }: 비어 있음.
board-strikes = → { $strikes }.
board-strike-then = { $first }, 이어서 { $next }
board-many-powers = { AS($name, form: "commas") } (= 키로 설명 보기)
board-about-opponent = { $name }: 이번 상대.
board-wields = 무기 { $weapon }: { $text }
board-top-of-grave = 무덤 맨 위: { $card }.
board-about-self = { $name }: 생명력 { $life }. 다음 턴 마나 +{ $mana }.
board-about-self-fleeting = { $name }: 생명력 { $life }(그중 { JOSA($fleeting, "은") } 이번 전투 한정). 다음 턴 마나 +{ $mana }.
board-about-end-turn = 턴을 끝냅니다.
board-next-mana = 다음 턴은 마나 { JOSA($mana, "으로") } 시작합니다.
board-hand-full = 손패가 가득 차서, 뽑을 때 생명력을 1 잃습니다.
board-hand-limit = 손패는 { $cards }장까지 들 수 있습니다.
board-about-sacrifice = 손패 한 장을 버리고 생명력을 1 얻습니다.
board-futile = 효과 없음.
board-move-wins = 이렇게 하면 이번 턴에 승리!
board-move-loses = 이렇게 하면 이번 턴에 패배!
board-ending-wins = 턴을 끝내면 승리!
board-ending-loses = 턴을 끝내면 패배!
board-choose-then-slot = 이 생물을 고른 다음 칸을 고르세요.
board-replaces = 내 { JOSA($card, "과") } 교체(기존 생물 사망).

board-look-announced = 예고
board-look-short-for = 줄임말 풀이
board-look-water = 물때
board-look-other-words = 화면의 다른 용어
board-look-signs = 기호

board-tip-aiming = ←→ 키와 Enter로 고르고, Esc로 돌아갑니다.
board-tip-weapon = 무기는 마나를 내고 턴마다 한 번 씁니다.
board-tip-take-weapon = 무기는 마나를 내고 턴마다 한 번 씁니다. { $key } 키로 집으세요.
board-tip-shield = 방패를 쓰러뜨려야 다른 대상을 공격할 수 있습니다.
board-tip-target = ←→ 키로 대상을 고르세요. 반격은 없고 상처는 남습니다.
board-tip-flooded-slot = 칸을 고르세요. 잠긴 칸(≈)에는 바다 생물만 설 수 있습니다.
board-tip-slot = ←→ 키로 칸을 고르고 Enter를 누르세요.
board-tip-all-attack = 공격할 생물을 고르거나, x 키로 상대에게 총공격하세요.
board-tip-attack = 생물 { $creatures }마리가 턴마다 한 번 공격할 수 있습니다(마치면 ==). 골라 보세요.
board-tip-pay = 이중 테두리 카드는 지금 낼 수 있습니다. ◆ 마나, ▲ 공격력, ♥ 생명력.
board-tip-full-hand = 손패가 꽉 차면 생명력을 잃습니다. Del로 카드를 생명력 1과 바꾸세요.
board-tip-asleep = 새 생물은 다음 내 턴까지 잠듭니다(zz). 이번 턴을 끝내세요.
board-tip-commands = "finish"나 "help" 같은 명령을 입력해도 됩니다.
board-tip-goal = 상대 생명력 { JOSA($life, "을") } 0으로 만드세요. 턴을 끝내도 남은 마나는 유지됩니다.
board-tip-placing-lanes = 생물은 정면을 공격하고, 정면에서 오는 공격을 막아 줍니다.
board-tip-placing-waterline = 육지 생물은 칸이 잠기면 익사합니다. "곧 잠김"을 조심하세요.
board-tip-placing-surf = 물가에서는 더 세게 칩니다. 물가는 움직이니 다음 라운드도 살피세요.
board-tip-opening-lanes = 1-7 또는 ←→ 키와 Enter로 카드를 고르세요. ◆ 마나, ▲ 공격력, ♥ 생명력.
board-tip-opening-waterline = 이제 라운드마다 물이 움직입니다. 언제인지는 내 칸 아래에 나옵니다.
board-tip-opening-surf = 물과 뭍의 경계 양쪽 칸이 물가입니다. 여기 선 생물은 더 세게 칩니다.
board-tip-ending = Tab으로 턴을 끝내면 내 생물이 ↑ 표시대로 공격합니다.
board-tip-resting = 새 생물은 한 턴 잠듭니다(zz). Tab으로 턴을 끝내세요. 마나는 남습니다.
board-tip-drowns = "{ board-fate-drowns }" 표시가 뜬 생물은 옮기거나 수위를 바꾸지 않으면 죽습니다.
board-tip-block = ↓ 표시는 상대 턴에 올 공격입니다. 그 줄에 생물을 놓아 막으세요.
board-tip-empty-lane = 정면이 빈 줄에서는 내 공격이 상대에게 바로 들어갑니다.
board-tip-look-up = 카드나 칸에서 = 키를 누르면 용어 설명이 나옵니다.

## 표류물

flotsam-thrown = 전투에서 쓰면 { $thrown }
flotsam-opened = 지도에서 열면 { $opened }
flotsam-either = 전투에서 쓰면 { $thrown } 지도에서 열면 { $opened }

## 부적을 달 수 있는 카드

charm-fits-creature = 생물 카드에 달 수 있다.
charm-fits-land = 육지 생물 카드에 달 수 있다.
charm-fits-shield = 방패 생물 카드에 달 수 있다.
charm-fits-small = 비용이 2 이하인 생물 카드에 달 수 있다.
charm-fits-large = 비용이 3 이상인 생물 카드에 달 수 있다.
charm-fits-spell = 주문 카드에 달 수 있다.
charm-fits-enemy-spell = 적 생물을 겨누는 주문 카드에 달 수 있다.
charm-fits-friend-spell = 아군을 겨누는 주문 카드에 달 수 있다.

## 종류

keepsake-kind-flotsam = 표류물
keepsake-kind-charm = 부적
keepsake-flotsam =
    { $rarity ->
        [rare] 희귀 표류물
        [uncommon] 고급 표류물
       *[common] 표류물
    }
keepsake-charm =
    { $rarity ->
        [rare] 희귀 부적
        [uncommon] 고급 부적
       *[common] 부적
    }
keepsake-facts-flotsam = { $kind }(일회용). { $text }
keepsake-facts-charm = { $kind }. { $text }

## 부적이 달린 카드

card-charm = 부적: { $charm }.
card-charmed = { $card }({ $charm })

## 얻고 쓰기

charm-could-go-on = 달 수 있는 카드: { $cards }.
pick-to-charm = { JOSA($charm, "을") } 어느 카드에 달까요?
flotsam-full = 이미 { $most }개를 가지고 있어 하나는 버려야 한다.
flotsam-to-drop = 표류물은 { $most }개까지 가질 수 있습니다. 무엇을 버릴까요?
flotsam-to-open = 가지고 있는 표류물입니다. 하나 열까요?
flotsam-for-throwing = 표류물(일회용). { $text }
flotsam-for-island = 지도에서 여는 표류물.
flotsam-none = 표류물이 없습니다.
flotsam-open = { $flotsam } 열기
flotsam-does-open = 열기
flotsam-does-show = 표류물({ $pieces })
guide-key-open = 표류물을 살펴보고 열기
guide-key-flotsam = 표류물로 이동, 다시 누르면 다음 표류물
guide-voyage-keepsakes = 표류물은 한 번만 쓸 수 있고 { $most }개까지 가질 수 있습니다. 전투에서 마나 없이 던지거나 지도에서 열어 보세요. 부적은 카드 한 장에 항해 내내 특성이나 능력을 주며, 그 카드에는 ♣ 표시가 붙습니다.
guide-sign-charm = 부적이 달린 카드
flotsam-heading = 표류물
island-tip-flotsam = 표류물은 마나 없이 한 번만 씁니다. 힘든 턴을 위해 아껴 두세요.
fight-tip-flotsam = 힘든 턴인가요? { $key } 키로 표류물을 꺼내세요. 마나가 들지 않습니다.
island-tip-charm = 부적은 항해 내내 그 카드에 남습니다. 카드마다 하나만 답니다.

## 결과, 그리고 안 되는 까닭

outcome-flotsam = '{ $flotsam }' 표류물을 얻는다.
outcome-charm = '{ $charm }' 부적을 얻는다.
outcome-flotsamRandom = 무작위 표류물을 얻는다.
outcome-charmRandom = 무작위 부적을 얻는다.
obstacle-charm = { JOSA($charm, "을") } 달 수 있는 카드가 없습니다.
obstacle-spares = 쓸 수 있는 것이 없습니다.
obstacle-for-duels = { JOSA($flotsam, "은") } 전투에서 쓰는 물건입니다.
obstacle-unhurt = 다친 곳이 없습니다.
move-refused-no-flotsam = 그런 표류물은 없습니다.
move-refused-not-thrown = 그 표류물은 지도에서만 쓸 수 있습니다.
refused-charm = { JOSA($charm, "은") } 그 카드에 달 수 없습니다.
refused-during-charm = 부적을 달 카드를 번호로 고르세요.
refused-during-drop = 표류물이 너무 많습니다. 하나를 버리거나 여세요.

## 이야기

story-charmed = { $card }에 { JOSA($charm, "을") } 달았다.
story-opened = { JOSA($name, "이") } { JOSA($flotsam, "을") } 열었다.
story-dropped = { JOSA($name, "이") } { JOSA($flotsam, "을") } 버렸다.

## 힌트

advice-throw = { $flotsam } 던지기
advice-open = { $flotsam } 열기
advice-drop = { $flotsam } 버리기
why-take-flotsam = 위기에서 구해 줄지도 모릅니다
why-take-charm = 잘 어울리는 카드가 있습니다
why-attach = 부적의 덕을 가장 크게 봅니다
why-open = 나중보다 지금 쓰는 편이 낫습니다
why-drop = 없어도 가장 덜 아쉽습니다

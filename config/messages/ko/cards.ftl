## 특성

trait-explained = { $trait }: { $rule }
trait-meaning = { $rule }
trait-name-shield = 방패
trait-rule-shield =
    { $rules ->
        [tides] 양옆의 빈 줄도 막는다.
       *[classic] 갓 놓였더라도 먼저 공격받아야 한다.
    }
trait-name-speedy = 속공
trait-rule-speedy = 등장한 턴에 바로 공격한다.
trait-name-sea = 바다
trait-rule-sea = 잠긴 칸에 설 수 있다.
trait-name-flying = 비행
trait-rule-flying =
    { $rules ->
        [tides] 정면의 비행·방패 생물만 막을 수 있다.
       *[classic] 방패를 넘어 공격한다.
    }
trait-name-drain = 고갈
trait-rule-drain =
    { $rules ->
        [tides]
            { $voice ->
                [foe] 나를 직접 공격하면 내가 모아 둔 마나를 없앤다.
               *[own] 상대를 직접 공격하면 상대가 모아 둔 마나를 없앤다.
            }
       *[classic] 상대를 직접 공격하면 상대의 마나를 모두 없앤다.
    }
trait-name-tidal = 조수
trait-rule-tidal = 세 번째 잠긴 칸부터 한 칸당 공격력 +1.
trait-name-rooted = 뿌리
trait-rule-rooted = 마른 칸이 { $dry }개 이상이면 공격력 +2.
trait-name-pack = 무리
trait-rule-pack = 양옆 생물 하나당 공격력 +1.
trait-name-armour = 갑옷
trait-rule-armour = 피해를 1 덜 받는다.
trait-name-thorns = 가시
trait-rule-thorns = 자신을 공격한 생물에게 피해를 2 준다.
trait-name-venom = 맹독
trait-rule-venom = 피해를 입힌 생물을 즉사시킨다.
trait-name-crush = 분쇄
trait-rule-crush =
    { $voice ->
        [foe] 처치하고 남은 피해를 나에게 준다.
       *[own] 처치하고 남은 피해를 상대에게 준다.
    }
trait-name-leech = 흡혈
trait-rule-leech =
    { $voice ->
        [foe] 나에게 준 피해만큼 상대가 생명력을 얻는다.
       *[own] 상대에게 준 피해만큼 주인이 생명력을 얻는다.
    }
trait-name-regrow = 재생
trait-rule-regrow = 턴마다 상처가 모두 낫는다.
trait-name-grow = 성장
trait-rule-grow = 턴마다 공격력과 생명력이 1씩 오른다.

## 효과

card-on-arrival = 등장할 때 { $effects }
effect-tag-mend = 치유 { $amount }
effect-text-mend = 모든 아군의 생명력을 { $amount } 올린다.
effect-tag-draw = 뽑기 { $amount }
effect-text-draw = 카드를 { $amount }장 뽑는다.
effect-tag-rebirth = 부활
effect-text-rebirth = 내 무덤 맨 위의 생물을 부활시킨다.
effect-tag-siphon = 흡수 { $amount }
effect-text-siphon = 상대의 생명력을 { $amount } 빼앗는다.
effect-tag-steal = 강탈
effect-text-steal = 적 생물 하나를 내 진영으로 데려온다.
effect-tag-bolt = 저격 { $amount }
effect-text-bolt = 적 생물 하나에게 피해를 { $amount } 준다.
effect-tag-blast = 직격 { $amount }
effect-text-blast = 상대에게 피해를 { $amount } 준다.
effect-tag-storm = 광역 { $amount }
effect-text-storm = 모든 적 생물에게 피해를 { $amount } 준다.
effect-tag-breaker = 격랑 { $amount }
effect-text-breaker = 상대에게 피해를 { $amount } 준다. 상대의 세 번째 잠긴 칸부터 한 칸당 1씩 더 준다.
effect-tag-rally = 격려 { $amount }
effect-text-rally = 모든 아군의 공격력을 { $amount } 올린다.
effect-tag-empower = +{ $amount }/+{ $amount }
effect-text-empower = 아군 하나의 공격력과 생명력을 { $amount }씩 올린다.
effect-tag-weaken = 약화 { $amount }
effect-text-weaken = 적 생물 하나의 공격력을 { $amount } 낮춘다.
effect-tag-rouse = 깨우기
effect-text-rouse =
    { $rules ->
        [tides] 아군 하나를 깨운다.
       *[classic] 아군 하나를 깨워 다시 공격할 수 있게 한다.
    }
effect-tag-sweep = 쓸어내기
effect-text-sweep = 적 생물 하나를 주인의 덱 맨 위로 쓸어 보낸다.
effect-tag-mana = 마나 +{ $amount }
effect-text-mana = 마나를 { $amount } 얻는다.
effect-tag-flood = 밀물 { $amount }
effect-text-flood =
    { $rules ->
        [tides] 수위를 { $amount }칸 올린다.
       *[classic] 양쪽 진영이 { $amount }칸씩 더 잠기고, 그곳의 육지 생물은 익사한다.
    }
effect-tag-ebb = 썰물 { $amount }
effect-text-ebb =
    { $rules ->
        [tides] 수위를 { $amount }칸 내린다.
       *[classic] 내 잠긴 칸 { $amount }개에서 물을 뺀다.
    }

## 목록과 카드 앞면

card-facts-creature = 마나 { $cost }, 공격력 { $damage }, 생명력 { $life }.
card-facts-spell = 마나 { $cost }.
card-copies = { $card }{ $times }{ $copies }
card-list-title = { $title } ({ $cards })
card-face-traits = { $traits }.
card-face-spell = 주문
card-face-weapon = 무기

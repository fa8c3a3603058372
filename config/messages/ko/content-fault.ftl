content-fault-idle = { JOSA($name, "에") } 아무 효과도 없습니다
content-fault-more-flotsam = { JOSA($name, "은") } 표류물을 주면 안 됩니다
content-fault-idle-perk = { JOSA($name, "에는") } 다음 특전을 쓸 수 없습니다: { $perks }

content-fault-zero = 0이면 안 됩니다
content-fault-all-zero = 모두 0이면 안 됩니다
content-fault-prices = 등급마다 올라야 합니다
content-fault-no-reward = 골드나 해금할 것이 있어야 합니다
content-fault-no-unlockable = { JOSA($name, "이라는") } { $kind } 항목은 없습니다
content-fault-no-entry = { JOSA($name, "이라는") } 항목은 없습니다

content-fault-no-colour = 글자 하나와 색을 적어야 합니다. 예: r e8504f
content-fault-colour-twice = { JOSA($letter, "에는") } 이미 색이 있습니다
content-fault-bad-change = { JOSA($change, "은") } "mirrored"도 아니고 "r=b" 형식도 아닙니다
content-fault-nothing-to-change = 그림에 바꿀 { JOSA($letter, "이") } 없습니다
content-fault-not-in-palette = { JOSA($letter, "은") } 팔레트에 없습니다
content-fault-bad-heading = 제목은 [Name] 또는 [Name] like [Other] r=b 형식이어야 합니다
content-fault-picture-twice = { JOSA($name, "에는") } 이미 그림이 있습니다
content-fault-no-model = 위쪽에 { JOSA($name, "이라는") } 그림이 없습니다.
content-fault-no-heading = 픽셀 행 위에는 그 그림의 [Name] 제목이 있어야 합니다
content-fault-large-picture = 여기 그림은 최대 { $width }×{ $height }입니다
content-fault-ragged = 행의 픽셀이 { $width }개여야 하는데 { $pixels }개입니다
content-fault-no-rows = { JOSA($name, "에") } 행이 하나도 없습니다
content-fault-unorderable = 적의 카드는 "effects"가 없고 대상을 고르지 않으며, 표시된 줄은 주문만 노릴 수 있습니다
content-fault-no-creature = 생물이어야 합니다
content-fault-no-island = 나란히 붙은 땅 두 칸이 없습니다

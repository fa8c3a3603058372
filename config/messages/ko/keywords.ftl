### forms는 낱말의 앞부분으로 찾는다. 조사와 어미는 뒤에 붙어도 되지만, "줄"이나 "공격"만 적으면 "줄어든다"와 "공격력"도 걸린다.

keyword-lane-word = 줄
keyword-lane-forms = 줄에, 줄을, 줄의, 줄은, 줄로, 줄과, 줄마다, 줄씩, #번 줄, 정면
keyword-lane-meaning = 서로 마주 보는 두 칸. 생물은 자기 줄로만 공격한다.

keyword-marked-lane-word = 표시된 줄
keyword-marked-lane-forms = 표시된 줄, 표시된 세 줄, 표시 줄
keyword-marked-lane-meaning = 적의 주문이나 특수 기술이 노리는 줄. 미리 표시된다.

keyword-strike-word = 공격
keyword-strike-forms = 공격하, 공격한, 공격할, 공격합, 공격해, 공격했, 공격을, 공격이, 공격은, 공격으로
keyword-strike-meaning = 턴을 끝내면 깨어 있는 생물이 저마다 정면의 생물을 공격한다. 정면이 비어 있으면 상대를 직접 공격한다.

keyword-lash-out-word = 즉시 타격
keyword-lash-out-forms = 타격
keyword-lash-out-meaning = 잠들어 있어도 곧바로 정면에 공격력만큼 피해를 준다. 공격으로 치지 않으며, 공격은 평소대로 따로 한다.

keyword-facing-word = 전방
keyword-facing-forms = 전방, 정면과 그 양옆
keyword-facing-meaning = 정면의 칸과 그 양옆 칸.

keyword-minion-word = 적 생물
keyword-minion-forms = 적 생물
keyword-minion-meaning = 상대가 부리는 생물. 상대의 카드에서도 '나'와 '내 생물'은 내 쪽을 가리킨다.

keyword-friend-word = 아군
keyword-friend-forms = 아군
keyword-friend-meaning = 내 진영의 생물.

keyword-surf-word = 물가
keyword-surf-forms = 물가
keyword-surf-meaning = 마지막 마른 칸과 첫 번째 잠긴 칸. 여기 선 생물은 더 세게 공격한다.

keyword-waterline-word = 수위
keyword-waterline-forms = 수위, 해안선
keyword-waterline-meaning = 마른 칸이 끝나는 경계. 양쪽 진영이 같고, 라운드가 끝날 때마다 움직인다. 아무리 올라도 { $dry }칸은 마른 채 남는다.

keyword-forecast-word = 물때표
keyword-forecast-forms = 물때표, 물때를 한 라운드
keyword-forecast-meaning = 다가올 라운드의 마른 칸 수. 양쪽 모두 볼 수 있다.

keyword-tide-turn-word = 물때 전환
keyword-tide-turn-forms = 물때 전환, 물때가 바뀌, 물때가 바뀔, 물때가 바뀐, 물때가 바뀝
keyword-tide-turn-meaning = 밀물이 썰물로, 또는 썰물이 밀물로 바뀌는 것.

keyword-flooded-word = 잠긴 칸
keyword-flooded-forms = 잠긴, 잠기, 잠길, 잠깁, 잠겨, 잠겼
keyword-flooded-meaning = 물에 잠긴 칸. 바다 생물만 설 수 있다.

keyword-drown-word = 익사
keyword-drown-forms = 익사
keyword-drown-meaning = 육지 생물은 물에 잠기면 죽는다.

keyword-push-word = 밀기
keyword-push-forms = 밀기, 민다, 밀고, 밀어, 밀면, 밀려, 밉니다, 바다 쪽
keyword-push-meaning = 생물을 바다 쪽으로 옮긴다. 사이의 생물은 뛰어넘고, 도착한 칸의 생물과는 자리가 바뀐다.

keyword-pull-word = 당기기
keyword-pull-forms = 당기, 당긴, 당겨, 당깁, 뭍 쪽
keyword-pull-meaning = 생물을 뭍 쪽으로 옮긴다. 사이의 생물은 뛰어넘고, 도착한 칸의 생물과는 자리가 바뀐다.

keyword-swap-word = 자리바꿈
keyword-swap-forms = 자리바꿈, 원하는 칸으로 옮, 자리를 바꾸, 자리를 바꾼, 자리를 바꿔, 자리를 바꿉
keyword-swap-meaning = 생물을 같은 진영의 다른 칸으로 옮긴다. 그 칸에 있던 생물과는 자리가 바뀐다.

keyword-moved-word = 옮겨질 때
keyword-moved-forms = 옮겨지, 옮겨진, 옮겨질
keyword-moved-meaning = 어느 쪽이 했든, 밀리거나 당겨지거나 자리가 바뀌는 것. 조건은 도착한 칸으로 따진다.

keyword-dying-together-word = 동시 사망
keyword-dying-together-forms = 동시에 죽, 함께 죽, 아군이 죽을 때, 아군이 익사할 때, 생물이 죽을 때, 생물이 익사할 때
keyword-dying-together-meaning =
    { $form ->
        [polite] 밀물이나 주문 한 번에 동시에 죽은 생물끼리는 서로의 죽음에 반응하지 않습니다. 자기가 죽을 때의 능력만 발동합니다.
       *[plain] 밀물이나 주문 한 번에 동시에 죽은 생물끼리는 서로의 죽음에 반응하지 않는다. 자기가 죽을 때의 능력만 발동한다.
    }

keyword-asleep-word = 잠듦
keyword-asleep-forms = 잠듦, 잠들, 잠든, 잠듭, 깨우, 깨운, 깨워, 깨웁, 깨어
keyword-asleep-meaning =
    { $rules ->
        [tides] 새로 놓인 생물은 곧바로 줄을 막지만, 공격은 주인의 다음 턴부터 한다.
       *[classic] 새로 놓인 생물은 주인의 다음 턴이 되어야 공격할 수 있다.
    }

keyword-stun-word = 기절
keyword-stun-forms = 기절
keyword-stun-meaning = 생물이 잠들어 다음 공격 기회를 한 번 놓친다.

keyword-summon-word = 소환
keyword-summon-forms = 소환, 토큰
keyword-summon-meaning = 토큰을 만든다. 토큰은 카드가 아닌 생물로, 사라지면 돌아오지 않는다. 가장 뭍 쪽의 빈칸에 놓이며, 바다 토큰은 잠긴 칸부터 채운다.

keyword-arrive-word = 등장
keyword-arrive-forms = 등장
keyword-arrive-meaning = 생물이 칸에 놓이는 것.

keyword-neighbours-word = 양옆
keyword-neighbours-forms = 양옆, 옆 칸, 이웃
keyword-neighbours-meaning = 바로 왼쪽 칸과 오른쪽 칸에 있는 생물.

keyword-outermost-word = 가장 바깥
keyword-outermost-forms = 가장 바깥
keyword-outermost-meaning = 바다 쪽으로 가장 멀리 나가 있는 생물.

keyword-frailest-word = 가장 약한
keyword-frailest-forms = 가장 약한
keyword-frailest-meaning = 생명력이 가장 적은 생물. 같으면 뭍 쪽에 있는 생물.

keyword-strongest-word = 가장 강한
keyword-strongest-forms = 가장 강한
keyword-strongest-meaning = 자기 공격력이 가장 높은 생물. 물가와 지속 효과는 치지 않는다. 같으면 뭍 쪽에 있는 생물.

keyword-armour-word = 갑옷
keyword-armour-forms = 갑옷 #
keyword-armour-meaning = 생물이 받는 모든 피해가 갑옷 1당 1씩 줄어든다.

keyword-half-life-word = 생명력 절반
keyword-half-life-forms = 생명력이 절반, 생명력 절반, 절반으로 떨어
keyword-half-life-meaning = 수호자는 생명력이 처음 절반으로 떨어지면 다음 자기 턴이 끝난 뒤부터 전법을 바꾼다.

keyword-storm-word = 폭풍
keyword-storm-forms = 폭풍
keyword-storm-meaning = 길어진 전투를 끝낸다. 턴마다 차례인 쪽에 피해를 주며, 피해는 라운드마다 두 배가 된다.

keyword-graveyard-word = 무덤
keyword-graveyard-forms = 무덤
keyword-graveyard-meaning = 죽은 내 생물이 쌓이는 곳. 마지막에 죽은 생물이 맨 위에 온다.

keyword-revive-word = 부활
keyword-revive-forms = 부활
keyword-revive-meaning = 마지막에 죽은 생물이 설 수 있는 첫 빈칸으로 돌아온다. 이 생물 자신일 수도 있다.

keyword-pile-word = 남은 덱
keyword-pile-forms = 남은 덱, 덱으로 쓸
keyword-pile-meaning = 덱에서 아직 뽑지 않은 카드.

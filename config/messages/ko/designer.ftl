designer-card-title = 카드 만들기
designer-token-title = 토큰 만들기
designer-preview-title = 미리 보기

designer-name = 이름
designer-name-about = Enter로 바꿉니다.
designer-kind = 종류
designer-kind-about = 생물은 칸에 남고, 주문은 한 번 발동합니다.
designer-cost = 비용
designer-cost-about = 낼 때 드는 마나입니다.
designer-damage = 공격력
designer-damage-about = 공격할 때 주는 피해입니다.
designer-life = 생명력
designer-life-about = 이만큼 피해를 받으면 죽습니다.
designer-trait = 특성
designer-add-trait = 특성 추가
designer-add-trait-about = 방패, 바다, 비행 같은 것입니다.
designer-effect = 효과
designer-add-effect = 효과 추가
designer-effect-about-spell = 주문이 하는 일입니다.
designer-effect-about-creature = 생물이 등장할 때 하는 일입니다.
designer-amount-about = 수치입니다.
designer-ability = 능력
designer-add-ability = 능력 추가
designer-add-ability-about = 무엇을 할지 고른 다음 언제, 누구에게, 얼마나 할지 정합니다.

designer-key-list = 목록
designer-key-remove = 삭제
designer-key-undo = 되돌리기
designer-key-keep = 카드 확정

designer-name-title = 카드 이름
designer-name-rule = 이름에는 { JOSA($rule, "을") } 써야 합니다.
designer-name-taken = { JOSA($name, "이라는") } 카드가 이미 있습니다.
designer-lanes-title = 줄
designer-lanes-rule = 1~{ $slots }번 칸 중에서 1~{ $most }개를 적으세요. 예: 2 4 3
designer-no-such-lanes = 그런 칸은 없습니다.
designer-flawed-title = 아직 덜 된 카드입니다
designer-flaw = { $flaw }.
designer-ability-flaw = 능력 { $ability }: { $flaw }.
designer-leave-title = 카드 만들기를 마칠까요?
designer-stay = 계속 만들기
designer-keep = 카드 확정
designer-discard = 변경 내용 버리기

designer-part =
    { $code ->
        [when] 언제
        [of] 누구의
        [if] 조건
        [amount] 수치
        [per] 비례
        [to] 대상
        [which] 한정
        [once] 한 번
        [every] 주기
        [phase] 단계
        [token] 토큰
        [lanes] 줄
       *[other] { $code }
    }
designer-code =
    { $code ->
        [cast] 시전 시
        [always] 항상
        [arrive] 등장 시
        [strike] 공격 시
        [hit] 플레이어 타격 시
        [kill] 처치 시
        [hurt] 피해를 입을 때
        [die] 죽을 때
        [drown] 익사 시
        [moved] 옮겨질 때
        [flood] 밀물
        [ebb] 썰물
        [tide-turn] 물때가 바뀔 때
        [spell] 주문 뒤
        [start] 턴 시작
        [end] 턴 끝
        [half] 생명력 절반
        [begin] 대결 시작
        [friend] 아군
        [enemy] 적 생물
        [in-surf] 물가
        [in-water] 물속
        [ashore] 뭍
        [blocked] 막힌 줄
        [unblocked] 열린 줄
        [alone] 혼자
        [flanked] 양옆에 생물
        [wounded] 상처 입음
        [sea] 바다
        [land] 육지
        [shield] 방패
        [flying] 비행
        [pack] 무리
        [small] 작음
        [large] 큼
        [token] 토큰
        [card] 카드
        [high-tide] 만조
        [low-tide] 간조
        [empty-hand] 빈 손패
        [no-friends] 아군 없음
        [behind] 열세
        [damage] 피해
        [heal] 회복
        [might] 공격력 증가
        [weaken] 약화
        [grow] 성장
        [armour] 갑옷
        [stilts] 죽마
        [push] 밀기
        [pull] 당기기
        [swap] 자리바꿈
        [sink] 익사시키기
        [stun] 기절
        [wake] 깨우기
        [lash] 즉시 타격
        [sweep] 쓸어 보내기
        [summon] 소환
        [revive] 부활
        [draw] 카드 뽑기
        [mana] 마나
        [tax] 마나 빼앗기
        [surge] 해일
        [reverse] 물때 뒤집기
        [friends] 모든 아군
        [enemies] 모든 적 생물
        [shields] 방패 수
        [flooded] 잠긴 칸
        [dry] 마른 칸
        [hand] 손패
        [grave] 무덤
        [drowned] 익사한 생물
        [spells] 주문 수
        [neighbours] 양옆 생물
        [life] 생명력
        [you] 나
        [opponent] 상대
        [self] 이 생물
        [it] 그 생물
        [opposite] 정면
        [facing] 전방
        [others] 다른 아군
        [all] 모든 생물
        [strongest-enemy] 가장 강한 적
        [frailest-enemy] 가장 약한 적
        [frailest-friend] 가장 약한 아군
        [outermost-enemy] 가장 바깥의 적
        [outermost-friend] 가장 바깥의 아군
        [lane] 줄
        [chosen-enemy] 고른 적 생물
        [chosen-friend] 고른 아군
        [turn] 턴마다
        [duel] 대결마다
        [mend] 치유
        [rebirth] 환생
        [siphon] 흡수
        [steal] 강탈
        [bolt] 번개
        [blast] 폭발
        [storm] 폭풍
        [breaker] 큰 파도
        [rally] 결집
        [empower] 강화
        [rouse] 각성
       *[other] { $code }
    }
designer-token = { $name } { $damage }/{ $life }

record-no-format = 저장 파일도 리플레이도 아닙니다. "format" 번호가 없습니다
record-many-tokens = JSON 토큰이 너무 많습니다. 한도는 { $most }개입니다
record-many-actions = 행동이 너무 많습니다. 한도는 { $most }개입니다
record-newer-format = 더 새로운 버전의 Tidefall이 만든 파일입니다(형식 { $format }, 규칙 { $rules }). 이 버전은 형식 { $knownFormat }, 규칙 { JOSA($knownRules, "까지") } 읽습니다
record-newer-mechanic = 더 새로운 버전의 Tidefall이 만든 파일입니다(이 버전이 모르는 { JOSA($name, "이") } 나옵니다)
record-not-over = 끝나지 않은 게임입니다
record-too-long = 게임이 너무 길어 저장할 수 없습니다. 기록에는 행동 { $actions }개, { $mebibytes } MiB까지 담깁니다. 마지막 저장 파일은 그대로 남습니다.
record-no-save = { JOSA($name, "이라는") } 저장 파일은 없습니다.
record-protected = 덮어쓸 수 없습니다. { $fault }.

record-no-command = { $number }번째 행동에서 손상됨: { JOSA($action, "은") } 명령이 아닙니다
record-refused = { $number }번째 행동에서 손상됨: { JOSA($action, "을") } 실행할 수 없습니다: { $refusal }
record-no-checksum = { $number }번째 행동에서 손상됨: { JOSA($action, "에") } 체크섬이 없습니다
record-diverges = { $number }번째 행동에서 손상됨: { JOSA($action, "의") } 결과가 기록과 다릅니다
record-ends-early = { $number }번째 행동에서 손상됨: 행동이 너무 일찍 끝납니다
record-broken = 손상됨: { $syntax }
record-damaged-and-broken = { $damage }({ $syntax })

record-bad-date = ISO 날짜여야 합니다
record-bad-id = 영문자와 숫자 1~64자여야 합니다
record-improved-late = 카드의 강화 형태가 그 카드보다 먼저 정의되어 있지 않습니다
record-misplaced-pick = 카드는 장소에서만 고를 수 있습니다
record-islands-unfit = 지도와 맞지 않는 섬이 있습니다
record-bad-card = 생물에는 생명력이, 주문에는 효과가 있어야 하며, 대상은 주문의 첫 번째 효과만 고를 수 있습니다
record-unknown-card = 기록에 정의되지 않은 카드를 가진 쪽이 있습니다
record-island-unfit = 섬이 지도와 맞지 않습니다

stored-computer = 컴퓨터
stored-opponent = 상대
stored-duel-title = { $first } 대 { $second }

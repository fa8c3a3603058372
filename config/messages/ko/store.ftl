store-place = 데이터는 { JOSA($path, "에") } 보관합니다.
store-place-installed = Tidefall이 패키지로 설치되어 있어 데이터는 { JOSA($path, "에") } 보관합니다.
store-place-read-only = 게임 폴더가 읽기 전용이라 데이터는 { JOSA($path, "에") } 보관합니다.
store-place-begun = 데이터는 처음 만든 곳인 { JOSA($path, "에") } 그대로 둡니다.
store-place-unused = { JOSA($path, "에") } 쓰이지 않는 데이터가 따로 있습니다. 복사해 오거나 --data-dir에 그 폴더를 지정하세요.
store-profile-missing = 프로필이 없어 새로 만들었습니다. 예전 프로필은 데이터 복구에서 복원할 수 있습니다.
store-profile-away = 프로필에 접근할 수 없습니다({ $fault }).
store-profile-damaged = 프로필이 손상되었습니다({ $fault }). 데이터 복구나 "tidefall data repair"로 복원할 수 있습니다.

store-unknown-kind = 덱, 지도, 저장 파일, 리플레이, 순위표, 항해 일지, 설정 파일, 프로필 중 어느 것도 아닙니다
store-no-folder = 폴더여야 합니다
store-stray = 엉뚱한 파일입니다. 이런 파일은 여기에 두지 않습니다
store-finished-save = 끝난 게임이므로 리플레이 폴더에 있어야 합니다
store-result-waiting = 끝난 게임의 결과가 아직 기록되지 않았습니다
store-scores-surplus = 기록이 { $entries }개입니다. 순위표에는 { $room }개까지 남깁니다
store-score-refuted = { JOSA($name, "의") } 리플레이에서는 { $score }점이 나오지 않습니다
store-replay-unlisted = 리플레이 { JOSA($replay, "에") } 해당하는 기록이 없습니다
store-replay-unscored = { JOSA($map, "에서") } 점수를 낸 도전이 아닙니다
store-scores-outdated = 지도의 모양이 달랐을 때 세운 기록입니다

store-original-kept = 원본은 { JOSA($path, "에") } 있습니다.
store-moved = { JOSA($path, "을") } { JOSA($place, "으로") } 옮겼습니다.
store-moved-finished = 끝난 게임 { JOSA($path, "을") } { JOSA($place, "으로") } 옮겼습니다.
store-moved-scores = { JOSA($map, "의") } 예전 모양에서 세운 기록을 별도의 순위표로 옮겼습니다.
store-profile-mended = 마지막 정상 사본에서 프로필을 복원했습니다({ $gold }골드).
store-profile-begun = 프로필의 정상 사본이 없어 새로 만들었습니다.
store-settings-mended = 설정에서 읽을 수 없는 부분을 지웠습니다.
store-record-cut = { JOSA($path, "을") } 온전한 행동 { $actions }개까지만 남기고 잘랐습니다.
store-scores-rebuilt = 온전한 줄과 리플레이로 { JOSA($path, "을") } 다시 만들었습니다: 기록 { $entries }개.

store-replaced-kept = 교체된 파일은 { JOSA($path, "에") } 보관했습니다.
store-profile-loaded = 프로필을 불러왔습니다({ $gold }골드).
store-profile-reset = 프로필을 초기화했습니다.
store-profile-exported = 프로필을 { JOSA($path, "으로") } 내보냈습니다.
store-profile-restored = 프로필을 복원했습니다({ $gold }골드).
store-restored = { JOSA($path, "을") } 복원했습니다.
store-no-backup = { JOSA($name, "이라는") } 백업은 없습니다. 목록은 "tidefall data restore"로 볼 수 있습니다.
store-backup-homeless = { JOSA($name, "은") } 데이터 폴더에 돌아갈 자리가 없습니다. 파일은 { JOSA($path, "에") } 있습니다.

store-settings-unreadable = 설정을 바꿀 수 없습니다. { $fault }.
store-settings-bad-line = { JOSA($line, "은") } "key = value" 형식이 아니어서 무시합니다
store-settings-bad-value = { JOSA($key, "에는") } { JOSA($allowed, "만") } 쓸 수 있습니다. { $found } 대신 { JOSA($fallback, "을") } 씁니다
store-settings-volume = 0~100 사이의 정수
store-settings-name = 제어 문자가 없는 1~{ $longest }자의 글

store-scores-unreadable = 최고 기록을 바꿀 수 없습니다. { $fault }.
store-scores-bad-score = { $row }행: 점수 { JOSA($score, "은") } 숫자로만 적은 정수여야 합니다
store-scores-bad-line = { $row }행: { JOSA($line, "은") } 기록이 아닙니다. 기록은 name,score,replay 형식입니다

store-unscored-duel = 이것은 대결입니다. 점수는 원정과 항해에만 있습니다
store-unscored-unfinished = 끝나지 않은 게임의 저장 파일입니다. 점수를 올리려면 리플레이가 필요합니다
store-unscored-autoplayed = 컴퓨터가 대신 한 도전이라 점수가 없습니다
store-unscored-assisted = 도움을 받은 도전이라 점수가 없습니다
store-unscored-practice = 연습으로 한 도전이라 점수가 없습니다
store-unscored-name = 플레이어 이름은 1~{ $longest }자여야 합니다
store-unscored-marked = 여기서 도움을 받았거나 자동 진행, 연습으로 한 게임이라 점수가 없습니다
store-unscored-later = 그날의 첫 시도가 아닙니다. 첫 시도만 인정됩니다
store-unscored-own-later = 그날 내가 한 첫 시도가 아닙니다. 첫 시도만 인정됩니다
store-unscored-edited = 편집되었거나 이 버전과 다른 카드로 한 도전입니다
store-unscored-listed = { JOSA($name, "은") } 이미 그날의 순위표에 있습니다. 첫 시도만 인정됩니다

store-profile-not-whole = 정수여야 합니다
store-profile-negative = 음수이면 안 됩니다
store-profile-not-flag = true나 false여야 합니다
store-profile-not-text = 문자열이어야 합니다
store-profile-not-amounts = 이름과 숫자로 된 객체여야 합니다
store-profile-not-object = 프로필이 아닙니다. JSON 객체가 들어 있어야 합니다
store-profile-lacks = 프로필이 아닙니다. { JOSA($keys, "이") } 없습니다

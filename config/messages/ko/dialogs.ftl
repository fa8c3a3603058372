dialog-yes = 예
dialog-no = 아니요
dialog-type-something = 먼저 내용을 입력하세요.
dialog-more-options = { $count }개 더
dialog-failed = 실패했습니다
page-more = { $arrow } { $lines }줄 더

unsaved-save-as = 저장할 이름
unsaved-overwrite = 덮어쓸까요?
unsaved-save-and-leave = 저장 후 나가기
unsaved-discard = 변경 내용 버리기

prompt-go-on = 계속하려면 Enter를 누르세요.
prompt-ok = 확인
window-too-small = 창이 너무 작습니다({ $width }x{ $height }). { $leastWidth }x{ $leastHeight } 이상으로 키워 주세요.

file-elsewhere = 다른 곳에 있는 파일
file-folder-above = 상위 폴더
file-type-path = 경로 입력
file-which-path = 파일이나 폴더의 경로
file-unlisted = 이 폴더의 목록을 볼 수 없습니다: { $cause }.
file-choose = { $extensions } 파일을 고르세요

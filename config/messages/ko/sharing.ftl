over-share = 공유
does-share = 공유
share-title = 이 게임 공유
share-as-summary = 채팅에 올릴 요약 복사
share-as-code = 친구에게 도전장으로 보낼 코드 복사
share-as-html = 웹 페이지로 저장
share-as-cast = asciinema 녹화로 저장
share-copied = 터미널이 허용한다면 클립보드에 복사되었습니다. 안 되면 여기서 직접 선택하세요.
share-saved-html = 페이지를 저장했습니다. 다른 파일 없이 어느 브라우저에서나 열립니다.
share-saved-cast = 녹화를 저장했습니다. 100x30 창에서 "asciinema play"로 볼 수 있습니다.
share-reviewing = 복기하는 중: { $turns }턴 중 { $done }턴
share-drawing = 게임의 모든 화면을 그리는 중…
share-interrupted = 복기가 중단되어 페이지를 만들지 못했습니다.
help-command-share = 게임을 채팅용 요약, 웹 페이지, asciicast로 출력합니다.

share-heading = Tidefall: { $title }
share-run-title = { $title }, { $difficulty }
share-duel-title = { $deck } 덱 대결
share-standing = { $players }: { $result }.
share-run-result = { $reach }, { $points }점
share-duel-result = { JOSA($winner, "이") } 생명력 { JOSA($life, "을") } 남기고 { $round }라운드에 승리
share-unfinished = 진행 중, { $progress }
share-autoplayed = 컴퓨터가 대신 한 게임.
share-assisted = 도움을 받은 게임.
share-practice = 연습 게임.

share-leg = { $duels } { $island }
share-best-card = 최고의 카드: { $card }
share-challenge = 같은 항해 해 보기: { $command }

page-route = 경로
page-route-note = 점선은 상륙지에서 시작합니다. 대결에는 번호를 붙였고, 지나친 곳은 흐리게 그렸습니다.
page-chart = { $island } 해도
page-elite = 정예
page-warden = 수호자
page-duel-won =
    { $wounds ->
        [0] 상처 없음
       *[other] 생명력 −{ $wounds }
    }
page-duel-lost = 패배
page-chance = { JOSA($player, "의") } 승률
page-life = { JOSA($player, "의") } 생명력
page-turning-points = 승부처
page-no-turning-points = 복기해 보니 승률을 5%p 이상 잃은 턴은 없었습니다.
page-deck-of = { JOSA($player, "의") } 덱({ $cards }장)
page-spell = 마나 { $cost }
page-creature = 마나 { $cost } · 공격력 { $damage } · 생명력 { $life }
page-challenge = 같은 항해 해 보기
page-footer = Tidefall은 터미널에서 즐기는 카드 게임입니다.

bot-exit-signal = 시그널 { $signal }
bot-exit-code = 종료 코드 { $code }
bot-value-list = 목록
bot-value-object = 객체
bot-value-nothing = 빈 값
bot-long-line = { $bytes }바이트가 넘는 줄을 출력했습니다
bot-bad-json = 출력한 { JOSA($line, "은") } "type"이 있는 JSON 객체가 아닙니다
bot-other-protocol = 봇은 프로토콜 { JOSA($theirs, "을") }, 이 게임은 { JOSA($ours, "을") } 씁니다
bot-illegal-move = 선택지에 없는 { JOSA($move, "을") } 골랐습니다
bot-not-reading = 입력을 더 읽지 않습니다
bot-stopped = 중단되었습니다
bot-timeout = { $time }ms 안에 { JOSA($type, "을") } 보내지 않았습니다
bot-move-for-hello = hello 대신 move를 보냈습니다
bot-wrong-id = 요청한 id는 { $asked }인데 id가 { $id }인 move를 보냈습니다
bot-unasked-move = 요청하지 않았는데 id가 { $id }인 move를 보냈습니다
bot-ended = { JOSA($how, "으로") } 끝났습니다
bot-ended-saying = { JOSA($how, "으로") } 끝났습니다: { $cause }

bot-cannot-start = 봇 { JOSA($command, "을") } 실행할 수 없습니다: { $cause }.
bot-forfeits = { $name } 몰수패({ $reason }): { $detail }.

bot-advice-illegal-move = 응답은 {"{"}"type":"move","id":ID,"move":TEXT{"}"} 형식입니다. TEXT에는 "choices" 중 하나를 그대로 적으세요.
bot-advice-wrong-id = "choose"마다 그 "id"를 숫자로 넣어 한 번씩 답하고, 다른 메시지에는 move로 답하지 마세요.
bot-advice-bad-hello = 첫 줄에는 {"{"}"type":"hello","protocol":1,"name":"Your bot"{"}"} 형식으로 답하세요.
bot-advice-bad-json = stdout에는 한 줄에 JSON 객체 하나만 쓰세요. 나머지는 stderr로 보내면 됩니다.
bot-advice-long-line = 메시지마다 줄바꿈으로 끝내세요.
bot-advice-crash = stdin이 끝날 때까지 계속 읽으세요. "over" 뒤에도 다음 게임이 이어집니다. 모르는 type이나 키는 건너뛰세요.
bot-advice-timeout = 메시지마다 줄바꿈으로 끝내고 stdout을 flush하세요. --move-time MS로 시간을 늘릴 수 있습니다.
bot-check-forfeit = { $detail }({ $reason }).
bot-duty-hello = hello 보내기
bot-duty-plays =
    { $rules ->
        [classic] 클래식 규칙으로 여러 판 연달아 하기
       *[tides] 물때 규칙으로 여러 판 연달아 하기
    }
bot-duty-ignores = 모르는 type과 키 무시하기
bot-duty-name = 짧고 출력할 수 있는 이름 대기
bot-check-renamed = "{ $name }" 이름으로 표시됩니다.
bot-duty-exits = 입력이 끝나면 종료하기
bot-check-killed = 종료하지 않아 강제로 끝냈습니다.
bot-check-needs-command = bot check에는 명령이 필요합니다. 예: tidefall bot check "python3 bot.py"
bot-verdict-ok = 통과
bot-verdict-note = 참고
bot-verdict-wrong = 오류
bot-check-passed = { JOSA($command, "은") } 프로토콜을 지킵니다.
bot-check-failed = { JOSA($command, "은") } 프로토콜을 지키지 않습니다.

invite-form = 초대장은 192.168.1.20:7337/KEY 같은 형식입니다.
invite-too-long = 초대장치고는 너무 깁니다. { invite-form }
invite-none = { JOSA($typed, "은") } 초대장이 아니거나 일부가 빠졌습니다. { invite-form }
invite-cut-off = 초대장이 잘렸습니다. 키가 { $wanted }자여야 하는데 { $length }자입니다. 줄 전체를 다시 복사하세요.
invite-overlong = 초대장 끝에 다른 글자가 붙었습니다. 키가 { $wanted }자여야 하는데 { $length }자입니다. 줄 전체를 다시 복사하세요.
invite-bad-key = 초대장의 키에 들어갈 수 없는 문자가 있습니다. 다시 복사하세요.
invite-bad-port = 초대장의 포트는 1~{ $most } 사이여야 합니다(입력한 값: { $typed }).

host-port-busy = { JOSA($place, "에서") } 대결을 열 수 없습니다. 다른 프로그램이 { $port }번 포트를 쓰고 있습니다. --port로 다른 포트를 고르세요.
host-port-reserved = { JOSA($place, "에서") } 대결을 열 수 없습니다. { $port }번 포트는 시스템 전용입니다. --port로 1023보다 큰 포트를 고르세요.
host-foreign-address = { JOSA($place, "에서") } 대결을 열 수 없습니다. { JOSA($address, "은") } 이 컴퓨터의 주소가 아닙니다.
host-cannot-listen = { JOSA($place, "에서") } 대결을 열 수 없습니다: { $reason }.
host-duel-ended = 이미 끝난 대결이고 리플레이에 양쪽 손패가 드러나 있어 다시 열 수 없습니다.
host-guest-garbled = 게스트가 알 수 없는 내용을 보내서({ $where }) 돌려보냈습니다.

dial-refused = { $place } 연결이 거부되었습니다. 그곳에 열린 대결이 없습니다. 호스트가 아직 기다리고 있나요?
dial-unknown = { JOSA($address, "이라는") } 컴퓨터를 찾을 수 없습니다.
dial-no-answer = { JOSA($place, "에서") } 응답이 없습니다. 호스트와 같은 네트워크인지, 방화벽이 막고 있지 않은지 확인하세요.
dial-hung-up = { JOSA($place, "에서") } 인사도 하기 전에 연결을 끊었습니다.
dial-no-host = { JOSA($place, "에서") } 응답한 것은 Tidefall 호스트가 아닙니다({ $cause }).
dial-other-host = { JOSA($place, "에서") } 응답한 호스트는 지문이 달라 이 초대장을 만든 쪽이 아닙니다. 호스트에게 최신 초대장을 받으세요.
dial-no-hello = { JOSA($place, "에서") } 응답한 것은 Tidefall 호스트가 아닙니다(hello 없음).
greeting-has =
    { $what ->
        [protocol] { $version }(프로토콜 { $number })
       *[rules] { $version }(규칙 { $number })
    }
greeting-theirs-older =
    { $who ->
        [host] 호스트의 Tidefall이 더 오래되었습니다. 호스트는 { $theirs }, 내 쪽은 { $yours }입니다. 호스트가 업데이트해야 합니다.
       *[guest] 게스트의 Tidefall이 더 오래되었습니다. 게스트는 { $theirs }, 내 쪽은 { $yours }입니다. 게스트가 업데이트해야 합니다.
    }
greeting-yours-older =
    { $who ->
        [host] 내 Tidefall이 더 오래되었습니다. 호스트는 { $theirs }, 내 쪽은 { $yours }입니다. 업데이트해 주세요.
       *[guest] 내 Tidefall이 더 오래되었습니다. 게스트는 { $theirs }, 내 쪽은 { $yours }입니다. 업데이트해 주세요.
    }
greeting-some-version = 알 수 없는 버전
rebuff-secret = 비밀 값이 틀려 호스트가 이 초대장을 받지 않습니다. 초대장을 다시 받으세요.
rebuff-taken = 호스트에게 이미 게스트가 있습니다.
rebuff-seat = 이 대결은 처음 시작한 게스트만 이어 할 수 있습니다. 그때 쓴 컴퓨터와 데이터 폴더로 참가하세요.
rebuff-version = 호스트의 대결은 내 Tidefall보다 새로운 규칙을 씁니다. 업데이트해 주세요.
rebuff-garbled = 호스트가 이쪽에서 보낸 내용을 이해하지 못했거나, 내 덱 또는 이름을 받지 않습니다.
rebuff-unknown = 호스트가 참가를 거절했습니다.
guest-host-garbled = 호스트가 알 수 없는 내용을 보냈습니다({ $where }).
garbled-line = 너무 길거나 JSON이 아닌 줄
garbled-offer = 대결 도중의 제안
garbled-early-move = 시작하기 전에 둔 수
garbled-unagreed = 합의하지 않은 대결
guest-host-stopped =
    { $who ->
        [host] 호스트가 대결을 닫았습니다.
       *[named] { JOSA($name, "이") } 대결을 닫았습니다.
    }
guest-out-of-place = 대결에서는 할 수 없는 일입니다.
guest-save-behind = 호스트의 저장 파일이 뒤처져 있어, 이전 수부터 대결을 이어 갑니다.
garbled-order = 순서가 어긋난 수
garbled-late-move = 끝난 뒤에 둔 수
garbled-early-end = 끝나기 전에 온 종료 알림
garbled-move = 있을 수 없는 수
guest-replay-refused = 호스트의 리플레이를 보관하지 않습니다: { $why }.
witness-missing = 없거나 너무 큽니다
witness-other-table = 시작 상태가 다릅니다
witness-other-length = 수의 개수가 다릅니다
witness-damaged = { $damage }
witness-differs = { $action }번째 수가 직접 본 것과 다릅니다

meeting-gave-up =
    { $who ->
        [host] 호스트가 { $seconds }초 안에 돌아오지 않았습니다.
        [guest] 게스트가 { $seconds }초 안에 돌아오지 않았습니다.
       *[named] { JOSA($name, "이") } { $seconds }초 안에 돌아오지 않았습니다.
    }
meeting-changed-rules = { JOSA($name, "이") } 규칙을 바꿨습니다.
meeting-changed-decks = { JOSA($name, "이") } 덱을 바꿨습니다.
meeting-silent =
    { $who ->
        [host] 호스트가 { $seconds }초째 응답이 없습니다.
        [guest] 게스트가 { $seconds }초째 응답이 없습니다.
       *[named] { JOSA($name, "이") } { $seconds }초째 응답이 없습니다.
    }
meeting-garbled =
    { $who ->
        [host] 호스트가 프로토콜을 어겨 연결을 끊었습니다.
        [guest] 게스트가 프로토콜을 어겨 연결을 끊었습니다.
       *[named] { JOSA($name, "이") } 프로토콜을 어겨 연결을 끊었습니다.
    }
meeting-dropped =
    { $who ->
        [host] 호스트와의 연결이 끊겼습니다.
        [guest] 게스트와의 연결이 끊겼습니다.
       *[named] { JOSA($name, "과의") } 연결이 끊겼습니다.
    }
meeting-left =
    { $who ->
        [host] 호스트가 나갔습니다.
        [guest] 게스트가 나갔습니다.
       *[named] { JOSA($name, "이") } 나갔습니다.
    }
meeting-awaiting-return = 돌아오기를 기다립니다.
meeting-awaiting-guest = 게스트를 기다립니다.
meeting-connecting = 연결하는 중...
meeting-awaiting = { JOSA($name, "을") } 기다립니다.
meeting-awaiting-resumption = 대결을 다시 이어 갈지 몰라 기다립니다.
meeting-reconnecting = 다시 연결하는 중...
meeting-not-saved = 저장하지 못했습니다. { $trouble }
meeting-unheard = 기권했지만 호스트의 응답이 없어 리플레이는 남지 않습니다.

meeting-lost-invite = 이 대결의 초대장이 사라져, 대결을 열었던 주소도 알 수 없습니다.
meeting-head-start = 후공은 카드나 마나, 생명력을 더 받고 시작할 수 있습니다.
meeting-network-local = 로컬 네트워크
meeting-network-vpn = VPN
meeting-network-virtual = 가상 머신이나 컨테이너
meeting-network-link-local = 케이블 직접 연결
meeting-other-addresses = 이 컴퓨터에는 { JOSA($places, "으로도") } 접속할 수 있습니다.
meeting-rules =
    { $rules ->
        [classic] 클래식 규칙
       *[tides] 물때 규칙
    }
meeting-deck = { $title }, { $cards }장
meeting-deck-own-cards = { $deck }(자작 덱, 자작 카드 { $owned }종)
meeting-deck-custom = { $deck }(자작 덱)
meeting-card = { $card } { $copies }장, { $facts }
meeting-own-card = { $card }(자작 카드) { $copies }장, { $facts }

garbled-identifier = 영문자와 숫자 1~64자여야 합니다
garbled-name = 플레이어 이름으로 쓸 수 없습니다
garbled-card-name = 카드 이름이 비었거나 너무 깁니다
garbled-deck = 덱에 정의되지 않은 카드가 있습니다
garbled-side = 있을 수 없는 진영 상태입니다
garbled-event = 이벤트가 아닙니다

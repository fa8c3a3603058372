translation-written = 모든 메시지가 영어로 들어 있습니다. common.ftl의 language-name부터 고쳐 쓴 뒤 실행해 보세요:
translation-bad-code = pl이나 pt-br 같은 언어 코드가 아닙니다: { $code }
translation-of-game = { $language }: 게임의 메시지와 이름 { $total }개 중 { $translated }개가 번역되었습니다({ $percent }%).
translation-of-own = { $language }: 팩의 이름과 설명 { $total }개 중 { $translated }개가 번역되었습니다({ $percent }%).
translation-unknown-variable = { $id }에는 { $variable } 변수가 없어서 영어로 표시됩니다.
translation-lost-variables = { $id }에 영어 원문의 변수가 빠졌습니다: { $variables }.
translation-unknown-id = { $id } 메시지는 어디에도 쓰이지 않습니다.

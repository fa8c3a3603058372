json-empty = 파일이 비어 있습니다. JSON 객체가 들어 있어야 합니다
json-too-deep = 너무 깊이 중첩되었습니다. 한도는 { $most }단계입니다
json-comment = JSON에는 주석을 쓸 수 없습니다
json-no-key = 큰따옴표로 감싼 키가 와야 합니다
json-no-value = 여기에 값이 빠졌습니다
json-no-comma = 쉼표가 와야 합니다
json-no-colon = 키 뒤에 콜론이 와야 합니다
json-no-brace = 닫는 {"}"} 괄호가 와야 합니다
json-no-bracket = 닫는 ] 괄호가 와야 합니다
json-no-end = 여기서 파일이 끝나야 합니다
json-no-quote = 문자열을 닫는 따옴표가 없습니다
json-control = 따옴표 안에는 제어 문자를 쓸 수 없습니다
json-backslash = 따옴표 안의 역슬래시는 두 번 써야 합니다
json-stray = JSON이 아닙니다. 문자열은 곧은 큰따옴표(")로 감싸고, true와 false는 소문자로 씁니다
json-wrong-quote = JSON이 아닙니다. 문자열은 { $quote } 대신 곧은 큰따옴표(")로 감싸야 합니다
json-fenced = JSON이 Markdown 코드 블록에 싸여 있습니다. 블록을 여닫는 줄과 그 바깥의 글을 지우세요
json-cut-off = 파일이 값 중간에서 끊겼습니다
json-comma-ends-array = 값이 와야 합니다(JSON에서는 끝에 쉼표를 붙일 수 없습니다)
json-comma-ends-object = 큰따옴표로 감싼 키가 와야 합니다(JSON에서는 끝에 쉼표를 붙일 수 없습니다)
json-bad-value = 올바른 JSON 값이 아닙니다
json-padded-number = 숫자는 0으로 시작할 수 없습니다
json-repeated-key = { $key } 키가 두 번 적혀 있습니다. 키는 한 번씩만 쓸 수 있습니다

json-unknown-key = { JOSA($key, "은") } 모르는 키입니다
json-missing-key = { JOSA($key, "이") } 없습니다
json-at = { $path }: { $complaint }
json-integer = { $least }~{ $most } 사이의 정수여야 합니다
json-list = 항목이 { $least }~{ $most }개인 목록이어야 합니다
json-no-control = 제어 문자가 없어야 합니다
json-invalid =
    { $aspect ->
        [length] 길이가 잘못되었습니다(필요한 값: { $expected }, 적힌 값: { $received })
        [format] 형식이 잘못되었습니다(필요한 값: { $expected }, 적힌 값: { $received })
        [value] 값이 잘못되었습니다(필요한 값: { $expected }, 적힌 값: { $received })
       *[type] 타입이 잘못되었습니다(필요한 값: { $expected }, 적힌 값: { $received })
    }

pack-needs-verb = pack 뒤에는 new, check, build, add, remove, list, export 중 하나가 필요합니다.
pack-needs-operands = 빠진 것이 있습니다. 사용법: { $usage }
pack-bad-pack-name = { JOSA($name, "은") } 팩 이름으로 쓸 수 없습니다. 글자, 숫자, "-", "_"만 써서 { $longest }자 이내로 지으세요.
pack-exists = { JOSA($name, "이라는") } 팩이 이미 있어 그대로 두었습니다: { $path }
pack-folder-taken = { JOSA($path, "은") } 새 폴더도 빈 폴더도 아니어서 그대로 두었습니다.
pack-would-overwrite = { JOSA($path, "은") } 이미 있는 파일이고 팩이 아닙니다. { JOSA($extension, "으로") } 끝나는 파일 이름을 지정하세요.
pack-written = 종류별로 하나씩 든 팩을 아래 폴더에 만들었습니다. 고친 뒤 이렇게 시험해 보세요:
pack-built = { JOSA($path, "을") } 만들었습니다. 이 파일을 추가하면 "{ $name }" 팩이 설치됩니다.
pack-added = { $title } { JOSA($version, "을") } { JOSA($path, "에") } 설치했습니다. 이렇게 실행하세요:
pack-removed = 이 이름을 쓰던 팩을 옮긴 곳: { $path }
pack-exported = 게임의 기본 콘텐츠를 내보낸 곳: { $path }
pack-none = 설치된 팩이 없습니다. "tidefall pack new NAME"으로 만들어 보세요.
pack-folder = 팩을 넣는 곳: { $folder }
pack-invalid = 오류: "tidefall pack check { $name }" 참고
pack-warning = 경고: { $warning }
pack-sound = { JOSA($author, "의") } { $title } { JOSA($version, "에는") } 문제가 없습니다. { JOSA($things, "이") } 들어 있습니다.
pack-sound-empty = { JOSA($author, "의") } { $title } { JOSA($version, "에는") } 문제가 없습니다.
pack-count-cards = 카드 { $count }종
pack-count-weapons = 무기 { $count }종
pack-count-relics = 유물 { $count }종
pack-count-flotsam = 표류물 { $count }종
pack-count-charms = 부적 { $count }종
pack-count-heroes = 영웅 { $count }명
pack-count-foes = 적 { $count }종
pack-count-elites = 정예 { $count }종
pack-count-wardens = 수호자 { $count }종
pack-count-islands = 섬 { $count }개
pack-count-events = 사건 { $count }개
pack-count-decks = 덱 { $count }개

pack-missing = 이 도전에 쓰인 팩 { $name } { JOSA($version, "이") } 설치되어 있지 않습니다
pack-differs = 이 도전에 쓰인 팩 { $name } { JOSA($version, "이") } 설치된 것과 다릅니다
pack-unread-loose = { JOSA($path, "은") } 읽지 않습니다. 콘텐츠는 팩, 곧 { $folder } 안의 폴더에 넣어야 합니다. "tidefall pack new NAME"으로 만들 수 있습니다.
pack-unread-pack = { JOSA($path, "은") } 설치되지 않은 팩입니다. "tidefall pack add"로 설치하거나 "--pack"으로 그 자리에서 쓰세요.

pack-unknown = { JOSA($folder, "에") } { JOSA($name, "이라는") } 팩이 없습니다.
pack-one-name = { JOSA($other, "의") } 이름도 { $name }입니다. 둘 중 하나의 이름을 바꾸세요.
pack-many = 팩은 한 번에 { $most }개까지 쓸 수 있습니다
pack-large-archive = 압축 파일은 { $mebibytes } MiB까지입니다
pack-unpacks-large = 팩의 파일은 모두 합쳐 { $mebibytes } MiB까지입니다
pack-many-files = 팩의 파일과 폴더는 { $most }개까지입니다
pack-outside = 압축 파일에 폴더 바깥을 가리키는 경로가 있습니다: { $path }
pack-file-twice = 압축 파일에 { JOSA($path, "이") } 두 번 들어 있습니다
pack-no-archive = zip 파일이 아니거나, 손상되었거나, 잘렸거나, 암호가 걸려 있습니다
pack-no-manifest = 팩에는 "title", "version", "author"를 적은 pack.json이 있어야 합니다
pack-stray = 팩에 들어가지 않는 파일입니다. 밖으로 빼거나 reference/에 넣으세요.
pack-image = 팩은 이미지 파일을 보여 줄 수 없습니다. pictures/cards.txt 같은 파일에 글자로 그리고, 이 파일은 reference/에 넣으세요.
pack-misplaced = 이 위치에서는 읽지 않는 파일입니다. 혹시 { $meant }인가요?
pack-game-only = 게임 본체에만 있는 파일입니다. 밖으로 빼거나 reference/에 넣으세요.

pack-in-entry = { $entry } 항목: { $fault }
pack-unknown-key = { JOSA($key, "은") } 모르는 키입니다.
pack-text-key = 효과 설명은 게임이 만들어 줍니다. 그 밖의 글은 messages/en/blurbs.ftl에 소개 글로 적으세요.
pack-picture-key = 그림은 pictures/ 안에 그 대상의 이름으로 넣으세요.
pack-no-choice = 여기에는 { JOSA($found, "을") } 쓸 수 없습니다.
pack-choices = 쓸 수 있는 값: { $choices }.
pack-wrong-type =
    { $wanted ->
        [string] 큰따옴표로 감싼 문자열이어야 합니다(적힌 값: { $found })
        [boolean] true나 false여야 합니다(적힌 값: { $found })
       *[Object] 중괄호로 감싼 객체여야 합니다(적힌 값: { $found })
    }
pack-bare-list = 이 파일은 {"{"} { $key }: [...] {"}"}처럼 키 아래에 목록을 둔 객체여야 합니다
pack-long-text = 1~{ $most }자의 한 줄이어야 합니다
pack-no-entry = { JOSA($kind, "에") } { JOSA($name, "이라는") } 항목이 없습니다.
pack-no-own-card = { JOSA($name, "은") } 이 적의 "cards"에 없습니다.
pack-no-build = { JOSA($name, "은") } 게임의 빌드도 아니고 builds.json에도 없습니다.
pack-no-map = 섬에는 지도 { JOSA($file, "이") } 있어야 합니다.
pack-no-form = { $pack } 팩의 { JOSA($name, "에는") } { $sign } 형태가 없습니다
pack-no-replacement = { JOSA($file, "에") } 기존 것을 대체할 { JOSA($name, "이") } 없습니다
pack-name-twice = 팩에 { JOSA($name, "이라는") } 이름이 두 번 나옵니다
pack-bad-name = { JOSA($name, "은") } 쓸 수 없는 이름입니다. 눈에 보이는 문자 1~{ $longest }자로 짓되 "@", ":", "," 기호를 넣거나 "+", "*" 기호로 끝내면 안 됩니다
pack-bad-build = 빌드 이름은 영문 소문자와 하이픈으로 12자까지입니다
pack-deck-size = 덱은 1~{ $most }장이어야 합니다
pack-large-map = 팩의 지도는 최대 { $side }×{ $side }입니다
pack-idle-rule = { JOSA($name, "에는") } "abilities", "perks", "reactions" 중 하나가 있어야 합니다
pack-none-left = 이렇게 하면 { JOSA($kind, "이") } 하나도 남지 않습니다
pack-clash =
    { JOSA($name, "을") } { $pack } 팩은 { $verb ->
        [removes] 제거
       *[replaces] 대체
    }하고 { $rival } 팩은 { $rivalVerb ->
        [removes] 제거
       *[replaces] 대체
    }합니다. 둘 중 하나만 쓰거나, 한쪽의 "needs"에 다른 쪽을 적으세요.
pack-bad-message = Fluent 메시지가 아닙니다: { $cause }
pack-deep-message = 중괄호가 너무 깊이 중첩되었습니다
pack-message-twice = 메시지 { JOSA($id, "이") } 두 번 적혀 있습니다
pack-bad-blurb = { JOSA($id, "은") } 변수가 없는 { $most }자 이내의 글이어야 합니다

pack-namesake = { JOSA($name, "이라는") } 이름이 이미 있어 이 항목은 { JOSA($id, "이") } 됩니다. 이름을 바꾸거나, 기존 것을 대체하려면 pack.json의 "replaces" 아래 "{ $kind }"에 적으세요.
pack-picture-taken = 같은 이름의 그림이 있어 그림 { JOSA($name, "은") } 표시되지 않습니다. 대체하려면 pack.json의 "replaces" 아래 "pictures"에 적으세요.
pack-cut-text = { JOSA($text, "은") } 폭이 { $room }칸인 작은 창에서 잘립니다
pack-unimproved = { JOSA($name, "은") } 강화해도 달라지지 않을 수 있습니다. 서로 다른 형태를 주거나 "improved": null로 적으세요.
pack-no-blurb = { JOSA($name, "에") } 소개 글이 없습니다. messages/en/blurbs.ftl에 적으세요: { $id } = ...
pack-never-drawn = { JOSA($name, "은") } 게임에 나오지 않습니다. 희귀도가 { $rarity }인데, 어느 덱이나 무기, 결과에서도 쓰지 않습니다
pack-never-hero = { JOSA($name, "은") } 해당 영웅이 제거되어 게임에 나오지 않습니다
pack-never-met = { JOSA($name, "은") } 게임에 나오지 않습니다. "legs" 어디에도 들어갈 자리가 없습니다
pack-never-sent = { JOSA($name, "은") } 게임에 나오지 않습니다. 어느 공세나 진형, 목표에서도 쓰지 않습니다
pack-never-landed = 지도 { JOSA($name, "은") } 게임에 나오지 않습니다. islands.json에 그 이름의 섬이 없습니다
pack-never-built = 빌드 { JOSA($name, "은") } 게임에 나오지 않습니다. "tags"에 이를 적은 카드가 없습니다
pack-never-shown = 그림 { JOSA($name, "은") } 표시되지 않습니다. 이 파일이 다루는 것 중에 그런 이름이 없습니다.
pack-never-said = 메시지 { JOSA($id, "은") } 이 팩의 어느 항목의 소개 글도 아닙니다.
pack-lacking = 아직 없는 것: { $names }.

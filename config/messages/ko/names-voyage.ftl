## 영웅

name-fisher = 어부
name-drover = 몰이꾼
name-tidewitch = 물때 마녀

## 덱

name-gaffer = 갈고리꾼
name-rider = 파도타기
name-snares = 올무
name-hounds = 사냥개 무리
name-shoals = 물고기 떼
name-hunters = 사냥꾼
name-poppets = 인형 놀이
name-deeps = 깊은 물
name-curses = 저주술
name-lamps = 등잔
name-stones = 돌담
name-lofts = 새장
name-example = 예제
name-swarm = 물량
name-bulwark = 방벽
name-revenant = 망자의 귀환
name-surfers = 파도꾼들
name-overboard = 밀어내기
name-wolfpack = 늑대 무리
name-stormcall = 폭풍 부르기
name-breakwater = 방파제

## 빌드

name-push = 밀기
name-surf = 물가
name-snare = 덫
name-pack = 무리
name-hunt = 사냥
name-drown = 익사
name-flood = 밀물
name-spell = 주문
name-wall = 벽
name-wing = 날개

## 섬

name-slackwater = 멎은 바다
name-driftwood-cay = 표류목 섬
name-sickle-bay = 초승달 해안
name-the-hourglass = 모래시계섬
name-halo-atoll = 달무리 환초
name-greenback = 푸른등섬
name-starfish-shoal = 불가사리 여울
name-the-sieve = 구멍 늪
name-serpents-coil = 뱀의 똬리
name-voyage = 항해
name-daily-voyage = 오늘의 항해
name-charted-voyage = 항로를 정한 항해

## 수호자의 터

name-the-narrows = 좁은 물목
name-lantern-point = 등불 곶
name-the-toll-bridge = 통행료 다리
name-the-wallow = 진흙 구덩이
name-the-throne-reef = 옥좌 암초
name-the-widows-walk = 망부석 언덕
name-the-magazine = 화약고
name-gallows-head = 교수대 곶
name-the-maw = 아가리
name-admiralty-roads = 제독의 정박지
name-the-long-slope = 긴 비탈
name-the-muffled-sands = 소리 죽은 모래밭
name-the-last-rock = 마지막 바위

## 심도

name-outriders = 척후대
name-guarded-fires = 감시받는 모닥불
name-hungry-sea = 굶주린 바다
name-cornered = 궁지
name-leaking-hull = 물 새는 선체
name-backwash = 되미는 물결
name-lean-years = 흉년
name-blooded = 피 맛
name-honour-guard = 친위대
name-hardened-elites = 노련한 정예
name-cold-camps = 싸늘한 야영지
name-restless-foes = 들끓는 적
name-early-tide = 이른 밀물
name-old-wardens = 노회한 수호자
name-rough-crossings = 험한 뱃길
name-thick-hides = 두꺼운 가죽
name-wrath-of-the-deep = 심해의 분노

## 변칙

name-heavy-surf = 거친 파도
name-spring-tide = 사리 물때
name-slack-water = 멎은 물
name-plenty = 풍요
name-short-rations = 모자란 배급
name-ghost-ship = 유령선
name-big-game = 거물 사냥
name-glass-cannon = 유리 대포
name-market-day = 장날
name-slippery-rocks = 미끄러운 바위
name-stowaways = 밀항자들
name-light-sleepers = 얕은 잠
name-fine-steel = 명품 강철
name-sea-fret = 바다 안개
name-ring-of-fire = 불의 고리
name-strandline = 떠밀려 온 것들
name-superstition = 미신
name-burnt-bridges = 배수진
name-eddies = 맴도는 물살
name-heavy-blows = 묵직한 일격

## 해금

name-tide-lore = 물때의 지혜
name-riders-kit = 파도타기 장비
name-shoal-nets = 고기 떼 그물
name-deep-charms = 심해의 주술
name-masons-tools = 석공의 연장
name-lonely-shores = 외딴 해안
name-old-monsters = 옛 괴물들
name-pirate-articles = 해적 규약
name-grave-goods = 부장품
name-wreck-rights = 난파물 권리
name-fishers-secrets = 어부의 비법
name-hill-fair = 산골 장터
name-witchs-cupboard = 마녀의 찬장
name-rookery = 새들의 둥지
name-harbour-works = 항만 공사
name-up-to-the-neck = 목까지 찬 물
name-one-foot-in-the-grave = 구사일생
name-flotsam = 표류물
name-not-a-scratch = 털끝 하나 안 다치고
name-tempered = 담금질
name-regular-customer = 단골손님
name-jetsam = 짐 버리기
name-aquarium = 수족관
name-fresh-as-a-daisy = 쌩쌩한 몸
name-clear-the-decks = 싹쓸이
name-tall-tale = 허풍 같은 실화
name-stuff-of-shanties = 뱃노래의 주인공
name-curator = 수집가
name-master-smith = 명장
name-giant-slayer = 거인 사냥꾼
name-landfall = 상륙
name-three-shores = 세 해안
name-second-home = 제2의 고향
name-surf-rider = 파도를 타는 자
name-keeper-of-keys = 열쇠지기
name-curious-soul = 호기심 덩어리
name-shipwright = 배 목수
name-reliquary = 유물함
name-rare-catch = 귀한 고기
name-no-rest-at-sea = 바다에 휴식은 없다
name-red-sky = 붉은 하늘
name-out-of-soundings = 닿지 않는 바닥
name-lightless = 빛이 없는 곳
name-the-abyss = 심연
name-full-crew = 전원 승선
name-naturalist = 박물학자
name-other-means = 다른 수단
name-charmed-life = 부적의 가호
name-paid-in-full = 완납
name-one-trick = 한 우물
name-tangled = 그물에 걸리다
name-in-full-cry = 맹추격
name-ill-wished = 악담
name-on-the-wing = 날개를 펴고

## 업적

name-wet-feet = 발 담그기
name-high-and-dry = 물 한 방울 안 묻히고
name-dog-watch = 밤 당직
name-travel-light = 가벼운 봇짐
name-island-hopper = 섬에서 섬으로
name-edge-of-the-chart = 해도의 끝
name-foul-weather = 악천후
name-catch-of-the-day = 오늘의 어획
name-a-week-at-sea = 바다에서 일주일
name-cartographer = 지도 제작자
name-tavern-regular = 선술집 단골
name-card-shark = 타짜
name-old-salt = 늙은 뱃사람
name-wardens-bane = 수호자의 천적

## 파워업

name-hardtack = 건빵
name-pearl-purse = 진주 주머니
name-wool-blanket = 양털 담요
name-salvage-rights = 인양권
name-silver-tongue = 말솜씨
name-harbour-shares = 항구 지분
name-tide-tables = 조석표

## 난이도

name-easy = 쉬움
name-normal = 보통
name-hard = 어려움
name-depth-0 = 심도 0
name-depth-1 = 심도 1
name-depth-2 = 심도 2
name-depth-3 = 심도 3
name-depth-4 = 심도 4
name-depth-5 = 심도 5
name-depth-6 = 심도 6
name-depth-7 = 심도 7
name-depth-8 = 심도 8
name-depth-9 = 심도 9
name-depth-10 = 심도 10
